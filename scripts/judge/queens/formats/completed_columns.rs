//! `n` and each row's column from 1, or 0. The answer is the columns of any completion.

use super::{Format, Framing, Result};
use crate::queens::board::{numbered, Board};
use crate::queens::picture::{Style, GIVEN};
use crate::queens::placement::{self, Checked, BY_ROW};
use crate::queens::{naive, random::Random, traps, words::Words};

#[derive(PartialEq)]
pub enum CompletedColumns {
    /// One board, with an empty row. If it has no completion, the answer is `-1`.
    One,
    /// A board on each line. Each has a completion.
    ToTheEnd,
}

impl Format for CompletedColumns {
    fn framing(&self) -> Framing {
        match self {
            Self::One => Framing::One,
            Self::ToTheEnd => Framing::ToTheEnd,
        }
    }

    fn style(&self) -> Style {
        Style::new(Some(GIVEN), 1)
    }

    fn read(&self, input: &mut Words) -> Result<Board> {
        let (n, mut given) = (input.number()?, Vec::new());
        for row in 0..n {
            given.extend(input.number()?.checked_sub(1).map(|column| (row, column)));
        }
        Ok(Board::with(n, given))
    }

    fn write(&self, board: &Board) -> String {
        let mut numbers = vec![0; board.n];
        for &(row, column) in &board.squares {
            numbers[row] = column + 1;
        }
        let gap = if *self == Self::One { "\n" } else { " " };
        format!("{}{gap}{}", board.n, numbered(&numbers, 0, " "))
    }

    fn is_legal(&self, board: &Board) -> bool {
        let has_empty_row = board.squares.len() < board.n;
        naive::attacking_pair(&board.squares).is_none() && (has_empty_row || *self != Self::One)
    }

    fn generate(&self, random: &mut Random, n: usize) -> Board {
        let mut boards = (0..20).map(|_| Board::with(n, traps::given_queens(random, n)));
        let fits = |board: &Board| *self == Self::One || self.solve(board).is_some();
        // No board of size 2 or 3 has a completion.
        boards.find(fits).unwrap_or(Board::empty(1))
    }

    fn solve(&self, board: &Board) -> Option<String> {
        match naive::complete(board.n, &board.squares)? {
            Some(queens) => Some(numbered(&queens, 1, " ")),
            None => (*self == Self::One).then(|| "-1\n".to_string()),
        }
    }

    fn takes_any_answer(&self) -> bool {
        true
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        if *self == Self::One && answer.peek_word() == Some("-1") {
            answer.next();
            return Ok(Vec::new());
        }
        let words = answer.take(match self {
            Self::One => usize::MAX,
            Self::ToTheEnd => board.n,
        });
        Ok(vec![placement::numbers(words, board, 1, BY_ROW)?])
    }
}
