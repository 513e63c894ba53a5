//! Boards, each `n m` and m holes `row column` from 0. The answer is a count for each.

use super::{Format, Framing, Result};
use crate::queens::picture::{Style, HOLE};
use crate::queens::{board::Board, naive, random::Random, traps, words::Words};
use std::collections::HashSet;

pub struct HoleLists;

impl Format for HoleLists {
    fn framing(&self) -> Framing {
        Framing::UntilZeros(1000)
    }

    fn style(&self) -> Style {
        Style::new(Some(HOLE), 0)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let (n, count) = (input.number()?, input.number()?);
        Ok(Board::with(n, input.pairs(count)?))
    }

    fn write(&self, board: &Board) -> String {
        format!("{} {}\n{}", board.n, board.squares.len(), board.pairs())
    }

    fn is_legal(&self, board: &Board) -> bool {
        board.squares.iter().collect::<HashSet<_>>().len() == board.squares.len()
    }

    fn sweep(&self, _random: &mut Random, n: usize) -> Vec<Board> {
        traps::each_square(n)
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        Board::with(n, traps::holes(random, n))
    }

    fn shows_count(&self) -> bool {
        true
    }

    fn hole(&self) -> Option<String> {
        Some("a listed square".to_string())
    }

    fn solve(&self, board: &Board) -> Option<String> {
        Some(format!("{}\n", naive::count(board.n, &board.squares)))
    }
}
