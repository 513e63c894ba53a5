//! Whose program is judged, and how it is built for a problem's judge.

use crate::problem::{self, sites::Site, Problem};
use crate::program::build::{Build, Source};
use crate::program::languages::{Language, LANGUAGES};
use crate::program::{Function, Limits, Program};
use crate::{paste, workspace, Result};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Candidate {
    /// The problem's own Rust file, as it is pasted.
    Submission,
    /// The same, built with these flags.
    Unoptimised(&'static str),
    /// The name of a file beside the problem's.
    Port(String),
    File(String),
    Command(String),
}

impl Candidate {
    /// What the workspace itself has for `problem`.
    pub fn all_for(problem: &Problem) -> Result<Vec<Self>> {
        let unoptimised = problem
            .site
            .unoptimised
            .filter(|_| problem.inputs.is_some());
        let rust = [Self::Submission]
            .into_iter()
            .chain(unoptimised.map(Self::Unoptimised));
        Ok(rust
            .chain(problem.ports()?.into_iter().map(Self::Port))
            .collect())
    }

    pub fn name(&self, problem: &Problem) -> String {
        match self {
            Self::Command(_) if problem.name.is_empty() => "program".to_string(),
            Self::Submission | Self::Command(_) => problem.name.clone(),
            Self::Unoptimised(_) => format!("{}/no-O2", problem.name),
            Self::Port(file) | Self::File(file) => file.clone(),
        }
    }

    /// The problem's limits, with the language's allowance, unless the user has set others.
    pub fn limits(&self, problem: &Problem) -> Limits {
        let stated = problem.header.limits;
        let language = match self {
            Self::Port(file) | Self::File(file) => {
                Language::of_file(file).map(|language| language.name)
            }
            _ => None,
        };
        let allowed = problem.site.allowance(language.unwrap_or_default(), stated);
        let time = if problem.header.has_no_extra_time {
            stated.time
        } else {
            allowed.time
        };
        Limits { time, ..allowed }
    }

    pub fn build(&self, problem: &Problem, rustc: Option<&str>) -> Result<Build> {
        let usual_flags = |judge: &Site| judge.flags(Language::rust().name);
        match self {
            Self::Command(line) => Ok(Build::Done(Program::Command(line.clone()))),
            Self::Unoptimised(flags) => build_submission(problem, flags, rustc),
            Self::Submission => {
                match build_submission(problem, usual_flags(problem.site), rustc)? {
                    // A user's own problem may be written for the workspace's edition, not its judge's.
                    Build::Failed(_) if problem.inputs.is_none() => {
                        build_submission(problem, usual_flags(Site::of("")), rustc)
                    }
                    entry => Ok(entry),
                }
            }
            Self::Port(file) => {
                build_file(problem, file, problem::folder()?.join(file), true, rustc)
            }
            Self::File(file) => build_file(problem, file, file.into(), false, rustc),
        }
    }
}

fn build_submission(problem: &Problem, flags: &str, rustc: Option<&str>) -> Result<Build> {
    let text = match paste::submission(
        &problem::folder()?.join(&problem.name),
        &problem.source,
        problem.header.source_limit,
    ) {
        Ok(text) => text + &paste::local_driver(&problem.source)?,
        Err(why) => return Ok(Build::Failed(format!("{}: {why}", problem.name))),
    };
    let tool = rustc.map(String::from);
    let source = Source::rust(text, flags);
    Source { tool, ..source }.build()
}

fn build_file(
    problem: &Problem,
    name: &str,
    path: PathBuf,
    is_port: bool,
    rustc: Option<&str>,
) -> Result<Build> {
    let language = language_of(name)?;
    let mut text = read_source(&path)?;
    // Such a port never reads the input itself.
    let is_called = is_port
        && language.name == "JavaScript"
        && text.contains("solution")
        && !["stdin", "readFileSync"]
            .iter()
            .any(|reader| text.contains(reader));
    let function = problem
        .function
        .copied()
        .or(is_called.then_some(Function::Printed));
    if function.is_some_and(|function| language.call(function).is_none()) {
        let (problem, language) = (&problem.name, language.name);
        return Err(format!(
            "{problem} calls a function, and has no driver for {language}; use --run"
        ));
    }
    if let Some(limit) = problem.header.source_limit {
        let fitted = if language.is_rust() {
            paste::submission(&path, &text, Some(limit))
        } else {
            paste::within(text.clone(), limit)
        };
        if let Err(why) = fitted {
            return Ok(Build::Failed(format!("{name}: {why}")));
        }
    }
    let own_lines = text.lines().count();
    if language.is_rust() {
        text = paste::line_for_line(&path, &text)?;
    }
    let source = Source {
        name: name.to_string(),
        text,
        own_lines,
        language,
        flags: problem.site.flags(language.name).to_string(),
        function,
        tool: rustc.map(String::from).filter(|_| language.is_rust()),
    };
    source.build()
}

pub fn language_of(file: &str) -> Result<&'static Language> {
    Language::of_file(file).ok_or_else(|| {
        let known: Vec<&str> = LANGUAGES
            .iter()
            .map(|language| language.extensions[0])
            .collect();
        format!(
            "expected a file that ends in .{}, got {file:?}; --run takes any program",
            known.join(", .")
        )
    })
}

/// A comment in another encoding does no harm, as it does none when it is pasted.
fn read_source(path: &Path) -> Result<String> {
    match String::from_utf8_lossy(&workspace::read_bytes(path)?) {
        text if text.contains('\0') => Err(workspace::not_utf8(path)),
        text => Ok(text.replace("\r\n", "\n")),
    }
}
