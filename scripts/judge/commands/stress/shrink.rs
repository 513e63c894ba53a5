//! Puts a smaller input in the place of one that fails, for as long as one is found.

use super::generator::Generator;
use crate::advice::history::History;
use crate::failure::Verdict;
use crate::problem::cases::Case;
use crate::queens::inputs::fingerprint;
use crate::verdict::reference::{Expected, Reference};
use crate::verdict::{judge::Judge, trial::Trial};
use crate::{terminal, Result};
use std::collections::HashSet;
use std::env;
use std::time::{Duration, Instant};

/// The catalogue's steps come to an end, most often long before this.
const SECONDS_FOR_STEPS: u64 = 20;
/// A generator's seeds never do, so this is most often spent in full.
const SECONDS_FOR_SEEDS: u64 = 5;

/// A case that fails.
pub struct Counterexample {
    pub case: Case,
    pub trial: Trial,
}

/// The smallest failure that it finds, and a remark on how that came about.
pub fn shrink(
    judge: &mut Judge,
    generator: &Generator,
    reference: &Reference,
    history: &mut History,
    mut found: Counterexample,
) -> (Counterexample, String) {
    let by_steps = generator.helper.is_none();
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
    let mut seen = HashSet::from([fingerprint(&found.case.input)]);
    // A helper that breaks now only ends the shrinking: the failure that was found still stands.
    while let Ok(Some(smaller)) =
        next_smaller(judge, (generator, reference), &mut seen, &found, &left)
    {
        history.add(judge, &smaller.case, &smaller.trial);
        (found, steps) = (smaller, steps + 1);
        judge.limits = limits;
    }
    judge.limits = limits;

    let can_tell =
        by_steps && shrinks(&found.trial) && generator.boards(&found.case.input).is_some();
    let remark = match steps {
        _ if can_tell && left().is_zero() => {
            format!("shrunk until its {} s ran out", budget.as_secs())
        }
        0 if can_tell => "already the smallest".to_string(),
        0 => "as found".to_string(),
        _ => "shrunk".to_string(),
    };
    (found, remark)
}

/// A limit is not shrunk, but it must not hide a wrong answer on a small input either.
fn shrinks(trial: &Trial) -> bool {
    let verdict = trial.failure.as_ref().map(|failure| failure.verdict);
    trial.doubt.is_none() && matches!(verdict, Some(Verdict::WrongAnswer | Verdict::RuntimeError))
}

fn next_smaller(
    judge: &mut Judge,
    (generator, reference): (&Generator, &Reference),
    seen: &mut HashSet<u64>,
    found: &Counterexample,
    left: &dyn Fn() -> Duration,
) -> Result<Option<Counterexample>> {
    let (length, is_limit) = (found.case.input.len(), !shrinks(&found.trial));
    terminal::progress(&format!("shrinking: {length} bytes"));
    let boards = generator.boards(&found.case.input).unwrap_or_default();
    for input in generator.alternatives(&boards, found.case.size, !is_limit) {
        let input = input?;
        let is_shortest = generator.helper.is_some() && length <= "1\n".len();
        if left().is_zero() || is_shortest {
            break;
        }
        let is_no_shorter = generator.helper.is_some() && input.text.len() >= length;
        if is_no_shorter || !seen.insert(fingerprint(&input.text)) {
            continue;
        }
        let Expected::Output(expected) = reference.answer(&input.text)? else {
            continue;
        };
        // With a fixture's failure, the reference has not yet shown that it answers at all.
        if found.case.size.is_none() && reference.silence(&expected).is_some() {
            continue;
        }
        let case = input.into_case(found.case.name.clone(), expected);
        // A program that only waits gets three times its limit.
        judge.limits.time = judge.limits.time.min(left() / 3);
        let trial = judge.judge(&case)?;
        if shrinks(&trial) {
            return Ok(Some(Counterexample { case, trial }));
        } else if is_limit && trial.failure.is_some() {
            break;
        }
    }
    Ok(None)
}
