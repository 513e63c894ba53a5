//! Reads the text after `Limits:`. Each number in it is understood, or the text is refused.
//!
//! The text is a list of clauses, such as `2 s, 64 KB of source (3 s in Java)`. What stands in
//! brackets may be a remark, and so may a count of other things, as in `20 tests`, or the bounds
//! of a variable.

use crate::program::languages::Language;
use crate::Result;
use Resource::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    Time,
    Memory,
    Stack,
    Source,
}

pub struct Limit {
    pub resource: Resource,
    /// In seconds or bytes.
    pub amount: f64,
    /// If it holds for just one.
    pub language: Option<&'static Language>,
}

const KB: f64 = 1024.0;
const MB: f64 = KB * KB;

/// What a unit measures, its size, and its spellings.
#[rustfmt::skip]
const UNITS: [(Resource, f64, &str); 7] = [
    (Time, 1e-3, "ms msec millis millisecond"),
    (Time, 1.0, "s sec second 초"),
    (Time, 60.0, "min minute 분"),
    (Memory, 1.0, "b byte 바이트"),
    (Memory, KB, "k kb kib kbyte kilobyte"),
    (Memory, MB, "m mb mib mbyte meg megabyte mebibyte 메가"),
    (Memory, KB * MB, "g gb gib gbyte gigabyte"),
];

pub fn read(field: &str) -> Result<Vec<Limit>> {
    let mut limits: Vec<Limit> = Vec::new();
    for (clause, is_in_brackets) in clauses(&field.to_lowercase()) {
        let (lead, numbers) = numbers(&clause);
        if bounds_a_variable(&clause) && numbers.iter().all(|(_, after)| unit(after).is_none()) {
            continue;
        }
        let mut before = lead;
        for (index, &(number, after)) in numbers.iter().enumerate() {
            let has = |resource, language: Option<&Language>| {
                let name = language.map(|language| language.name);
                let mut same = limits.iter().filter(|limit| limit.resource == resource);
                same.any(|limit| limit.language.map(|language| language.name) == name)
            };
            // A clause names its values either all before them, or all after.
            let leads = lead.contains(char::is_alphabetic);
            let about = match numbers.len() {
                1 => &clause,
                _ if leads => before,
                _ => after,
            };
            let is_last = index + 1 == numbers.len();
            let is_bare = is_last && first_word(after).is_empty();
            // With no unit, a small number beside the time is memory, which sites give in MB.
            let is_megabytes = is_bare && number.len() <= 4 && (!leads || about.contains("mem"));
            let unit =
                unit(after).or(Some((Memory, MB)).filter(|_| is_megabytes && !is_in_brackets));
            let language = words(about).find_map(Language::named);
            let is_relative = before.ends_with(['-', '*', 'x', '×'])
                || before.replace("++", "").trim_end().ends_with('+')
                || language.is_some() && words(about).any(|word| ["more", "extra"].contains(&word));
            match unit.and_then(|unit| limit(number, unit, about, language)) {
                Some(limit) if !is_relative && !has(limit.resource, language) => limits.push(limit),
                _ if is_in_brackets => {}
                None if unit.is_none() && counts_other_things(after) => {}
                None if unit.is_none() && is_bare && leads && !is_about_a_limit(about) => {}
                _ => {
                    let value = format!("{number} {}", first_word(after));
                    return Err(format!(
                        "cannot tell what {:?} limits. Write the limits as in \"2 s, 256 MB, \
                         3 s in Java\", and put a remark in brackets",
                        value.trim()
                    ));
                }
            }
            before = after;
        }
    }
    Ok(limits)
}

/// Each clause, and whether it is in brackets. A comma between two digits parts nothing.
fn clauses(field: &str) -> Vec<(String, bool)> {
    let (mut clauses, mut depth) = (vec![(String::new(), false)], 0);
    for (index, letter) in field.char_indices() {
        let is_in_number = letter == ','
            && field[..index].ends_with(is_digit)
            && field[index + 1..].starts_with(is_digit);
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        match clauses.last_mut() {
            Some(last) if is_in_number || !",;/|()".contains(letter) => last.0.push(letter),
            _ => clauses.push((String::new(), depth > 0)),
        }
    }
    clauses
}

/// The text before the first number, and then each number with the text up to the next.
fn numbers(clause: &str) -> (&str, Vec<(&str, &str)>) {
    // A point in front belongs to the number, and the digits of `pypy3` or `c++17` to the name.
    let start = |text: &str| {
        let mut digits = text
            .match_indices(is_digit)
            .map(|(index, _)| &text[..index]);
        let is_name = |before: &str| {
            let before = before.trim_end_matches(is_digit);
            ["python", "pypy", "++"]
                .iter()
                .any(|name| before.ends_with(name))
        };
        let before = digits.find(|before| !is_name(before));
        before.map_or(text.len(), |before| before.trim_end_matches('.').len())
    };
    let (lead, mut rest) = clause.split_at(start(clause));
    let mut numbers = Vec::new();
    while !rest.is_empty() {
        let after = rest.trim_start_matches(|c| is_digit(c) || c == '.' || c == ',');
        let number = rest[..rest.len() - after.len()].trim_end_matches('.');
        let (after, next) = after.split_at(start(after));
        numbers.push((number, after));
        rest = next;
    }
    (lead, numbers)
}

/// The unit with which `text` starts. Korean may follow it with no space.
fn unit(text: &str) -> Option<(Resource, f64)> {
    let is_there = |unit: &str| {
        let rest = text.trim_start().strip_prefix(unit);
        let plural = rest.and_then(|rest| rest.strip_prefix('s'));
        (plural.or(rest)).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
    };
    let row = UNITS.iter().find(|row| row.2.split(' ').any(is_there))?;
    Some((row.0, row.1))
}

fn limit(
    number: &str,
    (measure, size): (Resource, f64),
    about: &str,
    language: Option<&'static Language>,
) -> Option<Limit> {
    // `1,000 ms` is a thousand, but `0,5 s` and `1,500 s` have a decimal comma.
    let is_grouped = number
        .split(['.', ','])
        .skip(1)
        .all(|group| group.len() == 3)
        && !number.starts_with(['0', '.'])
        && (measure, size) != (Time, 1.0);
    let number = match is_grouped {
        true => number.replace(['.', ','], ""),
        false => number.replace(',', "."),
    };
    let says = |words: &[&str]| words.iter().any(|word| about.contains(word));
    let (resource, size) = match measure {
        // Sites count a source's KB as 1000 bytes.
        Memory if says(&["source", "code", "소스"]) => {
            (Source, size.min(1000.0) * (size / KB).max(1.0))
        }
        Memory if says(&["stack", "스택"]) => (Stack, size),
        Memory if says(&["output", "input"]) => return None,
        _ => (measure, size),
    };
    let amount = number.parse::<f64>().ok()? * size;
    // No program starts in less than a MB, so that is a limit on something else.
    let least = if resource == Memory { MB } else { 1e-6 };
    (amount >= least).then_some(Limit {
        resource,
        amount,
        language,
    })
}

/// Whether `clause` is like `1 <= n <= 14` or `n up to 10^5`.
fn bounds_a_variable(clause: &str) -> bool {
    let has_variable = words(clause).any(|word| word.len() == 1);
    has_variable && clause.contains(['<', '≤', '^']) && !is_about_a_limit(clause)
}

/// Whether `text` starts with a word such as `tests`, which is too long for a mistyped unit.
fn counts_other_things(text: &str) -> bool {
    let word = first_word(text);
    let is_like_a_unit = ["sec", "milli", "micro", "kilo", "mega", "giga", "byte"];
    word.len() > 3
        && !is_like_a_unit.iter().any(|part| word.contains(part))
        && !is_about_a_limit(text)
}

pub fn is_about_a_limit(text: &str) -> bool {
    let names = ["time", "times", "mem", "memory", "stack", "source"];
    words(text).any(|word| names.contains(&word) || Language::named(word).is_some())
}

fn first_word(text: &str) -> &str {
    words(text).next().unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '+');
    words.filter(|word| !word.is_empty())
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}
