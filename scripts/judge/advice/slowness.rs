//! What the other cases say of a time limit.

use super::growth::Growth;
use super::{history::History, lesson};
use crate::problem::cases::Case;
use crate::program::supervisor::End;
use crate::verdict::judge::Judge;
use crate::verdict::trial::{Call, Trial};

/// A hint, perhaps under a table of times. Where speed is not the trouble, it says nothing of speed.
pub fn advice(judge: &Judge, case: &Case, trial: &Trial, history: &History) -> Option<String> {
    let (problem, source) = (judge.problem, judge.program.source.as_ref());
    let (n, sizes) = (problem.largest_n(case)?, problem.sizes_of_just_n());
    if let Some((_, name)) = history.smallest_wrong.as_ref().filter(|wrong| wrong.0 <= n) {
        return Some(format!("hint: mend its wrong answer on case {name} first"));
    }
    if trial.call != Call::Alone || trial.run.end == End::Success {
        return None;
    }
    if n == sizes.map_or(1, |sizes| *sizes.start()) {
        return Some(format!(
            "hint: it does not end even for N = {n}. Look for a loop or a recursion that never ends,\n      \
             or for work that is done whatever N is, such as a test call or a table of all answers"
        ));
    }
    let mut times = Vec::from_iter(history.times.iter().copied().filter(|time| time.0 < n));
    times.sort_by_key(|time| time.0);
    times.dedup_by_key(|time| time.0);
    let growth = Growth {
        times: &times,
        stopped_at: n,
        limit: judge.limits.time.as_secs_f64(),
        largest: *sizes?.end(),
        how_to_prune: &lesson::how_to_prune(problem, source).replace('\n', "\n      "),
        how_to_speed_up: &lesson::how_to_speed_up(problem, source)?.replace('\n', "\n      "),
    };
    growth.advice().filter(|_| trial.run.end == End::TimeLimit)
}
