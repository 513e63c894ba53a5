//! A user's checker. Its word counts only once it has passed a right output and rejected a wrong one.

use super::helper::Helper;
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::program::{messages, supervisor::End, system, Limits, Request};
use crate::Result;
use std::cell::Cell;

/// Some cases may take any answer, so the outputs of up to this many are spoiled.
const MOST_CASES_SPOILED: usize = 30;

/// What becomes of each number of an output, to make it wrong past any tolerance. The output keeps
/// its shape, since a checker that rejects nothing may still crash on junk.
const SPOILERS: [fn(f64) -> f64; 3] = [
    |number| 2.0 * number.round() + 3.0,
    |number| -number.round() - 1.0,
    |_| 1_000_003.0,
];

/// A wrong output may crash a checker, but not in these ways.
const OWN_BUGS: [&str; 4] = [
    "NameError:",
    "ReferenceError:",
    "ImportError:",
    "ModuleNotFoundError:",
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
                Verdict::BadFixture,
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
        let doubt = format!("{title} passes spoiled outputs too, so its word does not count: make it reject with a status other than 0");
        (!self.has_rejected_a_spoiled_output.get()).then_some(doubt)
    }

    fn try_spoiled_outputs(&self, case: &Case) -> Result<()> {
        let cases = self.cases_spoiled.replace(self.cases_spoiled.get() + 1);
        for spoiler in SPOILERS {
            if cases < MOST_CASES_SPOILED && !self.has_rejected_a_spoiled_output.get() {
                let answer = self.ask(case, &spoiled(&case.expected, spoiler))?;
                self.has_rejected_a_spoiled_output
                    .set(matches!(answer, Answer::Rejects(_)));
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
        let cannot_start =
            |status: &str| system::CANNOT_START.iter().any(|end| status.ends_with(end));
        Ok(match run.end {
            End::Success if says_wrong => Answer::Unclear(
                "calls an answer wrong, but ends with status 0: make it reject with another status",
            ),
            End::Success => Answer::Passes,
            End::Crash(status) if cannot_start(&status) => {
                return Err(format!(
                    "cannot run the checker: {}",
                    said.replace('\n', " ")
                ))
            }
            End::Crash(_) if OWN_BUGS.iter().any(|bug| run.stderr.contains(bug)) => {
                Answer::Unclear("crashes on a mistake of its own, such as an unknown name: run it by hand, and mend it")
            }
            End::Crash(status) => Answer::Rejects(format!("({status})\n{said}")),
            _ => {
                Answer::Unclear("goes past the default limits of time or memory: make it take less")
            }
        })
    }
}

/// `expected` with other numbers, and with other words of the same length.
fn spoiled(expected: &str, spoiler: fn(f64) -> f64) -> String {
    let spoil = |piece: &str| {
        let (word, space) = piece.split_at(piece.trim_end().len());
        let letter = if word.starts_with('x') { "z" } else { "x" };
        match word.parse::<f64>() {
            Ok(number) => format!("{}{space}", spoiler(number)),
            Err(_) => letter.repeat(word.chars().count()) + space,
        }
    };
    match expected.trim() {
        "" => format!("{}\n", spoiler(0.0)),
        _ => expected
            .split_inclusive(char::is_whitespace)
            .map(spoil)
            .collect(),
    }
}
