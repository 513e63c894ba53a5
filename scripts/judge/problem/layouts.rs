//! Pairs inputs with outputs, at any depth, in the layouts that sites and their tools use.
//! What looks like half of a case is an error, so no case is passed over unseen.

use crate::workspace::{self, cannot};
use crate::Result;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The ways to say "input", and to say "output": as an extension, a folder or a word of a name.
const WORDS: [&[&str]; 2] = [
    &["in", "inp", "input", "inputs", "stdin"],
    &[
        "out", "ans", "output", "outputs", "answer", "expected", "stdout", "outp",
    ],
];
const INPUT: usize = 0;
const OUTPUT: usize = 1;

/// A file that may be half of a case.
struct Half {
    path: PathBuf,
    /// `INPUT` or `OUTPUT`.
    side: usize,
    name: String,
    /// What the other half would be called. With the name, it tells one layout from another.
    layout: [String; 2],
    /// Whether it counts only with its other half, as the `a.out` of a C compiler does.
    may_be_other: bool,
}

/// The name, the input and the output of each case under `folder`.
pub fn pairs(folder: &Path) -> Result<Vec<(String, PathBuf, PathBuf)>> {
    let mut groups: BTreeMap<String, [Vec<Half>; 2]> = BTreeMap::new();
    for half in files(folder, &mut Vec::new())?
        .into_iter()
        .filter_map(|path| Half::of(folder, path))
    {
        let group = groups.entry(half.layout[INPUT].to_lowercase()).or_default();
        group[half.side].push(half);
    }
    let lacks = |half: &Half| {
        let file = half
            .path
            .strip_prefix(folder)
            .unwrap_or(&half.path)
            .display();
        format!(
            "{} has {file} but no {}",
            folder.display(),
            half.layout[1 - half.side]
        )
    };
    let mut pairs = Vec::new();
    for [inputs, outputs] in groups.values() {
        let mut paired = HashSet::new();
        for input in inputs {
            // Letter case counts only where it tells two cases apart.
            let is_its = |output: &&Half| inputs.len() == 1 || output.name == input.name;
            let mut answers = outputs.iter().filter(is_its).map(|output| &output.path);
            paired.extend(answers.clone());
            match answers.next() {
                Some(output) => {
                    answers.try_for_each(|other| check_same(output, other))?;
                    pairs.push((input.name.clone(), input.path.clone(), output.clone()));
                }
                None if input.may_be_other => {}
                None => return Err(lacks(input)),
            }
        }
        let is_alone = |output: &&Half| !output.may_be_other && !paired.contains(&output.path);
        if let Some(output) = outputs.iter().find(is_alone) {
            return Err(lacks(output));
        }
    }
    Ok(pairs)
}

/// Of a `1.out` and a `1.ans`, either may be what a program printed.
fn check_same(one: &Path, other: &Path) -> Result<()> {
    let [a, b] = [workspace::read_text(one)?, workspace::read_text(other)?];
    match a.split_whitespace().eq(b.split_whitespace()) {
        true => Ok(()),
        false => Err(format!(
            "{} and {} differ: keep the one that is expected",
            one.display(),
            other.display()
        )),
    }
}

/// Every file under `folder` that is not hidden. A link back to a folder `above` is not followed.
fn files(folder: &Path, above: &mut Vec<PathBuf>) -> Result<Vec<PathBuf>> {
    let real = folder.canonicalize().map_err(cannot("read", folder))?;
    if above.contains(&real) {
        return Ok(Vec::new());
    }
    above.push(real);
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let entry = entry.map_err(cannot("read", folder))?;
        match entry.path() {
            _ if entry.file_name().to_string_lossy().starts_with('.') => {}
            path if path.is_dir() => found.extend(files(&path, above)?),
            path => found.push(path),
        }
    }
    above.pop();
    found.sort();
    Ok(found)
}

impl Half {
    fn of(root: &Path, path: PathBuf) -> Option<Self> {
        let parts = path.strip_prefix(root).ok()?.iter();
        let mut folders = Vec::from_iter(parts.map(|part| part.to_string_lossy().into_owned()));
        let file = folders.pop()?;
        // Notepad adds `.txt` to any name.
        let (stem, is_text) = match file.rsplit_once('.') {
            Some((stem, end)) if end.eq_ignore_ascii_case("txt") => (stem, true),
            _ => (&*file, false),
        };
        let (base, extension) = stem.rsplit_once('.').unwrap_or((stem, ""));
        let parting = folders.iter().rposition(|folder| side_of(folder).is_some());
        let word = stem
            .rsplit(|c: char| !c.is_alphabetic())
            .find(|word| side_of(word).is_some());
        let (before, after) = word
            .and_then(|word| stem.rsplit_once(word))
            .unwrap_or((stem, ""));
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        let is_polygons =
            is_number(base) && ["", "a"].contains(&extension) && parting.is_none() && !is_text;

        let (side, name, files, may_be_other) = if let Some(side) = side_of(extension) {
            // 1.in and 1.out
            let files = [".in", ".out"].map(|end| format!("{base}{end}"));
            (side, base.to_string(), files, file == "a.out")
        } else if is_polygons {
            // 01 and 01.a
            let side = if extension.is_empty() { INPUT } else { OUTPUT };
            let files = [base.to_string(), format!("{base}.a")];
            (side, base.to_string(), files, side == INPUT)
        } else if is_text || extension.is_empty() || is_number(extension) {
            // in/1.txt and out/1.txt, or in1.txt and ans1.txt
            let side = side_of(parting.map(|index| &*folders[index]).or(word)?)?;
            let end = &file[stem.len()..];
            let files = ["in", "ans"]
                .map(|other| format!("{before}{}{after}{end}", word.map_or("", |_| other)));
            let name = match format!("{before}{}", after.trim_start_matches(['_', '-', '.']))
                .trim_matches(['_', '-', '.'])
            {
                rest if rest.is_empty() || parting.is_some() => stem.to_string(),
                rest => rest.to_string(),
            };
            let is_sure = file.contains(char::is_numeric) || is_text && parting.is_some();
            (side, name, files, !is_sure)
        } else {
            // in/1.dat and out/1.dat
            let side = side_of(&folders[parting?])?;
            (
                side,
                file.clone(),
                [file.clone(), file.clone()],
                !file.contains(char::is_numeric) || side == OUTPUT,
            )
        };

        let layout = [INPUT, OUTPUT].map(|side| {
            let mut parts = folders.clone();
            if let Some(index) = parting {
                parts[index] = WORDS[side][0].to_string();
            }
            parts.push(files[side].clone());
            parts.join("/")
        });
        // A name leaves out the folder of inputs, and the `data` of a Kattis package.
        if let Some(index) = parting {
            folders.remove(index);
        }
        let is_package = folders
            .first()
            .is_some_and(|first| first.eq_ignore_ascii_case("data"));
        folders.push(name);
        let name = folders[usize::from(is_package)..].join("/");
        Some(Self {
            path,
            side,
            name,
            layout,
            may_be_other,
        })
    }
}

fn side_of(word: &str) -> Option<usize> {
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    WORDS.iter().position(|words| words.iter().any(is_it))
}
