//! A folder of cases, in any of the layouts that sites and their tools use.

use crate::{terminal, workspace, Result};
use std::path::{Path, PathBuf};

/// Folders of `NAME.txt` files: the inputs, and their outputs.
const FOLDER_PAIRS: [(&str, &str); 2] = [("in", "out"), ("input", "output")];
/// Where a Kattis package keeps its cases. Below the last two, any folder may hold more.
const PACKAGE_FOLDERS: [&str; 3] = ["data", "sample", "secret"];

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// Where the input is stored, unless it was generated.
    pub path: Option<PathBuf>,
    pub input: Vec<u8>,
    pub expected: String,
}

/// A case on disk. Only one is read at a time, since each may be large.
pub struct Stored {
    pub name: String,
    pub input: PathBuf,
    output: PathBuf,
}

impl Stored {
    pub fn read(&self) -> Result<Case> {
        Ok(Case {
            name: self.name.clone(),
            path: Some(self.input.clone()),
            expected: workspace::read_text(&self.output)?,
            input: workspace::read_bytes(&self.input)?,
        })
    }

    fn check_encoding(&self) -> Result<()> {
        let input = self.read()?.input;
        if std::str::from_utf8(&input).is_err() {
            // No program reads UTF-16. Other bytes may be just what a problem is about.
            if input.starts_with(b"\xff\xfe") || input.starts_with(b"\xfe\xff") {
                return Err(workspace::not_utf8(&self.input));
            }
            terminal::note(&format!("warning: {}", workspace::not_utf8(&self.input)));
        }
        Ok(())
    }
}

/// The cases of a folder that a run takes.
#[derive(Default)]
pub struct Selection {
    pub folder: PathBuf,
    pub cases: Vec<Stored>,
    /// How many extreme ones it does not.
    pub left_out: usize,
}

impl Selection {
    /// No case would be a pass that shows nothing.
    pub fn not_empty(self) -> Result<Self> {
        match self.cases.is_empty() {
            true => Err(format!(
                "{} has no cases; expected NAME.in and NAME.out",
                self.folder.display()
            )),
            false => Ok(self),
        }
    }
}

/// Finds the cases of `folder` that fit one of the `patterns`, or all if there are none.
/// Half of a case is an error.
pub fn find(folder: &Path, patterns: &[String]) -> Result<Vec<Stored>> {
    let mut pairs = side_by_side(folder, "")?;
    match in_folders(folder, "", false) {
        Ok(more) => pairs.extend(more),
        // Beside cases, a folder of such a name may well be something else.
        Err(why) if pairs.is_empty() => return Err(why),
        Err(_) => {}
    }
    if pairs.is_empty() {
        pairs = by_prefix(folder)?;
    }
    pairs.sort_by_cached_key(|pair| natural_key(&pair.name));
    if pairs.is_empty() {
        return Ok(pairs);
    }
    let is_unknown = |pattern: &&String| !pairs.iter().any(|pair| fits(pattern, &pair.name));
    if let Some(pattern) = patterns.iter().find(is_unknown) {
        let names: Vec<&str> = pairs.iter().map(|pair| pair.name.as_str()).collect();
        return Err(format!(
            "unknown case {pattern:?}; expected one of {}",
            terminal::shortened(&names.join(", "), 300)
        ));
    }
    pairs.retain(|pair| {
        patterns.is_empty() || patterns.iter().any(|pattern| fits(pattern, &pair.name))
    });
    pairs.iter().try_for_each(Stored::check_encoding)?;
    Ok(pairs)
}

/// The names of the cases that are legal, but built to be as hard as possible.
pub fn extreme(folder: &Path) -> Vec<String> {
    let list = workspace::read_text(&folder.join("extreme.txt")).unwrap_or_default();
    list.lines().map(|name| name.trim().to_string()).collect()
}

/// cf-tool's `in1.txt` with `ans1.txt`.
fn by_prefix(folder: &Path) -> Result<Vec<Stored>> {
    let texts = files(folder, "txt")?;
    let [inputs, outputs] = ["in", "ans"].map(|prefix| {
        let numbered = |(name, path): &File| {
            let number = name.to_lowercase().strip_prefix(prefix)?.to_string();
            number.parse::<u32>().ok().map(|_| (number, path.clone()))
        };
        Vec::from_iter(texts.iter().filter_map(numbered))
    });
    let missing = ["inNAME.txt", "ansNAME.txt"].map(String::from);
    pair_up(folder, "", &inputs, &outputs, missing)
}

/// `NAME.in` with `NAME.out` or `NAME.ans`.
fn side_by_side(folder: &Path, prefix: &str) -> Result<Vec<Stored>> {
    let inputs = files(folder, "in")?;
    let mut outputs = files(folder, "out")?;
    // A C compiler leaves an a.out.
    outputs.retain(|(name, _)| name != "a" || partner(&inputs, name).is_some());
    let has_out_files = !outputs.is_empty();
    for (name, path) in files(folder, "ans")? {
        let is_due = partner(&inputs, &name).is_some() && partner(&outputs, &name).is_none();
        outputs.extend((is_due || !has_out_files).then_some((name, path)));
    }
    let missing = [".in", ".out"].map(|end| format!("NAME{end}"));
    pair_up(folder, prefix, &inputs, &outputs, missing)
}

fn in_folders(folder: &Path, prefix: &str, takes_any: bool) -> Result<Vec<Stored>> {
    let mut names = workspace::entries(folder)?;
    names.retain(|name| folder.join(name).is_dir());
    let find = |wanted: &str| names.iter().find(|name| name.eq_ignore_ascii_case(wanted));
    let mut pairs = Vec::new();
    for (inputs, outputs) in FOLDER_PAIRS
        .iter()
        .filter_map(|(a, b)| find(a).zip(find(b)))
    {
        let missing = [inputs, outputs].map(|name| format!("{name}/NAME.txt"));
        let [inputs, outputs] = [inputs, outputs].map(|name| files(&folder.join(name), "txt"));
        pairs.extend(pair_up(folder, prefix, &inputs?, &outputs?, missing)?);
    }
    for name in &names {
        let (inner, known) = (folder.join(name), name.to_lowercase());
        if PACKAGE_FOLDERS.contains(&&*known) || takes_any && !inner.is_symlink() {
            let prefix = if known == "data" {
                prefix.to_string()
            } else {
                format!("{prefix}{name}/")
            };
            pairs.extend(side_by_side(&inner, &prefix)?);
            pairs.extend(in_folders(&inner, &prefix, known != "data")?);
        }
    }
    Ok(pairs)
}

/// A file's name without its extension, and its path.
type File = (String, PathBuf);

fn files(folder: &Path, extension: &str) -> Result<Vec<File>> {
    let file = |name: String| {
        let (stem, end) = name.rsplit_once('.')?;
        end.eq_ignore_ascii_case(extension)
            .then(|| (stem.to_string(), folder.join(&name)))
    };
    Ok(workspace::entries(folder)?
        .into_iter()
        .filter_map(file)
        .collect())
}

fn partner<'a>(files: &'a [File], name: &str) -> Option<&'a File> {
    let exact = files.iter().find(|file| file.0 == name);
    exact.or_else(|| files.iter().find(|file| file.0.eq_ignore_ascii_case(name)))
}

/// `missing` says how to call an input and an output that should be there.
fn pair_up(
    folder: &Path,
    prefix: &str,
    inputs: &[File],
    outputs: &[File],
    missing: [String; 2],
) -> Result<Vec<Stored>> {
    let lacks = |(name, path): &File, missing: &str| {
        let (place, file) = (folder.display(), path.strip_prefix(folder).unwrap_or(path));
        format!(
            "{place} has {} but no {}",
            file.display(),
            missing.replace("NAME", name)
        )
    };
    let pair = |input: &File| {
        let output = partner(outputs, &input.0).ok_or_else(|| lacks(input, &missing[1]))?;
        Ok(Stored {
            name: format!("{prefix}{}", input.0),
            input: input.1.clone(),
            output: output.1.clone(),
        })
    };
    let pairs = inputs.iter().map(pair).collect::<Result<_>>()?;
    match outputs
        .iter()
        .find(|output| partner(inputs, &output.0).is_none())
    {
        Some(output) => Err(lacks(output, &missing[0])),
        None => Ok(pairs),
    }
}

/// Sorts 2 before 10, by padding every number to one length.
fn natural_key(name: &str) -> (String, String) {
    let mut key = String::new();
    for piece in name.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &piece[..piece.len() - rest.len()];
        let width = if digits.is_empty() { 0 } else { 40 };
        key += &format!("{digits:0>width$}{}", rest.to_lowercase());
    }
    (key, name.to_string())
}

/// In a pattern, `*` stands for any text.
fn fits(pattern: &str, name: &str) -> bool {
    let mut pieces = pattern.split('*');
    let (first, last) = (pieces.next().unwrap_or_default(), pieces.next_back());
    let Some(last) = last else {
        return pattern == name;
    };
    let middle = name
        .strip_prefix(first)
        .and_then(|rest| rest.strip_suffix(last));
    middle.is_some_and(|middle| {
        pieces
            .try_fold(middle, |rest, piece| Some(rest.split_once(piece)?.1))
            .is_some()
    })
}
