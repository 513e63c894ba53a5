//! Goes through an answer board by board, and shows where it goes wrong.

use super::board::Board;
use super::formats::{Format, Mistake};
use super::framing::Framing;
use super::picture::Picture;
use super::words::Words;

pub enum Fault {
    Answer(Finding),
    /// The reason follows the name of the `.out` file.
    Fixture(String),
}

pub struct Finding {
    /// Which board of the input, from 0, if the mistake lies in one.
    pub board: Option<usize>,
    pub mistake: Mistake,
}

impl dyn Format {
    /// A valid answer must also hold as many solutions as the expected one, which catches a
    /// false "none".
    pub fn review(&self, boards: &[Board], expected: &str, got: &str) -> Result<(), Fault> {
        let invalid = |why: String| Fault::Fixture(format!("is not a valid answer: {why}"));
        let (mut expected, mut got) = (Words(expected), Words(got));
        let wanted = boards.iter().map(|board| self.check(board, &mut expected));
        let wanted = wanted
            .collect::<Result<Vec<_>, _>>()
            .map_err(|mistake| invalid(mistake.why))?;
        self.end(expected).map_err(invalid)?;

        for (index, wanted) in wanted.into_iter().enumerate() {
            let wrong = |mistake: Mistake| {
                Fault::Answer(Finding {
                    board: Some(index),
                    mistake,
                })
            };
            let found = self.check(&boards[index], &mut got).map_err(wrong)?;
            let (count, due) = (found.len(), wanted.len());
            if count > due {
                return Err(Fault::Fixture(format!(
                    "has {due} solutions, but the program found {count}"
                )));
            } else if count < due {
                let (why, caption) = match count {
                    0 => (
                        "it says that there is no solution, but there is one".into(),
                        "a solution",
                    ),
                    _ => (
                        format!("expected {due} solutions, got {count}"),
                        "a missing board",
                    ),
                };
                let missing = wanted.iter().find(|queens| !found.contains(queens));
                let picture = missing.map(|queens| Box::new(Picture::of_solution(caption, queens)));
                return Err(wrong(Mistake { why, picture }));
            }
        }
        let extra = |why: String| {
            Fault::Answer(Finding {
                board: None,
                mistake: why.into(),
            })
        };
        self.end(got).map_err(extra)
    }

    fn end(&self, mut answer: Words) -> Result<(), String> {
        match answer.next().filter(|_| self.takes_any_answer()) {
            Some(extra) => Err(format!(
                "expected the end of the output, got \"{extra:.20}\""
            )),
            None => Ok(()),
        }
    }

    /// The first board whose answer differs, where each has one word and only that is right.
    pub fn differing_board(&self, expected: &str, got: &str) -> Option<usize> {
        let mut got = Words(got);
        match self.framing() {
            Framing::One => Some(0),
            _ => Words(expected).position(|word| got.next() != Some(word)),
        }
    }

    /// The board of the input at `index`, and what else there is to see.
    pub fn illustrate(&self, boards: &[Board], index: usize, more: Option<Picture>) -> Vec<String> {
        let Some(board) = boards.get(index) else {
            return Vec::new();
        };
        let input = Picture::of_input("the input", board, self.style());
        let pictures = input
            .into_iter()
            .chain(more.or_else(|| self.evidence(board)));
        let (number, count, n) = (index + 1, boards.len(), board.n);
        let place =
            (count > 1).then(|| format!("it fails on board {number} of {count}, where N = {n}"));
        place
            .into_iter()
            .chain(pictures.map(|picture| picture.draw(self.style())))
            .collect()
    }
}
