//! What the comment at the top of a problem file tells the scripts.

use crate::program::{languages::Language, Limits};
use crate::queens::formats::{Format, CHECKERS};
use crate::Result;
use std::time::Duration;

/// The spellings of a unit, and its size.
type Unit = (&'static str, f64);

/// In seconds.
const TIME_UNITS: &[Unit] = &[
    ("ms msec msecs millis millisecond milliseconds", 1e-3),
    ("s sec secs second seconds 초", 1.0),
];
/// In bytes.
const MEMORY_UNITS: &[Unit] = &[
    ("k kb kib kbytes kilobytes", KB),
    ("mb mib mbytes megabytes", MB),
    ("g gb gib gbytes gigabyte gigabytes", KB * MB),
];
const SOURCE_UNITS: &[Unit] = &[("byte bytes", 1.0), ("k kb kib kbytes kilobytes", 1000.0)];
const KB: f64 = 1024.0;
const MB: f64 = KB * KB;

#[derive(Default)]
pub struct Header {
    pub limits: Limits,
    /// Whether slow languages get the same time as the others.
    pub has_no_extra_time: bool,
    /// In bytes.
    pub source_limit: Option<usize>,
    pub checker: Option<&'static dyn Format>,
    /// These three are files in the problem's folder of fixtures.
    pub checker_file: Option<String>,
    pub generator: Option<String>,
    pub reference: Option<String>,
}

impl Header {
    pub fn parse(source: &str) -> Result<Self> {
        let mut header = Self::default();
        let comment = || source.lines().take_while(|line| line.starts_with("//"));
        let field = |label: &str| {
            let values = comment().filter_map(|line| line.split_once(label));
            let mut values = values.map(|(_, value)| value.trim().trim_end_matches('.'));
            // `Reference:` may well be a link to read.
            values
                .find(|value| !value.contains("://"))
                .map(String::from)
        };
        (header.generator, header.reference) = (field("Generator:"), field("Reference:"));
        match field("Checker:") {
            Some(file) if Language::of_file(&file).is_some() => header.checker_file = Some(file),
            Some(name) => header.checker = Some(checker(&name)?),
            None => {}
        }
        let Some(field) = limits_field(source) else {
            return Ok(header);
        };
        let expected = |what: &str| format!("expected {what} after \"// Limits:\", got {field:?}");
        let quantities = quantities(&field);
        let (source, others): (Vec<_>, Vec<_>) = quantities
            .iter()
            .partition(|(_, words)| words.contains(" of source"));

        let time = first(&others, TIME_UNITS).and_then(seconds);
        header.limits.time = time.ok_or_else(|| expected("a time such as \"2 s\""))?;
        if let Some(bytes) = first(&others, MEMORY_UNITS) {
            header.limits.memory = bytes as u64;
        }
        header.source_limit = first(&source, SOURCE_UNITS).map(|bytes| bytes as usize);
        if header.source_limit.is_none() && field.contains("bytes of source") {
            return Err(expected("a number before \"bytes of source\""));
        }
        header.has_no_extra_time = field.contains("no extra time");
        Ok(header)
    }
}

/// A positive number of seconds.
pub fn seconds(number: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(number)
        .ok()
        .filter(|time| !time.is_zero())
}

fn checker(wanted: &str) -> Result<&'static dyn Format> {
    let known = CHECKERS.iter().find(|(name, _)| *name == wanted);
    known.map(|&(_, format)| format).ok_or_else(|| {
        let names = CHECKERS.map(|(name, _)| name).join(", ");
        format!("unknown checker {wanted:?}; expected a source file, or one of {names}")
    })
}

/// The text after the first `// Limits:`, and of the lines that it wraps onto.
fn limits_field(source: &str) -> Option<String> {
    let mut comments = source.lines().map(|line| line.strip_prefix("//"));
    let first = comments.find_map(|line| line?.trim_start().strip_prefix("Limits:"))?;
    let mut field = first.trim().to_string();
    for line in comments.map_while(|line| line) {
        let has_label = line
            .split_whitespace()
            .next()
            .is_some_and(|word| word.ends_with(':'));
        let goes_on = line.starts_with("  ") || field.ends_with(',') || line.contains("source");
        if has_label || !goes_on {
            break;
        }
        field += &format!(" {}", line.trim());
    }
    Some(field)
}

/// Each number in `field`, with the words between it and the next.
fn quantities(mut field: &str) -> Vec<(f64, String)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut found = Vec::new();
    while let Some(start) = field.find(is_digit) {
        // A sign or a point in front belongs to the number.
        let rest = &field[field[..start].trim_end_matches(['-', '.']).len()..];
        let length = rest
            .find(|c| !is_digit(c) && !"-.,".contains(c))
            .unwrap_or(rest.len());
        let number = rest[..length].replace(',', "").parse().unwrap_or(f64::NAN);
        field = &rest[length..];
        let words = field.split(|c| is_digit(c) || ",;(".contains(c)).next();
        found.push((number, words.unwrap_or_default().trim().to_lowercase()));
    }
    found
}

/// The first of `quantities` that has one of the `units`.
fn first(quantities: &[&(f64, String)], units: &[Unit]) -> Option<f64> {
    let mut sizes = quantities
        .iter()
        .filter(|(_, words)| !words.contains("stack"));
    sizes.find_map(|(number, words)| {
        // A unit is a whole word, though Korean may follow it with no space.
        let is_unit = |unit: &str| {
            let rest = words.strip_prefix(unit);
            rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic()))
        };
        let (_, factor) = units.iter().find(|unit| unit.0.split(' ').any(is_unit))?;
        Some(number * factor).filter(|&amount| amount > 0.0)
    })
}
