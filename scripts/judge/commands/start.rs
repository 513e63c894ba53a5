//! `scripts/start.sh`: lists the problems, shows one's statement, and writes a file to start from.

use super::options::Options;
use super::problem_or_file::Named;
use super::{new_problem, repeat, report};
use crate::problem::{self, catalogue::CATALOGUE, Problem};
use crate::program::{languages::Language, starters};
use crate::terminal::{print, printable};
use crate::verdict::candidate::{language_of, remark_on_language};
use crate::{workspace, Result};
use std::process::ExitCode;

pub const HELP: &str = "\
Usage: scripts/start.sh                 list the problems, in a good order to solve them
       scripts/start.sh PROBLEM         show the problem and an example, but no solution
       scripts/start.sh PROBLEM FILE    also write the site's template to FILE, for you to fill in
       scripts/start.sh --new NAME      add a problem of your own, such as baekjoon_1000

FILE ends in .py, .cpp, .java, .js, .ts, .c or .rs. If it already exists, it is not changed.

--new writes problems/NAME.rs, adds it to Cargo.toml, and makes the folder testdata/NAME/. Then it
reads samples from stdin: an input, its output, the next input, and so on. End each with a line ---.
If you have already made the problem, it only adds samples.

Example: scripts/start.sh 9663 mine.py";

pub fn main(arguments: &[String]) -> Result<ExitCode> {
    let options = Options::parse(arguments, &["--new"])?;
    if let Some(name) = &options.new {
        return match options.names.first() {
            Some(word) => Err(format!(
                "expected only a name after --new, got {word:?} too"
            )),
            None => new_problem::main(name).map(|()| ExitCode::SUCCESS),
        };
    }
    let (word, file) = match &options.names[..] {
        [] => return list(),
        [word] => (word.clone(), None),
        [file, word] if Language::of_file(file).is_some() => (word.clone(), Some(file.clone())),
        [word, file] => (word.clone(), Some(file.clone())),
        words => {
            return Err(format!(
                "expected a problem and one file, got {} words",
                words.len()
            ))
        }
    };
    let Named::Problem(name) = Named::of(&word)? else {
        return Err(format!("expected a problem, got the file {word:?}"));
    };
    let problem = Problem::load(&name)?;
    let statement = Vec::from_iter(problem.statement()?.lines().map(printable)).join("\n");
    let Some(file) = file else {
        print(&statement);
        return Ok(ExitCode::SUCCESS);
    };

    let (site, language) = (problem.site, language_of(&file)?);
    let starter = starters::starter(&statement, language, problem.function, site.has_methods);
    let starter = starter.ok_or(format!(
        "there is no template in {} for {}",
        language.title,
        problem.title()
    ))?;
    workspace::write_new(file.as_ref(), starter.as_bytes())?;
    print(&format!("{statement}\n"));
    if let Some(remark) = remark_on_language(site, language) {
        print(&report::note(&remark));
    }
    let command = repeat::line("test", &[word, file.clone()], &Options::default(), None);
    print(&format!(
        "Wrote {}. To test it: {command}",
        printable(&file)
    ));
    Ok(ExitCode::SUCCESS)
}

/// The catalogue's problems, and then the user's own. A plain twin is the same problem.
fn list() -> Result<ExitCode> {
    problem::folder()?;
    let mut names = problem::names()?;
    names.retain(|name| !name.ends_with("_plain"));
    let place = |name: &String| CATALOGUE.iter().position(|entry| entry.name == name);
    names.sort_by_key(|name| place(name).unwrap_or(usize::MAX));
    for name in names {
        let about = match Problem::load(&name) {
            Ok(problem) => format!(
                "{}\n{:27}{}",
                printable(&problem.title()),
                "",
                printable(&problem.bounds())
            ),
            Err(why) => printable(&why),
        };
        print(format!("{:<26} {about}", printable(&name)).trim_end());
    }
    Ok(ExitCode::SUCCESS)
}
