//! Compares an output with the expected text, as leniently as the sites do. Either may be large,
//! so neither is copied.

use crate::problem::sites::{Comparison, Layout};
use crate::queens::words::Words;
use crate::Result;

/// How many characters of a line a diff shows.
const WIDTH: usize = 72;

/// Where two texts first differ: a byte of each, or `None` where it has ended.
type Difference = (Option<usize>, Option<usize>);

/// The first line or word of each text that differs, or `None` where the text has ended.
type Pieces<'a> = [Option<&'a str>; 2];

/// Without a tolerance, real numbers that are this close leave a doubt.
pub const USUAL_TOLERANCE: f64 = 1e-6;

/// Whether a word that came may stand for the one that is expected, although the two differ.
pub type Leeway<'a> = &'a dyn Fn(&str, &str) -> bool;

/// Whether both are numbers, with an absolute or a relative error of at most `tolerance`.
pub fn are_close(expected: &str, got: &str, tolerance: f64) -> bool {
    // As in testlib, so that rounding fails no error of exactly the tolerance.
    let tolerance = tolerance + 1e-15;
    let number = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_close = |(a, b): (f64, f64)| (a - b).abs() <= tolerance * a.abs().max(b.abs()).max(1.0);
    number(expected).zip(number(got)).is_some_and(is_close)
}

/// Fails with a short diff around the first difference. With a `leeway`, a tab does for a space.
pub fn compare(
    comparison: Comparison,
    leeway: Option<Leeway>,
    expected: &str,
    got: &str,
) -> Result<()> {
    let gaps: &[char] = if leeway.is_some() {
        &[' ', '\t']
    } else {
        &[' ']
    };
    let same = |a: &str, b: &str| a == b || leeway.is_some_and(|leeway| leeway(a, b));
    let end = comparison.line_end;
    let (expected, mut got) = (expected.trim_end_matches(end), got.trim_end_matches(end));
    if comparison.layout == Layout::Words {
        got = got.trim_start();
    }
    let (texts, start) = ([expected, got], shared_lines(expected, got));
    let pieces = match comparison.layout {
        Layout::Lines => differing_line(texts, start, (gaps, end), &same),
        Layout::OneLine => differing_piece(texts, start, |text| between(gaps, end, text), &same),
        Layout::Words => differing_piece(texts, start, Words, &|a, b| {
            same(a, b) || comparison.ignores_case && same_but_for_case(a, b)
        }),
    };
    let Some(pieces) = pieces else {
        return Ok(());
    };
    let mut diff = diff(expected, got, difference(comparison, texts, pieces));
    if differing_piece([expected, got], start, Words, &|a, b| a == b).is_none() {
        diff += "\nhint: only whitespace differs";
    }
    Err(diff)
}

fn same_but_for_case(a: &str, b: &str) -> bool {
    a == b
        || a.chars()
            .flat_map(char::to_lowercase)
            .eq(b.chars().flat_map(char::to_lowercase))
}

/// The length of the whole lines with which both start. Comparing blocks is quick in any build.
fn shared_lines(expected: &str, got: &str) -> usize {
    const BLOCK: usize = 4096;
    let (expected, got) = (expected.as_bytes(), got.as_bytes());
    let blocks = expected.chunks(BLOCK).zip(got.chunks(BLOCK));
    let same: usize = blocks
        .take_while(|(a, b)| a == b)
        .map(|(a, _)| a.len())
        .sum();
    if same == expected.len() && same == got.len() {
        return same;
    }
    let last_end = expected[..same].iter().rposition(|&byte| byte == b'\n');
    last_end.map_or(0, |end| end + 1)
}

fn differing_line<'a>(
    [expected, got]: [&'a str; 2],
    start: usize,
    (gaps, end): (&[char], &[char]),
    same: Leeway,
) -> Option<Pieces<'a>> {
    let (mut wanted, mut came) = (expected[start..].lines(), got[start..].lines());
    let is_same = |(a, b): (&str, &str)| {
        let (a_words, b_words) = (a.split(gaps), b.split(gaps));
        a == b
            || a_words.clone().count() == b_words.clone().count()
                && a_words.zip(b_words).all(|(a, b)| same(a, b))
    };
    loop {
        let (a, b) = (wanted.next(), came.next());
        match (a, b) {
            (None, None) => return None,
            _ if a == b => continue,
            _ => {}
        }
        let [a, b] = [a, b].map(|line| line.map(|line| line.trim_end_matches(end)));
        if !a.zip(b).is_some_and(is_same) {
            return Some([a, b]);
        }
    }
}

/// What lies between single `gaps` and line breaks. Between two of them lies an empty piece.
fn between<'a>(gaps: &'a [char], end: &'a [char], text: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines()
        .flat_map(move |line| line.trim_end_matches(end).split(gaps))
}

fn differing_piece<'a, All: Iterator<Item = &'a str>>(
    [expected, got]: [&'a str; 2],
    start: usize,
    pieces: impl Fn(&'a str) -> All,
    same: Leeway,
) -> Option<Pieces<'a>> {
    let (mut wanted, mut came) = (pieces(&expected[start..]), pieces(&got[start..]));
    loop {
        match (wanted.next(), came.next()) {
            (None, None) => return None,
            (Some(a), Some(b)) if same(a, b) => {}
            (a, b) => return Some([a, b]),
        }
    }
}

fn difference(comparison: Comparison, [expected, got]: [&str; 2], pieces: Pieces) -> Difference {
    let [a, b] = pieces.map(|piece| piece.unwrap_or_default().chars());
    let shared: usize = a
        .zip(b)
        .take_while(|(a, b)| a == b || comparison.ignores_case && a.eq_ignore_ascii_case(b))
        .map(|(a, _)| a.len_utf8())
        .sum();
    let byte = |text: &str, piece: Option<&str>| {
        Some(piece?.as_ptr() as usize - text.as_ptr() as usize + shared)
    };
    (byte(expected, pieces[0]), byte(got, pieces[1]))
}

/// The line and the column are those of the expected text.
fn diff(expected: &str, got: &str, (in_expected, in_got): Difference) -> String {
    let (above, column) = match in_expected {
        Some(byte) => place(expected, byte),
        None => (expected, 0),
    };
    let row = above.lines().count() + 1;
    let mut diff = format!("first difference at line {row}, column {}", column + 1);
    if let Some(line) = above.lines().next_back() {
        diff += &format!("\nline above  {}", excerpt(line, column));
    }
    for (label, text, byte) in [("expected", expected, in_expected), ("got", got, in_got)] {
        let shown = byte.map_or("(end of output)".to_string(), |byte| {
            let (above, column) = place(text, byte);
            excerpt(
                text[above.len()..].lines().next().unwrap_or_default(),
                column,
            )
        });
        diff += &format!("\n{label:<12}{shown}");
    }
    diff
}

/// The lines above a byte of `text`, and its column from 0.
fn place(text: &str, byte: usize) -> (&str, usize) {
    let start = text[..byte].rfind('\n').map_or(0, |end| end + 1);
    (&text[..start], text[start..byte].chars().count())
}

/// The part of a line around `column`, with any space but the plain one spelled out.
fn excerpt(line: &str, column: usize) -> String {
    let start = if column < WIDTH {
        0
    } else {
        column - WIDTH / 2
    };
    let mut rest = line.trim_end_matches([' ', '\r']).chars().skip(start);
    let spell = |c: char| match c.is_whitespace() {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    let shown: String = rest.by_ref().take(WIDTH).map(spell).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{shown}{}", dots(start > 0), dots(rest.next().is_some()))
}
