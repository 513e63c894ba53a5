//! `n column row`, from 0. The answer is any drawn solution with that queen, or `None`.

use super::{Format, Result};
use crate::queens::board::{drawn, Board};
use crate::queens::picture::{Style, GIVEN};
use crate::queens::placement::{self, Checked};
use crate::queens::{naive, random::Random, traps, words::Words};

pub struct MandatoryQueen;

impl Format for MandatoryQueen {
    fn style(&self) -> Style {
        Style::new(Some(GIVEN), 0)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let (n, column, row) = (input.number()?, input.number()?, input.number()?);
        Ok(Board::with(n, vec![(row, column)]))
    }

    fn write(&self, board: &Board) -> String {
        let (row, column) = board.squares[0];
        format!("{} {column} {row}\n", board.n)
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.squares.len() == 1
    }

    fn sweep(&self, _random: &mut Random, n: usize) -> Vec<Board> {
        traps::each_square(n)
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let (row, column) = traps::square(random, n);
        let column = random.one_of(&[row, n - 1 - row, column, column, column, column]);
        Board::with(n, vec![(row, column)])
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let queens = naive::complete(board.n, &board.squares)?;
        Some(queens.map_or("None\n".to_string(), |queens| drawn(&queens)))
    }

    fn takes_any_answer(&self) -> bool {
        true
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        placement::drawing_or("None", answer, board, 0)
    }
}
