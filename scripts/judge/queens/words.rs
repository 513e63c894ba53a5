//! Reads an input or an answer, a word or a line at a time.

use super::board::Square;
use crate::Result;

/// The text that is still unread.
#[derive(Clone)]
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_start();
        let word;
        (word, self.0) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        Some(word).filter(|word| !word.is_empty())
    }
}

impl<'a> Words<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.trim_start().is_empty()
    }

    pub fn number(&mut self) -> Result<usize> {
        let word = self.next().unwrap_or_default();
        let number = word.parse::<u32>().map(|number| number as usize);
        number.map_err(|_| format!("expected a number in the input, got \"{word:.20}\""))
    }

    pub fn pairs(&mut self, count: usize) -> Result<Vec<Square>> {
        (0..count)
            .map(|_| Ok((self.number()?, self.number()?)))
            .collect()
    }

    /// The `marked` squares of n rows of n characters.
    pub fn grid(&mut self, n: usize, marked: char) -> Result<Vec<Square>> {
        let squares: Vec<char> = self.flat_map(str::chars).take(n * n).collect();
        if squares.len() < n * n {
            return Err(format!("the input has fewer than {} squares", n * n));
        }
        let found = (0..n * n).filter(|&index| squares[index] == marked);
        Ok(found.map(|index| (index / n, index % n)).collect())
    }

    /// All the other lines, without blank ones at either end or spaces at the end of each.
    pub fn lines(&mut self) -> Vec<&'a str> {
        let lines = std::mem::take(&mut self.0)
            .trim_end()
            .lines()
            .map(str::trim_end);
        lines.skip_while(|line| line.is_empty()).collect()
    }
}
