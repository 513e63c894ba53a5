//! Runs a source file's cases on several cores. Such a run has a short time limit, and counts only
//! if it passes. So every failure still comes from a run alone.

use super::{judge::Judge, trial::Trial};
use crate::problem::cases::Case;
use crate::program::{Limits, SAFE_PART};
use crate::Result;
use std::collections::VecDeque;
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

/// More programs at once would start to slow each other down.
const MOST_CORES: usize = 4;
/// A run beside others gets no more than this, and no more than a quarter of its time limit.
const SHORT_TIME: Duration = Duration::from_millis(500);
const SMALL_MEMORY: u64 = 512 << 20;

pub fn cores() -> usize {
    thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_CORES)
}

/// Gives each of the first `cases` that pass to `passed`, in order. Returns those that it has taken
/// after them, which have to run alone. By then, no program is running.
pub fn while_they_pass(
    judge: &Judge,
    cases: &mut impl Iterator<Item = Result<Case>>,
    mut passed: impl FnMut(Case, Trial),
) -> Vec<Result<Case>> {
    let Limits {
        time,
        memory,
        stack,
    } = judge.limits;
    let limits = Limits {
        time: SHORT_TIME.min(time.mul_f64(SAFE_PART)),
        memory: SMALL_MEMORY.min(memory),
        stack,
    };
    let lanes = cores();
    thread::scope(|scope| {
        let (mut running, mut lane) = (VecDeque::new(), 0);
        // What `cases` gave last, once that is its end or an error.
        let mut end = None;
        let mut left = Vec::new();
        loop {
            let has_result = running.front().is_some_and(ScopedJoinHandle::is_finished);
            if end.is_none() && left.is_empty() && running.len() < lanes && !has_result {
                match cases.next() {
                    Some(Ok(case)) => running.push_back(
                        scope.spawn(move || (judge.run_in_lane(&case, lane, limits), case)),
                    ),
                    last => end = Some(last),
                }
                lane = (lane + 1) % lanes;
            } else if let Some(oldest) = running.pop_front() {
                let (runs, case) = oldest.join().expect("a run does not panic");
                let runs = runs.ok().filter(|_| left.is_empty());
                match runs.and_then(|runs| judge.pass(&case, runs)) {
                    Some(trial) => passed(case, trial),
                    None => left.push(Ok(case)),
                }
            } else {
                left.extend(end.flatten());
                return left;
            }
        }
    })
}
