//! The program behind the scripts. It reads `problems/` as text and links none of it, so what
//! judges a solution shares no code with it.

mod advice;
mod commands;
mod failure;
mod paste;
mod problem;
mod program;
mod queens;
mod terminal;
mod verdict;
mod workspace;

use program::{shell, supervisor};
use std::ffi::OsString;
use std::process::ExitCode;
use workspace::scratch;

/// An error is the one line that the user will read.
type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let done = |()| ExitCode::SUCCESS;
    let status = match arguments.split_first() {
        Some((first, rest)) if first == supervisor::COMMAND => supervisor::main(rest).map(done),
        Some((first, rest)) if first == scratch::COMMAND => scratch::sweep(rest).map(done),
        Some((first, rest)) if first == shell::BY_CARGO => commands::dispatch(rest.to_vec()),
        _ => commands::dispatch(arguments),
    };
    status.unwrap_or_else(|message| {
        terminal::note(&format!("error: {message}"));
        ExitCode::from(2)
    })
}
