//! The judge's folders import one way, and so do the files of `verdict/` and `advice/`.

use crate::support::{names_in, read, root};
use std::path::{Path, PathBuf};

/// Each may use only those after it.
#[rustfmt::skip]
const ORDER: [&str; 10] = [
    "commands", "advice", "verdict", "problem", "paste", "program", "queens", "workspace", "terminal", "failure",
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

/// The modules that paths from `start` begin with. Of a group in braces, every word counts.
fn imported<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = Vec::new();
    for rest in text.split(start).skip(1) {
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
    assert!(imported("use crate::{a::b, c};\ncrate::d::e()", "crate::").ends_with(&["c", "", "d"]));
    let judge = root().join("scripts/judge");
    let declared = read(judge.join("main.rs"));
    assert_eq!(declared.matches("\nmod ").count(), ORDER.len());
    for (rank, folder) in ORDER.iter().enumerate() {
        for file in rust_files(&judge.join(folder)) {
            let text = read(&file);
            let upward = imported(&text, "crate::")
                .into_iter()
                .find(|name| ORDER[..rank].contains(name));
            assert_eq!(upward, None, "{}", file.display());
            assert!(!text.contains("super::super::"), "{}", file.display());
        }
    }
}

#[test]
fn no_files_of_verdict_or_advice_import_each_other_in_a_circle() {
    for folder in ["scripts/judge/verdict", "scripts/judge/advice"] {
        // A name that `mod.rs` passed on would hide its file.
        assert!(!read(format!("{folder}/mod.rs")).contains("pub use"));
        let mut files = names_in(folder, "rs");
        // A file that uses none of the others can go. Those of a circle never do.
        while !files.is_empty() {
            let uses_none = |file: &String| {
                let text = read(format!("{folder}/{file}.rs"));
                let used = imported(&text, "super::");
                !files.iter().any(|other| used.contains(&&**other))
            };
            let index = files.iter().position(uses_none);
            files.remove(index.unwrap_or_else(|| panic!("a circle in {folder}: {files:?}")));
        }
    }
}
