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
    /// The expected output or the checker is at fault, so the candidate is not judged.
    BadFixture,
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
            Self::BadFixture => "bad fixture",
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
