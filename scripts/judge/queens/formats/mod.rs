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

use super::board::{Board, Queens};
use super::framing::Framing;
use super::picture::{Picture, Style};
use super::random::Random;
use super::words::Words;
use crate::verdict::failure::Failure;
use crate::Result;

/// An input is one or more boards, and its answer is theirs, one after another.
pub trait Format: Sync {
    fn framing(&self) -> Framing {
        Framing::One
    }

    fn style(&self) -> Style;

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

    /// A board that aims at the problem's traps. One that is not legal is thrown away.
    fn generate(&self, _random: &mut Random, n: usize) -> Board {
        Board::empty(n)
    }

    /// A right answer, unless the problem defines none or the naive solver gives up.
    fn solve(&self, board: &Board) -> Option<String>;

    /// Whether the judge takes any answer that `check` does, and not just the expected text.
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
            Framing::Counted { .. } => input.number()?,
            _ => usize::MAX,
        };
        while boards.len() < count {
            match self.framing() {
                Framing::ToTheEnd if input.is_empty() => break,
                Framing::UntilZeros { .. } if input.clone().next() == Some("0") => break,
                _ => boards.push(self.read(&mut input)?),
            }
        }
        Ok(boards)
    }

    fn write_input(&self, boards: &[Board]) -> String {
        let text: String = boards.iter().map(|board| self.write(board)).collect();
        match self.framing() {
            Framing::Counted { .. } => format!("{}\n{text}", boards.len()),
            Framing::UntilZeros { .. } => text + "0 0\n",
            Framing::One | Framing::ToTheEnd => text,
        }
    }
}

pub type Checked = std::result::Result<Vec<Queens>, Failure>;

/// The names by which a user's own problem asks for a checker.
pub const CHECKERS: [(&str, &dyn Format); 7] = [
    ("all_boards", &all_boards::AllBoards),
    ("column_per_line", &one_solution::OneSolution::ColumnPerLine),
    ("completed_board", &completed_board::CompletedBoard),
    (
        "completed_cases",
        &completed_columns::CompletedColumns::ToTheEnd,
    ),
    (
        "completed_columns",
        &completed_columns::CompletedColumns::One,
    ),
    ("mandatory_queen", &mandatory_queen::MandatoryQueen),
    ("sized_cases", &one_solution::OneSolution::SizedCases),
];
