//! Reads a header's limits, such as `2 s, 256 MB, 64 KB of source, 3 s in Java`.
//!
//! A limit is a number with its unit, outside brackets, and the first of each kind holds.
//! `of source`, `stack` or `in LANGUAGE` may follow it. A size with a one-letter unit, or with none,
//! counts only where it is all of its clause. Everything else is a remark.

use crate::program::languages::Language;
use Resource::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Resource {
    Time,
    Memory,
    Stack,
    Source,
}

struct Limit {
    resource: Resource,
    /// In seconds or bytes.
    amount: f64,
    /// The name of the one language that it holds for.
    language: Option<&'static str>,
}

const KB: f64 = 1024.0;
const MB: f64 = KB * KB;

/// What a unit measures, its size, and its spellings. Each may have a plural.
const UNITS: [(Resource, f64, &str); 7] = [
    (Time, 1e-3, "ms msec milli millisecond"),
    (Time, 1.0, "s sec second 초"),
    (Time, 60.0, "min minute 분"),
    (Memory, 1.0, "b byte 바이트"),
    (Memory, KB, "k kb kib kbyte kilobyte"),
    (Memory, MB, "m mb mib mbyte meg megabyte mebibyte 메가"),
    (Memory, KB * MB, "g gb gib gbyte gigabyte"),
];

#[derive(Default)]
pub struct Stated {
    limits: Vec<Limit>,
    /// The clauses that have a number, but no limit.
    pub passed_over: Vec<String>,
}

impl Stated {
    pub fn read(&mut self, field: &str) {
        for (clause, is_in_brackets) in clauses(field) {
            let text = clause.trim().trim_end_matches('.');
            let lower = text.to_lowercase();
            // What follows a limit may be the next one, as in `1000MS 65536K`.
            let (mut start, mut is_all_read) = (0, true);
            for (at, _) in lower.match_indices(|c| is_digit(c) || c == '.') {
                let found =
                    || limit(lower.get(start..at)?, &lower[at..]).filter(|_| !is_in_brackets);
                if let Some((limit, length)) = found() {
                    is_all_read &= !lower[start..at].contains(is_digit);
                    self.limits.push(limit);
                    start = at + length;
                }
            }
            if !is_all_read || lower[start..].contains(is_digit) {
                self.passed_over.push(text.to_string());
            }
        }
    }

    /// The first limit on `resource` that is stated for just this `language`.
    pub fn only_for(&self, language: Option<&str>, resource: Resource) -> Option<f64> {
        let is_it = |limit: &&Limit| limit.resource == resource && limit.language == language;
        Some(self.limits.iter().find(is_it)?.amount)
    }

    /// Where each is stated for one language, the first holds for the others too.
    pub fn general(&self, resource: Resource) -> Option<f64> {
        let first = self
            .limits
            .iter()
            .find(|limit| limit.resource == resource)?;
        self.only_for(None, resource).or(Some(first.amount))
    }
}

/// Each clause, and whether it is in brackets. A comma between two digits parts nothing.
fn clauses(field: &str) -> Vec<(String, bool)> {
    let field = field.replace(" / ", "; ").replace(" | ", "; ") + ";";
    let (mut clauses, mut depth) = (Vec::new(), 0);
    // The clause so far, outside brackets and inside them.
    let mut open = [String::new(), String::new()];
    for (at, letter) in field.char_indices() {
        let clause = &mut open[usize::from(depth > 0)];
        let is_in_number = || clause.ends_with(is_digit) && field[at + 1..].starts_with(is_digit);
        if "([{（".contains(letter) {
            depth += 1;
        } else if letter == ';' || letter == ',' && !is_in_number() || ")]}）".contains(letter) {
            clauses.push((std::mem::take(clause), depth > 0));
            depth -= i32::from(depth > 0 && !";,".contains(letter));
        } else {
            clause.push(letter);
        }
    }
    clauses.push((std::mem::take(&mut open[0]), false));
    clauses
}

/// The limit with which `text` starts, and the length of its number and unit. `before` is the start
/// of its clause.
fn limit(before: &str, text: &str) -> Option<(Limit, usize)> {
    if before.ends_with(|c: char| c.is_ascii_alphanumeric() || ".,+-*^×".contains(c)) {
        return None; // the middle of a number, a name or a sum
    }
    let after = text.trim_start_matches(|c| is_digit(c) || c == '.' || c == ',');
    let number = number(&text[..text.len() - after.len()])?;
    let after = after.trim_start();
    let (measure, size, unit) = match after {
        "" => (Memory, MB, ""),
        _ => unit(after)?,
    };
    let (lead, after) = (words(before), &after[unit.len()..]);
    let following = words(after);
    let (resource, rest) = match (measure, &lead[..], &following[..]) {
        (Memory, ["source", ..], rest)
        | (Memory, _, ["of", "source" | "code", rest @ ..] | ["source", rest @ ..]) => {
            (Source, rest)
        }
        (Memory, ["stack", ..], rest)
        | (Memory, _, ["of", "stack", rest @ ..] | ["stack", rest @ ..]) => (Stack, rest),
        (_, _, rest) => (measure, rest),
    };
    let language = match rest {
        ["in", name, ..] => Language::named(name).map(|language| language.name),
        _ => None,
    };
    let is_named = matches!(
        lead[..],
        [] | ["memory" | "stack" | "source"] | ["memory", "limit"]
    );
    let is_whole_clause = is_named && (rest.is_empty() || language.is_some());
    let amount = match resource {
        // Sites count a source's KB as 1000 bytes.
        Source if size >= KB => number * size / KB * 1000.0,
        _ => number * size,
    };
    // No program starts in less than a MB, so a smaller size is about something else.
    let least = if resource == Memory { MB } else { 1e-6 };
    let counts = amount >= least && (measure == Time || unit.len() > 1 || is_whole_clause);
    let limit = Limit {
        resource,
        amount,
        language,
    };
    counts.then_some((limit, text.len() - after.len()))
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '+');
    words.filter(|word| !word.is_empty()).collect()
}

/// A comma before three digits groups thousands, as in `1,000`. Any other is a point, as in `0,5`.
fn number(text: &str) -> Option<f64> {
    let mut groups = text.split('.').next()?.split(',').skip(1);
    let is_grouped = !text.starts_with('0') && groups.all(|group| group.len() == 3);
    let comma = if is_grouped { "" } else { "." };
    text.replace(',', comma).parse().ok()
}

/// The row of the unit with which `text` starts, and that unit. Korean may follow it with no space.
fn unit(text: &str) -> Option<(Resource, f64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = &text[..text.len() - rest.len()];
    let is_it = |unit: &str| match unit.is_ascii() {
        true => word == unit || unit.len() > 1 && word.strip_suffix('s') == Some(unit),
        false => text.starts_with(unit),
    };
    UNITS.iter().find_map(|&(measure, size, spellings)| {
        let unit = spellings.split(' ').find(|unit| is_it(unit))?;
        Some((measure, size, &text[..unit.len().max(word.len())]))
    })
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}
