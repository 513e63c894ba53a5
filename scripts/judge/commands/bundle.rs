//! `scripts/bundle.sh`: prints the text to paste.

use super::names::Named;
use crate::problem::{self, header::Header, Problem};
use crate::program::candidate::language_of;
use crate::terminal::{note, print};
use crate::{paste, workspace, Result};
use std::path::Path;

pub const HELP: &str = "\
Usage: scripts/bundle.sh PROBLEM | PORT | FILE

Prints the one file to paste into the judge: problems/PROBLEM.rs without its local driver, then what
it uses of problems/common/. A Rust FILE of your own that uses nqueens:: is bundled the same way.
A PORT, such as programmers_12952.js, is printed as it is.

Example: scripts/bundle.sh baekjoon_9663_plain > main.rs";

pub fn main(arguments: &[String]) -> Result<bool> {
    let arguments = arguments
        .strip_prefix(&["--".to_string()])
        .unwrap_or(arguments);
    let [word] = arguments else {
        let (names, count) = (problem::names()?.join(", "), arguments.len());
        return Err(format!(
            "expected one problem, got {count}; choose from {names}"
        ));
    };
    // `bundle.sh NAME > NAME` has just made an empty file of that name.
    let has_text = Path::new(word).metadata().is_ok_and(|file| file.len() > 0);
    let ours = Some(problem::folder()?.join(word))
        .filter(|file| !has_text && !word.contains('/') && file.is_file());
    match Named::of(&ours.map_or(word.clone(), |file| file.to_string_lossy().into()))? {
        Named::Problem(name) => print_problem(&Problem::load(&name)?)?,
        Named::File { path, problem } => {
            let is_rust = language_of(&path)?.is_rust();
            let mut text = workspace::read_text(path.as_ref())?;
            if is_rust {
                let header = problem
                    .map(|name| Problem::load(&name))
                    .transpose()?
                    .map(|problem| problem.header);
                let header = header
                    .or_else(|| Header::parse(&text).ok())
                    .unwrap_or_default();
                text = paste::submission(path.as_ref(), &text, header.source_limit)
                    .map_err(|why| format!("{path}: {why}"))?;
            }
            print(text.trim_end());
        }
    }
    Ok(true)
}

fn print_problem(problem: &Problem) -> Result<()> {
    let text = paste::submission(
        &problem::folder()?.join(&problem.name),
        &problem.source,
        problem.header.source_limit,
    );
    print(
        text.map_err(|why| format!("{}: {why}", problem.name))?
            .trim_end(),
    );
    let ports = problem.ports()?;
    let port = ports
        .iter()
        .find(|port| port.ends_with(".js"))
        .or(ports.first());
    if let Some(port) = port.filter(|_| !problem.site.takes_rust) {
        note(&format!("This judge takes no Rust: submit problems/{port} instead. scripts/bundle.sh {port} prints it."));
    }
    Ok(())
}
