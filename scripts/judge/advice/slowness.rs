//! What the other cases say of a time limit, after it or before it comes.

use super::growth::{Finding, Growth};
use super::{hints::as_hint, history::History, lesson};
use crate::problem::cases::Case;
use crate::program::supervisor::End;
use crate::verdict::judge::Judge;
use crate::verdict::trial::{Call, Trial};

/// A hint, perhaps under a table of times. Where speed is not the trouble, it says nothing of speed.
pub fn advice(judge: &Judge, case: &Case, trial: &Trial, history: &History) -> Option<String> {
    let (n, sizes) = (
        judge.problem.largest_n(case)?,
        judge.problem.sizes_of_just_n(),
    );
    if trial.call != Call::Alone || trial.run.end == End::Success {
        return None;
    }
    if n == sizes.map_or(1, |sizes| *sizes.start()) {
        return Some(as_hint(&format!(
            "Your program does not end even for N = {n}. Look for a loop or a recursion that never ends.\n\
             Also look for slow code that always runs, such as your own test call or a loop over all N."
        )));
    }
    let smaller = history.times.partition_point(|time| time.0 < n);
    let finding = growth(judge, &history.times[..smaller])?.after_limit(n);
    with_lesson(judge, finding.filter(|_| trial.run.end == End::TimeLimit)?)
}

/// The same, as soon as the passes so far show that the largest N will be too slow.
pub fn forecast(judge: &Judge, history: &History) -> Option<String> {
    let finding = growth(judge, &history.times)?.forecast();
    // The times of CPython say little about PyPy.
    let has_stand_in = judge
        .program
        .source
        .as_ref()
        .is_some_and(|source| source.has_stand_in);
    with_lesson(
        judge,
        finding.filter(|_| history.smallest_wrong.is_none() && !has_stand_in)?,
    )
}

fn growth<'a>(judge: &Judge, times: &'a [(usize, f64)]) -> Option<Growth<'a>> {
    Some(Growth {
        times,
        limit: judge.limits.time.as_secs_f64(),
        largest: *judge.problem.sizes_of_just_n()?.end(),
    })
}

fn with_lesson(judge: &Judge, finding: Finding) -> Option<String> {
    let lesson =
        lesson::how_to_speed_up(judge.problem, judge.program.source.as_ref(), finding.speed)?;
    Some(finding.table + &as_hint(&format!("{}\n{lesson}", finding.text)))
}
