//! The judge's folders import one way.

use crate::support::{read, root};
use std::path::{Path, PathBuf};

/// Each may use only those after it.
#[rustfmt::skip]
const ORDER: [&str; 9] = [
    "commands", "verdict", "problem", "paste", "program", "queens", "workspace", "terminal", "failure",
];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries
            .flat_map(|entry| rust_files(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(
            Some(path.with_extension("rs"))
                .filter(|file| file == path || path.extension().is_none()),
        ),
    }
}

/// The modules that paths from `crate::` start with. Of a group in braces, every word counts.
fn imported(text: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = Vec::new();
    for rest in text.split("crate::").skip(1) {
        let end = rest.find(|c| {
            if rest.starts_with('{') {
                c == ';'
            } else {
                !is_word(c)
            }
        });
        names.extend(rest[..end.unwrap_or(0)].split(|c| !is_word(c)));
    }
    names
}

#[test]
fn no_folder_uses_one_above_it() {
    assert!(imported("use crate::{a::b, c};\ncrate::d::e()").ends_with(&["c", "", "d"]));
    let judge = root().join("scripts/judge");
    let declared = read(judge.join("main.rs"));
    assert_eq!(declared.matches("\nmod ").count(), ORDER.len());
    for (rank, folder) in ORDER.iter().enumerate() {
        for file in rust_files(&judge.join(folder)) {
            let text = read(&file);
            let upward = imported(&text)
                .into_iter()
                .find(|name| ORDER[..rank].contains(name));
            assert_eq!(upward, None, "{}", file.display());
            assert!(!text.contains("super::super::"), "{}", file.display());
        }
    }
}
