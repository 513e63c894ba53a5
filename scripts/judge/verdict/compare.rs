//! Compares an output with the expected text, as leniently as the sites do. Either may be large,
//! so neither is copied.

use crate::problem::sites::Comparison;
use crate::queens::words::Words;
use crate::Result;

/// How many characters of a line a diff shows.
const WIDTH: usize = 72;

/// Where two texts first differ: a byte of each, or `None` where it has ended.
type Difference = (Option<usize>, Option<usize>);

/// Fails with a short diff around the first difference.
pub fn compare(comparison: Comparison, expected: &str, got: &str) -> Result<()> {
    let (expected, got) = (without_blank_end(expected), without_blank_end(got));
    let got = match comparison {
        Comparison::Lines => got,
        Comparison::Words => got.trim_start(),
    };
    let start = shared_lines(expected, got);
    let difference = match comparison {
        Comparison::Lines => differing_line(expected, got, start),
        Comparison::Words => differing_word(expected, got, start, same_but_for_case),
    };
    let Some(difference) = difference else {
        return Ok(());
    };
    let mut diff = diff(expected, got, difference);
    if differing_word(expected, got, start, |a, b| a == b).is_none() {
        diff += "\nhint: only whitespace differs";
    }
    Err(diff)
}

fn without_blank_end(text: &str) -> &str {
    text.trim_end_matches([' ', '\t', '\r', '\n'])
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

fn differing_line(expected: &str, got: &str, start: usize) -> Option<Difference> {
    let (mut wanted, mut came) = (expected[start..].lines(), got[start..].lines());
    loop {
        let (a, b) = (wanted.next(), came.next());
        if a == b && a.is_none() {
            return None;
        }
        if a != b && a.map(without_blank_end) != b.map(without_blank_end) {
            return Some(difference((expected, a), (got, b), |a, b| a == b));
        }
    }
}

fn differing_word(
    expected: &str,
    got: &str,
    start: usize,
    same: fn(&str, &str) -> bool,
) -> Option<Difference> {
    let (mut wanted, mut came) = (Words(&expected[start..]), Words(&got[start..]));
    loop {
        match (wanted.next(), came.next()) {
            (None, None) => return None,
            (Some(a), Some(b)) if same(a, b) => {}
            (a, b) => {
                return Some(difference(
                    (expected, a),
                    (got, b),
                    char::eq_ignore_ascii_case,
                ))
            }
        }
    }
}

/// Each side is a text, and the line or word of it that differs.
fn difference(
    expected: (&str, Option<&str>),
    got: (&str, Option<&str>),
    same: fn(&char, &char) -> bool,
) -> Difference {
    let [a, b] =
        [expected.1, got.1].map(|piece| without_blank_end(piece.unwrap_or_default()).chars());
    let shared: usize = a
        .zip(b)
        .take_while(|(a, b)| same(a, b))
        .map(|(a, _)| a.len_utf8())
        .sum();
    let byte = |(text, piece): (&str, Option<&str>)| {
        Some(piece?.as_ptr() as usize - text.as_ptr() as usize + shared)
    };
    (byte(expected), byte(got))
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
    let mut rest = without_blank_end(line).chars().skip(start);
    let spell = |c: char| match c.is_whitespace() {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    let shown: String = rest.by_ref().take(WIDTH).map(spell).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    format!("{}{shown}{}", dots(start > 0), dots(rest.next().is_some()))
}
