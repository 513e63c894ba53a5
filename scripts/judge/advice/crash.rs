//! Finds the line of the user's file at which a run crashed, or went astray unnoticed.

use crate::problem::pattern::fits;
use crate::program::debug::{self, fault};
use crate::program::messages::{in_users_terms, WIDTH};
use crate::program::{source::Source, supervisor::Run, Limits, Program, Request};
use crate::terminal::shortened;
use std::time::Duration;

/// A recursion that never ends fills this much stack at once.
const SMALL_STACK: (u64, Duration) = (16 << 20, Duration::from_secs(2));
/// The lines of a crash report that name a place `{}`. Another line may be the program's own print.
#[rustfmt::skip]
const PLACES: [&str; 7] = [
    "*panicked at *{}*", "at *{}*", "#* in *{}*", "*{}*: runtime error: *", "*{}*Assertion*", "Assertion*{}*", "{}",
];

/// What a sanitizer calls the fault, and the line. If the run's messages name no line of the user's,
/// a debug build runs the same request.
pub fn locate(program: &Program, run: &Run, request: &Request) -> Vec<String> {
    let Some(source) = &program.source else {
        return Vec::new();
    };
    let messages = in_users_terms(source, &run.stderr);
    match own_line(source, &messages) {
        Some(_) => findings(source, &messages),
        None => match debug::messages(program, request) {
            Some(messages) => findings(source, &messages),
            None if run.may_be_out_of_stack() => Vec::from_iter(deep_recursion(program, request)),
            None => findings(source, &messages),
        },
    }
}

/// The same for a wrong answer, where a bad index or an overflow need not crash. The checks need
/// more stack, so running out of that says nothing.
pub fn hidden_fault(program: &Program, request: &Request) -> Option<Vec<String>> {
    let source = program.source.as_ref()?;
    let messages = debug::messages(program, request)?;
    fault(&messages).filter(|&fault| fault != debug::STACK_OVERFLOW)?;
    Some(findings(source, &messages))
}

/// Where the stack is as large as the memory, an endless recursion ends at the memory limit. With
/// a small stack it crashes, and shows its line.
pub fn deep_recursion(program: &Program, request: &Request) -> Option<String> {
    let ((stack, time), source) = (SMALL_STACK, program.source.as_ref()?);
    let request = Request {
        limits: Limits {
            stack,
            time,
            memory: request.limits.memory.max(Limits::default().memory),
        },
        variables: &[("JUDGES_MOST_CALLS", "5000")],
        ..*request
    };
    let run = program
        .debug_build()
        .unwrap_or(program)
        .run(&request)
        .ok()?;
    let messages = in_users_terms(source, &run.stderr);
    let line = own_line(source, &messages).map_or(String::new(), |line| format!("\n{line}"));
    debug::reports_deep_recursion(&messages)
        .then(|| format!("the recursion goes very deep, and may never end{line}"))
}

fn findings(source: &Source, messages: &str) -> Vec<String> {
    let fault =
        fault(messages).map(|fault| format!("a runtime check finds: {}", shortened(fault, WIDTH)));
    fault
        .into_iter()
        .chain(own_line(source, messages))
        .collect()
}

/// The innermost line of the user's that `messages` name, with its text.
pub fn own_line(source: &Source, messages: &str) -> Option<String> {
    let number = |rest: &str| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits
            .parse()
            .ok()
            .filter(|line| (1..=source.own_lines).contains(line))
    };
    let [in_traceback, in_trace] = ["\", line ", ":"].map(|gap| format!("{}{gap}", source.name));
    let in_a_report = |line: &str| {
        let number: usize = number(line.split_once(&in_trace)?.1)?;
        let line = line
            .trim()
            .replacen(&format!("{in_trace}{number}"), "{}", 1);
        PLACES
            .iter()
            .any(|place| fits(place, &line))
            .then_some(number)
    };
    // A traceback lists the innermost frame last, and a stack trace lists it first.
    let last = messages
        .split(&in_traceback)
        .skip(1)
        .filter_map(number)
        .last();
    let line = last.or_else(|| messages.lines().find_map(in_a_report))?;
    let text = shortened(source.text.lines().nth(line - 1)?.trim(), WIDTH);
    Some(format!(
        "{}, line {line}: {}",
        source.name,
        text.replace('\t', " ")
    ))
}
