//! `n column row`, from 0. The answer is any drawn solution with that queen, or `None`.

use super::{Checked, Format, Result};
use crate::queens::board::{drawn, Board};
use crate::queens::picture::{Style, GIVEN};
use crate::queens::{naive, placement, random::Random, words::Words};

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

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let row = random.below(n);
        // The long diagonals are where a small board has no answer.
        let columns = [row, n - 1 - row, 0, n - 1].get(random.below(8)).copied();
        Board::with(n, vec![(row, columns.unwrap_or_else(|| random.below(n)))])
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
