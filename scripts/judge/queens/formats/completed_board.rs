//! A drawn 8 x 8 board with three queens. The answer is any completion, or `No Answer`.

use super::{Checked, Format, Result};
use crate::queens::board::{all_squares, drawn, Board};
use crate::queens::picture::{Style, GIVEN};
use crate::queens::{families, naive, placement, random::Random, words::Words};

const NONE: &str = "No Answer";

pub struct CompletedBoard;

impl Format for CompletedBoard {
    fn style(&self) -> Style {
        Style::new(Some(GIVEN), 1)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        Ok(Board::with(8, input.grid(8, 'Q')?))
    }

    fn write(&self, board: &Board) -> String {
        board.grid('Q', '.')
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.squares.len() == 3
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let mut queens = families::given_queens(random, n);
        queens.truncate(2 + random.below(2));
        // The rest go anywhere, so they may attack, or share a row.
        let others = all_squares(n).filter(|square| !queens.contains(square));
        let others = random.some(3 - queens.len(), others);
        Board::with(n, [queens, others].concat())
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let smallest = naive::completions_of_8(&board.squares).next();
        Some(smallest.map_or(format!("{NONE}\n"), |queens| drawn(queens)))
    }

    fn takes_any_answer(&self) -> bool {
        true
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        placement::drawing_or(NONE, answer, board, 1)
    }
}
