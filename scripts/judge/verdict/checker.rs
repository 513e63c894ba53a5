//! A user's checker. Its word counts only once it has passed a right output and rejected a wrong one.

use super::helper::Helper;
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::program::{messages, supervisor::End, Limits, Request};
use crate::Result;
use std::cell::Cell;

/// Some cases may take any answer, so the outputs of up to this many are spoiled.
const MOST_CASES_SPOILED: usize = 30;

/// A checker that only trips over a spoiled output has proved nothing, unless it says `raise`.
#[rustfmt::skip]
const TRIPS: [&str; 11] = [
    "IndexError", "KeyError", "ValueError", "StopIteration", "OutOfBounds", "NoSuchElement", "NumberFormat",
    "NullPointer", "out of bounds", "::unwrap()", "SIGSEGV",
];
/// A wrong output may crash a checker, but seldom in these ways.
#[rustfmt::skip]
const OWN_BUGS: [&str; 6] = [
    "NameError:", "ReferenceError:", "ImportError:", "ModuleNotFoundError:", "AttributeError:", "TypeError:",
];

pub struct Checker {
    helper: Helper,
    cases_spoiled: Cell<usize>,
    has_rejected_a_spoiled_output: Cell<bool>,
}

enum Answer {
    Passes,
    /// With its status and its words.
    Rejects(String),
    /// It does neither, as this says.
    Unclear(&'static str),
}

impl Checker {
    pub fn new(helper: Helper) -> Self {
        Self {
            helper,
            cases_spoiled: Cell::new(0),
            has_rejected_a_spoiled_output: Cell::new(false),
        }
    }

    pub fn check(&self, case: &Case, output: &str) -> Result<Option<Failure>> {
        let untrusted = |what: &str| {
            Ok(Some(Failure::new(
                Verdict::InDoubt,
                format!("{} {what}", self.helper.title),
            )))
        };
        // A checker that crashes looks like one that rejects.
        match self.ask(case, &case.expected)? {
            Answer::Passes => self.try_spoiled_outputs(case)?,
            Answer::Rejects(said) => {
                return untrusted(&format!(
                    "rejects the expected output itself: mend one of the two\n{said}"
                ))
            }
            Answer::Unclear(what) => return untrusted(what),
        }
        if output == case.expected {
            return Ok(None);
        }
        let is_shorter =
            output.split_whitespace().count() < case.expected.split_whitespace().count();
        match self.ask(case, output)? {
            // A checker that compares the words in pairs passes an output that just ends early.
            Answer::Passes if is_shorter && matches!(self.ask(case, "")?, Answer::Passes) => {
                untrusted(
                    "passes an empty output too: make it check that none of the answer is missing",
                )
            }
            Answer::Passes => Ok(None),
            Answer::Rejects(said) => Ok(Some(Failure::wrong(format!(
                "the checker rejects it {said}"
            )))),
            Answer::Unclear(what) => untrusted(what),
        }
    }

    /// Why the outputs that it has passed may yet be wrong.
    pub fn doubt(&self) -> Option<String> {
        let title = &self.helper.title;
        let doubt = format!("{title} passes spoiled outputs too, so its word does not count: make it reject with status 1, or by an assertion");
        (!self.has_rejected_a_spoiled_output.get()).then_some(doubt)
    }

    fn try_spoiled_outputs(&self, case: &Case) -> Result<()> {
        let cases = self.cases_spoiled.replace(self.cases_spoiled.get() + 1);
        if cases >= MOST_CASES_SPOILED || self.has_rejected_a_spoiled_output.get() {
            return Ok(());
        }
        let trips =
            |said: &str| TRIPS.iter().any(|trip| said.contains(trip)) && !said.contains("raise ");
        for output in spoiled(&case.expected) {
            if matches!(self.ask(case, &output)?, Answer::Rejects(said) if !trips(&said)) {
                self.has_rejected_a_spoiled_output.set(true);
                break;
            }
        }
        Ok(())
    }

    /// Runs `CHECKER input actual expected`, as oj does.
    fn ask(&self, case: &Case, output: &str) -> Result<Answer> {
        let files = [
            ("input", &*case.input),
            ("actual", output.as_bytes()),
            ("expected", case.expected.as_bytes()),
        ];
        let program = &self.helper.program;
        let run = program.run(&Request {
            files: &files,
            ..Request::new(b"", Limits::default())
        })?;
        let said = messages::excerpt(program.source.as_ref(), &(run.stdout + "\n" + &run.stderr))
            .join("\n");
        let says_wrong = said.split([' ', ':', '\n']).next() == Some("WA")
            || said.to_lowercase().starts_with("wrong answer");
        Ok(match run.end {
            End::Success if says_wrong => Answer::Unclear(
                "calls an answer wrong, but ends with status 0: make it reject with another status",
            ),
            End::Success => Answer::Passes,
            End::Crash(_) if OWN_BUGS.iter().any(|bug| run.stderr.contains(bug)) => {
                Answer::Unclear("crashes on a mistake of its own, such as an unknown name: run it by hand, and mend it")
            }
            // On Windows, a failed assertion has this status too.
            End::Crash(status) if status.ends_with(": 3") && !said.contains("Assertion") => {
                Answer::Unclear("ends with status 3, by which testlib blames the checker or the expected output: mend that")
            }
            End::Crash(status) => Answer::Rejects(format!("({status})\n{said}")),
            _ => {
                Answer::Unclear("goes past the default limits of time or memory: make it take less")
            }
        })
    }
}

/// Copies of `expected` with another last word, which is wrong by a little or past any tolerance.
/// All before it stays, so each keeps its shape, and a checker cannot reject it for that alone.
fn spoiled(expected: &str) -> impl Iterator<Item = String> + '_ {
    let text = expected.trim_end();
    let (start, word) = text.split_at(text.trim_end_matches(|c: char| !c.is_whitespace()).len());
    let others = match word.parse::<f64>() {
        Ok(x) => Vec::from(
            [x + 1.0, x - 1.0, 0.0, -x - 1.0, 2.0 * x + 1_000_003.0].map(|x| x.to_string()),
        ),
        Err(_) => {
            let (letters, length) = (word.chars(), word.chars().count());
            let rotated = letters.cycle().skip(1).take(length).collect();
            vec![rotated, "x".repeat(length.max(1)), "z".repeat(length)]
        }
    };
    others
        .into_iter()
        .map(move |other| format!("{start}{other}{}", &expected[text.len()..]))
}
