//! `scripts/bundle.sh`: prints the text to paste.

use crate::paste::submission;
use crate::problem::{self, Problem};
use crate::{note, print, Result};

pub const HELP: &str = "\
Usage: scripts/bundle.sh PROBLEM

Prints the one file to paste into the judge: problems/PROBLEM.rs without its local driver, then
the modules of problems/common/ that it needs.

Example: scripts/bundle.sh baekjoon_9663 > main.rs";

pub fn main(arguments: &[String]) -> Result<bool> {
    let [name] = arguments else {
        let (names, count) = (problem::names()?.join(", "), arguments.len());
        return Err(format!(
            "expected one problem, got {count}; choose from {names}"
        ));
    };
    let problem = Problem::load(name)?;
    print(submission(&problem.source, problem.source_limit)?.trim_end());
    if problem.port.is_some() {
        let name = &problem.name;
        note(&format!(
            "This judge takes no Rust: submit problems/{name}.js instead."
        ));
    }
    Ok(true)
}
