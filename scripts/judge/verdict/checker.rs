//! A user's checker. Its word counts only once it has passed a right output and rejected a wrong one.

use super::{helper::Helper, rejection, spoil::spoiled};
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::program::{messages, supervisor::End, Limits, Request};
use crate::Result;
use std::cell::{Cell, RefCell};

/// Some cases may take any answer, so the outputs of up to this many are spoiled.
const MOST_CASES_SPOILED: usize = 30;
/// How many characters of one are shown.
const SHOWN: usize = 60;

/// A wrong output may crash a checker, but seldom in these ways.
#[rustfmt::skip]
const OWN_BUGS: [&str; 6] = [
    "NameError:", "ReferenceError:", "ImportError:", "ModuleNotFoundError:", "AttributeError:", "TypeError:",
];

pub struct Checker {
    helper: Helper,
    cases_spoiled: Cell<usize>,
    has_rejected_a_spoiled_output: Cell<bool>,
    /// The last that it has passed.
    spoiled_output: RefCell<Option<String>>,
}

enum Answer {
    Passes,
    /// With its status and its words.
    Rejects(String),
    /// The same, where it did not mean to.
    Crashes(String),
    /// It does none of these, as this says.
    Unclear(&'static str),
}

impl Checker {
    pub fn new(helper: Helper) -> Self {
        Self {
            helper,
            cases_spoiled: Cell::new(0),
            has_rejected_a_spoiled_output: Cell::new(false),
            spoiled_output: RefCell::new(None),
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
            Answer::Rejects(said) | Answer::Crashes(said) => {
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
            Answer::Crashes(_) if !self.has_rejected_a_spoiled_output.get() => {
                untrusted("crashes on this output, and has rejected no spoiled one: make it reject with status 1, or by an assertion")
            }
            Answer::Rejects(said) | Answer::Crashes(said) => Ok(Some(Failure::wrong(format!(
                "the checker rejects it {said}"
            )))),
            Answer::Unclear(what) => untrusted(what),
        }
    }

    /// Why the outputs that it has passed may yet be wrong.
    pub fn doubt(&self) -> Option<String> {
        let seen = match &*self.spoiled_output.borrow() {
            Some(output) => format!("passes spoiled outputs too, such as {}", quote_end(output)),
            None => "only crashes on spoiled outputs".to_string(),
        };
        let title = &self.helper.title;
        let doubt = format!("{title} {seen}, so its word does not count: make it reject with status 1, or by an assertion");
        (!self.has_rejected_a_spoiled_output.get()).then_some(doubt)
    }

    fn try_spoiled_outputs(&self, case: &Case) -> Result<()> {
        let cases = self.cases_spoiled.replace(self.cases_spoiled.get() + 1);
        if cases >= MOST_CASES_SPOILED || self.has_rejected_a_spoiled_output.get() {
            return Ok(());
        }
        for output in spoiled(&case.expected) {
            match self.ask(case, &output)? {
                Answer::Rejects(_) => {
                    self.has_rejected_a_spoiled_output.set(true);
                    break;
                }
                Answer::Passes => *self.spoiled_output.borrow_mut() = Some(output),
                _ => {}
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
        let request = Request {
            files: &files,
            ..Request::new(b"", Limits::default())
        };
        let run = program.run(&request)?;
        let said = format!("{}\n{}", run.stdout, run.stderr);
        let said = messages::excerpt(program.source.as_ref(), &said).join("\n");
        let says_wrong = said.split([' ', ':', '\n']).next() == Some("WA")
            || said.to_lowercase().starts_with("wrong answer");
        Ok(match &run.end {
            End::Success if says_wrong => Answer::Unclear(
                "calls an answer wrong, but ends with status 0: make it reject with another status",
            ),
            End::Success => Answer::Passes,
            // On Windows, a failed assertion has this status too.
            End::Crash(status) if status.code() == Some(3) && !said.contains("Assertion") => {
                Answer::Unclear("ends with status 3, by which testlib blames the checker or the expected output: mend that")
            }
            End::Crash(status) if rejection::is_meant(program, &run, &request) => {
                Answer::Rejects(format!("({status})\n{said}"))
            }
            End::Crash(_) if OWN_BUGS.iter().any(|bug| run.stderr.contains(bug)) => {
                Answer::Unclear("crashes on a mistake of its own, such as an unknown name: run it by hand, and mend it")
            }
            End::Crash(status) => Answer::Crashes(format!("({status})\n{said}")),
            _ => {
                Answer::Unclear("goes past the default limits of time or memory: make it take less")
            }
        })
    }
}

/// The end of an `output`, which is where it has been spoiled.
fn quote_end(output: &str) -> String {
    let output = output.trim_end();
    match output.char_indices().nth_back(SHOWN) {
        Some((cut, _)) => format!("...{:?}", &output[cut..]),
        None => format!("{output:?}"),
    }
}
