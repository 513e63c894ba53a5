//! Finds the line of the user's file at which a run crashed, or went astray unnoticed.

use crate::program::debug::{self, fault};
use crate::program::messages::{in_users_terms, WIDTH};
use crate::program::{source::Source, supervisor::Run, Program, Request};
use crate::terminal::shortened;

/// What a sanitizer calls the fault, and the line.
pub fn locate(program: &Program, run: &Run, request: &Request) -> Vec<String> {
    let found = |source| findings(source, &trace(program, run, request));
    program.source.as_ref().map_or(Vec::new(), found)
}

/// The run's messages. If they name no line of the user's, a debug build runs the same request.
fn trace(program: &Program, run: &Run, request: &Request) -> String {
    let Some(source) = &program.source else {
        return run.stderr.clone();
    };
    let messages = in_users_terms(source, &run.stderr);
    match own_line(source, &messages) {
        Some(_) => messages,
        None => debug::messages(program, request).unwrap_or(messages),
    }
}

/// The same for a wrong answer, in a language where a bad index need not crash.
pub fn hidden_fault(program: &Program, request: &Request) -> Option<Vec<String>> {
    let source = program
        .source
        .as_ref()
        .filter(|source| source.language.hides_bad_index)?;
    let messages = debug::messages(program, request)?;
    fault(&messages).map(|_| findings(source, &messages))
}

fn findings(source: &Source, messages: &str) -> Vec<String> {
    let fault =
        fault(messages).map(|fault| format!("a sanitizer finds: {}", shortened(fault, WIDTH)));
    fault
        .into_iter()
        .chain(own_line(source, messages))
        .collect()
}

/// The innermost line of the user's that `messages` name, with its text.
pub fn own_line(source: &Source, messages: &str) -> Option<String> {
    let (line, _) = place(&source.name, source.own_lines, messages)?;
    let text = shortened(source.text.lines().nth(line - 1)?.trim(), WIDTH);
    Some(format!(
        "{}, line {line}: {}",
        source.name,
        text.replace('\t', " ")
    ))
}

/// The innermost of the first `lines` of a `file` that `messages` name, and the column if they tell it.
fn place(file: &str, lines: usize, messages: &str) -> Option<(usize, Option<usize>)> {
    let numbers = |rest: &str| {
        let mut numbers = rest.split(|c: char| !c.is_ascii_digit()).map(str::parse);
        let line = numbers
            .next()?
            .ok()
            .filter(|line| (1..=lines).contains(line))?;
        Some((line, numbers.next().and_then(Result::ok)))
    };
    // A traceback lists the innermost frame last, and a stack trace lists it first.
    let [traceback, trace] = ["\", line ", ":"].map(|gap| format!("{file}{gap}"));
    let last = messages
        .split(&traceback)
        .skip(1)
        .filter_map(numbers)
        .last();
    last.or_else(|| messages.split(&trace).skip(1).find_map(numbers))
}
