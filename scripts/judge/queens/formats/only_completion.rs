//! `k` and k queens `row column` from 0, on an 8 x 8 board. The answer is their one completion.

use super::{Format, Result};
use crate::queens::board::{drawn, squares_of, Board};
use crate::queens::picture::{Style, GIVEN};
use crate::queens::placement::{self, Checked};
use crate::queens::{naive, random::Random, words::Words};

pub struct OnlyCompletion;

impl Format for OnlyCompletion {
    fn style(&self) -> Style {
        Style::new(Some(GIVEN), 0)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let count = input.number()?;
        Ok(Board::with(8, input.pairs(count)?))
    }

    fn write(&self, board: &Board) -> String {
        format!("{}\n{}", board.squares.len(), board.pairs())
    }

    fn is_legal(&self, board: &Board) -> bool {
        naive::attacking_pair(&board.squares).is_none()
            && naive::completions_of_8(&board.squares).count() == 1
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let queens = squares_of(&naive::any_solution(random, n).unwrap_or_default());
        // The fewer are given, the more each of them matters.
        let count = random.one_of(&[2, 2, 2, 3, 3, 4, 5, 6, 7, 8]);
        Board::with(n, random.some(count, queens))
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let only = naive::completions_of_8(&board.squares).next()?;
        Some(drawn(only))
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        Ok(vec![placement::drawing(answer.lines(), board, 0)?])
    }
}
