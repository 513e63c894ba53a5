//! `n`. The answer is the three smallest solutions, as columns from 1, and the number of all.

use super::Format;
use crate::queens::board::{numbered, Board};
use crate::queens::placement::{self, Checked, BY_ROW};
use crate::queens::{naive, words::Words};

pub struct FirstThree;

impl Format for FirstThree {
    fn solve(&self, board: &Board) -> Option<String> {
        let all = naive::solutions(board.n, &[]);
        let lines = all.iter().take(3).map(|queens| numbered(queens, 1, " "));
        Some(format!("{}{}\n", lines.collect::<String>(), all.len()))
    }

    fn shows_count(&self) -> bool {
        true
    }

    fn count_in(&self, answer: &str) -> Option<u64> {
        Words(answer).lines().last()?.trim().parse().ok()
    }

    fn solutions_in<'a>(&self, answer: &'a str) -> Vec<&'a str> {
        let mut lines = Vec::from_iter(Words(answer).lines());
        lines.pop(); // the count
        lines
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        let solution = |line| placement::numbers(Words(line), board, 1, BY_ROW);
        answer.lines().take(3).map(solution).collect()
    }
}
