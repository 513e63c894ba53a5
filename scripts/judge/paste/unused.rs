//! Asks the compiler what a submission does not use, and cuts it, until nothing more turns up.
//! A cut that stops the text from building is taken back.

use super::code::Code;
use super::library::Library;
use super::rustc::{self, Answer};
use super::{cut, still_needed};
use crate::Result;
use std::collections::HashSet;
use std::ops::Range;

/// Allowing dead code outside the library makes every item of the solution count as used.
const FLAGS: &str =
    "--crate-type=lib --emit=metadata --error-format=json --cap-lints=warn -Adead_code";
const LINTS: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

enum Finding {
    /// The tokens of the library that no build uses.
    Unused(HashSet<usize>),
    /// The names that the errors quote.
    Errors(HashSet<String>),
}

/// `library` without what `solution` does not use. If they do not build, that is all of it.
pub fn cut_from(library: &str, solution: &str) -> Result<String> {
    let mut needed = HashSet::new();
    let (mut built, mut trial) = (library.to_string(), library.to_string());
    loop {
        let code = Code::new(&trial);
        match ask(&code, solution, &needed)? {
            Finding::Unused(unused) => {
                let rest = Library::of(&cut::without(&code, &unused)).needed_by(solution);
                if rest.len() >= trial.len() {
                    return Ok(trial);
                }
                // An unused import keeps nothing in use but a macro, so there is no more to ask.
                if unused.iter().all(|&index| code.is_import[index])
                    && !rest.contains("macro_rules")
                {
                    return Ok(rest);
                }
                built = std::mem::replace(&mut trial, rest);
            }
            // Unused is not unnamed: an idle import of the solution still needs its item.
            Finding::Errors(missed) if trial != library && !missed.is_subset(&needed) => {
                needed.extend(missed);
                trial = built.clone();
            }
            Finding::Errors(_) => return Ok(built),
        }
    }
}

fn ask(library: &Code, solution: &str, needed: &HashSet<String>) -> Result<Finding> {
    let (lints, supplied) = (LINTS.join(", "), rustc::SUPPLIED);
    let mut text = format!("{solution}{supplied}#[warn(warnings, {lints})] mod nqueens {{\n");
    // Where the compiler sees each token of `library`.
    let (mut starts, mut done) = (Vec::new(), 0);
    let attributes = still_needed::attributes(library, solution, needed);
    for (token, attributes) in library.tokens.iter().zip(attributes) {
        text = text + &library.text[done..token.start] + &attributes;
        starts.push(text.len());
        done = token.start;
    }
    text = text + &library.text[done..] + "\n}";

    let answers = rustc::ask(&text, &format!("{FLAGS} --edition=2021"))?;
    if let Some(failed) = answers.iter().find(|answer| !answer.builds) {
        return Ok(Finding::Errors(names_in_errors(failed)));
    }
    let token_at = |byte: usize| starts.partition_point(|&start| start < byte);
    let tokens = |span: Range<usize>| token_at(span.start)..token_at(span.end);
    let unused = |answer: &Answer| unused_spans(answer).flat_map(tokens).collect();
    let in_all = answers
        .iter()
        .map(unused)
        .reduce(|a: HashSet<_>, b| &a & &b);
    Ok(Finding::Unused(in_all.unwrap_or_default()))
}

/// The messages are a line of JSON each. A quote in one of its strings has a backslash before
/// it, so no text of the user's can pass for a field.
fn unused_spans(answer: &Answer) -> impl Iterator<Item = Range<usize>> + '_ {
    let is_unused = |line: &&str| {
        LINTS
            .iter()
            .any(|lint| line.contains(&format!(r#"{{"code":"{lint}""#)))
    };
    let warnings = answer.messages.lines().filter(is_unused);
    let without_notes = warnings.filter_map(|line| line.split(r#""children":"#).next());
    let spans = without_notes.flat_map(|warning| warning.split(r#"{"file_name":"#));
    let span = |fields: &str| {
        let number = |name: &str| fields.split_once(name)?.1.split(',').next()?.parse().ok();
        Some(number(r#""byte_start":"#)?..number(r#""byte_end":"#)?)
    };
    spans
        .filter(|fields| fields.contains(r#""is_primary":true"#))
        .filter_map(span)
}

/// The last name of each `path` that an error quotes.
fn names_in_errors(answer: &Answer) -> HashSet<String> {
    let errors = answer
        .messages
        .lines()
        .filter(|line| line.contains(r#""level":"error""#));
    let titles = errors.filter_map(|line| line.split(r#""code":"#).next());
    let paths = titles.flat_map(|title| title.split('`').skip(1).step_by(2));
    paths
        .filter_map(|path| path.rsplit("::").next())
        .map(String::from)
        .collect()
}
