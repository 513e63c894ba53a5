//! Compares an output with the expected text, as leniently as the judges do.

use crate::queens::words::Words;
use crate::Result;

/// How many characters of a line a diff shows.
const WIDTH: usize = 72;

#[derive(Clone, Copy)]
pub enum Comparison {
    /// Line by line, but for spaces at the end of a line and blank lines at the end.
    Lines,
    /// Word by word, in any letter case.
    Words,
}

impl Comparison {
    /// Fails with a short diff around the first difference.
    pub fn check(self, expected: &str, got: &str) -> Result<()> {
        let words = |text: &str| -> Vec<String> {
            text.split_whitespace().map(str::to_lowercase).collect()
        };
        match self {
            Self::Lines => same_text(expected, got),
            Self::Words if words(expected) == words(got) => Ok(()),
            Self::Words => same_text(expected, &respelled(got, expected)),
        }
    }
}

/// `got`, with the words that it has right written as `expected` has them, so that a diff points
/// at the first that is wrong.
fn respelled(got: &str, expected: &str) -> String {
    let (mut got, mut right) = (Words(got), Words(expected));
    loop {
        let (mut next_got, mut next_right) = (got.clone(), right.clone());
        match (next_got.next(), next_right.next()) {
            (Some(a), Some(b)) if a.eq_ignore_ascii_case(b) => {
                (got, right) = (next_got, next_right)
            }
            _ => {
                return expected[..expected.len() - right.0.trim_start().len()].to_string()
                    + got.0.trim_start()
            }
        }
    }
}

/// The lines of `text`, without spaces at their ends and without blank lines at its end.
fn lines(text: &str) -> Vec<&str> {
    const BLANK: [char; 4] = [' ', '\t', '\r', '\n'];
    let lines = text.trim_end_matches(BLANK).lines();
    lines.map(|line| line.trim_end_matches(BLANK)).collect()
}

fn same_text(expected: &str, got: &str) -> Result<()> {
    let same_words = expected.split_whitespace().eq(got.split_whitespace());
    let (expected, got) = (lines(expected), lines(got));
    if expected == got {
        return Ok(());
    }
    let row = common_prefix(expected.iter(), got.iter());
    let (wanted, came) = (expected.get(row), got.get(row));
    let column = common_prefix(wanted.unwrap_or(&"").chars(), came.unwrap_or(&"").chars());

    let mut diff = format!(
        "first difference at line {}, column {}",
        row + 1,
        column + 1
    );
    if row > 0 {
        diff += &format!("\nline above  {}", excerpt(expected.get(row - 1), column));
    }
    diff += &format!("\nexpected    {}", excerpt(wanted, column));
    diff += &format!("\ngot         {}", excerpt(came, column));
    if same_words {
        diff += "\nhint: only whitespace differs";
    }
    Err(diff)
}

fn common_prefix<I: Iterator<Item = T>, T: PartialEq>(left: I, right: I) -> usize {
    left.zip(right).take_while(|(a, b)| a == b).count()
}

/// The part of a line around `column`.
fn excerpt(line: Option<&&str>, column: usize) -> String {
    let Some(line) = line else {
        return "(end of output)".to_string();
    };
    let start = if column < WIDTH {
        0
    } else {
        column - WIDTH / 2
    };
    let shown: String = line.chars().skip(start).take(WIDTH).collect();
    let dots = |cut: bool| if cut { "..." } else { "" };
    let goes_on = line.chars().count() > start + WIDTH;
    format!("{}{shown}{}", dots(start > 0), dots(goes_on))
}
