//! Reads one placement of queens out of an answer, and says why it is no solution.
//! Messages count rows and columns from 1, from the top left.

use crate::Result;
use std::collections::HashMap;

/// (row, column), from 0.
pub type Square = (usize, usize);

/// Checks `n` numbers, which count the columns from `first`.
pub fn check_numbers(words: &[&str], first: usize, n: usize, given: &[Square]) -> Result<()> {
    if words.len() != n {
        return Err(format!("expected {n} columns, got {}", words.len()));
    }
    let column = |(row, word): (usize, &&str)| {
        // Rust would also read "+2" and "02", which a judge need not.
        let is_column = |c: &usize| (first..first + n).contains(c) && c.to_string() == *word;
        let number = word.parse().ok().filter(is_column).ok_or_else(|| {
            let (row, last) = (row + 1, first + n - 1);
            format!("row {row}: expected a column from {first} to {last}, got \"{word:.20}\"")
        })?;
        Ok(number - first)
    };
    let columns: Result<Vec<usize>> = words.iter().enumerate().map(column).collect();
    check(&columns?, given)
}

/// Checks `n` rows of `Q` and `.`.
pub fn check_drawing(rows: &[&str], n: usize, given: &[Square]) -> Result<()> {
    if rows.len() != n {
        return Err(format!("expected {n} rows, got {}", rows.len()));
    }
    let column = |(row, text): (usize, &&str)| {
        let row = row + 1;
        if text.len() != n || text.contains(|square| square != 'Q' && square != '.') {
            return Err(format!(
                "row {row}: expected {n} squares of Q and ., got \"{text:.40}\""
            ));
        }
        match text.matches('Q').count() {
            1 => Ok(text.find('Q').expect("counted")),
            queens => Err(format!("row {row} has {queens} queens")),
        }
    };
    let columns: Result<Vec<usize>> = rows.iter().enumerate().map(column).collect();
    check(&columns?, given)
}

fn check(columns: &[usize], given: &[Square]) -> Result<()> {
    if let Some((row, column)) = given.iter().find(|(r, c)| columns.get(*r) != Some(c)) {
        let (row, column) = (row + 1, column + 1);
        return Err(format!(
            "the given queen in row {row}, column {column} is missing"
        ));
    }
    let mut owners = HashMap::new();
    for (row, &column) in (1..).zip(columns) {
        for (slope, line) in [(0, "column"), (1, "diagonal"), (-1, "diagonal")] {
            if let Some(other) = owners.insert((slope, column as i64 + slope * row), row) {
                return Err(format!("rows {other} and {row} share a {line}"));
            }
        }
    }
    Ok(())
}
