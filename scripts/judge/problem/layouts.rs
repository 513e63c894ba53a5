//! Pairs inputs with outputs, at any depth, in the layouts that sites and their tools use.
//!
//! Two files whose paths differ only in words for input and for output are a case. If the word is
//! in the file's name, its extension must be one of data. Other pairs count only where there is no
//! such case, and a bare `input.txt` comes before them. Half of a case never stops the others.

use super::cases::{Folder, Stored};
use super::half::{Half, Place, Role, Word};
use crate::workspace::{self, cannot};
use crate::{terminal::shortened, Result};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Two files that could be a case.
struct Pair<'a> {
    input: &'a Half,
    output: &'a Half,
    /// The words in which they differ, by index. The first is the one that tells most.
    changes: Vec<usize>,
}

/// The cases under `root`, and what there is to say about its other files.
pub fn read(root: &Path) -> Result<Folder> {
    let paths = files(root, &mut Vec::new())?.into_iter();
    let halves = paths.filter_map(|path| Half::of(root, path));
    let readings = halves.flat_map(|half| [half.with_joined_words(), Some(half)]);
    let halves = Vec::from_iter(readings.flatten());
    let (possible, mut folder) = (possible_pairs(&halves), Folder::default());

    let (mut pairs, mut taken) = (Vec::new(), HashSet::new());
    for pair in &possible {
        let [input, output] = [&pair.input.path, &pair.output.path];
        if !taken.contains(input) && !taken.contains(output) {
            taken.extend([input, output]);
            pairs.push(pair);
        }
    }
    let (pairs, left_out) = those_that_count(pairs);
    let left_out = left_out.iter().map(|pair| &*pair.input.relative);
    folder.warnings.extend(list(
        "these inputs are skipped, because other cases have clearer names (to run one, name it like 1.in and 1.out)",
        left_out,
    ));

    let winners = HashMap::<_, _>::from_iter(pairs.iter().map(|pair| (&pair.input.path, pair)));
    let mut with_two_outputs = HashSet::new();
    for spare in &possible {
        let winner = winners.get(&spare.input.path);
        if let Some(winner) = winner.filter(|_| taken.insert(&spare.output.path)) {
            compare_outputs(winner, spare, &mut folder);
            with_two_outputs.insert(winner.output.layout(winner.words()[1]));
        }
    }
    let lone = halves.iter().filter(|half| !taken.contains(&half.path));
    report_lone_files(lone, &pairs, &with_two_outputs, &mut folder);
    folder.cases = pairs.into_iter().map(Pair::stored).collect();
    Ok(folder)
}

/// The likeliest come first.
fn possible_pairs(halves: &[Half]) -> Vec<Pair<'_>> {
    let mut by_shape: BTreeMap<String, Vec<&Half>> = BTreeMap::new();
    for half in halves {
        let shape = half.shape().to_lowercase();
        by_shape
            .entry(shape.trim_end_matches(".txt").into())
            .or_default()
            .push(half);
    }
    let mut pairs = Vec::new();
    for alike in by_shape.values() {
        for input in alike {
            pairs.extend(alike.iter().filter_map(|output| Pair::of(input, output)));
        }
    }
    pairs.sort_by_cached_key(Pair::rank);
    pairs
}

impl<'a> Pair<'a> {
    fn of(input: &'a Half, output: &'a Half) -> Option<Self> {
        let mut changes = Vec::new();
        for (index, (a, b)) in input.words.iter().zip(&output.words).enumerate() {
            if a.role == Role::Input && b.role != Role::Input {
                changes.push(index);
            } else if a.text != b.text {
                return None;
            }
        }
        changes.sort_by_key(|&index| (input.words[index].place, Reverse(index)));
        (!changes.is_empty()).then_some(Self {
            input,
            output,
            changes,
        })
    }

    /// The word that tells most, of the input and of the output.
    fn words(&self) -> [&'a Word; 2] {
        [self.input, self.output].map(|half| &half.words[self.changes[0]])
    }

    /// Of two pairs that share a file, the one with the lower rank is the case.
    fn rank(&self) -> impl Ord {
        let [input, output] = self.words();
        let is_answer = |&index: &usize| self.output.words[index].role == Role::Answer;
        (
            (self.changes.len(), input.place, Reverse(self.changes[0])),
            !self.changes.iter().any(is_answer),
            // Letter case and `.txt` count only where they tell two cases apart.
            self.input.shape() != self.output.shape(),
            // `in` goes with `out`, and `input` with `output`.
            input.text.len().abs_diff(output.text.len()),
        )
    }

    /// `gen_input.py` and `1.in.old` are no data, but any file in `in/` is.
    fn is_data(&self) -> bool {
        let is_in_name = |&index: &usize| self.input.words[index].place == Place::Name;
        !self.changes.iter().any(is_in_name) || self.input.is_data()
    }

    fn name(&self) -> String {
        self.input.case_name(self.words()[0])
    }

    fn stored(&self) -> Stored {
        Stored {
            name: self.name(),
            input: self.input.path.clone(),
            output: self.output.path.clone(),
        }
    }
}

/// The pairs that are cases, and the others. A pair that is no data counts only if no pair is. A
/// bare one counts only if no other lies in or below its folder.
fn those_that_count<'a>(pairs: Vec<&'a Pair<'a>>) -> (Vec<&'a Pair<'a>>, Vec<&'a Pair<'a>>) {
    let has_data = pairs.iter().any(|pair| pair.is_data());
    let mut data_under: HashMap<&Path, usize> = HashMap::new();
    for pair in pairs.iter().filter(|pair| pair.is_data()) {
        for folder in pair.input.path.ancestors() {
            *data_under.entry(folder).or_default() += 1;
        }
    }
    pairs.into_iter().partition(|pair| {
        let is_only = |folder: &Path| data_under[folder] == 1;
        match pair.is_data() {
            true if pair.input.is_bare(pair.words()[0]) => {
                pair.input.path.parent().is_some_and(is_only)
            }
            true => true,
            false => !has_data,
        }
    })
}

/// One input has two outputs. Either of `NAME.out` and `NAME.ans` may be a program's own output.
fn compare_outputs(winner: &Pair, spare: &Pair, folder: &mut Folder) {
    let both = [winner, spare];
    let [a, b] = both.map(|pair| workspace::read_text(&pair.output.path).unwrap_or_default());
    if a.split_whitespace().eq(b.split_whitespace()) {
        return;
    }
    let [expected, other] = both.map(|pair| &pair.output.relative);
    let warning =
        format!("{expected} and {other} differ, and {expected} is used as the expected output");
    folder.warnings.push(warning);
    let words = both.map(|pair| pair.words()[1]);
    if words.map(|word| (word.place, &*word.text))
        == ["ans", "out"].map(|text| (Place::Extension, text))
    {
        let doubt = format!("{expected} and {other} differ: remove the one that is wrong");
        folder.doubts.push((winner.name(), doubt));
    }
}

/// `NAME.in` needs an output, and a file needs a partner if a case in its folder has the same layout.
fn report_lone_files<'a>(
    lone: impl Iterator<Item = &'a Half>,
    pairs: &[&Pair],
    with_two_outputs: &HashSet<PathBuf>,
    folder: &mut Folder,
) {
    let (mut partners, mut words_of_cases) = (HashMap::new(), HashSet::new());
    for pair in pairs {
        let [input, output] = pair.words();
        for (half, own, other) in [(pair.input, input, output), (pair.output, output, input)] {
            partners.insert(half.layout(own), &*other.text);
            words_of_cases.insert((half.path.parent(), &own.text));
        }
    }
    // Of two outputs, either may be a stray, so neither shows what the layout is.
    partners.retain(|layout, _| !with_two_outputs.contains(layout));
    let mut others = Vec::new();
    // `a.out` is what GCC calls a program.
    for half in lone.filter(|half| !half.path.ends_with("a.out")) {
        let with_partner = half.words.iter().rev().find_map(|word| {
            let usual = (word.place == Place::Extension && word.text == "in").then_some(&"out");
            Some((word, partners.get(&half.layout(word)).or(usual)?))
        });
        let is_like_a_case =
            |word: &Word| words_of_cases.contains(&(half.path.parent(), &word.text));
        if let Some((word, partner)) = with_partner {
            let (file, partner) = (&half.relative, half.with(word, partner));
            let doubt =
                format!("there is {file} without {partner}: add that file, or remove {file}");
            folder.doubts.push((half.case_name(word), doubt));
        } else if half.words.iter().any(is_like_a_case) {
            others.push(&*half.relative);
        }
    }
    others.dedup();
    let what = "these files are not used, because they have no matching input or output file";
    folder.warnings.extend(list(what, others.into_iter()));
}

fn list<'a>(what: &str, files: impl Iterator<Item = &'a str>) -> Option<String> {
    let files = Vec::from_iter(files).join(", ");
    (!files.is_empty()).then(|| format!("{what}: {}", shortened(&files, 300)))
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
