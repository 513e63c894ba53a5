//! Asks the compiler about a text, and keeps what comes of it.

use crate::program::{
    languages::Language,
    tools::{isolate, Tool},
};
use crate::workspace::{cache, cannot, Scratch};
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
    let tool = Tool::of(Language::rust()).ok_or("rustc is not installed")?;
    let flags = tool.with_known_edition(flags);
    let scratch = Scratch::new()?;
    let file = scratch.write(FILE, text)?;
    let answer = |setting: &&str| {
        let mut rustc = Command::new("rustc");
        isolate(&mut rustc)
            .args(flags.split_whitespace())
            .arg(format!("-Cdebug-assertions={setting}"));
        let outcome = rustc
            .arg(&file)
            .arg("--out-dir")
            .arg(scratch.path())
            .output();
        let outcome = outcome.map_err(cannot("run", "rustc".as_ref()))?;
        let messages = String::from_utf8_lossy(&outcome.stderr)
            .replace(&*scratch.path().join("").to_string_lossy(), "");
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
    let (slot, key) = (
        (what, file),
        (inputs, Tool::of(Language::rust()), judge.ok()),
    );
    if let Some(kept) = cache::get(slot, &key).and_then(|kept| fs::read_to_string(kept).ok()) {
        return Ok(kept);
    }
    let (text, scratch) = (make()?, Scratch::new()?);
    cache::put(slot, &key, &scratch.write(what, &text)?);
    Ok(text)
}
