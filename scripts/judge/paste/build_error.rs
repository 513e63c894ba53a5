//! Whether a text builds on a site, as far as can be told without the site's crates.

use super::rustc;
use crate::Result;
use std::path::Path;

/// One of these is in each error about a name, a method or a type that the compiler does not know.
const SIGNS_OF_UNKNOWN: [&str; 5] = [
    "cannot find",
    "cannot determine",
    "failed to resolve",
    "[E0599]",
    "[E0282]",
];

/// How a site builds what is pasted.
#[derive(Hash)]
pub struct Target<'a> {
    pub flags: &'a str,
    pub crates: &'a [&'a str],
    /// Whether it may have more than those, so that any crate which the text imports may be there.
    pub has_more_crates: bool,
    /// Whether the site may bring the `main`, and call a function.
    pub may_call: bool,
}

pub enum Check {
    Builds,
    /// With the compiler's first error, on one line.
    Fails(String),
    /// All its errors may come from the lack of this crate of the site's.
    Lacks(String),
}

/// Builds `text`, with and without debug assertions.
pub fn check(file: &Path, text: &str, target: &Target) -> Result<Check> {
    let messages = rustc::remembered("error", file, (text, target), || {
        // Optimising takes time, and finds no error.
        let is_plain = |flag: &&str| *flag != "-O" && !flag.starts_with("-Copt-level");
        let flags: Vec<&str> = target.flags.split_whitespace().filter(is_plain).collect();
        let flags = flags.join(" ") + " --emit=obj --error-format=short";
        let answers = match target.may_call {
            true => rustc::ask(
                &format!("{text}{}", rustc::SUPPLIED),
                &(flags + " --crate-type=lib -Adead_code"),
            ),
            false => rustc::ask(text, &flags),
        }?;
        let failed = answers.into_iter().filter(|answer| !answer.builds);
        Ok(failed
            .map(|answer| answer.messages + "error: the compiler has crashed\n")
            .collect())
    })?;

    let place = format!("{}:", rustc::FILE);
    let errors = messages.lines().filter_map(|line| {
        let (position, message) = line.split_once(&place)?.1.split_once(": ")?;
        Some((position.split(':').next()?, message)).filter(|_| message.starts_with("error"))
    });
    let missing = errors
        .clone()
        .find_map(|(_, error)| missing_crate(error, text, target));
    // An unknown name, method or type may be one that the missing crate would have brought.
    let may_follow = |error: &str| SIGNS_OF_UNKNOWN.iter().any(|sign| error.contains(sign));
    let mut own = errors.filter(|(_, error)| {
        missing_crate(error, text, target).is_none() && !(missing.is_some() && may_follow(error))
    });
    let unplaced = messages.lines().find(|line| line.starts_with("error"));
    Ok(match (own.next(), missing, unplaced) {
        (Some((line, error)), _, _) => Check::Fails(format!("line {line}: {error}")),
        (None, Some(name), _) => Check::Lacks(name.to_string()),
        (None, None, Some(error)) => Check::Fails(error.to_string()),
        (None, None, None) => Check::Builds,
    })
}

/// The crate that an `error` misses, if the site may have it.
fn missing_crate<'a>(error: &'a str, text: &str, target: &Target) -> Option<&'a str> {
    let name = error.split('`').nth(1)?.split("::").next()?;
    let is_foreign = !["std", "core", "crate", "self", "super", "nqueens"].contains(&name);
    let is_imported = ["use", "crate"]
        .iter()
        .any(|word| text.contains(&format!("{word} {name}")));
    let may_be_there =
        target.crates.contains(&name) || target.has_more_crates && is_foreign && is_imported;
    let is_missed = ["[E0432]", "[E0433]", "[E0463]"]
        .iter()
        .any(|code| error.contains(code));
    (is_missed && may_be_there).then_some(name)
}
