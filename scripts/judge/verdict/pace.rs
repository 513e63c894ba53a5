//! Follows a candidate's time from case to case: as N grows, and where a site adds it up.

use super::growth::Growth;
use super::judge::Call;
use super::{lesson, Judge, Trial};
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::program::supervisor::End;
use std::time::Duration;

#[derive(Default)]
pub struct Pace {
    /// N and its seconds, for each run that has ended.
    times: Vec<(usize, f64)>,
    /// The smallest N that has had a time limit, and the doubt about that.
    stopped_at: Option<(usize, Option<String>)>,
    pub total: Duration,
}

impl Pace {
    /// The smaller N that was too slow already, if `case` has one, and the doubt about that.
    pub fn rules_out(&self, judge: &Judge, case: &Case) -> Option<&(usize, Option<String>)> {
        self.stopped_at
            .as_ref()
            .filter(|stopped| size(judge, case) > Some(stopped.0))
    }

    /// Fails a trial that passes alone, if its site has one limit for all and that is used up.
    pub fn add_up(&mut self, judge: &Judge, trial: &mut Trial) {
        self.total += trial.run.time;
        if judge.problem.site.adds_up_time && self.total > judge.limits.time {
            let (total, limit) = (self.total.as_secs_f64(), judge.limits.time.as_secs_f64());
            let reason = format!("the cases so far take {total:.2} s, and the site has {limit} s for all of them together");
            trial
                .failure
                .get_or_insert(Failure::new(Verdict::TimeLimit, reason));
        }
    }

    /// Takes note of a trial. For the first that is too slow, it returns what follows from the others.
    pub fn advise(&mut self, judge: &Judge, case: &Case, trial: &Trial) -> Option<String> {
        let n =
            size(judge, case).filter(|_| self.stopped_at.is_none() && trial.call == Call::Alone)?;
        match trial.run.end {
            End::Success => self.times.push((n, trial.run.time.as_secs_f64())),
            End::TimeLimit | End::Waiting => self.stopped_at = Some((n, trial.doubt.clone())),
            _ => {}
        }
        if trial.run.end != End::TimeLimit {
            return None;
        }
        self.times.sort_by_key(|time| time.0);
        let (problem, source) = (judge.problem, judge.program.source.as_ref());
        let sizes = problem.sizes_of_just_n()?;
        let growth = Growth {
            times: &self.times,
            stopped_at: n,
            limit: judge.limits.time.as_secs_f64(),
            sizes: (*sizes.start(), *sizes.end()),
            how_to_prune: &lesson::how_to_prune(problem, source).replace('\n', "\n      "),
            how_to_speed_up: &lesson::how_to_speed_up(problem, source)?.replace('\n', "\n      "),
        };
        growth.advice()
    }
}

fn size(judge: &Judge, case: &Case) -> Option<usize> {
    judge.problem.sizes_of_just_n()?;
    String::from_utf8_lossy(&case.input).trim().parse().ok()
}
