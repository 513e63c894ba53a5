//! A user's generator, reference or checker. Its faults are wrong calls, never the candidate's.

use super::{candidate, trial::bad_end};
use crate::problem::{self, Problem};
use crate::program::build::{build, Compilation};
use crate::program::{languages::Language, messages, supervisor::Run, Limits, Program};
use crate::{terminal, Result};
use std::env;
use std::path::Path;

pub const CHECKER: &str = "checker";

pub struct Helper {
    /// Its role and its name, as in "the generator gen.py".
    pub title: String,
    pub program: Program,
}

impl Helper {
    /// `word` is a source file or a command. Where the site of the problem that a file `solves`
    /// calls a function, the file is that function.
    pub fn build(role: &str, word: &str, solves: Option<&Problem>) -> Result<Self> {
        let (title, path) = (format!("the {role} {word}"), Path::new(word));
        if Language::of_file(word).is_none()
            || !path.is_file() && word.contains(char::is_whitespace)
        {
            let program = Program::command(word)?;
            return Ok(Self { title, program });
        }
        terminal::progress(&format!("building {word}"));
        let none = Problem::load(problem::NONE)?;
        let problem = solves.filter(|problem| problem.function.is_some());
        let built =
            candidate::read(problem.unwrap_or(&none), word, path, None).and_then(|mut source| {
                let home = env::current_dir().unwrap_or_default().join(path);
                source.home = source.call.is_none().then_some(home);
                if role == CHECKER {
                    source.run_flags += &format!(" {}", source.language.assertion_flags);
                }
                candidate::bundle_if_needed(&mut source, path, None)?;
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
            format!("{title} failed on {on}: {verdict} ({reason}). {said}")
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
