//! `test.sh --input`: runs one input, shows all that comes of it, and judges it if that can be done.

use crate::advice::explain::explain;
use crate::commands::options::Options;
use crate::commands::report;
use crate::commands::trials::{Step, Trials};
use crate::problem::cases::{self, Case, Selection, LARGEST_INPUT};
use crate::problem::Problem;
use crate::program::{messages, shell, supervisor::End, supervisor::Run, Request};
use crate::terminal::{self, shortened};
use crate::verdict::reference::{Expected, Reference};
use crate::verdict::{judge::Judge, outcome::Evidence, trial::bad_end};
use crate::{workspace, workspace::cannot, Result};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

const MOST_LINES: usize = 200;
const WIDEST_LINE: usize = 2000;

/// The input in a file, or in stdin for `-`. On a problem of the catalogue, a legal one is laid out
/// as its site would send it.
pub fn read(file: &str, problem: &Problem) -> Result<Case> {
    let (path, mut input) = (
        Path::new(if file == "-" { "stdin" } else { file }),
        Vec::new(),
    );
    let stream: Box<dyn Read> = match file {
        "-" => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(cannot("read", path))?),
    };
    if file == "-" && io::stdin().is_terminal() {
        terminal::note("Type the input. Then press Ctrl-D, or on Windows Ctrl-Z and Enter.");
    }
    stream
        .take(LARGEST_INPUT as u64 + 1)
        .read_to_end(&mut input)
        .map_err(cannot("read", path))?;
    if input.len() > LARGEST_INPUT {
        return Err(format!(
            "expected at most {} MB of input",
            LARGEST_INPUT >> 20
        ));
    }
    let input = cases::as_sent(workspace::without_mark(input, path)?);
    let laid_out = problem
        .inputs
        .and_then(|ours| Some(ours.format.write_input(&ours.legal_boards(&input)?)));
    Ok(Case {
        name: "input".to_string(),
        path: Some(path.into()),
        input: laid_out.map_or(input, String::into_bytes),
        ..Case::default()
    })
}

pub fn try_out(
    judge: &Judge,
    name: &str,
    mut case: Case,
    options: &Options,
    say: &dyn Fn(&str),
) -> Result<Evidence> {
    let reference = options.reference_for(judge.problem)?;
    terminal::progress("finding the right answer");
    case.expected = match expected(judge, &reference, &case) {
        Ok(Ok(output)) => output,
        Ok(Err(doubt)) => {
            return only_run(judge, &case, say).and(Ok(Evidence::only_doubt(1, doubt)))
        }
        Err(broken_reference) => return only_run(judge, &case, say).and(Err(broken_reference)),
    };

    let (mut trials, mut last) = (Trials::new(judge, name, 1, say), None);
    trials.run([Ok(case)].into_iter(), |case, step| {
        last = Some((case, step));
        true
    })?;
    if let Some((case, Step::Ran(mut trial))) = last {
        show(judge, &mut trial.run, say);
        if let Some(failure) = &trial.failure {
            let details = explain(judge, &case, &trial, failure, &trials.history);
            let is_doubted = trial.doubt.is_some();
            say(&report::failure(
                failure.verdict,
                is_doubted,
                "this input",
                &details,
            ));
        }
    }
    trials.close_call().iter().for_each(|note| say(note));
    Ok(trials.evidence)
}

/// With no expected output there is no verdict, but the user still sees what the program does.
fn only_run(judge: &Judge, case: &Case, say: &dyn Fn(&str)) -> Result<()> {
    terminal::progress("running your program");
    let mut run = judge
        .program
        .run(&Request::new(&case.input, judge.limits))?;
    show(judge, &mut run, say);
    if let Some(failure) = bad_end(&run, judge.limits) {
        let stderr = messages::excerpt(judge.program.source.as_ref(), &run.stderr);
        let (reason, stderr) = (failure.reason, report::indented(&stderr));
        say(&format!(
            "the program did not end normally: {reason}{stderr}"
        ));
    }
    Ok(())
}

/// What is shown here is taken out of the `run`, so that no explanation shows it again.
fn show(judge: &Judge, run: &mut Run, say: &dyn Fn(&str)) {
    let has_crashed = matches!(run.end, End::Crash(_));
    let stderr = if has_crashed {
        String::new()
    } else {
        std::mem::take(&mut run.stderr)
    };
    for (title, text) in [
        ("printed", &std::mem::take(&mut run.printed)),
        ("stderr", &stderr),
    ] {
        if !text.is_empty() {
            say(&block(title, text));
        }
    }
    say(&block(
        if judge.program.is_function() {
            "returned"
        } else {
            "output"
        },
        &run.stdout,
    ));
    say(&format!(
        "took {}",
        report::usage(run.time, "", run.memory, judge.limits)
    ));
}

fn block(title: &str, text: &str) -> String {
    let shown = text
        .lines()
        .take(MOST_LINES)
        .map(|line| shortened(line, WIDEST_LINE).replace('\t', "    ") + "\n");
    let mut lines = Vec::from_iter(shown);
    match text.lines().count() {
        0 => lines.push("(nothing)".to_string()),
        count if count > MOST_LINES => lines.push(format!(
            "(cut here: {} more lines are not shown)",
            count - MOST_LINES
        )),
        _ => {}
    }
    format!("{title}:{}", report::indented(&lines))
}

/// The right output, or why none is known.
fn expected(judge: &Judge, reference: &Reference, case: &Case) -> Result<Result<String>> {
    let problem = judge.problem;
    if let Some(doubt) = reference.doubt(judge)? {
        return Ok(Err(doubt));
    }
    if reference.helper.is_none() {
        if !problem.is_in_catalogue() {
            return Ok(Err(
                "the right answer is not known: give --reference FILE".to_string()
            ));
        }
        // A fixture spares the naive solver, which takes seconds on the largest.
        for stored in Selection::of(&problem.fixtures()?, &[], true)?.cases {
            let fixture = stored.read()?;
            if fixture.input == case.input {
                return Ok(Ok(fixture.expected));
            }
        }
    }
    Ok(match reference.answer(&case.input)? {
        Expected::Output(output) => reference.silence(&output).map_or(Ok(output), Err),
        Expected::Illegal => Err(format!("the problem does not allow this input: see {} {}", shell::script("start"), problem.name)),
        Expected::Unsettled => Err("this input is too hard for our simple solver: try a smaller one, or give --reference FILE".to_string()),
        Expected::TooSlow(why) => Err(format!("{why} Try a smaller input")),
    })
}
