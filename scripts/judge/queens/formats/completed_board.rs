//! A drawn 8 x 8 board with three queens. The answer is any completion, or `No Answer`.

use super::{Format, Result};
use crate::queens::board::{drawn, Board};
use crate::queens::picture::{Style, GIVEN};
use crate::queens::placement::{self, Checked};
use crate::queens::{naive, random::Random, traps, words::Words};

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
        let mut queens = traps::solved_or_nearly(random, n);
        // A near miss starts with its two attackers. Both are given, or one, or neither.
        queens.drain(..random.one_of(&[0, 0, 1, 2]));
        queens.truncate(3);
        if random.below(4) == 0 {
            queens[2] = traps::square(random, n);
        }
        traps::drawable(n, queens)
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
