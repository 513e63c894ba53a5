//! A drawn 8 x 8 board with any number of queens. The answer is `valid` or `invalid`.

use super::{Format, Result};
use crate::queens::picture::{Picture, Style, GIVEN};
use crate::queens::{board::Board, families, naive, placement, random::Random, words::Words};

pub struct DrawnQueens;

impl Format for DrawnQueens {
    fn style(&self) -> Style {
        Style::new(Some(GIVEN), 1)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        Ok(Board::with(8, input.grid(8, '*')?))
    }

    fn write(&self, board: &Board) -> String {
        board.grid('*', '.')
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let mut queens = families::nearly_solved(random, n);
        match random.below(6) {
            0 => queens.truncate(random.below(n)),
            1 => queens.push((random.below(n), random.below(n))),
            _ => {}
        }
        // A drawing cannot show two queens on one square.
        queens.sort_unstable();
        queens.dedup();
        Board::with(n, queens)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let is_valid = board.squares.len() == 8 && naive::attacking_pair(&board.squares).is_none();
        Some(if is_valid { "valid\n" } else { "invalid\n" }.to_string())
    }

    fn evidence(&self, board: &Board) -> Option<Picture> {
        placement::attack_on(board)
    }
}
