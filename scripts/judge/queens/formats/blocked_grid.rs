//! A drawn board with holes. The answer is the number of solutions that avoid them.

use super::{Format, Result};
use crate::queens::picture::{Style, HOLE};
use crate::queens::{board::Board, naive, random::Random, traps, words::Words};

pub struct BlockedGrid {
    /// Whether n comes first. If not, it is 8.
    pub has_size: bool,
    pub hole: char,
    pub open: char,
}

impl Format for BlockedGrid {
    fn style(&self) -> Style {
        Style::new(Some(HOLE), 1)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let n = if self.has_size { input.number()? } else { 8 };
        Ok(Board::with(n, input.grid(n, self.hole)?))
    }

    fn write(&self, board: &Board) -> String {
        let size = self.has_size.then(|| format!("{}\n", board.n));
        size.unwrap_or_default() + &board.grid(self.hole, self.open)
    }

    fn sweep(&self, _random: &mut Random, n: usize) -> Vec<Board> {
        traps::each_square(n)
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        Board::with(n, traps::holes(random, n))
    }

    fn shows_count(&self) -> bool {
        true
    }

    fn hole(&self) -> Option<String> {
        Some(format!("`{}`", self.hole))
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(format!("{}\n", naive::count(board.n, &board.squares)))
    }
}
