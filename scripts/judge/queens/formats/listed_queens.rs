//! `n` and n queens `x y`, from 0 at the bottom left. The answer is `CORRECT` or `INCORRECT`.

use super::{Format, Result};
use crate::queens::board::{Board, Square};
use crate::queens::picture::{Picture, Style, GIVEN};
use crate::queens::{naive, placement, random::Random, traps, words::Words};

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

    fn sweep(&self, random: &mut Random, n: usize) -> Vec<Board> {
        if n > 6 {
            return Vec::new();
        }
        let mut boards = traps::each_solution_and_attack(random, n);
        for board in &mut boards {
            board.squares = random.shuffled(board.squares.clone());
        }
        boards
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let mut queens = traps::solved_or_nearly(random, n);
        // A near miss starts with its two attackers. They are often listed first or last.
        match random.below(8) {
            0 => {}
            1 => queens.reverse(),
            2 => queens.rotate_left(1),
            3 => queens[0] = random.one_of(&queens),
            4 => queens.sort_unstable(),
            _ => queens = random.shuffled(queens),
        }
        Board::with(n, queens)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(match naive::attacking_pair(&board.squares) {
            None => "CORRECT\n".to_string(),
            Some(_) => "INCORRECT\n".to_string(),
        })
    }

    fn evidence(&self, board: &Board) -> Option<Picture> {
        placement::attack_on(board)
    }
}

/// Between (x, y) and (row, column).
fn swapped(n: usize, squares: &[Square]) -> Board {
    Board::with(n, squares.iter().map(|&(a, b)| (b, a)).collect())
}
