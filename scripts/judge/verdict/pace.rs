//! Follows a candidate's time from case to case: as N grows, and where a site adds it up.

use super::judge::Judge;
use super::trial::{Call, Trial};
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::program::supervisor::End;
use std::time::Duration;

#[derive(Default)]
pub struct Pace {
    /// The smallest N that has had a time limit, and the doubt about that.
    stopped_at: Option<(usize, Option<String>)>,
    pub total: Duration,
}

impl Pace {
    /// The smaller N that was too slow already, if `case` has one, and the doubt about that.
    pub fn rules_out(&self, judge: &Judge, case: &Case) -> Option<&(usize, Option<String>)> {
        self.stopped_at
            .as_ref()
            .filter(|stopped| judge.problem.just_n(case) > Some(stopped.0))
    }

    pub fn add(&mut self, judge: &Judge, case: &Case, trial: &mut Trial) {
        // The stored cases stand for a site's tests. The generated cases are many more.
        if case.path.is_some() {
            self.add_up(judge, trial);
        }
        let is_stopped = matches!(trial.run.end, End::TimeLimit | End::Waiting);
        if is_stopped && self.stopped_at.is_none() && trial.call == Call::Alone {
            self.stopped_at = judge.problem.just_n(case).map(|n| (n, trial.doubt.clone()));
        }
    }

    /// Fails a trial that passes alone, if its site has one limit for all and that is used up.
    fn add_up(&mut self, judge: &Judge, trial: &mut Trial) {
        self.total += trial.run.time;
        if judge.problem.site.adds_up_time && self.total > judge.limits.time {
            let (total, limit) = (self.total.as_secs_f64(), judge.limits.time.as_secs_f64());
            let reason = format!("the cases so far take {total:.2} s, and the site has {limit} s for all of them together");
            trial
                .failure
                .get_or_insert(Failure::new(Verdict::TimeLimit, reason));
        }
    }
}
