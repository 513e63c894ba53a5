//! `n`. The answer is any solution, as numbers.

use super::{Format, Framing};
use crate::failure::Failure;
use crate::queens::board::{numbered, Board};
use crate::queens::placement::{self, Checked, BY_COLUMN, BY_ROW};
use crate::queens::{naive, picture::Style, random::Random, words::Words};

#[derive(PartialEq)]
pub enum OneSolution {
    /// Each row's column, from 1.
    ColumnPerLine,
    /// Each column's row, from 1.
    RowPerColumn,
    /// Several boards. Each answer is n, and then each row's column, from 0.
    SizedCases,
}

impl Format for OneSolution {
    fn framing(&self) -> Framing {
        match self {
            Self::SizedCases => Framing::Counted(usize::MAX),
            _ => Framing::One,
        }
    }

    fn style(&self) -> Style {
        Style::new(None, usize::from(*self != Self::SizedCases))
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let queens = naive::any_solution(&mut Random(0), board.n)?;
        Some(match self {
            Self::ColumnPerLine => numbered(&queens, 1, "\n"),
            Self::RowPerColumn => numbered(&queens, 1, " "),
            Self::SizedCases => format!("{}\n{}", board.n, numbered(&queens, 0, " ")),
        })
    }

    fn takes_any_answer(&self) -> bool {
        true
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        let queens = match self {
            Self::ColumnPerLine => placement::numbers(answer, board, 1, BY_ROW),
            Self::RowPerColumn => placement::numbers(answer, board, 1, BY_COLUMN),
            Self::SizedCases => {
                let (n, size) = (board.n, answer.next().unwrap_or_default());
                if size != n.to_string() {
                    let reason = format!("expected its size, {n}, got \"{size:.20}\"");
                    return Err(Failure::wrong(reason));
                }
                placement::numbers(answer.take(n), board, 0, BY_ROW)
            }
        };
        Ok(vec![queens?])
    }
}
