//! Asks the compiler about a text, and keeps what comes of it.

use crate::program::{build, languages::Language};
use crate::workspace::{self, cannot, Scratch};
use crate::Result;
use std::hash::Hash;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// What the compiler's messages call the text.
pub const FILE: &str = "pasted.rs";

/// Stands for LeetCode's own code. It goes after a text, whose own names take precedence.
pub const SUPPLIED: &str = "
#[allow(unused_imports)]
use self::supplied_by_the_site::*;
mod supplied_by_the_site { pub struct Solution; }
";

pub struct Answer {
    pub builds: bool,
    pub messages: String,
}

/// An answer for a build without debug assertions, and one for a build with them if the text
/// can tell the two apart.
pub fn ask(text: &str, flags: &str) -> Result<Vec<Answer>> {
    // Edition 2024 came with Rust 1.85.
    let version = build::version(Language::rust())?.unwrap_or_default();
    let flags = match version
        .split('.')
        .nth(1)
        .and_then(|minor| minor.parse().ok())
    {
        Some(..=84u32) => flags.replace("2024", "2021"),
        _ => flags.to_string(),
    };
    let scratch = Scratch::new()?;
    let file = scratch.write(FILE, text)?;
    let answer = |setting: &&str| {
        let mut rustc = Command::new("rustc");
        rustc
            .args(flags.split_whitespace())
            .arg(format!("-Cdebug-assertions={setting}"));
        let outcome = rustc
            .arg(&file)
            .arg("--out-dir")
            .arg(scratch.path())
            .output();
        let outcome = outcome.map_err(cannot("run", "rustc".as_ref()))?;
        let messages = String::from_utf8_lossy(&outcome.stderr).into_owned();
        Ok(Answer {
            builds: outcome.status.success(),
            messages,
        })
    };
    let builds = 1 + usize::from(super::bare(text).contains("debug_assertions"));
    ["off", "on"].iter().take(builds).map(answer).collect()
}

/// What `make` gives, now or in the last run that had the same `inputs`, compiler and judge.
pub fn remembered(
    what: &str,
    file: &Path,
    inputs: impl Hash,
    make: impl FnOnce() -> Result<String>,
) -> Result<String> {
    let judge = env::current_exe().and_then(|judge| judge.metadata()?.modified());
    let key = (inputs, build::version(Language::rust())?, judge.ok());
    let mut fresh = None;
    let mut make = Some(make);
    let kept = workspace::cached((what, file, key), |folder| {
        let text = fresh.insert(make.take().unwrap()()).clone()?;
        fs::write(folder.join("text"), text).map_err(cannot("write in", folder))
    });
    let read = || fs::read_to_string(kept.ok()?.join("text")).ok();
    fresh
        .or_else(|| read().map(Ok))
        .unwrap_or_else(|| make.take().unwrap()())
}
