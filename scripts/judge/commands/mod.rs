//! One file for each script, and what they share. This folder uses the others, and none uses it.

mod bench;
mod bundle;
mod new_problem;
mod options;
mod prepare;
mod problem_or_file;
mod repeat;
mod report;
mod start;
mod stress;
mod test;
mod trials;

use crate::{program::shell, terminal::print};
use crate::{verdict::outcome::Outcome, Result};
use std::ffi::OsString;
use std::process::ExitCode;

/// As in `Cargo.toml`, which the scripts build without.
const VERSION: &str = "0.7.0";

const HELP: &str = "\
Usage: judge start|test|stress|bundle|bench [ARGUMENT...]
       judge --version

A local judge for N-Queens problems, and for your own cases. Each command has its own --help.

Example: judge test 9663 mine.py";

type Command = fn(&[String]) -> Result<ExitCode>;

#[rustfmt::skip]
const COMMANDS: [(&str, &str, Command); 5] = [
    ("start", start::HELP, start::main),
    ("test", test::HELP, |words| test::main(words).map(Outcome::status)),
    ("stress", stress::HELP, |words| stress::main(words).map(Outcome::status)),
    ("bundle", bundle::HELP, |words| bundle::main(words).map(status)),
    ("bench", bench::HELP, |words| bench::main(words).map(status)),
];

pub fn dispatch(arguments: Vec<OsString>) -> Result<ExitCode> {
    let arguments: Vec<String> = (arguments.into_iter().map(OsString::into_string))
        .collect::<std::result::Result<_, _>>()
        .map_err(|argument| format!("expected UTF-8 arguments, got {argument:?}"))?;
    if arguments.iter().any(|word| word == "--version") {
        print(&format!("judge {VERSION}"));
        return Ok(ExitCode::SUCCESS);
    }
    let name = arguments.first().map_or("", String::as_str);
    let command = COMMANDS.iter().find(|command| command.0 == name);
    if arguments
        .iter()
        .any(|word| word == "--help" || word == "-h")
    {
        let help = command.map_or(HELP, |command| command.1);
        print(&shell::in_users_words(
            help,
            &COMMANDS.map(|command| command.0),
        ));
        return Ok(ExitCode::SUCCESS);
    }
    let command = command.ok_or(format!(
        "expected start, test, stress, bundle or bench, got {name:?}"
    ))?;
    command.2(&arguments[1..])
}

fn status(has_passed: bool) -> ExitCode {
    ExitCode::from(u8::from(!has_passed))
}
