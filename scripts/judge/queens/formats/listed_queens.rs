//! `n` and n queens `x y`, from 0 at the bottom left. The answer is `CORRECT` or `INCORRECT`.

use super::{Format, Result};
use crate::queens::board::{Board, Square};
use crate::queens::picture::{Picture, Style, GIVEN};
use crate::queens::{families, naive, placement, random::Random, words::Words};

pub struct ListedQueens;

impl Format for ListedQueens {
    fn style(&self) -> Style {
        Style {
            has_first_row_at_bottom: true,
            ..Style::new(Some(GIVEN), 0)
        }
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let n = input.number()?;
        Ok(swapped(n, &input.pairs(n)?))
    }

    fn write(&self, board: &Board) -> String {
        format!("{}\n{}", board.n, swapped(board.n, &board.squares).pairs())
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.squares.len() == board.n
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        Board::with(n, families::nearly_solved(random, n))
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let is_correct = naive::attacking_pair(&board.squares).is_none();
        Some(
            if is_correct {
                "CORRECT\n"
            } else {
                "INCORRECT\n"
            }
            .to_string(),
        )
    }

    fn evidence(&self, board: &Board) -> Option<Picture> {
        placement::attack_on(board)
    }
}

/// Between (x, y) and (row, column).
fn swapped(n: usize, squares: &[Square]) -> Board {
    Board::with(n, squares.iter().map(|&(a, b)| (b, a)).collect())
}
