//! A user's generator, reference or checker. Its faults are wrong calls, never the candidate's.

use super::{bad_end, candidate};
use crate::problem::{self, Problem};
use crate::program::build::{build, Compilation};
use crate::program::supervisor::Run;
use crate::program::{messages, Limits, Program};
use crate::{terminal, Result};
use std::env;
use std::path::PathBuf;

pub struct Helper {
    /// Its role and its file, as in "the generator gen.py".
    pub title: String,
    pub program: Program,
}

impl Helper {
    /// With the problem that it `solves`, it is built and called as that problem's site does it.
    pub fn build(role: &str, file: PathBuf, solves: Option<&Problem>) -> Result<Self> {
        let nearer = file.strip_prefix(env::current_dir().unwrap_or_default());
        let name = nearer.unwrap_or(&file).to_string_lossy();
        let title = format!("the {role} {name}");
        terminal::progress(&format!("building {name}"));
        let none = Problem::load(problem::NONE)?;
        let built =
            candidate::read(solves.unwrap_or(&none), &name, &file, None).and_then(|mut source| {
                candidate::add_library(&mut source, &file, None)?;
                build(source)
            });
        let why = match built {
            Ok(Compilation::Done(program)) => {
                return Ok(Self {
                    title,
                    program: *program,
                })
            }
            Ok(Compilation::Failed(_, messages)) => gist(&messages::first_errors(&messages)),
            Ok(Compilation::NoTool(why)) | Err(why) => why,
        };
        Err(format!("{title} does not build: {why}"))
    }

    /// What a run has printed, if it has ended well. `on` says what it was given.
    pub fn output(&self, run: Run, limits: Limits, on: &str) -> Result<String> {
        let Some(failure) = bad_end(&run, limits) else {
            return Ok(run.stdout);
        };
        let (title, verdict, reason) = (&self.title, failure.verdict, failure.reason);
        let said = gist(&messages::excerpt(
            self.program.source.as_ref(),
            &run.stderr,
        ));
        Err(
            format!("{title} has a {verdict} on {on} ({reason}). {said}")
                .trim_end()
                .into(),
        )
    }
}

/// An error is one line, so this keeps the lines that say what and where, or else the last.
fn gist(lines: &[String]) -> String {
    let marks = ["error", "Error", "Exception", "panicked", "\", line "];
    let mut all = lines.iter().map(|line| line.trim());
    let telling = all
        .clone()
        .filter(|line| marks.iter().any(|mark| line.contains(mark)));
    let mut telling: Vec<&str> = telling.collect();
    telling.extend(all.next_back().filter(|_| telling.is_empty()));
    telling.join("; ")
}
