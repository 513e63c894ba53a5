//! The one loop over cases, which `test`, `test --input` and `stress` share.

use super::report::{self, Peaks};
use crate::advice::{history::History, slowness};
use crate::problem::cases::Case;
use crate::verdict::{judge::Judge, outcome::Evidence, pace::Pace, side_by_side, trial::Trial};
use crate::{terminal, Result};

/// What has become of a case.
pub enum Step {
    Ran(Box<Trial>),
    /// It counts as too slow without a run, because this smaller N was too slow.
    NotRun {
        n: usize,
        is_doubted: bool,
    },
}

/// All that one candidate has done so far.
pub struct Trials<'a> {
    judge: &'a Judge<'a>,
    /// The candidate's name, for the line of progress.
    name: String,
    say: &'a dyn Fn(&str),
    /// Whether a larger N is still run after a time limit.
    pub runs_every_case: bool,
    /// Whether cases may run at the same time. A user's command may not, because its runs share one
    /// folder. They also may not where the site adds up the times, which must then be exact.
    pub may_use_cores: bool,
    /// Whether a time limit is still to be foretold. That needs a run that goes on to the largest N.
    pub forecasts: bool,
    pub evidence: Evidence,
    pub peaks: Peaks,
    pub history: History,
    pace: Pace,
}

impl<'a> Trials<'a> {
    /// `asked` is the number of cases, if that is known at the start.
    pub fn new(judge: &'a Judge<'a>, name: &str, asked: usize, say: &'a dyn Fn(&str)) -> Self {
        Self {
            judge,
            name: name.to_string(),
            say,
            forecasts: false,
            runs_every_case: true,
            may_use_cores: judge.program.source.is_some()
                && !judge.problem.site.adds_up_time
                && side_by_side::cores() > 1,
            evidence: Evidence {
                asked,
                ..Evidence::default()
            },
            peaks: Peaks::default(),
            history: History::default(),
            pace: Pace::default(),
        }
    }

    /// Judges the `cases` in order, until `goes_on` says no after one that has not passed.
    pub fn run(
        &mut self,
        cases: impl Iterator<Item = Result<Case>>,
        mut goes_on: impl FnMut(Case, Step) -> bool,
    ) -> Result<()> {
        let (mut cases, mut left) = (cases.fuse(), Vec::new());
        if self.may_use_cores && cases.size_hint().1 != Some(1) {
            self.show_progress("");
            left = side_by_side::while_they_pass(self.judge, &mut cases, |case, trial| {
                let step = self.record(&case, trial);
                self.show_progress("");
                goes_on(case, step);
            });
        }
        for case in left.into_iter().chain(cases) {
            let case = case?;
            let step = self.run_alone(&case)?;
            if !goes_on(case, step) {
                break;
            }
        }
        Ok(())
    }

    fn run_alone(&mut self, case: &Case) -> Result<Step> {
        let too_slow = self.pace.rules_out(self.judge, case);
        if let Some((n, doubt)) = too_slow.filter(|_| !self.runs_every_case) {
            self.evidence.add_failure(doubt.as_ref());
            return Ok(Step::NotRun {
                n: *n,
                is_doubted: doubt.is_some(),
            });
        }
        self.show_progress(&format!(", running case {}", case.name));
        let trial = self.judge.judge(case)?;
        Ok(self.record(case, trial))
    }

    fn show_progress(&self, more: &str) {
        let Evidence { passed, failed, .. } = self.evidence;
        terminal::progress(&format!(
            "{}: {passed} passed, {failed} failed{more}",
            self.name
        ));
    }

    fn record(&mut self, case: &Case, mut trial: Trial) -> Step {
        self.pace.add(self.judge, case, &mut trial);
        self.history.add(self.judge, case, &trial);
        self.peaks.add(&case.name, &trial.run);
        self.evidence.add(&trial);
        if self.forecasts && self.evidence.failed == 0 {
            if let Some(forecast) = slowness::forecast(self.judge, &self.history) {
                let heading = format!(
                    "{} will probably be too slow. The test goes on, and Ctrl-C stops it",
                    self.name
                );
                (self.say)(&(report::note(&heading) + &report::indented(&[forecast])));
                self.forecasts = false;
            }
        }
        Step::Ran(Box::new(trial))
    }

    /// The note for a pass that is close to its time limit.
    pub fn close_call(&self) -> Option<String> {
        let time = match self.judge.problem.site.adds_up_time {
            true => self.pace.total,
            false => self.peaks.slowest.0,
        };
        report::close_call(&self.evidence, time, self.judge.limits)
    }
}
