//! What a candidate has done on all its cases, for the hints that one case cannot give.

use crate::failure::Verdict;
use crate::problem::cases::Case;
use crate::problem::Problem;
use crate::program::supervisor::{End, Run};
use crate::queens::{board::Board, words::Words};
use crate::queens::{mistakes::Counts, variant::LARGEST};
use crate::verdict::judge::Judge;
use crate::verdict::trial::{Call, Trial};

#[derive(Default)]
pub struct History {
    /// How many runs have ended well, and whether any of them has printed.
    pub ended: usize,
    pub has_printed: bool,
    /// N and its seconds, for each of those, where the input is just N.
    pub times: Vec<(usize, f64)>,
    /// What it has printed for each small board, where the answer is a count.
    pub counts: Counts,
    /// The size and the name of the smallest case with a wrong answer.
    pub smallest_wrong: Option<(usize, String)>,
}

impl History {
    pub fn add(&mut self, judge: &Judge, case: &Case, trial: &Trial) {
        if trial.run.end != End::Success || trial.call != Call::Alone {
            return;
        }
        self.ended += 1;
        self.has_printed |= !trial.run.stdout.trim_start().is_empty();
        let seconds = trial.run.time.as_secs_f64();
        self.times
            .extend(judge.problem.just_n(case).map(|n| (n, seconds)));
        self.add_counts(judge, case, &trial.run);

        let verdict = trial.failure.as_ref().map(|failure| failure.verdict);
        if verdict == Some(Verdict::WrongAnswer) && trial.doubt.is_none() {
            let wrong = judge
                .problem
                .largest_n(case)
                .map(|n| (n, case.name.clone()));
            self.smallest_wrong = self.smallest_wrong.take().into_iter().chain(wrong).min();
        }
    }

    pub fn add_counts(&mut self, judge: &Judge, case: &Case, run: &Run) {
        let mut printed = printed(judge.problem, case, &run.stdout);
        printed.retain(|(board, _)| (1..=LARGEST).contains(&board.n) && board.holds_its_squares());
        self.counts.extend(printed);
    }
}

/// Each board of a `case`, with its number in the `output`, unless that has not one word for each.
pub fn printed(problem: &Problem, case: &Case, output: &str) -> Vec<(Board, Option<u64>)> {
    let boards = match problem.inputs {
        Some(ours) if ours.format.is_count() => problem.boards(case),
        _ => Vec::new(),
    };
    let is_whole = Words(output).take(boards.len() + 1).count() == boards.len();
    let mut numbers = Words(output).map(|word| word.parse().ok().filter(|_| is_whole));
    Vec::from_iter(
        boards
            .into_iter()
            .map(|board| (board, numbers.next().flatten())),
    )
}
