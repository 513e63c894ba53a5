//! Runs the fixtures and then generated cases, from small to large, until one fails.

use super::generator::{measure, Generator};
use super::shrink::Counterexample;
use crate::advice::{history::History, miscount};
use crate::commands::report::{self, Peaks};
use crate::problem::cases::{Case, Selection, Stored};
use crate::program::{supervisor::End, Limits, Request};
use crate::queens::{inputs::fingerprint, variant};
use crate::terminal::{self, print};
use crate::verdict::reference::{quote, Expected, Reference};
use crate::verdict::{judge::Judge, outcome::Evidence, pace::Pace};
use crate::Result;
use std::collections::HashSet;
use std::time::Duration;

const TIME_FOR_A_HINT: Duration = Duration::from_millis(500);

pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub generator: &'a Generator,
    pub reference: &'a Reference,
    pub findings: Findings,
}

#[derive(Default)]
pub struct Findings {
    pub evidence: Evidence,
    pub peaks: Peaks,
    pub history: History,
    /// The case that has failed, or else the first that is in doubt.
    pub counterexample: Option<Counterexample>,
    pace: Pace,
    /// The fingerprints of the inputs that have been run.
    seen: HashSet<u64>,
}

impl Search<'_> {
    /// A doubt ends the fixtures, but a generated input may still show a failure.
    pub fn run(mut self, fixtures: &Selection, count: usize) -> Result<Findings> {
        let mut stored = Vec::from_iter(&fixtures.cases);
        stored.sort_by_cached_key(|stored| {
            Some(measure(&self.generator.boards(&stored.read().ok()?.input)?))
        });
        let mut stored = stored.into_iter();
        for stored in stored.by_ref() {
            let case = stored.read()?;
            // A user's reference is still asked: where the input is just N, it would never run.
            if self.reference.helper.is_none() {
                self.findings.seen.insert(fingerprint(&case.input));
            }
            if !self.passes(case, None)? {
                break;
            }
        }
        if self.findings.evidence.failed == 0 {
            self.run_generated(count)?;
        } else if miscount::has_suspects(self.judge.problem, &self.findings.history) {
            // The failure that was found stands, whatever becomes of these runs.
            let _ = self.count_small_boards(stored);
        }
        Ok(self.findings)
    }

    /// The first failure seldom tells one mistake from another, so the other small fixtures run too,
    /// for the hint alone, until one takes long.
    fn count_small_boards<'s>(&mut self, fixtures: impl Iterator<Item = &'s Stored>) -> Result<()> {
        let limits = Limits {
            time: self.judge.limits.time.min(TIME_FOR_A_HINT),
            ..self.judge.limits
        };
        for stored in fixtures {
            let case = stored.read()?;
            if self.judge.problem.largest_n(&case) > Some(variant::LARGEST) {
                continue;
            }
            let run = self.judge.program.run(&Request::new(&case.input, limits))?;
            if run.end != End::Success {
                break;
            }
            self.findings.history.add_counts(self.judge, &case, &run);
        }
        Ok(())
    }

    fn run_generated(&mut self, count: usize) -> Result<()> {
        let (mut repeated, mut unsettled, mut illegal) = (0, 0, Vec::new());
        // Until the reference has given some answer, its cases wait, with the doubt about it.
        let (mut waiting, mut silence, mut sizes_passed) = (Vec::new(), None, Vec::new());
        for (number, input) in (1..).zip(self.generator.inputs(count)) {
            let input = input?;
            if !self.findings.seen.insert(fingerprint(&input.text)) {
                repeated += 1;
                continue;
            }
            match self.reference.answer(&input.text)? {
                Expected::Output(expected) => {
                    silence = self
                        .reference
                        .silence(&expected)
                        .filter(|_| sizes_passed.is_empty());
                    let name = format!("generated_{number}");
                    waiting.push((
                        Case {
                            name,
                            path: None,
                            input: input.text,
                            expected,
                        },
                        input.size,
                    ));
                }
                Expected::Unsettled => unsettled += 1,
                Expected::Illegal => illegal.push(quote(&input.text)),
                Expected::TooSlow(why) => {
                    let passed = sizes_passed
                        .iter()
                        .filter(|&&size| size < input.size)
                        .max()
                        .ok_or(why)?;
                    let (limit, size) = (self.reference.limits.time.as_secs_f64(), input.size);
                    print(&report::note(&format!("it passed up to size {passed}. At size {size} the reference takes over {limit} s, so the run ends")));
                    break;
                }
            }
            if silence.is_none() {
                for (case, size) in waiting.drain(..) {
                    if !self.passes(case, Some(size))? {
                        return Ok(());
                    }
                    sizes_passed.push(size);
                }
            }
        }
        self.findings.evidence.doubts.extend(silence);

        let Some(generator) = &self.generator.helper else {
            return Ok(());
        };
        if repeated > count - count / 4 {
            let advice = "Seed its random numbers with its first argument";
            print(&report::note(&format!("{repeated} of the generator's {count} inputs were passed over as repeats. {advice}")));
        }
        let why = match illegal.first() {
            Some(input) => format!(
                "{} prints an input that the problem does not allow: {input}",
                generator.title
            ),
            None => format!(
                "the naive solver cannot settle an input of {}",
                generator.title
            ),
        };
        match illegal.len() + unsettled {
            0 => {}
            _ if sizes_passed.is_empty() => self
                .findings
                .evidence
                .doubts
                .push(format!("{why}, and no new input was run: mend it")),
            number => print(&report::note(&format!(
                "{why}. {number} inputs were passed over"
            ))),
        }
        Ok(())
    }

    fn passes(&mut self, case: Case, size: Option<usize>) -> Result<bool> {
        let Findings {
            evidence,
            peaks,
            history,
            counterexample,
            pace,
            ..
        } = &mut self.findings;
        terminal::progress(&format!(
            "{} passed; running case {}",
            evidence.passed, case.name
        ));
        let mut trial = self.judge.judge(&case)?;
        // The fixtures stand for a site's tests. The generated cases are many more.
        if size.is_none() {
            pace.add_up(self.judge, &mut trial);
        }
        peaks.add(&case.name, &trial.run);
        history.add(self.judge, &case, &trial);
        evidence.asked += 1;
        evidence.add(&trial);
        let has_passed = trial.failure.is_none();
        if !has_passed && (trial.doubt.is_none() || counterexample.is_none()) {
            *counterexample = Some(Counterexample { case, trial, size });
        }
        Ok(has_passed)
    }
}
