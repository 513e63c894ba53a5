//! Runs a candidate on a case, and gives the run its verdict.

use super::checker::Checker;
use super::compare::{are_close, compare, Leeway, USUAL_TOLERANCE};
use super::outcome::Evidence;
use super::trial::{bad_end, Call, Trial, EARLIER_CALL};
use super::{clues::Clues, doubts, other_system};
use crate::failure::{Failure, Verdict};
use crate::problem::{cases::Case, Problem};
use crate::program::supervisor::{End, Run};
use crate::program::{system, Limits, Program, Request};
use crate::queens::{answer, formats::Format};
use crate::Result;

/// The judge, set up for one candidate on one problem.
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    pub limits: Limits,
    /// The user's, in place of the problem's rule.
    pub checker: Option<Checker>,
    /// The absolute or relative error that a number of the output may have.
    pub tolerance: Option<f64>,
}

impl Judge<'_> {
    /// Where the site counts reserved memory, the first try has a cap on that. A crash under the
    /// cap settles nothing, so the case then runs without it.
    pub fn judge(&self, case: &Case) -> Result<Trial> {
        let is_capped = self.caps_reserved();
        let mut trial = self.in_each_call(case, is_capped)?;
        let needs_no_cap = is_capped && matches!(trial.run.end, End::Crash(_));
        if needs_no_cap {
            trial = self.in_each_call(case, false)?;
        }
        if let Some(doubt) = self
            .doubt_of_a_pass(&trial.run, needs_no_cap)
            .filter(|_| trial.failure.is_none())
        {
            trial.failure = Some(Failure::new(Verdict::InDoubt, doubt.clone()));
            trial.doubt = Some(doubt);
        }
        Ok(trial)
    }

    /// The runs that `judge` would make first, under other `limits`. Each `lane` has a folder of its own.
    pub fn run_in_lane(&self, case: &Case, lane: usize, limits: Limits) -> Result<Vec<Run>> {
        let calls = [Call::Alone, Call::AfterEarlier].into_iter();
        let caps_reserved = self.caps_reserved();
        let run = |call| {
            self.program.run(&Request {
                lane,
                limits,
                caps_reserved,
                ..self.request(case, call)
            })
        };
        calls
            .take(1 + usize::from(self.has_earlier_call()))
            .map(run)
            .collect()
    }

    /// The trial of those `runs`, if they pass.
    pub fn pass(&self, case: &Case, runs: Vec<Run>) -> Option<Trial> {
        let passes = |run: &Run| {
            run.end == End::Success
                && self.doubt_of_a_pass(run, false).is_none()
                && matches!(self.check(case, &run.stdout), Ok(None))
        };
        let run = runs.iter().all(passes).then(|| runs.into_iter().next())??;
        Some(Trial {
            run,
            failure: None,
            doubt: None,
            call: Call::Alone,
        })
    }

    fn caps_reserved(&self) -> bool {
        let source = self.program.source.as_ref();
        system::IS_LINUX && source.is_some_and(|source| source.rule.counts_reserved)
    }

    fn has_earlier_call(&self) -> bool {
        self.problem.site.keeps_state && self.program.is_function()
    }

    /// Why a right answer may still fail on the site.
    fn doubt_of_a_pass(&self, run: &Run, reserves_too_much: bool) -> Option<String> {
        let (site, limit) = (self.problem.site, self.limits.memory >> 20);
        let counts = format!(
            "{} seems to count memory that is reserved, even if it is never used",
            site.name
        );
        if reserves_too_much {
            Some(format!("your program reserves more than {limit} MB. {counts}, such as unused parts of arrays: make your arrays smaller"))
        } else if run.memory + run.reserved_for_recursion > self.limits.memory {
            let reserved = run.reserved_for_recursion >> 20;
            Some(format!("PyPy reserves {reserved} MB for your recursion limit, and the memory limit is {limit} MB. {counts}: lower the number in sys.setrecursionlimit, or remove that line"))
        } else if site.caps_prints && self.program.is_function() && run.has_printed_much {
            Some(format!("your function prints over 1 MB in one call, and {} fails a function that prints too much: remove the prints", site.name))
        } else {
            None
        }
    }

    /// The case alone, and after the earlier call if the site keeps state.
    fn in_each_call(&self, case: &Case, caps_reserved: bool) -> Result<Trial> {
        let run = |call| {
            self.program.run(&Request {
                caps_reserved,
                ..self.request(case, call)
            })
        };
        let alone = self.trial(case, run(Call::Alone)?, Call::Alone)?;
        if alone.failure.is_some() || !self.has_earlier_call() {
            return Ok(alone);
        }
        let after = self.trial(case, run(Call::AfterEarlier)?, Call::AfterEarlier)?;
        if after.failure.is_none() {
            return Ok(alone);
        }
        match run(Call::Earlier)? {
            earlier if earlier.end == End::Success => Ok(after),
            earlier => self.trial(case, earlier, Call::Earlier),
        }
    }

    pub fn request<'a>(&self, case: &'a Case, call: Call) -> Request<'a> {
        let input = if call == Call::Earlier {
            EARLIER_CALL.as_bytes()
        } else {
            &case.input
        };
        Request {
            earlier_call: (call == Call::AfterEarlier).then_some(EARLIER_CALL),
            expected_length: case.expected.len(),
            ..Request::new(input, self.limits)
        }
    }

    pub fn clues<'a>(&'a self, verdict: Verdict, run: &'a Run, call: Call) -> Clues<'a> {
        Clues {
            problem: self.problem,
            source: self.program.source.as_ref(),
            verdict,
            messages: &run.stderr,
            run: Some(run),
            call,
        }
    }

    fn trial(&self, case: &Case, run: Run, call: Call) -> Result<Trial> {
        let failure = match bad_end(&run, self.limits) {
            None => self.check(case, &run.stdout)?,
            failure => failure,
        };
        let doubt = failure.as_ref().and_then(|failure| match failure.verdict {
            Verdict::InDoubt => failure.reason.lines().next().map(String::from),
            Verdict::RuntimeError
                if other_system::lacks_stack(&self.program, &run, &self.request(case, call)) =>
            {
                Some(other_system::SMALL_STACK.to_string())
            }
            verdict => doubts::about(&self.clues(verdict, &run, call)),
        });
        Ok(Trial {
            run,
            failure,
            doubt,
            call,
        })
    }

    /// What is wrong with an `output`, by the user's checker or else by the problem's rule.
    pub fn check(&self, case: &Case, output: &str) -> Result<Option<Failure>> {
        Ok(match (&self.checker, self.problem.format()) {
            (Some(checker), _) => checker.check(case, output)?,
            (None, Some(format)) if format.takes_any_answer() => {
                check_by_format(format, case, output).err()
            }
            (None, _) => self.compare(case, output),
        })
    }

    fn compare(&self, case: &Case, output: &str) -> Option<Failure> {
        let with = |leeway: Option<Leeway>| {
            compare(self.problem.site.comparison, leeway, &case.expected, output)
        };
        let diff = match self.tolerance {
            Some(most) => with(Some(&|a, b| are_close(a, b, most))).err()?,
            None => with(None).err()?,
        };
        let is_near =
            |a: &str, b: &str| a.contains(['.', 'e', 'E']) && are_close(a, b, USUAL_TOLERANCE);
        let differs_by_little =
            || with(Some(&is_near)).is_ok() && with(Some(&|_, _| false)).is_err();
        let doubt = match &self.problem.header.unknown_checker {
            Some(name) => format!("the output differs, and the header's checker {name:?} is not a source file or a known format: fix or remove that line"),
            None if self.tolerance.is_none() && differs_by_little() => {
                format!("only real numbers differ, and only a little: if the problem allows an error, give --tolerance {USUAL_TOLERANCE:e}")
            }
            None => {
                let input = String::from_utf8_lossy(&case.input);
                let format = self.problem.format();
                return Some(match format.and_then(|format| Some((format, format.read_input(&input).ok()?))) {
                    Some((format, boards)) => answer::locate(format, &boards, &case.expected, output, diff),
                    None => Failure::wrong(diff),
                });
            }
        };
        Some(Failure::new(Verdict::InDoubt, format!("{doubt}\n{diff}")))
    }

    /// The `evidence` of its cases, with the checks that were not made and a checker not proved.
    pub fn conclude(&self, mut evidence: Evidence) -> Evidence {
        evidence.doubts.extend(self.program.skipped_checks());
        evidence.doubts.extend(
            self.program
                .source
                .iter()
                .filter_map(other_system::doubt_of_a_pass),
        );
        if let (1.., Some(doubt)) = (
            evidence.passed,
            self.checker.as_ref().and_then(Checker::doubt),
        ) {
            evidence.unsettled += std::mem::take(&mut evidence.passed);
            evidence.doubts.push(doubt);
        }
        evidence
    }
}

/// Where any valid answer passes, the format checks it.
fn check_by_format(
    format: &dyn Format,
    case: &Case,
    output: &str,
) -> std::result::Result<(), Failure> {
    let bad_fixture = |why| {
        let reason = format!("bad fixture: {}.{why}: fix it", case.name);
        Failure::new(Verdict::InDoubt, reason)
    };
    let boards = format
        .read_input(&String::from_utf8_lossy(&case.input))
        .map_err(|why| bad_fixture(format!("in: {why}")))?;
    answer::check(format, &boards, &case.expected, output).map_err(|failure| {
        match failure.verdict {
            Verdict::InDoubt => bad_fixture(format!("out {}", failure.reason)),
            _ => failure,
        }
    })
}
