//! Reads an input or an answer, a word or a line at a time.

use super::board::{all_squares, Square};
use crate::Result;

/// The text that is still unread.
#[derive(Clone)]
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    /// Plain loops, since `test.sh` runs them without optimisation on outputs of megabytes.
    fn next(&mut self) -> Option<&'a str> {
        let (bytes, mut start) = (self.0.as_bytes(), 0);
        while start < bytes.len() && bytes[start].is_ascii_whitespace() {
            start += 1;
        }
        let mut end = start;
        while end < bytes.len() && !bytes[end].is_ascii_whitespace() {
            end += 1;
        }
        let word = &self.0[start..end];
        self.0 = &self.0[end..];
        (start < end).then_some(word)
    }
}

impl<'a> Words<'a> {
    pub fn peek_word(&self) -> Option<&'a str> {
        self.clone().next()
    }

    pub fn number(&mut self) -> Result<usize> {
        let word = self.next().unwrap_or_default();
        let number = word.parse::<u32>().map(|number| number as usize);
        number.map_err(|_| format!("expected a number in the input, got \"{word:.20}\""))
    }

    pub fn pairs(&mut self, count: usize) -> Result<Vec<Square>> {
        let pair = |_| Ok((self.number()?, self.number()?));
        (0..count).map(pair).collect()
    }

    /// The `marked` squares of n rows of n characters.
    pub fn grid(&mut self, n: usize, marked: char) -> Result<Vec<Square>> {
        let (mut symbols, mut found) = (self.flat_map(str::chars), Vec::new());
        for square in all_squares(n) {
            match symbols.next() {
                Some(symbol) if symbol == marked => found.push(square),
                Some(_) => {}
                None => return Err(format!("the input has fewer than {} squares", n * n)),
            }
        }
        Ok(found)
    }

    /// All the other lines, without blank ones at either end or spaces at the end of each.
    pub fn lines(&mut self) -> impl Iterator<Item = &'a str> + Clone {
        let rest = std::mem::take(&mut self.0).trim_end();
        let lines = rest.lines().map(str::trim_end);
        lines.skip_while(|line| line.is_empty())
    }
}
