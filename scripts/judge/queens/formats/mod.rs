//! One file for each input format: how to read, write, generate, solve and check it.

pub mod all_boards;
pub mod best_sum;
pub mod blocked_grid;
pub mod completed_board;
pub mod completed_columns;
pub mod count;
pub mod drawn_queens;
pub mod first_three;
pub mod hole_lists;
pub mod listed_queens;
pub mod mandatory_queen;
pub mod one_solution;
pub mod only_completion;

use super::board::Board;
use super::picture::{Picture, Style};
use super::placement::Checked;
use super::random::Random;
use super::words::Words;
use crate::Result;
use all_boards::AllBoards;
use completed_board::CompletedBoard;
use completed_columns::CompletedColumns;
use mandatory_queen::MandatoryQueen;
use one_solution::OneSolution;

/// How the boards of one input follow each other.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    One,
    /// Their number comes first, and is at most this.
    Counted(usize),
    /// At most this many, and then `0 0`.
    UntilZeros(usize),
    ToTheEnd,
}

impl Framing {
    pub fn most(self) -> usize {
        match self {
            Self::One => 1,
            Self::Counted(most) | Self::UntilZeros(most) => most,
            Self::ToTheEnd => usize::MAX,
        }
    }
}

/// An input is one or more boards, and its answer is theirs, one after another.
pub trait Format: Sync {
    fn framing(&self) -> Framing {
        Framing::One
    }

    fn style(&self) -> Style {
        Style::new(None, 1)
    }

    /// Reads a board of any size: a user's own fixture need not be legal.
    fn read(&self, input: &mut Words) -> Result<Board> {
        Ok(Board::empty(input.number()?))
    }

    fn write(&self, board: &Board) -> String {
        format!("{}\n", board.n)
    }

    /// The problem's promises, besides its size and that each square is on the board.
    fn is_legal(&self, _board: &Board) -> bool {
        true
    }

    /// Small boards that try each square, or each attack, in turn, and so leave none to chance.
    fn sweep(&self, _random: &mut Random, _n: usize) -> Vec<Board> {
        Vec::new()
    }

    /// A board that aims at the problem's traps. One that is not legal is thrown away.
    fn generate(&self, _random: &mut Random, n: usize) -> Board {
        Board::empty(n)
    }

    /// A right answer, unless the problem defines none or the naive solver gives up.
    fn solve(&self, board: &Board) -> Option<String>;

    /// Whether a board's answer shows the number of its solutions.
    fn shows_count(&self) -> bool {
        false
    }

    /// That number, if a board's `answer` has one.
    fn count_in(&self, answer: &str) -> Option<u64> {
        answer.trim().parse().ok()
    }

    /// The text of each solution that a board's `answer` shows.
    fn solutions_in<'a>(&self, _answer: &'a str) -> Vec<&'a str> {
        Vec::new()
    }

    /// How the input shows a forbidden square, if it has any.
    fn hole(&self) -> Option<String> {
        None
    }

    /// Whether the site takes any answer that `check` does, and not just the expected text.
    fn takes_any_answer(&self) -> bool {
        false
    }

    /// The solutions in a board's answer, or why it is not valid.
    fn check(&self, _board: &Board, _answer: &mut Words) -> Checked {
        Ok(Vec::new())
    }

    /// What shows why the expected answer is right.
    fn evidence(&self, _board: &Board) -> Option<Picture> {
        None
    }

    /// The boards that are one step simpler, the boldest steps first.
    fn shrink<'a>(&self, board: &'a Board) -> Box<dyn Iterator<Item = Board> + 'a> {
        Box::new(board.smaller())
    }

    fn read_input(&self, text: &str) -> Result<Vec<Board>> {
        let (mut input, mut boards) = (Words(text), Vec::new());
        let count = match self.framing() {
            Framing::One => 1,
            Framing::Counted(_) => input.number()?,
            _ => usize::MAX,
        };
        while boards.len() < count {
            match self.framing() {
                Framing::ToTheEnd if input.peek_word().is_none() => break,
                Framing::UntilZeros(_) if input.peek_word() == Some("0") => break,
                _ => boards.push(self.read(&mut input)?),
            }
        }
        Ok(boards)
    }

    fn write_input(&self, boards: &[Board]) -> String {
        let text: String = boards.iter().map(|board| self.write(board)).collect();
        match self.framing() {
            Framing::Counted(_) => format!("{}\n{text}", boards.len()),
            Framing::UntilZeros(_) => text + "0 0\n",
            Framing::One | Framing::ToTheEnd => text,
        }
    }
}

/// The names by which a user's own problem asks for a checker.
pub const CHECKERS: [(&str, &dyn Format); 7] = [
    ("all_boards", &AllBoards),
    ("column_per_line", &OneSolution::ColumnPerLine),
    ("completed_board", &CompletedBoard),
    ("completed_cases", &CompletedColumns::ToTheEnd),
    ("completed_columns", &CompletedColumns::One),
    ("mandatory_queen", &MandatoryQueen),
    ("sized_cases", &OneSolution::SizedCases),
];
