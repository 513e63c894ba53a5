//! A user's checker. It is trusted only after it has passed a right output and rejected a wrong one.
//! This goes by how it behaves: its source is not read.

use super::helper::Helper;
use super::wrong_outputs::{self, WrongOutputs};
use crate::failure::{Failure, Verdict};
use crate::problem::{cases::Case, pattern::fits};
use crate::program::{messages, supervisor::End, Limits, Request};
use crate::Result;
use std::sync::{Mutex, MutexGuard};

/// Some cases may take any answer, so the outputs of up to this many are made wrong.
const MOST_CASES_TRIED: usize = 30;
/// How many characters of a wrong output are shown.
const SHOWN: usize = 60;
const HOW_TO_REJECT: &str = "make it exit with status 1 for a wrong answer";

/// How Python, Java, Node.js, Rust, C and C++ report a crash. A pattern fits a line.
#[rustfmt::skip]
const CRASH_REPORTS: [&str; 8] = [
    "Traceback (most recent call last)*", "Exception in thread *", "    at *:*:*", "thread *panicked at *", "Error: * { *",
    "terminate called *", "*terminating *uncaught exception*", "Assertion failed*",
];

pub struct Checker {
    helper: Helper,
    trust: Mutex<Trust>,
}

#[derive(Default)]
struct Trust {
    cases_tried: usize,
    /// Known once it has rejected the wrong outputs of a case.
    rejects_by: Option<Way>,
    /// The last wrong output that it has passed.
    wrongly_passed: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    ExitStatus,
    /// As with `assert`, `raise` or `abort`.
    Crash,
}

enum Answer {
    Passes,
    /// With its status and its words.
    Rejects(Way, String),
    /// It does neither, as this says.
    Unclear(&'static str),
}

impl Checker {
    pub fn new(helper: Helper) -> Self {
        Self {
            helper,
            trust: Mutex::default(),
        }
    }

    fn trust(&self) -> MutexGuard<'_, Trust> {
        self.trust.lock().expect("no holder panics")
    }

    pub fn check(&self, case: &Case, output: &str) -> Result<Option<Failure>> {
        let untrusted = |what: &str| {
            let reason = format!("{} {what}", self.helper.title);
            Ok(Some(Failure::new(Verdict::InDoubt, reason)))
        };
        match self.ask(case, &case.expected)? {
            Answer::Passes => self.learn_how_it_rejects(case)?,
            Answer::Rejects(_, said) => {
                return untrusted(&format!(
                    "rejects the expected output itself: fix the checker or the expected output\n{said}"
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
                untrusted("accepts an empty output too: make it check that the answer is complete")
            }
            Answer::Passes => Ok(None),
            Answer::Rejects(Way::Crash, said) if self.trust().rejects_by != Some(Way::Crash) => {
                untrusted(&format!("crashes on this output: {HOW_TO_REJECT}\n{said}"))
            }
            Answer::Rejects(_, said) => Ok(Some(Failure::wrong(format!(
                "the checker rejects it {said}"
            )))),
            Answer::Unclear(what) => untrusted(what),
        }
    }

    /// Why the outputs that it has passed may yet be wrong.
    pub fn doubt(&self) -> Option<String> {
        let trust = self.trust();
        let seen = match &trust.wrongly_passed {
            Some(output) => format!(
                "also accepts outputs that we made wrong on purpose, such as {}",
                quote_end(output)
            ),
            None => "did not reject the outputs that we made wrong on purpose".to_string(),
        };
        let doubt = format!(
            "{} {seen}. So it is not trusted: {HOW_TO_REJECT}",
            self.helper.title
        );
        trust.rejects_by.is_none().then_some(doubt)
    }

    /// One exit status is proof enough. A crash may be a bug, so it must come for each output that
    /// is clearly wrong.
    fn learn_how_it_rejects(&self, case: &Case) -> Result<()> {
        let mut trust = self.trust();
        trust.cases_tried += 1;
        if trust.cases_tried > MOST_CASES_TRIED || trust.rejects_by.is_some() {
            return Ok(());
        }
        for WrongOutputs { close, clear } in wrong_outputs::of(&case.expected) {
            let mut crashes = 0;
            for (index, output) in clear.iter().chain(&close).enumerate() {
                match self.ask(case, output)? {
                    Answer::Rejects(Way::ExitStatus, _) => {
                        trust.rejects_by = Some(Way::ExitStatus);
                        return Ok(());
                    }
                    Answer::Rejects(Way::Crash, _) => crashes += usize::from(index < clear.len()),
                    Answer::Passes => trust.wrongly_passed = Some(output.clone()),
                    Answer::Unclear(_) => {}
                }
            }
            if crashes > 0 && crashes == clear.len() {
                trust.rejects_by = Some(Way::Crash);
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
        let is_crash_report = |line: &str| CRASH_REPORTS.iter().any(|report| fits(report, line));
        let has_crashed = !run.has_exited() || run.stderr.lines().any(is_crash_report);
        Ok(match &run.end {
            End::Success if says_wrong => Answer::Unclear(
                "says that an answer is wrong, but exits with status 0: make it exit with status 1",
            ),
            End::Success => Answer::Passes,
            End::Crash(status) if has_crashed => Answer::Rejects(Way::Crash, format!("({status})\n{said}")),
            End::Crash(status) if status.code() == Some(3) => Answer::Unclear(
                "exits with status 3, which means that the checker or the expected output is wrong: fix that",
            ),
            End::Crash(status) => Answer::Rejects(Way::ExitStatus, format!("({status})\n{said}")),
            _ => Answer::Unclear("needs more than the default time or memory limit: make it use less"),
        })
    }
}

/// The end of an `output`, which is where it was made wrong.
fn quote_end(output: &str) -> String {
    let output = output.trim_end();
    match output.char_indices().nth_back(SHOWN) {
        Some((cut, _)) => format!("...{:?}", &output[cut..]),
        None => format!("{output:?}"),
    }
}
