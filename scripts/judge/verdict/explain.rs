//! What a user is shown of a failure: messages, the input, its board, and a hint.

use super::hints::{self, Clues};
use super::{crash, FailedRun, Judge};
use crate::failure::Verdict;
use crate::problem::{cases::Case, Problem};
use crate::program::messages::{self, WIDTH};
use crate::program::source::Source;
use crate::queens::answer;
use crate::terminal::shortened;
use std::env;

const INPUT_LINES: usize = 12;

pub struct Explanation {
    /// A line or a picture each.
    pub lines: Vec<String>,
    /// What two failures share if they have one cause. A wrong answer's is known only by its hint.
    pub cause: Option<String>,
}

/// All that there is to say of a failed run. `advice` follows its reason.
pub fn explain(
    judge: &Judge,
    case: &Case,
    failed: &FailedRun,
    advice: Option<String>,
) -> Explanation {
    let (FailedRun { run, failure, .. }, source) = (failed, judge.program.source.as_ref());
    let clues = Clues {
        problem: judge.problem,
        source,
        verdict: failure.verdict,
        messages: &run.stderr,
        run: Some(run),
        is_from_state: failed.is_from_state,
    };
    let hint = hints::hint(&clues);
    let mut lines = vec![failure.reason.clone()];
    lines.extend(advice);
    let mut cause = match failure.verdict {
        Verdict::WrongAnswer | Verdict::BadFixture => hint.clone(),
        _ => Some(without_digits(&failure.reason)),
    };

    if failure.verdict == Verdict::RuntimeError {
        let request = judge.request(case, failed.is_from_state);
        let (said, place) = (
            messages::excerpt(source, &run.stderr),
            crash::locate(&judge.program, run, &request),
        );
        // The line and the kind of exception tell a crash. Without a line, its last words do.
        let exception = said
            .iter()
            .rfind(|line| line.contains("Error") || line.contains("Exception"));
        let words = exception.or(said.last().filter(|_| place.is_empty()));
        cause = Some(format!(
            "{} {:?} {:?}",
            failure.reason,
            place.last(),
            words.map(|line| without_digits(line))
        ));
        lines.extend(said.into_iter().chain(place));
    } else {
        for (title, text) in [("printed", &run.printed), ("stderr", &run.stderr)] {
            let excerpt = messages::excerpt(source, text);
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
    lines.extend(hint.or(hints::older_tool(&clues)));
    Explanation { lines, cause }
}

fn without_digits(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit(), "")
}

/// The same for a source that does not build.
pub fn compile_error(problem: &Problem, source: &Source, messages: &str) -> Vec<String> {
    let clues = Clues {
        problem,
        source: Some(source),
        verdict: Verdict::CompileError,
        messages,
        run: None,
        is_from_state: false,
    };
    let mut lines = messages::first_errors(messages);
    lines.extend(hints::hint(&clues).or(hints::older_tool(&clues)));
    lines
}

/// The input, or its start and its path.
pub fn show_input(case: &Case) -> String {
    let input = String::from_utf8_lossy(&case.input);
    let all = input.trim_end().lines();
    let (most, rest) = match &case.path {
        // A generated input is nowhere else to be seen.
        None => (5 * INPUT_LINES, " (--save keeps them all)".to_string()),
        Some(path) => {
            let nearer = path.strip_prefix(env::current_dir().unwrap_or_default());
            (
                INPUT_LINES,
                format!(", from {}", nearer.unwrap_or(path).display()),
            )
        }
    };
    let shown: Vec<String> = all
        .clone()
        .take(most)
        .map(|line| shortened(line, WIDTH))
        .collect();
    let text = shown.join("\n  ").replace('\t', " ");
    match shown.len() {
        _ if !all.clone().eq(&shown) => {
            format!("input, the start of {} lines{rest}:\n  {text}", all.count())
        }
        1 => format!("input       {text}"),
        _ => format!("input:\n  {text}"),
    }
}
