//! The three outcomes of a run, and the one place where "ok" is made.

use super::trial::Trial;
use std::process::ExitCode;

pub enum Outcome {
    Ok(Proof),
    Failure,
    /// With what was seen, what is missing, and what to do.
    NotJudged(String),
}

/// Its field is private, so only `Evidence::outcome` can make one.
pub struct Proof(());

impl Outcome {
    /// Of two candidates together: a failure outranks a doubt, and a doubt outranks a pass.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Ok(_), worse) | (_, worse @ Self::Failure) | (worse, _) => worse,
        }
    }

    pub fn status(self) -> ExitCode {
        ExitCode::from(match self {
            Self::Ok(Proof(())) => 0,
            Self::Failure => 1,
            Self::NotJudged(_) => 2,
        })
    }
}

/// All that has been seen of one candidate.
#[derive(Default)]
pub struct Evidence {
    /// How many cases are to be run. In a stress test it grows with each.
    pub asked: usize,
    pub passed: usize,
    pub failed: usize,
    /// Cases that went wrong, perhaps by no fault of the candidate's.
    pub unsettled: usize,
    /// Why the passes do not settle it. Each ends with what to do.
    pub doubts: Vec<String>,
}

impl Evidence {
    /// Of a candidate that has run no case.
    pub fn only_doubt(asked: usize, doubt: String) -> Self {
        Self {
            asked,
            doubts: vec![doubt],
            ..Self::default()
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        match &trial.failure {
            None => self.passed += 1,
            Some(_) => self.add_failure(trial.doubt.as_ref()),
        }
        self.asked = self.asked.max(self.passed + self.failed + self.unsettled);
    }

    /// Of the cases' doubts, the first stands for all.
    pub fn add_failure(&mut self, doubt: Option<&String>) {
        self.doubts
            .extend(doubt.filter(|_| self.unsettled == 0).cloned());
        self.unsettled += usize::from(doubt.is_some());
        self.failed += usize::from(doubt.is_none());
    }

    pub fn outcome(&self) -> Outcome {
        let (passed, asked, doubts) = (self.passed, self.asked, self.doubts.join("; and "));
        let seen = format!("{passed} of {asked} answers are right, but");
        match (self.failed, passed, &*doubts) {
            (1.., _, _) => Outcome::Failure,
            (0, 0, "") => Outcome::NotJudged("no case was run: give at least one case".to_string()),
            (0, 0, _) => Outcome::NotJudged(doubts),
            (0, _, "") if passed == asked => Outcome::Ok(Proof(())),
            (0, _, "") => Outcome::NotJudged(format!("{seen} the others were not run")),
            (0, _, _) => Outcome::NotJudged(format!("{seen} {doubts}")),
        }
    }
}
