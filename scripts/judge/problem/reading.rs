//! What there is to read about a problem of the catalogue: its lesson, and the nearest program.

use super::catalogue::{Technique::*, CATALOGUE};
use super::{folder, Problem};
use crate::program::languages::{Language, LANGUAGES};
use crate::workspace;

/// A path under `problems/`, as a user would type it.
pub fn path(file: &str) -> String {
    let mut path = folder().unwrap_or_default();
    path.extend(file.split('/'));
    workspace::nearer(&path)
}

impl Problem {
    /// The heading and the page that teach its technique.
    pub fn lesson(&self) -> Option<String> {
        let (heading, page) = match self.technique? {
            Check => ("Checking a board in O(N)", "study/construction.md"),
            Count | List => ("The ladder", "study/README.md"),
            Forbidden => ("Forbidden squares", "study/constraints.md"),
            Filter => ("Filtering a stored list", "study/constraints.md"),
            Formula => ("One solution, by formula", "study/construction.md"),
            Given => ("Given queens", "study/constraints.md"),
            Tightest => ("The tightest row first", "study/constraints.md"),
        };
        Some(format!("\"{heading}\" in {}", path(page)))
    }

    /// In a `language`: its port, the guide's program, or a port with the same technique. Else the
    /// same problem in another.
    pub fn nearest_program(&self, language: &Language) -> Option<String> {
        let mut own = vec![self.name.trim_end_matches("_plain")];
        own.extend(match self.technique {
            Some(Count) => Some("study/ladder/step6_mirror"),
            Some(List) => Some("study/ladder/step3_board"),
            Some(Formula) => Some("study/construction"),
            Some(Tightest) => Some("baekjoon_30242"),
            _ => None,
        });
        let alike = CATALOGUE
            .iter()
            .filter(|entry| Some(entry.technique) == self.technique);
        let stems = own.iter().copied().chain(alike.map(|entry| entry.name));
        let mut files = Vec::from_iter(stems.map(|stem| format!("{stem}.{}", language.ladder)));
        // Rust, the first row, comes last.
        for other in LANGUAGES[1..].iter().chain(&LANGUAGES[..1]) {
            files.extend(own.iter().map(|stem| format!("{stem}.{}", other.ladder)));
        }
        let folder = folder().ok()?;
        Some(path(files.iter().find(|file| folder.join(file).is_file())?))
    }
}
