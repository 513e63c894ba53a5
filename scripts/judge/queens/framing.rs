//! How the boards of one input follow each other.

use super::board::Board;
use super::formats::Format;
use super::words::Words;
use crate::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    One,
    /// Their number comes first.
    Counted {
        most: usize,
    },
    /// `0 0` comes last.
    UntilZeros {
        most: usize,
    },
    ToTheEnd,
}

impl Framing {
    pub fn most(self) -> usize {
        match self {
            Self::One => 1,
            Self::Counted { most } | Self::UntilZeros { most } => most,
            Self::ToTheEnd => usize::MAX,
        }
    }
}

impl dyn Format {
    pub fn read_input(&self, text: &str) -> Result<Vec<Board>> {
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

    pub fn write_input(&self, boards: &[Board]) -> String {
        let text: String = boards.iter().map(|board| self.write(board)).collect();
        match self.framing() {
            Framing::Counted { .. } => format!("{}\n{text}", boards.len()),
            Framing::UntilZeros { .. } => text + "0 0\n",
            Framing::One | Framing::ToTheEnd => text,
        }
    }
}
