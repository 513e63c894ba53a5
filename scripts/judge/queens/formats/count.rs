//! `n`. The answer is the number of solutions.

use super::Format;
use crate::queens::{board::Board, naive};

pub struct Count;

impl Format for Count {
    fn shows_count(&self) -> bool {
        true
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(format!("{}\n", naive::count(board.n, &[])))
    }
}
