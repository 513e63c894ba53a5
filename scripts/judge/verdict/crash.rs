//! Finds the line of the user's file at which a run crashed.

use crate::program::messages::{in_users_terms, WIDTH};
use crate::program::{source::Source, supervisor::Run, Limits, Program, Request};
use crate::terminal::shortened;

/// What a sanitizer calls the fault, and the line. If the run's messages name none, a debug build
/// runs the same request.
pub fn locate(program: &Program, run: &Run, request: &Request) -> Vec<String> {
    let Some(source) = &program.source else {
        return Vec::new();
    };
    let mut messages = in_users_terms(source, &run.stderr);
    let mut finder = "AddressSanitizer";
    if own_line(source, &messages).is_none() {
        let limits = Limits {
            time: request.limits.time.saturating_mul(3),
            memory: request.limits.memory.saturating_add(512 << 20),
            ..request.limits
        };
        let run_again = |debug: &Program| debug.run(&Request { limits, ..*request }).ok();
        if let Some(again) = program.debug_build().and_then(run_again) {
            (messages, finder) = (in_users_terms(source, &again.stderr), "a debug build");
        }
    }
    let fault =
        fault(&messages).map(|fault| format!("{finder} finds: {}", shortened(fault, WIDTH)));
    fault
        .into_iter()
        .chain(own_line(source, &messages))
        .collect()
}

fn fault(messages: &str) -> Option<&str> {
    messages.lines().find_map(|line| {
        let (_, fault) = line
            .split_once(": runtime error: ")
            .or(line.split_once("ERROR: AddressSanitizer: "))?;
        fault.split(" on ").next().filter(|&fault| fault != "ABRT")
    })
}

/// The innermost line of the user's that `messages` name, with its text.
fn own_line(source: &Source, messages: &str) -> Option<String> {
    let number = |rest: &str| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        let is_own = |number: &usize| (1..=source.own_lines).contains(number);
        digits.parse().ok().filter(is_own)
    };
    // A traceback lists the innermost frame last, and a stack trace lists it first.
    let [traceback, trace] = ["\", line ", ":"].map(|gap| format!("{}{gap}", source.name));
    let line = messages.split(&traceback).skip(1).filter_map(number).last();
    let line = line.or_else(|| messages.split(&trace).skip(1).find_map(number))?;
    let text = shortened(source.text.lines().nth(line - 1)?.trim(), WIDTH);
    Some(format!(
        "{}, line {line}: {}",
        source.name,
        text.replace('\t', " ")
    ))
}
