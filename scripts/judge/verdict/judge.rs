//! Runs a candidate on a case, and gives the run its verdict.

use super::checker;
use crate::failure::{Failure, Verdict};
use crate::problem::{cases::Case, Problem};
use crate::program::supervisor::{patience, End, Run};
use crate::program::{Limits, Program, Request, OUTPUT_ALLOWANCE};
use crate::Result;

/// A site that keeps state has made other calls before. This one stands for them.
pub const EARLIER_CALL: &str = "4";

/// The judge, set up for one candidate on one problem.
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub limits: Limits,
    /// The user's, in place of the problem's rule.
    pub checker: Option<Program>,
}

pub enum Outcome {
    Passed(Run),
    Failed(Box<FailedRun>),
}

/// A run that failed.
pub struct FailedRun {
    pub run: Run,
    pub failure: Failure,
    /// Whether the same call passes in a process of its own.
    pub is_from_state: bool,
}

impl Outcome {
    pub fn run(&self) -> &Run {
        match self {
            Self::Passed(run) => run,
            Self::Failed(failed) => &failed.run,
        }
    }
}

impl Judge<'_> {
    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let shares_process = self.problem.site.keeps_state && self.program.is_function();
        let mut outcome = self.attempt(case, shares_process)?;
        if let Outcome::Failed(failed) = &mut outcome {
            // A limit is not put down to state: a second run might pass by luck alone.
            let verdict = failed.failure.verdict;
            if shares_process && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
                match self.attempt(case, false)? {
                    Outcome::Passed(_) => failed.is_from_state = true,
                    alone => return Ok(alone),
                }
            }
        }
        Ok(outcome)
    }

    pub fn request<'a>(&self, case: &'a Case, shares_process: bool) -> Request<'a> {
        Request {
            earlier_call: shares_process.then_some(EARLIER_CALL),
            expected_length: case.expected.len(),
            ..Request::new(&case.input, self.limits)
        }
    }

    fn attempt(&self, case: &Case, shares_process: bool) -> Result<Outcome> {
        let run = self.program.run(&self.request(case, shares_process))?;
        let failure = match (bad_end(&run, self.limits), &self.checker) {
            (Some(failure), _) => Some(failure),
            (None, Some(checker)) => checker::by_checker(checker, case, &run.stdout)?,
            (None, None) => checker::by_rule(self.problem, case, &run.stdout).err(),
        };
        Ok(match failure {
            None => Outcome::Passed(run),
            Some(failure) => Outcome::Failed(Box::new(FailedRun {
                run,
                failure,
                is_from_state: false,
            })),
        })
    }
}

/// The failure of a run that crashed or was stopped.
pub fn bad_end(run: &Run, limits: Limits) -> Option<Failure> {
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory >> 20);
    let (verdict, reason) = match &run.end {
        End::Success => return None,
        End::Crash(status) => (Verdict::RuntimeError, status.clone()),
        End::TimeLimit => (Verdict::TimeLimit, format!("stopped after {seconds} s")),
        End::Waiting => {
            let (waited, used) = (patience(limits).as_secs_f64(), run.time.as_secs_f64());
            let reason = format!(
                "stopped after {waited} s: it was waiting, and used only {used:.2} s of CPU time"
            );
            (Verdict::TimeLimit, reason)
        }
        End::MemoryLimit => (
            Verdict::MemoryLimit,
            format!("it took more than {megabytes} MB"),
        ),
        End::OutputLimit => {
            let allowance = OUTPUT_ALLOWANCE >> 20;
            let reason = format!("stopped at {allowance} MB more than expected");
            (Verdict::OutputLimit, reason)
        }
    };
    Some(Failure::new(verdict, reason))
}
