//! Whether a text builds on a site, as far as can be told without the site's crates.

use super::rustc::{self, Answer};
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
    /// Whether the site may bring the `main`, and call a function.
    pub may_call: bool,
}

/// The compiler's first error in `text`, with or without debug assertions, on one line.
pub fn first_error(file: &Path, text: &str, target: &Target) -> Result<Option<String>> {
    let error = rustc::remembered("error", file, (text, target), || {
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
        let mut failed = answers.iter().filter(|answer| !answer.builds);
        Ok(failed
            .find_map(|answer| own_error(answer, target.crates))
            .unwrap_or_default())
    })?;
    Ok(Some(error).filter(|error| !error.is_empty()))
}

/// The first error that does not come from the lack of one of `crates`.
fn own_error(answer: &Answer, crates: &[&str]) -> Option<String> {
    let place = format!("{}:", rustc::FILE);
    let placed = answer
        .messages
        .lines()
        .filter_map(|line| line.split_once(&place));
    let errors = placed.filter_map(|(_, rest)| {
        let (position, message) = rest.split_once(": ")?;
        Some((position.split(':').next()?, message)).filter(|_| message.starts_with("error"))
    });
    let errors: Vec<(&str, &str)> = errors.collect();
    if errors.is_empty() {
        let error = answer
            .messages
            .lines()
            .find(|line| line.starts_with("error"));
        return Some(error.unwrap_or("the compiler has crashed").to_string());
    }

    let lacks_crate = |message: &str| {
        let first_name = message
            .split('`')
            .nth(1)
            .and_then(|path| path.split("::").next());
        ["[E0432]", "[E0433]", "[E0463]"]
            .iter()
            .any(|code| message.contains(code))
            && first_name.is_some_and(|name| crates.contains(&name))
    };
    let lacks_any = errors.iter().any(|(_, message)| lacks_crate(message));
    // An unknown name, method or type may be one that the missing crate would have brought.
    let may_follow = |message: &str| SIGNS_OF_UNKNOWN.iter().any(|sign| message.contains(sign));
    let is_excused = |message: &str| lacks_crate(message) || lacks_any && may_follow(message);
    let (line, message) = errors.iter().find(|(_, message)| !is_excused(message))?;
    Some(format!("line {line}: {message}"))
}
