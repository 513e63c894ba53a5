//! A verdict other than ok, with its reason and perhaps a picture.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The expected output, the checker or the comparison may be at fault, as the reason says first.
    InDoubt,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::CompileError => "compile error",
            Self::InDoubt => "in doubt",
        })
    }
}

pub struct Failure {
    pub verdict: Verdict,
    pub reason: String,
    /// Which board of the input it lies in, from 0.
    pub board: Option<usize>,
    /// Drawn in text.
    pub picture: Option<String>,
}

impl Failure {
    pub fn new(verdict: Verdict, reason: String) -> Self {
        Self {
            verdict,
            reason,
            board: None,
            picture: None,
        }
    }

    pub fn wrong(reason: String) -> Self {
        Self::new(Verdict::WrongAnswer, reason)
    }

    pub fn with_picture(self, picture: String) -> Self {
        let picture = Some(picture);
        Self { picture, ..self }
    }
}
