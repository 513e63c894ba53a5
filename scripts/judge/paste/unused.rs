//! Asks the compiler what a submission does not use, and cuts it, until nothing more turns up.
//! The result is the last text that the compiler has built.

use super::code::{Code, Item};
use super::library::Library;
use super::rustc::{self, Answer};
use super::{cut, edit};
use crate::Result;
use std::collections::HashSet;
use std::ops::Range;

/// Allowing dead code outside the library makes every item of the solution count as used.
const FLAGS: &str =
    "--crate-type=lib --emit=metadata --error-format=json --cap-lints=warn -Adead_code";
const LINTS: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

/// `library` without what `solution` does not use. If they do not build, that is all of it.
pub fn cut_from(library: &str, solution: &str) -> Result<String> {
    let mut editions = ["2021", "2024"].into_iter();
    let (mut edition, mut spared) = (editions.next(), HashSet::new());
    let (mut built, mut trial) = (library.to_string(), library.to_string());
    while let Some(year) = edition {
        let code = Code::new(&trial);
        match unused_tokens(&code, solution, &spared, year)? {
            Ok(unused) => {
                let rest = Library::of(&cut::without(&code, &unused)).needed_by(solution);
                if rest.len() >= trial.len() {
                    return Ok(trial);
                }
                built = std::mem::replace(&mut trial, rest);
            }
            Err(_) if trial == library => edition = editions.next(),
            // Unused is not unnamed: an idle import of the solution still needs its item.
            Err(missed) if !missed.is_subset(&spared) => {
                spared.extend(missed);
                trial = built.clone();
            }
            Err(_) => break,
        }
    }
    Ok(built)
}

/// The tokens of `library` that no build uses, or else the names in the compiler's errors.
fn unused_tokens(
    library: &Code,
    solution: &str,
    spared: &HashSet<String>,
    edition: &str,
) -> Result<std::result::Result<HashSet<usize>, HashSet<String>>> {
    let (lints, supplied) = (LINTS.join(", "), rustc::SUPPLIED);
    let head = format!("{solution}{supplied}#[warn(warnings, {lints})] mod nqueens {{\n");
    let allowances = allowances(library, solution, spared);
    let edits = library.tokens.iter().zip(&allowances);
    let edits = edits.map(|(token, attributes)| edit::insertion(token.start, attributes));
    let marked = edit::replace(library.text, edits.collect());
    let answers = rustc::ask(
        &format!("{head}{marked}\n}}"),
        &format!("{FLAGS} --edition={edition}"),
    )?;
    if let Some(failed) = answers.iter().find(|answer| !answer.builds) {
        return Ok(Err(names_in_errors(failed)));
    }

    // Where the compiler has seen each token of `library`.
    let mut shift = head.len();
    let starts = library
        .tokens
        .iter()
        .zip(&allowances)
        .map(|(token, attributes)| {
            shift += attributes.len();
            shift + token.start
        });
    let starts: Vec<usize> = starts.collect();
    let token_at = |byte: usize| starts.partition_point(|&start| start < byte);
    let tokens = |answer: &Answer| -> HashSet<usize> {
        unused_spans(answer)
            .flat_map(|span| token_at(span.start)..token_at(span.end))
            .collect()
    };
    let in_all = answers
        .iter()
        .map(tokens)
        .reduce(|some, others| &some & &others);
    Ok(Ok(in_all.unwrap_or_default()))
}

/// For each token, the attributes that keep the item which it starts from being called unused.
///
/// The compiler skips code under a false `#[cfg(condition)]`, which may be true on the site.
/// So wherever the condition is false, all that such code names is allowed to look unused.
fn allowances(library: &Code, solution: &str, spared: &HashSet<String>) -> Vec<String> {
    let items = library.nested_items(library.all());
    let mut allowances = vec![String::new(); library.tokens.len()];
    let mut allow = |condition: &str, names: HashSet<&str>, home: Range<usize>| {
        for item in items
            .iter()
            .filter(|item| item.keyword != "mod" && home.contains(&item.name))
        {
            // A trait is imported without being named, so "use" stands for every import.
            let name = if item.keyword == "use" {
                "use"
            } else {
                library.at(item.name)
            };
            if names.contains(name) {
                allowances[item.tokens.start] +=
                    &format!("#[cfg_attr(not({condition}), allow(unused))]");
            }
        }
    };
    allow(
        "any()",
        spared.iter().map(String::as_str).collect(),
        library.all(),
    );

    let solution = Code::new(solution);
    let distinct: HashSet<&str> = conditions(&solution).map(|(_, text)| text).collect();
    for condition in distinct {
        // Any of its words may reach that code, as the argument of a macro.
        let words = solution.words(solution.all()).filter(|&word| word != "use");
        allow(condition, words.collect(), library.all());
    }
    for (hash, condition) in conditions(library) {
        let is_around = |item: &&Item| item.keyword == "mod" && item.tokens.contains(&hash);
        let module = items
            .iter()
            .rfind(is_around)
            .map_or(library.all(), |item| item.tokens.clone());
        let skipped = match library.at(hash + 1) {
            "!" => module.clone(),
            _ => library.item(hash).tokens,
        };
        allow(
            condition,
            library.words(skipped.clone()).chain(["use"]).collect(),
            module,
        );
        let far =
            skipped.filter(|&index| library.may_name_item(index) && library.at(index) != "use");
        allow(
            condition,
            far.map(|index| library.at(index)).collect(),
            library.all(),
        );
    }
    allowances
}

/// Where each `#[cfg(condition)]` starts, and its condition, unless the two builds settle it.
fn conditions<'a>(code: &'a Code) -> impl Iterator<Item = (usize, &'a str)> {
    let condition = |hash: usize| {
        let bracket = hash + 1 + usize::from(code.at(hash + 1) == "!");
        let list = code
            .reads(bracket, &["[", "cfg", "("])
            .then(|| code.list(bracket + 2))?;
        let tokens = list.first()?.clone();
        let is_settled = |word: &str| ["debug_assertions", "test", "not"].contains(&word);
        (!code.words(tokens.clone()).all(is_settled)).then(|| (hash, &code.text[code.span(tokens)]))
    };
    code.all()
        .filter(|&index| code.at(index) == "#")
        .filter_map(condition)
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
