//! The program behind the scripts. It reads `problems/` as text and links none of it, so what
//! judges a solution shares no code with it.

mod commands;
mod formats;
mod paste;
mod problem;
mod program;
mod workspace;

use commands::{bench, bundle, options, report, test};
use std::io::{self, ErrorKind, Write};
use std::process::{exit, ExitCode};

/// An error is the one line that the user will read.
type Result<T> = std::result::Result<T, String>;

const HELP: &str = "\
Usage: judge test|bundle|bench [ARGUMENT...]

The program behind the scripts of the same names. Each command has its own --help.";

fn main() -> ExitCode {
    match dispatch() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            note(&format!("error: {}", report::printable(&message)));
            ExitCode::from(2)
        }
    }
}

/// Runs the command that the arguments name, and says whether all that it checked passed.
fn dispatch() -> Result<bool> {
    let arguments: Vec<String> = (std::env::args_os().skip(1))
        .map(|argument| argument.into_string())
        .collect::<std::result::Result<_, _>>()
        .map_err(|argument| format!("expected UTF-8 arguments, got {argument:?}"))?;
    let wants_help = arguments
        .iter()
        .any(|word| word == "--help" || word == "-h");
    type Command = fn(&[String]) -> Result<bool>;
    let (help, command): (&str, Option<Command>) = match arguments.first().map(String::as_str) {
        Some("test") => (options::HELP, Some(test::main)),
        Some("bundle") => (bundle::HELP, Some(bundle::main)),
        Some("bench") => (bench::HELP, Some(bench::main)),
        _ => (HELP, None),
    };
    if wants_help {
        print(help);
        return Ok(true);
    }
    let got = arguments.first().map_or("", String::as_str);
    let command = command.ok_or(format!("expected test, bundle or bench, got {got:?}"))?;
    command(&arguments[1..])
}

/// Prints a line. A closed pipe ends the program quietly, with the status that a shell gives
/// for SIGPIPE: a run that was cut short has not passed.
fn print(text: &str) {
    match writeln!(io::stdout(), "{text}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(141),
        Err(error) => {
            note(&format!("error: cannot write to stdout: {error}"));
            exit(2)
        }
    }
}

/// Prints a line on stderr.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
