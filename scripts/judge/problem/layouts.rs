//! Pairs inputs with outputs, at any depth, in the layouts that sites and their tools use.
//!
//! `NAME.in` needs its output. Any other layout counts in a folder where it has a whole pair, and
//! then each of its files needs its partner. A bare `input.txt` with `output.txt` counts only where
//! there is no other case.

use super::cases::Stored;
use crate::workspace::{self, cannot};
use crate::{terminal, Result};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The ways to say "input", and to say "output": as an extension, a folder or a word of a name.
/// Of two files that could be the same half of a case, the one with the earlier word is.
const WORDS: [&str; 2] = [
    "in inp input inputs stdin",
    "out ans output outputs answer expected stdout outp",
];
const GAPS: [char; 3] = ['_', '-', '.'];
const INPUT: usize = 0;
const OUTPUT: usize = 1;

/// A file that may be half of a case.
struct Half {
    path: PathBuf,
    /// `INPUT` or `OUTPUT`, and the place of its word in `WORDS`.
    role: (usize, usize),
    name: String,
    /// The usual paths of the case's input and output, which its partner shares.
    usual: [String; 2],
    /// What the files of one layout, one side and one folder share.
    layout: PathBuf,
    /// Whether its name is no more than its word.
    is_bare: bool,
}

/// The cases under `folder`.
pub fn pairs(folder: &Path) -> Result<Vec<Stored>> {
    let paths = files(folder, &mut Vec::new())?.into_iter();
    let mut halves = Vec::from_iter(paths.filter_map(|path| Half::of(folder, path)));
    halves.sort_by_key(|half| half.role);
    let mut groups: BTreeMap<String, [Vec<&Half>; 2]> = BTreeMap::new();
    for half in &halves {
        groups.entry(half.usual[INPUT].to_lowercase()).or_default()[half.role.0].push(half);
    }

    let (mut pairs, mut alone) = (Vec::new(), Vec::new());
    for [inputs, mut outputs] in groups.into_values() {
        for input in inputs {
            // Letter case counts only where it tells two cases apart.
            let exact = outputs.iter().position(|output| output.name == input.name);
            match outputs.is_empty() {
                true => alone.push(input),
                false => pairs.push([input, outputs.remove(exact.unwrap_or(0))]),
            }
        }
        for spare in outputs {
            match pairs.last().filter(|pair| pair[INPUT].usual == spare.usual) {
                Some(pair) => warn_if_different(&pair[OUTPUT].path, &spare.path),
                None => alone.push(spare),
            }
        }
    }

    let layouts: HashSet<_> = pairs.iter().flatten().map(|half| &half.layout).collect();
    let is_needed = |half: &&Half| half.layout.ends_with("*.in") || layouts.contains(&half.layout);
    alone.retain(|half| !half.path.ends_with("a.out")); // a C compiler's
    if let Some(half) = alone.into_iter().find(is_needed) {
        let file = half.path.strip_prefix(folder).unwrap_or(&half.path);
        let (folder, partner) = (folder.display(), &half.usual[1 - half.role.0]);
        return Err(format!("{folder} has {} but no {partner}", file.display()));
    }

    let mut cases_under: BTreeMap<&Path, usize> = BTreeMap::new();
    for place in pairs.iter().flat_map(|[input, _]| input.path.ancestors()) {
        *cases_under.entry(place).or_default() += 1;
    }
    let is_only = |input: &Half| cases_under[input.path.parent().unwrap_or(folder)] == 1;
    pairs.retain(|[input, _]| {
        let (counts, path) = (!input.is_bare || is_only(input), input.path.display());
        if !counts {
            terminal::note(&format!(
                "warning: {path} is left out, since there are other cases"
            ));
        }
        counts
    });
    let stored = |[input, output]: &[&Half; 2]| Stored {
        name: input.name.clone(),
        input: input.path.clone(),
        output: output.path.clone(),
    };
    Ok(pairs.iter().map(stored).collect())
}

/// Of a `1.out` and a `1.ans`, either may be what a program printed.
fn warn_if_different(expected: &Path, spare: &Path) {
    let [a, b] = [expected, spare].map(|path| workspace::read_text(path).unwrap_or_default());
    if !a.split_whitespace().eq(b.split_whitespace()) {
        let [expected, spare] = [expected, spare].map(Path::display);
        terminal::note(&format!(
            "warning: {expected} is expected, and not {spare}, which differs"
        ));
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
        let is_text = file.to_ascii_lowercase().ends_with(".txt");
        let (stem, end) = file.split_at(file.len() - if is_text { 4 } else { 0 });
        let (base, extension) = stem.rsplit_once('.').unwrap_or((stem, ""));
        let parting = folders.iter().rposition(|folder| role(folder).is_some());
        let mut words = stem.rsplit(|c: char| !c.is_alphabetic());
        let word = words.find(|word| role(word).is_some());
        let (before, after) = word.and_then(|word| stem.rsplit_once(word)).unzip();
        let sides = ["in", "ans"].map(|side| Some(format!("{}{side}{}{end}", before?, after?)));
        let files = sides.map(|renamed| renamed.unwrap_or(file.clone()));
        let is_number = |text: &str| text.parse::<u32>().is_ok();

        let (role, name, files, layout) = if let Some(role) = role(extension) {
            // 1.in and 1.out
            let files = [format!("{base}.in"), format!("{base}.out")];
            (role, base.to_string(), files, format!("*.{extension}"))
        } else if let Some(index) = parting {
            // in/1.txt and out/1.txt
            let layout = format!("*{}", file.rfind('.').map_or("", |dot| &file[dot..]));
            (role(&folders[index])?, stem.to_string(), files, layout)
        } else if is_number(base) && ["", "a"].contains(&extension) && !is_text {
            // 01 and 01.a
            let role = (if extension == "a" { OUTPUT } else { INPUT }, 0);
            let files = [base.to_string(), format!("{base}.a")];
            (role, base.to_string(), files, format!("#{extension}"))
        } else if is_text || extension.is_empty() || is_number(extension) {
            // in1.txt and ans1.txt
            let rest = before?.to_string() + after?.trim_start_matches(GAPS);
            let name = Some(rest.trim_matches(GAPS)).filter(|rest| !rest.is_empty());
            let (word, name) = (word?, name.unwrap_or(stem).to_string());
            let is_numbered = file.contains(char::is_numeric);
            let layout = if is_numbered { word } else { stem };
            (role(word)?, name, files, format!("{is_numbered} {layout}"))
        } else {
            return None;
        };

        let usual = [INPUT, OUTPUT].map(|side| {
            let mut parts = [&folders[..], &files[side..=side]].concat();
            if let Some(index) = parting {
                parts[index] = ["in", "out"][side].to_string();
            }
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
        Some(Self {
            role,
            name: folders[usize::from(is_package)..].join("/"),
            usual,
            layout: path.with_file_name(layout.to_lowercase()),
            is_bare: parting.is_none() && word == Some(stem),
            path,
        })
    }
}

fn role(word: &str) -> Option<(usize, usize)> {
    let is_it = |known: &str| known.eq_ignore_ascii_case(word);
    let place = |side: usize| Some((side, WORDS[side].split(' ').position(is_it)?));
    place(INPUT).or(place(OUTPUT))
}
