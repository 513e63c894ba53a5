//! Wrong outputs on which a checker is tried. Each keeps the shape of the right one, so that a
//! checker cannot reject it for that alone.

use std::ops::Range;

/// Copies of an expected output, each with another text in the same place.
pub struct WrongOutputs {
    /// A checker may be right to pass these, as within a tolerance.
    pub close: Vec<String>,
    pub clear: Vec<String>,
}

/// With another last word, and then with another last number.
pub fn of(expected: &str) -> impl Iterator<Item = WrongOutputs> + '_ {
    [other_words, other_numbers]
        .into_iter()
        .filter_map(|others| others(expected))
}

fn other_words(text: &str) -> Option<WrongOutputs> {
    let end = text.trim_end().len();
    let start = text[..end]
        .trim_end_matches(|c: char| !c.is_whitespace())
        .len();
    let (word, length) = (&text[start..end], text[start..end].chars().count());
    if word.parse::<f64>().is_ok_and(f64::is_finite) {
        return None;
    }
    let rotated = word.chars().cycle().skip(1).take(length).collect();
    let others = [rotated, "x".repeat(length.max(1)), "z".repeat(length)];
    let others = others.into_iter().filter(|other| other != word);
    Some(WrongOutputs {
        close: Vec::new(),
        clear: copies(text, start..end, others),
    })
}

fn other_numbers(text: &str) -> Option<WrongOutputs> {
    let end = text.rfind(|c: char| c.is_ascii_digit())? + 1;
    let is_part = |c: char| c.is_ascii_digit() || ".+-eE".contains(c);
    let mut starts = text[..end].trim_end_matches(is_part).len()..end;
    let (start, x) =
        starts.find_map(|start| Some((start, text[start..end].parse::<f64>().ok()?)))?;
    let with = |numbers: &[f64]| {
        let others = numbers.iter().filter(|other| (*other - x).abs() > 0.99);
        copies(text, start..end, others.map(f64::to_string))
    };
    Some(WrongOutputs {
        close: with(&[x + 1.0, x - 1.0]),
        clear: with(&[0.0, -2.0 * x.abs() - 2.0, 2.0 * x.abs() + 1_000_003.0]),
    })
}

fn copies(text: &str, place: Range<usize>, others: impl Iterator<Item = String>) -> Vec<String> {
    Vec::from_iter(others.map(|other| [&text[..place.start], &other, &text[place.end..]].concat()))
}
