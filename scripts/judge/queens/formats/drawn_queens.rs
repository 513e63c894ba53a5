//! A drawn 8 x 8 board with any number of queens. The answer is `valid` or `invalid`.

use super::{Format, Result};
use crate::queens::picture::{Picture, Style, GIVEN};
use crate::queens::{board::Board, naive, placement, random::Random, traps, words::Words};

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

    fn sweep(&self, random: &mut Random, n: usize) -> Vec<Board> {
        traps::each_solution_and_attack(random, n)
    }

    /// The sweep has the boards of eight, so most of these have a queen too few or too many.
    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let mut queens = traps::solved_or_nearly(random, n);
        let (square, count) = (traps::square(random, n), random.below(n));
        match random.below(4) {
            0 => queens = random.some(count, queens),
            1 => queens = random.some(n - 1, queens),
            2 => queens.push(square),
            _ => queens[count] = square,
        }
        traps::drawable(n, queens)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let is_valid = board.squares.len() == 8 && naive::attacking_pair(&board.squares).is_none();
        Some(if is_valid { "valid\n" } else { "invalid\n" }.to_string())
    }

    fn evidence(&self, board: &Board) -> Option<Picture> {
        placement::attack_on(board)
    }
}
