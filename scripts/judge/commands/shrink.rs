//! Makes a failing input smaller, one step at a time, for as long as it still fails.

use super::trial::{Failure, Trial, Verdict};
use crate::problem::cases::Case;
use crate::program::supervisor::Run;
use crate::queens::board::Board;
use crate::queens::inputs::{fingerprint, Inputs};
use crate::{terminal, Result};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(20);
/// How many small inputs are generated, in case one fails that no step leads to.
const FRESH_INPUTS: usize = 200;

pub struct Failing {
    pub case: Case,
    pub run: Run,
    pub failure: Failure,
}

/// Runs a program on inputs, and remembers which it has had.
pub struct Prober<'a> {
    trial: Trial<'a>,
    pub inputs: Inputs,
    seen: HashSet<u64>,
}

impl<'a> Prober<'a> {
    pub fn new(trial: Trial<'a>, inputs: Inputs) -> Self {
        let seen = HashSet::new();
        Self {
            trial,
            inputs,
            seen,
        }
    }

    pub fn boards_of(&self, case: &Case) -> Option<Vec<Board>> {
        self.inputs
            .format
            .read_input(&String::from_utf8_lossy(&case.input))
            .ok()
    }

    /// A case with the naive solver's answer, if it has one and the input is new.
    pub fn new_case(&mut self, name: &str, boards: &[Board]) -> Option<Case> {
        let input = self.inputs.format.write_input(boards).into_bytes();
        let expected = self
            .seen
            .insert(fingerprint(&input))
            .then(|| self.inputs.solve(boards))??;
        let (name, path) = (name.to_string(), None);
        Some(Case {
            name,
            path,
            input,
            expected,
        })
    }

    pub fn judge(&mut self, case: &Case) -> Result<(Run, Option<Failure>)> {
        self.seen.insert(fingerprint(&case.input));
        self.trial.judge(case)
    }
}

/// The rows, and then the squares, of all the boards.
pub fn size(boards: &[Board]) -> (usize, usize) {
    let sum = |part: fn(&Board) -> usize| boards.iter().map(part).sum();
    (sum(|board| board.n), sum(|board| board.squares.len()))
}

/// The smallest failure that it finds, and a remark on how that came about.
pub fn shrink(prober: &mut Prober, mut failing: Failing, seed: u64) -> Result<(Failing, String)> {
    let shrinks = |failure: &Failure| {
        matches!(
            failure.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError
        )
    };
    let Some(mut boards) = prober.boards_of(&failing.case) else {
        return Ok((failing, "as found".to_string()));
    };
    let (inputs, start, time_limit) = (prober.inputs, Instant::now(), prober.trial.limits.time);
    let largest = boards.iter().map(|board| board.n).max().unwrap_or(0);
    let fresh: Vec<Vec<Board>> = inputs
        .generate(seed, FRESH_INPUTS, largest.min(12))
        .collect();

    let mut steps = 0;
    'shrinking: loop {
        let current = boards.clone();
        let smaller = || {
            fresh
                .iter()
                .filter(|other| size(other).0 < size(&current).0)
                .cloned()
        };
        // A limit is not shrunk, but it must not hide a wrong answer on a small input either.
        let is_limit = !shrinks(&failing.failure);
        let simpler = inputs
            .simpler(&current)
            .take(if is_limit { 0 } else { usize::MAX });
        for candidate in smaller().step_by(8).chain(simpler).chain(smaller()) {
            let left = BUDGET.saturating_sub(start.elapsed());
            if left.is_zero() {
                break;
            }
            let Some(case) = prober.new_case(&failing.case.name, &candidate) else {
                continue;
            };
            let (rows, squares) = size(&current);
            terminal::progress(&format!(
                "shrinking: {rows} rows, {squares} holes or queens"
            ));
            prober.trial.limits.time = time_limit.min(left);
            if let (run, Some(failure)) = prober.judge(&case)? {
                if shrinks(&failure) {
                    (failing, boards, steps) =
                        (Failing { case, run, failure }, candidate, steps + 1);
                    continue 'shrinking;
                } else if is_limit {
                    break;
                }
            }
        }
        break;
    }
    prober.trial.limits.time = time_limit;
    let remark = match steps {
        _ if !shrinks(&failing.failure) => "as found".to_string(),
        _ if start.elapsed() >= BUDGET => {
            format!("shrunk until its {} s ran out", BUDGET.as_secs())
        }
        0 => "already the smallest".to_string(),
        _ => "shrunk".to_string(),
    };
    Ok((failing, remark))
}
