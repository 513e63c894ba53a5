//! `n`. The answer is the three smallest solutions, as columns from 1, and the number of all.

use super::{Checked, Format};
use crate::queens::board::{numbered, Board};
use crate::queens::placement::{self, BY_ROW};
use crate::queens::{naive, picture::Style, words::Words};

pub struct FirstThree;

impl Format for FirstThree {
    fn style(&self) -> Style {
        Style::new(None, 1)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let all = naive::solutions(board.n, &[]);
        let first: String = all
            .iter()
            .take(3)
            .map(|queens| numbered(queens, 1, " "))
            .collect();
        Some(format!("{first}{}\n", all.len()))
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        let lines = answer.lines().into_iter().take(3);
        lines
            .map(|line| placement::numbers(Words(line), board, 1, BY_ROW))
            .collect()
    }
}
