//! The cases of a folder, and which of them a run takes.

use super::{layouts, pattern::fits};
use crate::{terminal, workspace, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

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
    pub output: PathBuf,
}

impl Stored {
    pub fn read(&self) -> Result<Case> {
        Ok(Case {
            name: self.name.clone(),
            path: Some(self.input.clone()),
            expected: workspace::read_text(&self.output)?,
            input: as_sent(workspace::read_bytes(&self.input)?),
        })
    }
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

/// The cases of a folder that a run takes.
#[derive(Default)]
pub struct Selection {
    pub cases: Vec<Stored>,
    /// How many extreme ones it does not.
    pub left_out: usize,
}

impl Selection {
    /// Those that fit one of the `patterns`, or all if there are none.
    pub fn of(folder: &Path, patterns: &[String], takes_extreme: bool) -> Result<Self> {
        let mut cases = layouts::pairs(folder)?;
        cases.sort_by_cached_key(|case| (padded(&case.name.to_lowercase()), case.name.clone()));

        // `8` finds `08` only where no case is called `8`.
        let names = Vec::from_iter(cases.iter().map(|case| case.name.clone()));
        let mut patterns = patterns.to_vec();
        for pattern in patterns.iter_mut().filter(|_| !names.is_empty()) {
            if !names.iter().any(|name| fits(pattern, name)) {
                let alike = names.iter().find(|name| padded(name) == padded(pattern));
                let all = terminal::shortened(&names.join(", "), 300);
                let unknown = format!("unknown case {pattern:?}; expected one of {all}");
                *pattern = alike.ok_or(unknown)?.clone();
            }
        }
        if !patterns.is_empty() {
            cases.retain(|case| patterns.iter().any(|pattern| fits(pattern, &case.name)));
        }

        let (all, list) = (cases.len(), folder.join("extreme.txt"));
        if !takes_extreme && list.exists() {
            let list = workspace::read_source(&list).unwrap_or_else(|why| {
                terminal::note(&format!("warning: no case is left out as extreme: {why}"));
                String::new()
            });
            let extreme: HashSet<&str> = list.lines().map(str::trim).collect();
            cases.retain(|case| !extreme.contains(&*case.name));
        }
        // A file that cannot be read is refused now, and not once other cases have run.
        for case in &cases {
            if std::str::from_utf8(&case.read()?.input).is_err() {
                terminal::note(&format!("warning: {}", workspace::not_utf8(&case.input)));
            }
        }
        let left_out = all - cases.len();
        Ok(Self { cases, left_out })
    }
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
