//! Runs the fixtures and then generated cases, from small to large, until one fails.

use super::shrink::Counterexample;
use crate::commands::report::{self, Peaks};
use crate::failure::Verdict;
use crate::problem::cases::{Case, Selection};
use crate::terminal::{self, print};
use crate::verdict::generated::{measure, Answered, CaseMaker};
use crate::verdict::{Judge, Outcome};
use crate::Result;

pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub maker: &'a CaseMaker,
    pub passed: usize,
    pub peaks: Peaks,
}

impl Search<'_> {
    pub fn run(&mut self, fixtures: &Selection, count: usize) -> Result<Option<Counterexample>> {
        let maker = self.maker;
        let mut stored = Vec::from_iter(&fixtures.cases);
        stored
            .sort_by_cached_key(|stored| Some(measure(&maker.boards(&stored.read().ok()?.input)?)));
        for stored in stored {
            let case = stored.read()?;
            // A user's reference is still asked: where the input is just N, it would never run.
            if maker.reference.is_none() {
                maker.is_new(&case.input);
            }
            if let Some(found) = self.try_case(case, None)? {
                return Ok(Some(found));
            }
        }

        let (mut sizes_passed, mut illegal) = (Vec::new(), Vec::new());
        let (mut any_is_legal, mut repeated) = (false, 0);
        for (number, input) in (1..).zip(maker.inputs(count)) {
            let input = input?;
            let made = maker.case(&format!("generated_{number}"), input.text)?;
            any_is_legal |= !matches!(made, Answered::Illegal(_));
            match made {
                Answered::Case(case) => match self.try_case(case, Some(input.size))? {
                    Some(found) => return Ok(Some(found)),
                    None => sizes_passed.push(input.size),
                },
                Answered::PassedOver => repeated += 1,
                Answered::Illegal(why) => illegal.push(why),
                Answered::TooSlow(why) => {
                    let passed = sizes_passed
                        .iter()
                        .filter(|&&size| size < input.size)
                        .max()
                        .ok_or(why)?;
                    let (limit, size) = (maker.limits.time.as_secs_f64(), input.size);
                    let end = format!("it passed up to size {passed}. At size {size} the reference takes over {limit} s, so the run ends");
                    print(&report::note(&end));
                    break;
                }
            }
        }
        if maker.generator.is_some() && repeated > count - count / 4 {
            let advice = "Seed its random numbers with its first argument";
            print(&report::note(&format!("{repeated} of the generator's {count} inputs were passed over as repeats. {advice}")));
        }
        match illegal.first() {
            Some(why) if !any_is_legal => return Err(why.clone()),
            Some(why) => print(&report::note(&format!(
                "{why}. {} such were passed over",
                illegal.len()
            ))),
            None => {}
        }
        Ok(None)
    }

    fn try_case(&mut self, case: Case, size: Option<usize>) -> Result<Option<Counterexample>> {
        terminal::progress(&format!(
            "{} passed; running case {}",
            self.passed, case.name
        ));
        let outcome = self.judge.judge(&case)?;
        self.peaks.add(&case.name, outcome.run());
        let Outcome::Failed(failed) = outcome else {
            self.passed += 1;
            return Ok(None);
        };
        match &self.maker.reference {
            Some(reference) if size.is_some() && failed.failure.verdict == Verdict::BadFixture => {
                let why = failed.failure.reason.trim().replace('\n', " | ");
                Err(format!(
                    "the checker or {} is at fault: {why}",
                    reference.title
                ))
            }
            _ => Ok(Some(Counterexample { case, failed, size })),
        }
    }
}
