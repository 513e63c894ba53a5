//! Keeps many failed cases to one screen: each gets a heading at once, but of each fault only the
//! smallest case is explained, and the smallest of those comes last.

use crate::advice::explain::cause;
use crate::commands::{report, trials::Step};
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::terminal::shortened;
use crate::verdict::{judge::Judge, trial::Trial};
use std::cmp::Reverse;

/// A failed case is held back until all have run, with no more of its output than this.
const OUTPUT_FOR_HINTS: usize = 1 << 16;

#[derive(Default)]
pub struct Digest(Vec<Entry>);

struct Entry {
    heading: String,
    /// The same for two cases that look like one fault.
    cause: String,
    /// Of the input, in bytes.
    size: usize,
    is_doubted: bool,
    /// If the case was not run, its `cause` is all that there is to say.
    run: Option<(Case, Box<Trial>)>,
}

impl Digest {
    /// Holds a case back if it is the smallest of its fault so far. Returns whether it has failed
    /// with no doubt.
    pub fn add(
        &mut self,
        judge: &Judge,
        name: &str,
        case: Case,
        step: Step,
        say: &dyn Fn(&str),
    ) -> bool {
        let Some(entry) = Entry::of(judge, name, case, step) else {
            return false;
        };
        let has_failed = !entry.is_doubted;
        match self.0.iter().position(|held| held.cause == entry.cause) {
            Some(index) if self.0[index].size <= entry.size => say(&entry.heading),
            Some(index) => {
                say(&self.0.remove(index).heading);
                self.0.push(entry);
            }
            None => self.0.push(entry),
        }
        has_failed
    }

    /// Only now are they `explain`ed, since a hint may depend on all the cases.
    pub fn finish(
        mut self,
        say: &dyn Fn(&str),
        explain: impl Fn(&Case, &Trial, &Failure) -> Vec<String>,
    ) {
        self.0
            .sort_by_key(|held| Reverse((held.is_doubted, held.size)));
        for held in self.0 {
            let lines = match &held.run {
                Some((case, trial)) => {
                    explain(case, trial, trial.failure.as_ref().expect("it has failed"))
                }
                None => vec![held.cause],
            };
            say(&(held.heading + &report::indented(&lines)));
        }
    }
}

impl Entry {
    /// A case that has passed has none.
    fn of(judge: &Judge, name: &str, case: Case, step: Step) -> Option<Self> {
        let title = format!("{name}, case {}", case.name);
        Some(match step {
            Step::NotRun { n, is_doubted } => Self {
                heading: report::failure(Verdict::TimeLimit, is_doubted, &title, &[]),
                cause: format!("not run, because N = {n} was already too slow"),
                size: usize::MAX, // so it comes before every case that has run
                is_doubted,
                run: None,
            },
            Step::Ran(mut trial) => {
                let (failure, is_doubted) = (trial.failure.as_ref()?, trial.doubt.is_some());
                trial.run.stdout = shortened(trial.run.stdout.trim_start(), OUTPUT_FOR_HINTS);
                Self {
                    heading: report::failure(failure.verdict, is_doubted, &title, &[]),
                    cause: cause(judge, &trial, failure),
                    size: case.input.len(),
                    is_doubted,
                    run: Some((case, trial)),
                }
            }
        })
    }
}
