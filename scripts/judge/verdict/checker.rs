//! Says whether an output is right: by the problem's own rule, or by a user's checker.

use super::compare::compare;
use crate::failure::{Failure, Verdict};
use crate::problem::{cases::Case, Problem};
use crate::program::{messages, supervisor::End, system, Limits, Program, Request};
use crate::queens::answer;
use crate::Result;

/// Where any valid answer passes, the format checks it. Elsewhere the site compares texts.
pub fn by_rule(problem: &Problem, case: &Case, output: &str) -> std::result::Result<(), Failure> {
    let compare = || compare(problem.site.comparison, &case.expected, output);
    let Some(format) = problem.format() else {
        return compare().map_err(Failure::wrong);
    };
    let boards = || format.read_input(&String::from_utf8_lossy(&case.input));
    if !format.takes_any_answer() {
        return compare().map_err(|diff| match boards() {
            Ok(boards) => answer::locate(format, &boards, &case.expected, output, diff),
            Err(_) => Failure::wrong(diff),
        });
    }
    let bad_fixture = |why| Failure::new(Verdict::BadFixture, format!("{}.{why}", case.name));
    let boards = boards().map_err(|why| bad_fixture(format!("in: {why}")))?;
    match answer::check(format, &boards, &case.expected, output) {
        Err(failure) if failure.verdict == Verdict::BadFixture => {
            Err(bad_fixture(format!("out {}", failure.reason)))
        }
        checked => checked,
    }
}

/// A source file that crashes looks like one that rejects, so it is also asked of the right answer.
pub fn by_checker(checker: &Program, case: &Case, output: &str) -> Result<Option<Failure>> {
    let Some(rejection) = ask(checker, case, output)? else {
        return Ok(None);
    };
    if let Some(source) = &checker.source {
        if let Some(rejection) = ask(checker, case, &case.expected)? {
            let reason = format!(
                "the checker {} rejects the expected output itself {rejection}",
                source.name
            );
            return Ok(Some(Failure::new(Verdict::BadFixture, reason)));
        }
    }
    Ok(Some(Failure::wrong(format!(
        "the checker rejects it {rejection}"
    ))))
}

/// Runs `CHECKER input actual expected`, as oj does. A rejection is its status and its words.
fn ask(checker: &Program, case: &Case, output: &str) -> Result<Option<String>> {
    let files = [
        ("input", &*case.input),
        ("actual", output.as_bytes()),
        ("expected", case.expected.as_bytes()),
    ];
    let run = checker.run(&Request {
        files: &files,
        ..Request::new(b"", Limits::default())
    })?;
    let said = messages::excerpt(checker.source.as_ref(), &(run.stdout + "\n" + &run.stderr));
    let cannot_start = |status: &str| system::CANNOT_START.iter().any(|end| status.ends_with(end));
    match run.end {
        End::Success => Ok(None),
        End::Crash(status) if cannot_start(&status) => {
            Err(format!("cannot run the checker: {}", said.join(" ")))
        }
        End::Crash(status) => Ok(Some(format!("({status})\n{}", said.join("\n")))),
        _ => Err("the checker went past the default limits of time or memory".to_string()),
    }
}
