//! Finds the times and the sizes in a text, such as `0,5 s`, `256M` and `2초`.

use std::ops::Range;
use Kind::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Time,
    Size,
}

pub const KB: f64 = 1024.0;
pub const MB: f64 = KB * KB;

struct Unit {
    kind: Kind,
    /// In seconds or bytes.
    worth: f64,
    /// Each may have a plural.
    spellings: &'static str,
    /// Before three digits, these group thousands. Any other point or comma is a decimal point.
    groupers: &'static str,
}

#[rustfmt::skip]
static UNITS: [Unit; 7] = [
    Unit { kind: Time, worth: 1e-3, spellings: "ms msec milli millisecond", groupers: ".," },
    Unit { kind: Time, worth: 1.0, spellings: "s sec second 초", groupers: "" },
    Unit { kind: Time, worth: 60.0, spellings: "min minute 분", groupers: "" },
    Unit { kind: Size, worth: 1.0, spellings: "b byte 바이트", groupers: ".," },
    Unit { kind: Size, worth: KB, spellings: "k kb kib kbyte kilobyte", groupers: ".," },
    Unit { kind: Size, worth: MB, spellings: "m mb mib mbyte meg megabyte mebibyte 메가", groupers: "," },
    Unit { kind: Size, worth: KB * MB, spellings: "g gb gib gbyte gigabyte", groupers: "" },
];

#[derive(Clone, Copy, PartialEq)]
pub struct Quantity {
    pub number: f64,
    pub kind: Kind,
    /// Of its unit, in seconds or bytes.
    pub worth: f64,
    unit_length: usize,
}

impl Quantity {
    pub fn is_bare(&self) -> bool {
        self.unit_length == 0
    }

    /// A size such as `5M` or `26` may be any other number.
    pub fn has_full_unit(&self) -> bool {
        self.kind == Time || self.unit_length > 1
    }
}

/// Those of a `text` in lower case, with their places. A number that ends it with no unit is in MB.
pub fn quantities(text: &str) -> impl Iterator<Item = (Quantity, Range<usize>)> + '_ {
    // Not in the middle of a number, a name or a sum.
    let goes_on = |c: char| c.is_ascii_alphanumeric() || ".,+-*^×".contains(c);
    let starts = text.match_indices(|c: char| c.is_ascii_digit() || c == '.');
    let starts = starts.filter(move |&(start, _)| !text[..start].ends_with(goes_on));
    starts.filter_map(|(start, _)| at(text, start))
}

fn at(text: &str, start: usize) -> Option<(Quantity, Range<usize>)> {
    let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
    let digits = &text[start..text.len() - rest.len()];
    let rest = rest.trim_start();
    let (unit, length) = match rest {
        "" => (unit("mb")?.0, 0),
        _ => unit(rest)?,
    };
    let quantity = Quantity {
        number: number(digits, unit.groupers)?,
        kind: unit.kind,
        worth: unit.worth,
        unit_length: length,
    };
    Some((quantity, start..text.len() - rest.len() + length))
}

fn number(digits: &str, groupers: &str) -> Option<f64> {
    let mut groups = digits.split(|c| groupers.contains(c));
    let first = groups.next()?;
    let is_thousands = |group: &str| group.split(['.', ',']).next().map(str::len) == Some(3);
    let is_grouped = (1..=3).contains(&first.len()) && first != "0" && groups.all(is_thousands);
    let digits = digits.replace(|c| is_grouped && groupers.contains(c), "");
    digits.replace(',', ".").parse().ok()
}

/// The unit with which `text` starts, and its length. Korean may follow it with no space.
fn unit(text: &str) -> Option<(&'static Unit, usize)> {
    let word = text.split(|c: char| !c.is_ascii_alphabetic()).next()?;
    let is_it = |spelling: &&str| match spelling.is_ascii() {
        true => word == *spelling || spelling.len() > 1 && word.strip_suffix('s') == Some(spelling),
        false => text.starts_with(spelling),
    };
    UNITS.iter().find_map(|unit| {
        let spelling = unit.spellings.split(' ').find(is_it)?;
        Some((unit, spelling.len().max(word.len())))
    })
}
