//! The right answer to a new input: from the user's reference, or else from the naive solver.

use super::{helper::Helper, judge::Judge};
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Stored;
use crate::program::{supervisor::End, Limits, Request};
use crate::queens::inputs::Inputs;
use crate::{terminal::shortened, Result};
use std::time::Duration;

/// A brute force is tried on this many stored cases, of up to this many bytes, for this long each.
/// The smallest gets its whole time, so that a slow start spares it no trial.
const SMALL_CASES: (usize, u64, Duration) = (100, 1000, Duration::from_secs(1));
/// Once this many have been too slow for it, the larger ones would be too.
const MOST_SLOW_CASES: usize = 3;

pub struct Reference {
    pub helper: Option<Helper>,
    /// Only a problem of the catalogue has them.
    pub inputs: Option<Inputs>,
    pub limits: Limits,
    /// The cases on which the helper is tried.
    pub stored: Vec<Stored>,
}

pub enum Expected {
    Output(String),
    /// The catalogue's problem does not allow the input.
    Illegal,
    /// The naive solver gives up.
    Unsettled,
    /// The user's reference has run out of time, as this says.
    TooSlow(String),
}

impl Reference {
    /// The doubt about a user's reference that gets one of the small stored cases wrong. They run
    /// from small to large. One that crashes it, or is too slow for it, is skipped.
    pub fn doubt(&self, judge: &Judge) -> Result<Option<String>> {
        let Some(helper) = &self.helper else {
            return Ok(None);
        };
        let (count, bytes, time) = SMALL_CASES;
        let size = |stored: &&Stored| stored.input.metadata().map_or(0, |file| file.len());
        let mut small = Vec::from_iter(self.stored.iter().filter(|stored| size(stored) <= bytes));
        small.sort_by_cached_key(size);
        let mut slow_cases = 0;
        for (index, stored) in small.into_iter().take(count).enumerate() {
            let (case, mut limits) = (stored.read()?, self.limits);
            if index > 0 {
                limits.time = time;
            }
            let run = helper.program.run(&Request::new(&case.input, limits))?;
            let is_wrong = |failure: Failure| failure.verdict == Verdict::WrongAnswer;
            slow_cases += usize::from(matches!(run.end, End::TimeLimit | End::Waiting));
            if slow_cases == MOST_SLOW_CASES {
                break;
            }
            if run.end == End::Success && judge.check(&case, &run.stdout)?.is_some_and(is_wrong) {
                let (title, name) = (&helper.title, case.name);
                return Ok(Some(format!(
                    "{title} fails the stored case {name}, so its answers are not used: fix the reference or that case"
                )));
            }
        }
        Ok(None)
    }

    /// With a reference of the user's, the catalogue's bounds do not hold.
    pub fn answer(&self, input: &[u8]) -> Result<Expected> {
        let Some(helper) = &self.helper else {
            let solve = |ours: Inputs| Some(ours.solve(&ours.legal_boards(input)?));
            return Ok(match self.inputs.and_then(solve) {
                Some(Some(output)) => Expected::Output(output),
                Some(None) => Expected::Unsettled,
                None => Expected::Illegal,
            });
        };
        let run = helper.program.run(&Request::new(input, self.limits))?;
        let is_slow = run.end == End::TimeLimit;
        match helper.output(run, self.limits, &format!("the input {}", quote(input))) {
            Err(why) if is_slow => Ok(Expected::TooSlow(why)),
            output => output.map(Expected::Output),
        }
    }

    /// The doubt about a user's reference that has given no more than `output`, if that is nothing.
    pub fn silence(&self, output: &str) -> Option<String> {
        let helper = self.helper.as_ref()?;
        let returns_nothing =
            helper.program.is_function() && ["None", "undefined"].contains(&output);
        let doubt = format!(
            "{} gives no answer at all: make it print or return one",
            helper.title
        );
        (returns_nothing || output.trim().is_empty()).then_some(doubt)
    }
}

pub fn quote(input: &[u8]) -> String {
    format!("{:?}", shortened(&String::from_utf8_lossy(input), 60))
}
