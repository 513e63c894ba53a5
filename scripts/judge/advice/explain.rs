//! What a user is shown of a failure: messages, the input, its board, and a hint.

use super::hints::{self, as_hint};
use super::{crash, history::History, method::method, miscount, slowness};
use crate::failure::{Failure, Verdict};
use crate::problem::cases::Case;
use crate::program::messages::{self, WIDTH};
use crate::queens::answer;
use crate::verdict::trial::{Call, Trial, EARLIER_CALL};
use crate::verdict::{clues::Clues, judge::Judge};
use crate::{terminal::shortened, workspace};

const INPUT_LINES: usize = 12;

/// What two failures share if they look like one fault.
pub fn cause(judge: &Judge, trial: &Trial, failure: &Failure) -> String {
    let (source, stderr) = (judge.program.source.as_ref(), &trial.run.stderr);
    let sign = match failure.verdict {
        // The line and the kind of exception tell a crash. Without a line, its last words do.
        Verdict::RuntimeError => {
            let line = source.and_then(|source| {
                crash::own_line(source, &messages::in_users_terms(source, stderr))
            });
            let said = messages::excerpt(source, stderr);
            let exception = said
                .iter()
                .rfind(|line| line.contains("Error") || line.contains("Exception"));
            let words = exception.or(said.last().filter(|_| line.is_none()));
            let words = words.map(|words| words.replace(|c: char| c.is_ascii_digit(), ""));
            format!("{} {line:?} {words:?}", failure.reason)
        }
        verdict => hints::text(&judge.clues(verdict, &trial.run, trial.call)).unwrap_or_default(),
    };
    format!("{} {} {sign}", failure.verdict, trial.doubt.is_some())
}

/// All that there is to say of a failure, a line or a picture at a time.
pub fn explain(
    judge: &Judge,
    case: &Case,
    trial: &Trial,
    failure: &Failure,
    history: &History,
) -> Vec<String> {
    let (run, source) = (&trial.run, judge.program.source.as_ref());
    let request = judge.request(case, trial.call);
    let mut lines = vec![failure.reason.clone()];
    let is_slow = failure.verdict == Verdict::TimeLimit;
    let advice = match failure.verdict {
        Verdict::TimeLimit => wrong_answer_first(judge, case, history)
            .or_else(|| slowness::advice(judge, case, trial, history)),
        Verdict::MemoryLimit => wrong_answer_first(judge, case, history),
        _ => None,
    };
    let has_hint = advice.is_none() && (trial.doubt.is_none() || is_slow);
    lines.extend(advice);
    if failure.verdict == Verdict::RuntimeError {
        lines.extend(messages::excerpt(source, &run.stderr));
        lines.extend(crash::locate(&judge.program, run, &request));
    } else {
        for (title, text) in [("printed", &run.printed), ("stderr", &run.stderr)] {
            let excerpt = messages::excerpt(source, text);
            lines.extend(
                (!excerpt.is_empty()).then(|| format!("{title}:\n  {}", excerpt.join("\n  "))),
            );
        }
    }
    lines.push(match trial.call {
        Call::Earlier => format!("input       {EARLIER_CALL} (we call your function with this n first, because the site makes many calls in one process)"),
        _ => show_input(case),
    });
    if let Some(format) = judge
        .problem
        .format()
        .filter(|_| failure.verdict != Verdict::InDoubt)
    {
        let boards = format.read_input(&String::from_utf8_lossy(&case.input));
        lines.extend(answer::illustrate(
            format,
            &boards.unwrap_or_default(),
            failure,
        ));
    }
    if failure.verdict == Verdict::WrongAnswer {
        lines.extend(crash::hidden_fault(&judge.program, &request).unwrap_or_default());
    }
    if failure.verdict == Verdict::MemoryLimit {
        lines.extend(crash::deep_recursion(&judge.program, &request));
    }
    if has_hint {
        lines.extend(hint(judge, case, trial, failure, history));
    }
    lines
}

/// Advice on time or memory is of no use while a case that is no larger has a wrong answer.
fn wrong_answer_first(judge: &Judge, case: &Case, history: &History) -> Option<String> {
    let (n, name) = history.smallest_wrong.as_ref()?;
    (*n <= judge.problem.largest_n(case)?)
        .then(|| as_hint(&format!("Fix the wrong answer on case {name} first.")))
}

fn hint(
    judge: &Judge,
    case: &Case,
    trial: &Trial,
    failure: &Failure,
    history: &History,
) -> Option<String> {
    let (problem, output) = (judge.problem, &trial.run.stdout);
    let clues = judge.clues(failure.verdict, &trial.run, trial.call);
    let is_miscount =
        failure.verdict == Verdict::WrongAnswer && trial.call == Call::Alone && !clues.is_silent();
    let format = problem.counting_format().filter(|_| is_miscount);
    let sample = format.and_then(|_| history.small_boards.sample(judge));
    let mistake = format
        .zip(sample)
        .and_then(|(format, sample)| miscount::mistake(format, sample, &history.small_boards));
    let text = mistake.or_else(|| {
        let text = hints::text(&clues)?.replace("{silence}", silence(&clues, history));
        Some(text.replace("{method}", &method(problem, case, output, failure, sample)))
    });
    Some(as_hint(&text?))
}

/// One case cannot show that a file never prints, unless it has no word for printing either.
fn silence(clues: &Clues, history: &History) -> &'static str {
    let may_print = ["print", "puts", "cout", "console", "write"]
        .iter()
        .any(|word| clues.text().contains(word));
    match clues.source.is_some() && !history.has_printed && (history.ended > 1 || !may_print) {
        true => "Your program prints nothing. This site runs your whole program, so it must read stdin and print.",
        false => "Your program printed nothing on this case. Look for a `return` or an exit that comes before the print.",
    }
}

/// The input, or its start and its path.
fn show_input(case: &Case) -> String {
    let input = String::from_utf8_lossy(&case.input);
    let all = input.trim_end().lines();
    let (most, rest) = match &case.path {
        // A generated input is nowhere else to be seen.
        None => (5 * INPUT_LINES, " (--save keeps them all)".to_string()),
        Some(path) => (INPUT_LINES, format!(", from {}", workspace::nearer(path))),
    };
    let shown: Vec<String> = all
        .clone()
        .take(most)
        .map(|line| shortened(line, WIDTH))
        .collect();
    let text = shown.join("\n  ").replace('\t', " ");
    match shown.len() {
        _ if !all.clone().eq(&shown) => {
            format!(
                "input (only the start of its {} lines){rest}:\n  {text}",
                all.count()
            )
        }
        1 => format!("input       {text}"),
        _ => format!("input:\n  {text}"),
    }
}
