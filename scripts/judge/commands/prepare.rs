//! The step that `test` and `stress` share: from a candidate to a judge that can run it.

use super::options::Options;
use super::report;
use crate::advice::compile_error;
use crate::failure::Verdict;
use crate::problem::Problem;
use crate::program::{build::Compilation, messages, source::Source};
use crate::verdict::{
    candidate::Candidate,
    checker::Checker,
    helper::{Helper, CHECKER},
    outcome::Evidence,
};
use crate::verdict::{clues::Clues, doubts, judge::Judge};
use crate::{terminal, Result};

pub enum Preparation<'a> {
    Ready(Box<Judge<'a>>),
    /// It does not build, so this is all that there will be.
    Ended(Evidence),
    /// Says which tool one of the workspace's ports lacks.
    Skipped(String),
}

/// Gives `say` what there is to report. `repeat` is the line that gets a compile error again, and
/// `asked` is how many cases fail with it.
pub fn prepare<'a>(
    problem: &'a Problem,
    candidate: &Candidate,
    options: &Options,
    (repeat, asked): (&str, usize),
    say: &dyn Fn(&str),
) -> Result<Preparation<'a>> {
    let name = candidate.name(problem);
    let tell_notes = |source: Option<&Source>| {
        let of_source = source.iter().flat_map(|source| source.notes.clone());
        for note in of_source.chain(problem.header.notes()) {
            say(&report::note(&note));
        }
    };
    terminal::progress(&format!("building {name}"));
    let program = match candidate.build(problem, options.rustc.as_deref())? {
        Compilation::Done(program) => *program,
        Compilation::Failed(source, messages) => {
            let clues = Clues::of_compile_error(problem, &source, &messages);
            let doubt = doubts::about(&clues);
            tell_notes(Some(&source));
            let errors = messages::first_errors(&messages);
            say(&report::failure(
                Verdict::CompileError,
                doubt.is_some(),
                &name,
                &errors,
            ));
            let hint = doubt
                .is_none()
                .then(|| compile_error::hint(&clues))
                .flatten();
            let rest = Vec::from_iter(hint.into_iter().chain([format!("repeat: {repeat}")]));
            say(report::indented(&rest).trim_start_matches('\n'));
            return Ok(Preparation::Ended(match doubt {
                Some(doubt) => Evidence::only_doubt(asked, doubt),
                None => Evidence {
                    asked,
                    failed: asked.max(1),
                    ..Evidence::default()
                },
            }));
        }
        Compilation::NoTool(why) if matches!(candidate, Candidate::Port(_)) => {
            return Ok(Preparation::Skipped(why))
        }
        Compilation::NoTool(why) => {
            return Ok(Preparation::Ended(Evidence::only_doubt(asked, why)))
        }
    };
    tell_notes(program.source.as_ref());
    let checker = problem.helper(&options.checker, &problem.header.checker_file)?;
    let checker = checker.map(|word| Helper::build(CHECKER, &word, None));
    Ok(Preparation::Ready(Box::new(Judge {
        problem,
        limits: problem.limits(program.source.as_ref().map(|source| source.language)),
        program,
        tolerance: options.tolerance,
        checker: checker.transpose()?.map(Checker::new),
    })))
}
