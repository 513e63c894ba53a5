//! Makes a failing input smaller, one step at a time, for as long as it still fails.

use crate::problem::cases::Case;
use crate::queens::board::Board;
use crate::queens::inputs::{fingerprint, Inputs};
use crate::verdict::failure::{Failure, Verdict};
use crate::verdict::{Failed, Judge, Outcome};
use crate::{terminal, Result};
use std::collections::HashSet;
use std::time::{Duration, Instant};

const BUDGET: Duration = Duration::from_secs(20);
/// How many small inputs are generated, in case one fails that no step leads to.
const FRESH_INPUTS: usize = 200;

/// Runs a program on inputs, and remembers which it has had.
pub struct Prober<'a> {
    pub judge: Judge<'a>,
    pub inputs: Inputs,
    seen: HashSet<u64>,
}

impl<'a> Prober<'a> {
    pub fn new(judge: Judge<'a>, inputs: Inputs) -> Self {
        let seen = HashSet::new();
        Self {
            judge,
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

    pub fn judge(&mut self, case: &Case) -> Result<Outcome> {
        self.seen.insert(fingerprint(&case.input));
        self.judge.judge(case)
    }
}

/// The rows, and then the squares, of all the boards.
pub fn size(boards: &[Board]) -> (usize, usize) {
    let sum = |part: fn(&Board) -> usize| boards.iter().map(part).sum();
    (sum(|board| board.n), sum(|board| board.squares.len()))
}

/// The smallest failure that it finds, and a remark on how that came about.
pub fn shrink(
    prober: &mut Prober,
    mut case: Case,
    mut failed: Failed,
    seed: u64,
) -> Result<(Case, Failed, String)> {
    let shrinks = |failure: &Failure| {
        matches!(
            failure.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError
        )
    };
    let Some(mut boards) = prober.boards_of(&case) else {
        return Ok((case, failed, "as found".to_string()));
    };
    let (inputs, start, time_limit) = (prober.inputs, Instant::now(), prober.judge.limits.time);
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
        let is_limit = !shrinks(&failed.failure);
        let simpler = inputs
            .simpler(&current)
            .take(if is_limit { 0 } else { usize::MAX });
        for attempt in smaller().step_by(8).chain(simpler).chain(smaller()) {
            let left = BUDGET.saturating_sub(start.elapsed());
            if left.is_zero() {
                break;
            }
            let Some(smaller) = prober.new_case(&case.name, &attempt) else {
                continue;
            };
            let (rows, squares) = size(&current);
            terminal::progress(&format!(
                "shrinking: {rows} rows, {squares} holes or queens"
            ));
            prober.judge.limits.time = time_limit.min(left);
            if let Outcome::Failed(again) = prober.judge(&smaller)? {
                if shrinks(&again.failure) {
                    (case, failed, boards, steps) = (smaller, *again, attempt, steps + 1);
                    continue 'shrinking;
                } else if is_limit {
                    break;
                }
            }
        }
        break;
    }
    prober.judge.limits.time = time_limit;
    let remark = match steps {
        _ if !shrinks(&failed.failure) => "as found".to_string(),
        _ if start.elapsed() >= BUDGET => {
            format!("shrunk until its {} s ran out", BUDGET.as_secs())
        }
        0 => "already the smallest".to_string(),
        _ => "shrunk".to_string(),
    };
    Ok((case, failed, remark))
}
