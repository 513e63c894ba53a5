//! The right answer to a new input: from the user's reference, or else from the naive solver.

use super::helper::Helper;
use crate::program::{supervisor::End, Limits, Request};
use crate::queens::inputs::Inputs;
use crate::{terminal::shortened, Result};

pub struct Reference {
    pub helper: Option<Helper>,
    /// Only a problem of the catalogue has them.
    pub inputs: Option<Inputs>,
    pub limits: Limits,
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
