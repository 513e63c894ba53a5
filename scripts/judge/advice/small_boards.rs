//! What a program counts on small boards. One number cannot tell one mistake from another, so a
//! hint about counts always comes from the same sample of fixtures, however the judge was called.
//! Those that have not been run are run here, with a short time limit. They give no verdict.

use crate::problem::cases::{Case, Selection, Stored};
use crate::problem::Problem;
use crate::program::supervisor::{End, Run};
use crate::program::{Limits, Request};
use crate::queens::{board::Board, formats::Framing, inputs::fingerprint};
use crate::queens::{mistakes::Counts, variant::LARGEST, words::Words};
use crate::terminal;
use crate::verdict::{judge::Judge, side_by_side::cores};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::thread;
use std::time::Duration;

const MOST_CASES: usize = 12;
const SHORT_TIME: Duration = Duration::from_millis(500);
/// A sample says something only if it has two boards, and one is at least this large.
const TELLING_N: usize = 5;

#[derive(Default)]
pub struct SmallBoards {
    /// By the fingerprint of the input.
    seen: HashMap<u64, Seen>,
    sample: OnceCell<Option<Sample>>,
}

/// What one run shows.
#[derive(Clone)]
struct Seen {
    counts: Counts,
    is_too_slow: bool,
    /// Whether all its solutions are the same, if it shows more than one.
    are_alike: Option<bool>,
}

pub struct Sample {
    pub counts: Counts,
    /// Whether every answer with several solutions has the same one again and again.
    pub are_alike: bool,
}

/// Each board of a `case`, with its count in the `output`, if the problem shows counts.
pub fn counts_in(problem: &Problem, case: &Case, output: &str) -> Vec<(Board, Option<u64>)> {
    let Some(format) = problem.counting_format() else {
        return Vec::new();
    };
    let boards = problem.boards(case);
    // Each of several boards has one word for its answer.
    let answers = match format.framing() {
        Framing::One => vec![output],
        _ => Vec::from_iter(Words(output).take(boards.len() + 1)),
    };
    let is_whole = answers.len() == boards.len();
    let count = |index: usize| is_whole.then(|| format.count_in(answers[index])).flatten();
    Vec::from_iter(
        boards
            .into_iter()
            .enumerate()
            .map(|(index, board)| (board, count(index))),
    )
}

impl Seen {
    fn of(problem: &Problem, case: &Case, run: &Run) -> Self {
        let mut counts = counts_in(problem, case, &run.stdout);
        counts.retain(|(board, _)| run.end == End::Success && is_small(board));
        let format = problem.counting_format().filter(|_| !counts.is_empty());
        let solutions = format.map_or(Vec::new(), |format| format.solutions_in(&run.stdout));
        Self {
            counts: Counts::from_iter(counts),
            is_too_slow: !matches!(run.end, End::Success | End::Crash(_)),
            are_alike: (solutions.len() > 1)
                .then(|| solutions.iter().all(|other| *other == solutions[0])),
        }
    }
}

impl SmallBoards {
    pub fn add(&mut self, problem: &Problem, case: &Case, run: &Run) {
        if problem.counting_format().is_some() && problem.boards(case).iter().any(is_small) {
            self.seen
                .insert(fingerprint(&case.input), Seen::of(problem, case, run));
        }
    }

    /// Of all the cases that have had a verdict. They may speak against a hint, but not for one.
    pub fn all_counts(&self) -> Counts {
        Counts::from_iter(self.seen.values().flat_map(|seen| seen.counts.clone()))
    }

    /// The sample, unless too little of it could be run.
    pub fn sample(&self, judge: &Judge) -> Option<&Sample> {
        self.sample.get_or_init(|| self.take_sample(judge)).as_ref()
    }

    fn take_sample(&self, judge: &Judge) -> Option<Sample> {
        let (problem, program, seen) = (judge.problem, &judge.program, &self.seen);
        let limits = Limits {
            time: SHORT_TIME,
            ..judge.limits
        };
        let look_at = |case: &Case, lane: usize| {
            seen.get(&fingerprint(&case.input)).cloned().or_else(|| {
                let run = program.run(&Request {
                    lane,
                    ..Request::new(&case.input, limits)
                });
                Some(Seen::of(problem, case, &run.ok()?))
            })
        };
        terminal::progress("trying small boards, to find the mistake");
        let lanes = program.source.as_ref().map_or(1, |_| cores());
        let fixtures = fixtures(problem)?;
        let all = fixtures.chunks(lanes).flat_map(|cases| {
            thread::scope(|scope| {
                let start = |(lane, case)| scope.spawn(move || look_at(case, lane));
                let runs = Vec::from_iter(cases.iter().enumerate().map(start));
                Vec::from_iter(runs.into_iter().map(|run| run.join().ok().flatten()))
            })
        });
        let all = Vec::from_iter(all.map_while(|seen| seen.filter(|seen| !seen.is_too_slow)));

        let are_alike = all
            .iter()
            .filter_map(|seen| seen.are_alike)
            .reduce(|a, b| a && b);
        let counts = Counts::from_iter(all.into_iter().flat_map(|seen| seen.counts));
        let is_telling = counts.len() > 1 && counts.last()?.0.n >= TELLING_N;
        is_telling.then_some(Sample {
            counts,
            are_alike: are_alike == Some(true),
        })
    }
}

/// Some of the problem's fixtures whose boards are all small, from small to large.
fn fixtures(problem: &Problem) -> Option<Vec<Case>> {
    let stored = Selection::of(&problem.fixtures().ok()?, &[], false)
        .ok()?
        .cases;
    let mut cases = Vec::from_iter(stored.iter().flat_map(Stored::read));
    cases.retain(|case| problem.boards(case).iter().all(is_small));
    cases.sort_by_cached_key(|case| problem.largest_n(case));
    let step = cases.len().div_ceil(MOST_CASES).max(1);
    Some(Vec::from_iter(cases.into_iter().step_by(step)))
}

fn is_small(board: &Board) -> bool {
    (1..=LARGEST).contains(&board.n) && board.holds_its_squares()
}
