//! The step that `test` and `stress` share: from a candidate to a judge that can run it.

use super::options::Options;
use super::report;
use crate::failure::Verdict;
use crate::problem::Problem;
use crate::program::{build::Compilation, languages::Language, Program};
use crate::verdict::{candidate::Candidate, explain, helper::Helper, hints, Judge};
use crate::{terminal, workspace, Result};

pub enum Preparation<'a> {
    Ready(Box<Judge<'a>>),
    /// The compile error has been told.
    Failed,
    /// Says which tool one of the workspace's ports lacks.
    Skipped(String),
}

/// Gives `say` what there is to report. `repeat` is the line that gets a compile error again.
pub fn build<'a>(
    problem: &'a Problem,
    candidate: &Candidate,
    options: &Options,
    repeat: &str,
    say: &dyn Fn(&str),
) -> Result<Preparation<'a>> {
    let name = candidate.name(problem);
    terminal::progress(&format!("building {name}"));
    let program = match candidate.build(problem, options.rustc.as_deref())? {
        Compilation::Done(program) => *program,
        Compilation::Failed(source, messages) => {
            let mut details = explain::compile_error(problem, &source, &messages);
            details.push(format!("repeat: {repeat}"));
            say(&report::failure(Verdict::CompileError, &name, &details));
            source
                .notes
                .iter()
                .for_each(|note| say(&report::note(note)));
            return Ok(Preparation::Failed);
        }
        Compilation::NoTool(why) if matches!(candidate, Candidate::Port(_)) => {
            return Ok(Preparation::Skipped(why))
        }
        Compilation::NoTool(why) => return Err(format!("cannot build {name}: {why}")),
    };
    let mut limits = problem.header.limits;
    if let Some(source) = &program.source {
        for note in source
            .notes
            .iter()
            .chain(&hints::before_pasting(problem, source))
        {
            say(&report::note(note));
        }
        limits = problem.header.limits_for(source.language, source.rule);
        if problem.site.has_unlimited_stack {
            limits.stack = u64::MAX;
        }
    }
    limits.time = options.time_limit.unwrap_or(limits.time);
    limits.memory = options.memory_limit.unwrap_or(limits.memory);
    Ok(Preparation::Ready(Box::new(Judge {
        problem,
        program,
        limits,
        checker: checker(problem, options)?,
    })))
}

/// `--checker` takes a source file or a command. `./check.py` with a `#!` line is a command.
fn checker(problem: &Problem, options: &Options) -> Result<Option<Program>> {
    if let Some(word) = &options.checker {
        let text = workspace::read_source(word.as_ref());
        let starts_itself = |text: String| word.contains('/') && text.starts_with("#!");
        if Language::of_file(word).is_none() || text.map_or(true, starts_itself) {
            return Program::command(word).map(Some);
        }
    }
    let file = problem.helper_file(&options.checker, &problem.header.checker_file)?;
    let build = |file| Ok(Helper::build("checker", file, None)?.program);
    file.map(build).transpose()
}
