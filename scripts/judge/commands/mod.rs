//! One file for each script, and what they share. This folder uses the others, and none uses it.

mod bench;
mod build;
mod bundle;
mod options;
mod parallel;
mod problem_or_file;
mod repeat;
mod report;
mod stress;
mod test;

use crate::terminal::print;
use crate::Result;
use std::ffi::OsString;

const HELP: &str = "\
Usage: judge test|stress|bundle|bench [ARGUMENT...]

The program behind the scripts of the same names. Each command has its own --help.";

/// Says whether all that it checked passed.
type Command = fn(&[String]) -> Result<bool>;

const COMMANDS: [(&str, &str, Command); 4] = [
    ("test", test::HELP, test::main),
    ("stress", stress::HELP, stress::main),
    ("bundle", bundle::HELP, bundle::main),
    ("bench", bench::HELP, bench::main),
];

pub fn dispatch(arguments: Vec<OsString>) -> Result<bool> {
    let arguments: Vec<String> = (arguments.into_iter().map(OsString::into_string))
        .collect::<std::result::Result<_, _>>()
        .map_err(|argument| format!("expected UTF-8 arguments, got {argument:?}"))?;
    let name = arguments.first().map_or("", String::as_str);
    let command = COMMANDS.iter().find(|command| command.0 == name);
    if arguments
        .iter()
        .any(|word| word == "--help" || word == "-h")
    {
        print(command.map_or(HELP, |command| command.1));
        return Ok(true);
    }
    let command = command.ok_or(format!(
        "expected test, stress, bundle or bench, got {name:?}"
    ))?;
    command.2(&arguments[1..])
}
