//! Gives one run of a program its verdict.

use crate::problem::{cases::Case, Problem};
use crate::program::supervisor::{self, End, Launch, Run};
use crate::program::{Limits, Program, Request, OUTPUT_ALLOWANCE};
use crate::queens::answer;
use crate::terminal::quoted;
pub use crate::verdict::failure::{Failure, Verdict};
use crate::workspace::Scratch;
use crate::Result;

/// A judge that keeps state has made other calls before. This one stands for them.
pub const EARLIER_CALL: &str = "4";

/// A program, on a problem, under limits.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub limits: Limits,
    /// The user's command, in place of the problem's rule.
    pub checker: Option<&'a str>,
}

impl Trial<'_> {
    pub fn judge(&self, case: &Case) -> Result<(Run, Option<Failure>)> {
        let shares_process = self.problem.site.keeps_state && self.program.is_function();
        let (mut run, failure) = self.attempt(case, shares_process)?;
        if failure.is_some() && shares_process {
            match self.attempt(case, false)? {
                (_, None) => run.had_earlier_call = true,
                alone => return Ok(alone),
            }
        }
        Ok((run, failure))
    }

    pub fn request<'a>(&self, case: &'a Case, shares_process: bool) -> Request<'a> {
        Request {
            input: &case.input,
            earlier_call: shares_process.then_some(EARLIER_CALL),
            limits: self.limits,
            expected_length: case.expected.len(),
        }
    }

    fn attempt(&self, case: &Case, shares_process: bool) -> Result<(Run, Option<Failure>)> {
        let run = self.program.run(&self.request(case, shares_process))?;
        let (seconds, megabytes) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
        let failure = match &run.end {
            End::Success => self.check(case, &run.stdout)?,
            End::Crash(status) => fail(Verdict::RuntimeError, status.clone()),
            End::TimeLimit => fail(Verdict::TimeLimit, format!("stopped after {seconds} s")),
            End::MemoryLimit => fail(
                Verdict::MemoryLimit,
                format!("it took more than {megabytes} MB"),
            ),
            End::OutputLimit => {
                let why = format!(
                    "stopped at {} MB more than expected",
                    OUTPUT_ALLOWANCE >> 20
                );
                fail(Verdict::OutputLimit, why)
            }
        };
        Ok((run, failure))
    }

    fn check(&self, case: &Case, output: &str) -> Result<Option<Failure>> {
        if let Some(checker) = self.checker {
            return ask_checker(checker, case, output);
        }
        let input = String::from_utf8_lossy(&case.input);
        let boards = (self.problem.format()).map(|format| (format, format.read_input(&input)));
        Ok(match boards {
            Some((format, Err(why))) if format.takes_any_answer() => {
                fail(Verdict::BadFixture, format!("{}.in: {why}", case.name))
            }
            Some((format, Ok(boards))) if format.takes_any_answer() => {
                let mut failure = answer::check(format, &boards, &case.expected, output).err();
                if let Some(bad) = failure
                    .as_mut()
                    .filter(|f| f.verdict == Verdict::BadFixture)
                {
                    bad.reason = format!("{}.out {}", case.name, bad.reason);
                }
                failure
            }
            _ => {
                let diff = self.problem.site.comparison.check(&case.expected, output);
                diff.err().map(Failure::wrong).map(|diff| match boards {
                    Some((format, Ok(boards))) => {
                        answer::locate(format, &boards, &case.expected, output, diff)
                    }
                    _ => diff,
                })
            }
        })
    }
}

fn fail(verdict: Verdict, why: String) -> Option<Failure> {
    Some(Failure::new(verdict, why))
}

/// Runs `COMMAND input actual expected`, as oj does.
fn ask_checker(command: &str, case: &Case, output: &str) -> Result<Option<Failure>> {
    let (scratch, mut line) = (Scratch::new()?, command.trim().to_string());
    for (file, text) in [
        ("input", &*case.input),
        ("actual", output.as_bytes()),
        ("expected", case.expected.as_bytes()),
    ] {
        line += &format!(" {}", quoted(&scratch.write(file, text)?.to_string_lossy()));
    }
    let run = supervisor::run(
        Launch::Shell(&line),
        &scratch.write("empty", "")?,
        Limits::default(),
        None,
    )?;
    let said = Program::Command(line).excerpt(&(run.stdout + "\n" + &run.stderr));
    let cannot_start = |status: &str| status.ends_with(": 126") || status.ends_with(": 127");
    match run.end {
        End::Success => Ok(None),
        End::Crash(status) if cannot_start(&status) => {
            Err(format!("cannot run the checker: {}", said.join(" ")))
        }
        End::Crash(status) => Ok(fail(
            Verdict::WrongAnswer,
            format!("the checker rejects it ({status})\n{}", said.join("\n")),
        )),
        _ => Err("the checker went past the default limits of time or memory".to_string()),
    }
}
