//! Splits a line of limits into clauses, and reads one clause.
//!
//! A clause is a limit only if it has nothing but amounts, names of languages and the `WORDS`.
//! Any other clause is a remark.

use super::quantity::{quantities, Kind, Quantity, KB, MB};
use crate::program::languages::Language;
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
    /// The names of the languages that it is for. Empty if it is for all.
    pub languages: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Amount(Quantity),
    Name(&'static str),
    /// It says what a size is for.
    Label(Resource),
    /// The names after it belong to the amounts before it.
    In,
    Plain,
    /// It is part of a label, as in `of source` and `stack size`.
    Skipped,
    Unknown,
}

/// Stands for every language that has no limit of its own.
const OTHERS: &str = "others";

#[rustfmt::skip]
const WORDS: [(Word, &str); 7] = [
    (Word::Label(Memory), "memory mem ram 메모리"),
    (Word::Label(Stack), "stack"),
    (Word::Label(Source), "source code"),
    (Word::In, "in for"),
    (Word::Name(OTHERS), "others other"),
    (Word::Plain, "time cpu and or per each test case language languages 시간"),
    (Word::Skipped, "of limit size 제한"),
];

/// What a clause says.
pub struct Clause {
    pub is_limit: bool,
    pub names_a_language: bool,
    /// In a remark, only the amounts with a full unit.
    pub amounts: Vec<Limit>,
}

/// The text of each clause, and whether it is in brackets.
pub fn split(field: &str) -> Vec<(String, bool)> {
    let field = field.replace(" / ", "; ").replace(" | ", "; ") + ";";
    let (mut clauses, mut depth) = (Vec::new(), 0);
    // The clause so far, outside brackets and inside them.
    let mut open = [String::new(), String::new()];
    for (at, letter) in field.char_indices() {
        let (clause, rest) = (&mut open[usize::from(depth > 0)], &field[at..]);
        let ends_clause = match letter {
            ',' => !(clause.ends_with(is_digit) && rest[1..].starts_with(is_digit)),
            '.' => rest.starts_with(". ") && !rest[2..].starts_with(char::is_lowercase),
            _ => letter == ';',
        };
        let closes_bracket = ")]}）".contains(letter);
        if "([{（".contains(letter) {
            depth += 1;
        } else if ends_clause || closes_bracket {
            clauses.push((std::mem::take(clause), depth > 0));
            depth -= i32::from(depth > 0 && closes_bracket);
        } else {
            clause.push(letter);
        }
    }
    clauses.push((std::mem::take(&mut open[0]), false));
    clauses
}

impl Clause {
    /// A number with no unit is in MB only after a memory label or another limit.
    pub fn read(text: &str, follows_a_limit: bool) -> Self {
        let mut words = words(&text.to_lowercase());
        for index in 0..words.len() {
            let may_be_bare = match words[..index].last() {
                Some(before) => matches!(before, Word::Amount(_) | Word::Label(_)),
                None => follows_a_limit,
            };
            if matches!(words[index], Word::Amount(amount) if amount.is_bare() && !may_be_bare) {
                words[index] = Word::Unknown;
            }
        }
        let is_limit = !words.contains(&Word::Unknown);
        let is_language = |word: &Word| matches!(word, Word::Name(name) if *name != OTHERS);
        Self {
            is_limit,
            names_a_language: words.iter().any(is_language),
            amounts: Vec::from_iter(groups(&words).flat_map(|group| limits(group, is_limit))),
        }
    }
}

/// Whether a `line` starts as an item in a list of limits does.
pub fn is_item(line: &str) -> bool {
    let is_known = |word: &Word| matches!(word, Word::Name(_) | Word::Label(_));
    let lower = line.to_lowercase();
    line.starts_with(|c| is_digit(c) || "-*•".contains(c))
        || lower.starts_with("time")
        || words(&lower).first().is_some_and(is_known)
}

fn words(clause: &str) -> Vec<Word> {
    let (mut words, mut end) = (Vec::new(), 0);
    for (quantity, range) in quantities(clause) {
        add_words(&mut words, &clause[end..range.start]);
        words.push(Word::Amount(quantity));
        end = range.end;
    }
    add_words(&mut words, &clause[end..]);
    words
}

fn add_words(words: &mut Vec<Word>, text: &str) {
    for text in text.split(|c: char| c.is_whitespace() || ":=/&.-*•".contains(c)) {
        // A name may have a version, as in `python3` and `Java 11`.
        let name = Language::named(text).or(Language::named(text.trim_end_matches(is_digit)));
        let is_version = text.chars().all(is_digit) && matches!(words.last(), Some(Word::Name(_)));
        let has_it = |row: &&(Word, &str)| row.1.split(' ').any(|known| known == text);
        let word = match name {
            Some(language) => Word::Name(language.name),
            None => WORDS.iter().find(has_it).map_or(Word::Unknown, |row| row.0),
        };
        if !text.is_empty() && !is_version && word != Word::Skipped {
            words.push(word);
        }
    }
}

/// The parts of a clause in which all the amounts are for the same languages. There are two in
/// `C++ 1 s Python 5 s`, and two in `1 s 256 MB in C++ and 5 s in Python`.
fn groups(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    let mut starts = vec![0];
    let (mut has_amount, mut has_name, mut names_follow) = (false, false, false);
    for (index, word) in words.iter().enumerate() {
        let starts_group = match word {
            Word::Amount(_) => names_follow,
            Word::Name(_) => has_amount && !names_follow,
            _ => false,
        };
        if starts_group {
            starts.push(index);
            (has_amount, has_name, names_follow) = (false, false, false);
        }
        has_amount |= matches!(word, Word::Amount(_));
        has_name |= matches!(word, Word::Name(_));
        names_follow |= *word == Word::In && has_amount && !has_name;
    }
    starts.push(words.len());
    (1..starts.len()).map(move |next| &words[starts[next - 1]..starts[next]])
}

fn limits(group: &[Word], takes_short_units: bool) -> Vec<Limit> {
    let mut languages = Vec::new();
    for word in group {
        if let Word::Name(name) = word {
            languages.push(*name);
        }
    }
    if languages.contains(&OTHERS) {
        languages.clear();
    }
    let limit = |(index, word): (usize, &Word)| {
        let Word::Amount(quantity) = word else {
            return None;
        };
        let resource = match (quantity.kind, group[..index].last(), group.get(index + 1)) {
            (Kind::Time, ..) => Time,
            (_, Some(Word::Label(label)), _) | (_, _, Some(Word::Label(label))) => *label,
            _ => Memory,
        };
        let amount = match (resource, quantity.worth) {
            // Sites count a source's KB as 1000 bytes.
            (Source, worth) if worth >= KB => quantity.number * worth / KB * 1000.0,
            (_, worth) => quantity.number * worth,
        };
        // No program starts in less than a MB, so a smaller size is about something else.
        let least = if resource == Memory { MB } else { 1e-6 };
        (amount >= least && (takes_short_units || quantity.has_full_unit())).then(|| Limit {
            resource,
            amount,
            languages: languages.clone(),
        })
    };
    group.iter().enumerate().filter_map(limit).collect()
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}
