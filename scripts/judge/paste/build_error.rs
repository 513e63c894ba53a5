//! Whether a text builds on a site, as far as can be told without the site's crates.

use super::code::Code;
use super::rustc::{self, Answer};
use crate::Result;
use std::collections::HashSet;
use std::path::Path;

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
        let code = Code::new(text);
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
            .find_map(|answer| own_error(answer, &code, target.crates))
            .unwrap_or_default())
    })?;
    Ok(Some(error).filter(|error| !error.is_empty()))
}

/// The first error that does not come from the lack of one of `crates`.
fn own_error(answer: &Answer, code: &Code, crates: &[&str]) -> Option<String> {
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
        let first_name = quoted(message).split("::").next().unwrap_or_default();
        ["[E0432]", "[E0433]", "[E0463]"]
            .iter()
            .any(|code| message.contains(code))
            && crates.contains(&first_name)
    };
    let lacks_any = errors.iter().any(|(_, message)| lacks_crate(message));
    let unknowable = unknowable_names(code, crates);
    let follows = |message: &str| {
        // An unknown method may be of the crate's trait, and an unknown type that of its result.
        ["[E0599]", "[E0282]", "cannot determine"]
            .iter()
            .any(|sign| message.contains(sign))
            || ["cannot find", "failed to resolve"]
                .iter()
                .any(|sign| message.contains(sign))
                && (unknowable.contains("*") || unknowable.contains(quoted(message)))
    };
    let is_excused = |message: &str| lacks_crate(message) || lacks_any && follows(message);
    let (line, message) = errors.iter().find(|(_, message)| !is_excused(message))?;
    Some(format!("line {line}: {message}"))
}

fn quoted(message: &str) -> &str {
    message.split('`').nth(1).unwrap_or_default()
}

/// The names that one of `crates` may have brought: those that `code` imports from it, or declares
/// in a macro, as in `input! { n: usize }`. With `*` among them, it may have brought any.
fn unknowable_names<'a>(code: &Code<'a>, crates: &[&str]) -> HashSet<&'a str> {
    let mut names = HashSet::new();
    for index in code.all() {
        let call = code.group(index + 1);
        if crates.contains(&code.at(index)) {
            let import = (index..code.tokens.len()).take_while(|&index| code.is_import[index]);
            names.extend(import.map(|index| code.at(index)));
        } else if code.at(index) == "!" && call.clone().any(|index| code.at(index) == ":") {
            names.extend(code.words(call));
        } else if code.reads(index, &["macro_use", "]", "extern"]) {
            names.insert("*");
        }
    }
    names
}
