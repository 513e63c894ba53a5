//! Runs a program again in a build with more checks, which say what goes wrong and where.

use super::{messages::in_users_terms, Limits, Program, Request};

/// What `fault` gives for that.
pub const STACK_OVERFLOW: &str = "stack-overflow";

/// The stderr of that run, if the language has such a build.
pub fn messages(program: &Program, request: &Request) -> Option<String> {
    let limits = Limits {
        time: request.limits.time.saturating_mul(3),
        memory: request.limits.memory.saturating_add(512 << 20),
        ..request.limits
    };
    let run = program
        .debug_build()?
        .run(&Request { limits, ..*request })
        .ok()?;
    Some(in_users_terms(program.source.as_ref()?, &run.stderr))
}

/// What those checks call the fault.
pub fn fault(messages: &str) -> Option<&str> {
    messages.lines().find_map(|line| {
        if line.starts_with("attempt to ") && line.ends_with(" with overflow") {
            return Some(line);
        }
        let (_, fault) = line
            .split_once(": runtime error: ")
            .or(line.split_once("ERROR: AddressSanitizer: "))
            .or(line
                .split_once(": Assertion ")
                .filter(|_| line.contains("operator[]")))?;
        fault.split(" on ").next().filter(|&fault| fault != "ABRT")
    })
}

/// In the words of any language.
pub fn reports_deep_recursion(messages: &str) -> bool {
    let reports = [
        "RecursionError",
        "StackOverflow",
        "call stack size",
        "overflowed its stack",
        STACK_OVERFLOW,
    ];
    reports.iter().any(|report| messages.contains(report))
}
