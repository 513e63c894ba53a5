//! What a user is shown of a failure: messages, the input, its board, and a hint.

use super::failure::Verdict;
use super::judge::{Failed, Judge, EARLIER_CALL};
use crate::problem::cases::Case;
use crate::program::supervisor::{End, Run};
use crate::program::Program;
use crate::queens::answer;
use crate::terminal::shortened;
use std::env;

const INPUT_LINES: usize = 12;

/// All that there is to say of a failure, a line or a picture each.
pub fn explain(judge: &Judge, case: &Case, failed: &Failed) -> Vec<String> {
    let Failed { run, failure, .. } = failed;
    let mut lines = vec![failure.reason.clone()];
    if failure.verdict == Verdict::RuntimeError {
        lines.extend(judge.program.excerpt(&run.stderr));
        lines.extend(
            judge
                .program
                .locate_crash(run, &judge.request(case, failed.is_from_state)),
        );
    } else {
        for (title, text) in [("printed", &run.printed), ("stderr", &run.stderr)] {
            let excerpt = judge.program.excerpt(text);
            lines.extend(
                (!excerpt.is_empty()).then(|| format!("{title}:\n  {}", excerpt.join("\n  "))),
            );
        }
    }
    lines.push(show_input(case));
    if let Some(format) = judge
        .problem
        .format()
        .filter(|_| failure.verdict != Verdict::BadFixture)
    {
        let boards = format.read_input(&String::from_utf8_lossy(&case.input));
        lines.extend(answer::illustrate(
            format,
            &boards.unwrap_or_default(),
            failure,
        ));
    }
    lines.extend(
        hint(judge, run, failure.verdict, failed.is_from_state).map(|hint| format!("hint: {hint}")),
    );
    lines
}

fn hint(judge: &Judge, run: &Run, verdict: Verdict, is_from_state: bool) -> Option<String> {
    let is_silent = run.end == End::Success && run.stdout.trim().is_empty();
    let name = &judge.problem.name;
    Some(match &judge.program {
            _ if is_from_state => format!(
                "this call passes alone, but not after a call with n = {EARLIER_CALL}. The judge makes all its\n\
                 calls in one process, so reset any global or static state in each call"
            ),
            Program::Command(_) if is_silent && judge.problem.function.is_some() => {
                format!("this judge calls a function, so pass the file instead of --run: {name} FILE")
            }
            Program::Built(_) if is_silent && !judge.program.is_function() => {
                "this judge calls no function: the program must read stdin and print".to_string()
            }
            Program::Built(built) if verdict == Verdict::WrongAnswer && built.source.has_test_call() => {
                "your own test call runs first, as on the judge; does it leave a global changed?".to_string()
            }
            _ => return None,
        })
}

/// The input, or its start and its path.
fn show_input(case: &Case) -> String {
    let input = String::from_utf8_lossy(&case.input).replace('\t', " ");
    let all: Vec<&str> = input.trim_end().lines().collect();
    // A generated input is nowhere else to be seen.
    let most = if case.path.is_some() {
        INPUT_LINES
    } else {
        5 * INPUT_LINES
    };
    let shown: Vec<String> = all
        .iter()
        .take(most)
        .map(|line| shortened(line, 200))
        .collect();
    let path = case
        .path
        .as_ref()
        .map_or(" (--save keeps them all)".to_string(), |path| {
            let nearer = path
                .strip_prefix(env::current_dir().unwrap_or_default())
                .unwrap_or(path);
            format!(", from {}", nearer.display())
        });
    match &all[..] {
        [line] if shown == all => format!("input       {line}"),
        _ if shown == all => format!("input:\n  {}", shown.join("\n  ")),
        _ => format!(
            "input, the start of {} lines{}:\n  {}",
            all.len(),
            path,
            shown.join("\n  ")
        ),
    }
}
