//! Puts a smaller input in the place of one that fails, for as long as one is found.

use crate::failure::Verdict;
use crate::problem::cases::Case;
use crate::verdict::generated::{Answered, CaseMaker};
use crate::verdict::{FailedRun, Judge, Outcome};
use crate::{terminal, Result};
use std::env;
use std::time::{Duration, Instant};

/// The catalogue's steps come to an end, most often long before this.
const SECONDS_FOR_STEPS: u64 = 20;
/// A generator's seeds never do, so this is most often spent in full.
const SECONDS_FOR_SEEDS: u64 = 5;

/// A case that fails.
pub struct Counterexample {
    pub case: Case,
    pub failed: Box<FailedRun>,
    /// If it was generated.
    pub size: Option<usize>,
}

/// The smallest failure that it finds, and a remark on how that came about.
pub fn shrink(
    judge: &mut Judge,
    maker: &CaseMaker,
    mut found: Counterexample,
) -> Result<(Counterexample, String)> {
    let by_steps = maker.generator.is_none();
    let usual = if by_steps {
        SECONDS_FOR_STEPS
    } else {
        SECONDS_FOR_SEEDS
    };
    let budget = env::var("JUDGE_SHRINK_SECONDS")
        .ok()
        .and_then(|seconds| seconds.parse().ok());
    let budget = Duration::from_secs(budget.unwrap_or(usual));
    let (start, limits, mut steps) = (Instant::now(), judge.limits, 0);
    let left = || budget.saturating_sub(start.elapsed());
    while let Some(smaller) = next_smaller(judge, maker, &found, &left)? {
        (found, steps) = (smaller, steps + 1);
        judge.limits = limits;
    }
    judge.limits = limits;

    let can_tell = by_steps && shrinks(&found.failed) && maker.boards(&found.case.input).is_some();
    let remark = match steps {
        _ if can_tell && left().is_zero() => {
            format!("shrunk until its {} s ran out", budget.as_secs())
        }
        0 if can_tell => "already the smallest".to_string(),
        0 => "as found".to_string(),
        _ => "shrunk".to_string(),
    };
    Ok((found, remark))
}

/// A limit is not shrunk, but it must not hide a wrong answer on a small input either.
fn shrinks(failed: &FailedRun) -> bool {
    matches!(
        failed.failure.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    )
}

fn next_smaller(
    judge: &mut Judge,
    maker: &CaseMaker,
    found: &Counterexample,
    left: &dyn Fn() -> Duration,
) -> Result<Option<Counterexample>> {
    let (length, is_limit) = (found.case.input.len(), !shrinks(&found.failed));
    terminal::progress(&format!("shrinking: {length} bytes"));
    let boards = maker.boards(&found.case.input).unwrap_or_default();
    for input in maker.alternatives(&boards, found.size, !is_limit) {
        let input = input?;
        let is_shortest = maker.generator.is_some() && length <= "1\n".len();
        if left().is_zero() || is_shortest {
            break;
        }
        if maker.generator.is_some() && input.text.len() >= length {
            continue;
        }
        let Answered::Case(case) = maker.case(&found.case.name, input.text)? else {
            continue;
        };
        // A program that only waits gets three times its limit.
        judge.limits.time = judge.limits.time.min(left() / 3);
        match judge.judge(&case)? {
            Outcome::Failed(failed) if shrinks(&failed) => {
                let size = Some(input.size);
                return Ok(Some(Counterexample { case, failed, size }));
            }
            Outcome::Failed(_) if is_limit => break,
            _ => {}
        }
    }
    Ok(None)
}
