//! `n`. The answer is the number of solutions.

use super::shared::{board::Board, naive, picture::Style};
use super::Format;

pub struct Count;

impl Format for Count {
    fn style(&self) -> Style {
        Style::new(None, 1)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(format!("{}\n", naive::count(board.n, &[])))
    }
}
