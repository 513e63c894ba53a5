//! A file that may be half of a case, and the words of its path that say "input" or "output".

use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    /// It may be what the user's own program has printed.
    Output,
    Answer,
}

const WORDS: [(Role, &str); 3] = [
    (Role::Input, "in inp input inputs stdin"),
    (Role::Output, "out outp output outputs stdout"),
    (Role::Answer, "ans answer expected"),
];
/// The extensions of data, besides a number and the `WORDS`.
const DATA: [&str; 4] = ["", "txt", "dat", "csv"];
const GAPS: [char; 3] = ['_', '-', '.'];

/// Where a word stands. The earlier places tell a file's role more surely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// `1.in`
    Extension,
    /// `in/1.txt`
    Folder,
    /// Polygon's `01` and `01.a`, whose words are nothing and `.a`.
    AfterNumber,
    /// `in1.txt`
    Name,
}

#[derive(Clone)]
pub struct Word {
    pub role: Role,
    pub place: Place,
    /// In lower case.
    pub text: String,
    range: Range<usize>,
}

#[derive(Clone)]
pub struct Half {
    pub path: PathBuf,
    /// From the folder of cases, with `/` between its parts.
    pub relative: String,
    pub words: Vec<Word>,
    /// Where its name stands in `relative`, without the `.txt` that Notepad adds to any name.
    stem: Range<usize>,
}

impl Half {
    pub fn of(root: &Path, path: PathBuf) -> Option<Self> {
        let parts = path.strip_prefix(root).ok()?.iter();
        let relative = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
        let is_text = relative.to_ascii_lowercase().ends_with(".txt");
        let start = relative.rfind('/').map_or(0, |slash| slash + 1);
        let stem = start..relative.len() - if is_text { ".txt".len() } else { 0 };

        let mut words = Vec::new();
        for text in relative.split(|c: char| !c.is_alphabetic()) {
            let at = text.as_ptr() as usize - relative.as_ptr() as usize;
            let (range, text) = (at..at + text.len(), text.to_lowercase());
            let place = match at < stem.start {
                true => Place::Folder,
                false if range.end == stem.end && relative[..at].ends_with('.') => Place::Extension,
                false => Place::Name,
            };
            words.extend(role(&text).map(|role| Word {
                role,
                place,
                text,
                range,
            }));
        }
        for (role, text) in [(Role::Input, ""), (Role::Answer, ".a")] {
            let number = relative[start..].strip_suffix(text);
            if number.is_some_and(|number| number.parse::<u32>().is_ok()) {
                let range = relative.len() - text.len()..relative.len();
                words.push(Word {
                    role,
                    place: Place::AfterNumber,
                    text: text.into(),
                    range,
                });
            }
        }
        (!words.is_empty()).then_some(Self {
            path,
            relative,
            words,
            stem,
        })
    }

    /// A second reading of its path, in which two words such as `expected_output` are one.
    pub fn with_joined_words(&self) -> Option<Self> {
        let is_phrase = |[a, b]: [&Word; 2]| a.text == "expected" && b.role == Role::Output;
        let index = self.words.windows(2).position(|two| {
            let (a, b) = (&two[0], &two[1]);
            let gap = &self.relative[a.range.end..b.range.start];
            gap.strip_prefix(GAPS) == Some("") && (is_phrase([a, b]) || is_phrase([b, a]))
        })?;
        let mut joined = self.clone();
        let second = joined.words.remove(index + 1);
        let first = &mut joined.words[index];
        first.range.end = second.range.end;
        first.text = self.relative[first.range.clone()].to_lowercase();
        first.role = Role::Answer;
        Some(joined)
    }

    /// Its path with a `*` for each word.
    pub fn shape(&self) -> String {
        let mut shape = self.relative.clone();
        for word in self.words.iter().rev() {
            shape.replace_range(word.range.clone(), "*");
        }
        shape
    }

    /// Its path with another `text` for one `word`.
    pub fn with(&self, word: &Word, text: &str) -> String {
        let mut path = self.relative.clone();
        path.replace_range(word.range.clone(), text);
        path
    }

    /// What the files of one folder share if a `word` gives them their role in the same way.
    pub fn layout(&self, word: &Word) -> PathBuf {
        let (stem, text) = (&self.relative[self.stem.clone()], &word.text);
        let layout = match word.place {
            Place::Extension | Place::AfterNumber => format!("*.{text}"),
            Place::Folder => format!("any {}", self.extension()),
            Place::Name if !stem.contains(char::is_numeric) => stem.to_string(),
            // An extension with a digit, as in `task.in.1a`, is part of the case's number.
            Place::Name if self.extension().contains(char::is_numeric) => format!("{text} 1"),
            Place::Name => format!("{text} 1 {}", self.extension()),
        };
        self.path.with_file_name(layout.to_lowercase())
    }

    /// The name of its case. That leaves out the `word`, a folder of inputs, and the `data` of a
    /// Kattis package.
    pub fn case_name(&self, word: &Word) -> String {
        let mut parts = Vec::from_iter(self.relative[..self.stem.start].split_terminator('/'));
        let inputs = parts
            .iter()
            .rposition(|part| role(&part.to_lowercase()).is_some());
        inputs.map(|index| parts.remove(index));
        let is_package = parts
            .first()
            .is_some_and(|first| first.eq_ignore_ascii_case("data"));

        let Range { start, end } = self.stem;
        let name = match word.place {
            Place::Extension => self.relative[start..word.range.start - 1].to_string(),
            Place::Name if !self.is_bare(word) => {
                let after = self.relative[word.range.end..end].trim_start_matches(GAPS);
                let rest = self.relative[start..word.range.start].to_string() + after;
                rest.trim_matches(GAPS).to_string()
            }
            _ => self.relative[start..end].to_string(),
        };
        parts.push(&name);
        parts[usize::from(is_package)..].join("/")
    }

    /// Whether its name is no more than the `word`, as in `input.txt`.
    pub fn is_bare(&self, word: &Word) -> bool {
        word.range == self.stem
    }

    pub fn is_data(&self) -> bool {
        let extension = self.extension();
        DATA.contains(&&*extension)
            || extension.starts_with(char::is_numeric)
            || role(&extension).is_some()
    }

    fn extension(&self) -> String {
        let extension = self.path.extension().unwrap_or_default();
        extension.to_string_lossy().to_lowercase()
    }
}

fn role(word: &str) -> Option<Role> {
    let has_it = |row: &&(Role, &str)| row.1.split(' ').any(|known| known == word);
    Some(WORDS.iter().find(has_it)?.0)
}
