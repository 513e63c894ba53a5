//! What a candidate has done on all its cases, for the hints that one case cannot give.

use super::small_boards::SmallBoards;
use crate::failure::Verdict;
use crate::problem::cases::Case;
use crate::program::supervisor::End;
use crate::verdict::judge::Judge;
use crate::verdict::trial::{Call, Trial};

#[derive(Default)]
pub struct History {
    /// How many runs have ended well, and whether any of them has printed.
    pub ended: usize,
    pub has_printed: bool,
    /// N and its seconds, for each of those, where the input is just N. From small to large.
    pub times: Vec<(usize, f64)>,
    pub small_boards: SmallBoards,
    /// The size and the name of the smallest case with a wrong answer.
    pub smallest_wrong: Option<(usize, String)>,
}

impl History {
    pub fn add(&mut self, judge: &Judge, case: &Case, trial: &Trial) {
        if trial.call != Call::Alone {
            return;
        }
        self.small_boards.add(judge.problem, case, &trial.run);
        if trial.run.end != End::Success {
            return;
        }
        self.ended += 1;
        self.has_printed |= !trial.run.stdout.trim_start().is_empty();
        let seconds = trial.run.time.as_secs_f64();
        self.times
            .extend(judge.problem.just_n(case).map(|n| (n, seconds)));
        self.times.sort_by_key(|time| time.0);
        self.times.dedup_by_key(|time| time.0);

        let verdict = trial.failure.as_ref().map(|failure| failure.verdict);
        if verdict == Some(Verdict::WrongAnswer) && trial.doubt.is_none() {
            let wrong = judge
                .problem
                .largest_n(case)
                .map(|n| (n, case.name.clone()));
            self.smallest_wrong = self.smallest_wrong.take().into_iter().chain(wrong).min();
        }
    }
}
