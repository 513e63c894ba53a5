//! The cases of a folder, and which of them a run takes.

use super::{layouts, pattern::fits};
use crate::workspace::{self, cannot};
use crate::{terminal, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Of an input that the user types or names, in bytes.
pub const LARGEST_INPUT: usize = 256 << 20;

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    /// Where the input is stored, unless it was generated.
    pub path: Option<PathBuf>,
    /// The size that a generator made it for.
    pub size: Option<usize>,
    pub input: Vec<u8>,
    pub expected: String,
}

/// A case on disk. Only one is read at a time, since each may be large.
pub struct Stored {
    pub name: String,
    pub input: PathBuf,
    pub output: PathBuf,
}

impl Stored {
    pub fn read(&self) -> Result<Case> {
        Ok(Case {
            name: self.name.clone(),
            path: Some(self.input.clone()),
            size: None,
            expected: workspace::read_text(&self.output)?,
            input: as_sent(workspace::read_bytes(&self.input)?),
        })
    }
}

/// Writes a whole case under a name that no file in `folder` has, and returns its two paths.
pub fn save(folder: &Path, stem: &str, input: &[u8], output: &str) -> Result<String> {
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    let taken = workspace::entries(folder)?.join("/").to_lowercase();
    let number = (1..)
        .find(|number| !taken.contains(&format!("{stem}_{number}.")))
        .unwrap_or(0);
    let paths = ["in", "out"].map(|end| folder.join(format!("{stem}_{number}.{end}")));
    workspace::write_new(&paths[0], input)?;
    if let Err(why) = workspace::write_new(&paths[1], output.as_bytes()) {
        let _ = fs::remove_file(&paths[0]);
        return Err(why);
    }
    Ok(paths.map(|path| workspace::nearer(&path)).join(" and "))
}

/// An input as a site would send it: with LF for CRLF.
pub fn as_sent(mut input: Vec<u8>) -> Vec<u8> {
    if input.contains(&b'\r') {
        input.dedup_by(|next, kept| {
            let is_line_end = (*kept, *next) == (b'\r', b'\n');
            if is_line_end {
                *kept = b'\n';
            }
            is_line_end
        });
    }
    input
}

/// All that is in a folder of cases.
#[derive(Default)]
pub struct Folder {
    pub cases: Vec<Stored>,
    /// The name of a case that is not whole or not clear, and what to do about it.
    pub doubts: Vec<(String, String)>,
    pub warnings: Vec<String>,
}

/// The cases of a folder that a run takes.
#[derive(Default)]
pub struct Selection {
    pub cases: Vec<Stored>,
    /// How many extreme ones it does not.
    pub left_out: usize,
    /// Why a pass on these cases is not enough.
    pub doubt: Option<String>,
    pub warnings: Vec<String>,
}

impl Selection {
    /// Those that fit one of the `patterns`, or all if there are none.
    pub fn of(folder: &Path, patterns: &[String], takes_extreme: bool) -> Result<Self> {
        let Folder {
            mut cases,
            mut doubts,
            mut warnings,
        } = layouts::read(folder)?;
        cases.sort_by_cached_key(|case| (padded(&case.name.to_lowercase()), case.name.clone()));
        let names = cases.iter().map(|case| &*case.name);
        let names = Vec::from_iter(names.chain(doubts.iter().map(|doubt| &*doubt.0)));
        let patterns = known_patterns(patterns, &names)?;
        let is_asked =
            |name: &str| patterns.is_empty() || patterns.iter().any(|pattern| fits(pattern, name));
        cases.retain(|case| is_asked(&case.name));

        let (all, list) = (cases.len(), folder.join("extreme.txt"));
        let list = (!takes_extreme && list.exists()).then(|| workspace::read_source(&list));
        let list = list.transpose().unwrap_or_else(|why| {
            warnings.push(format!("no case is left out as extreme: {why}"));
            None
        });
        let extreme: HashSet<&str> = list
            .iter()
            .flat_map(|list| list.lines())
            .map(str::trim)
            .collect();
        cases.retain(|case| !extreme.contains(&*case.name));
        doubts.retain(|(name, _)| is_asked(name) && !extreme.contains(&**name));
        let left_out = all - cases.len();

        let mut doubts = Vec::from_iter(doubts.into_iter().map(|doubt| doubt.1));
        // Like half of a case, one that cannot be read does not stop the others.
        cases.retain(|case| match case.read() {
            Ok(Case { input, .. }) => {
                let is_text = std::str::from_utf8(&input).is_ok();
                warnings.extend((!is_text).then(|| workspace::not_utf8(&case.input)));
                true
            }
            Err(why) => {
                doubts.push(why);
                false
            }
        });
        let doubt = doubts.first().map(|first| match doubts.len() - 1 {
            0 => first.clone(),
            more => format!("{first} (and {more} more like this)"),
        });
        Ok(Self {
            cases,
            left_out,
            doubt,
            warnings,
        })
    }
}

/// The `patterns`, if each fits one of the `names`. `8` finds `08` only where no case is called `8`.
fn known_patterns(patterns: &[String], names: &[&str]) -> Result<Vec<String>> {
    let known = |pattern: &String| {
        if names.is_empty() || names.iter().any(|name| fits(pattern, name)) {
            return Ok(pattern.clone());
        }
        let alike = names.iter().find(|name| padded(name) == padded(pattern));
        alike.map(|name| name.to_string()).ok_or_else(|| {
            let all = terminal::shortened(&names.join(", "), 300);
            format!("unknown case {pattern:?}; expected one of {all}")
        })
    };
    patterns.iter().map(known).collect()
}

/// `name` with every number padded to one length, so that 2 comes before 10, and 8 is 08.
fn padded(name: &str) -> String {
    let mut padded = String::new();
    for piece in name.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &piece[..piece.len() - rest.len()];
        let width = if digits.is_empty() { 0 } else { 40 };
        padded += &format!("{digits:0>width$}{rest}");
    }
    padded
}
