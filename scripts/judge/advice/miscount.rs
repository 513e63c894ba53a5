//! What a wrong count says: the name of the mistake, or else a way to find it.

use super::history::{printed, History};
use crate::failure::Failure;
use crate::problem::cases::{Case, Stored};
use crate::problem::{reading::path, Problem};
use crate::program::{supervisor::End, Limits, Request};
use crate::queens::board::{squares_of, Board, Queens};
use crate::queens::mistakes::{explains, suspects, Counts};
use crate::queens::picture::{Picture, ATTACKER, HOLE, ON_A_HOLE};
use crate::queens::variant::{Search, Walk, LARGEST, RIGHT};
use crate::queens::{formats::Format, naive, words::Words};
use crate::verdict::judge::Judge;
use std::cmp::Ordering::{Greater, Less};
use std::time::Duration;

/// How many counts of open boards are shown.
const SHOWN: usize = 7;

fn counting_format(problem: &Problem) -> Option<&'static dyn Format> {
    Some(problem.inputs?.format).filter(|format| format.is_count())
}

/// The first failure seldom tells one mistake from another, so the other small fixtures run too,
/// for the hint alone, until one takes long.
pub fn count_small_boards(judge: &Judge, fixtures: &[Stored], history: &mut History) {
    let is_wrong = counting_format(judge.problem).is_some() && history.smallest_wrong.is_some();
    if !is_wrong || suspects(&history.counts).is_empty() {
        return;
    }
    let limits = Limits {
        time: judge.limits.time.min(Duration::from_millis(500)),
        ..judge.limits
    };
    for case in fixtures.iter().flat_map(Stored::read) {
        if judge.problem.largest_n(&case) > Some(LARGEST) {
            continue;
        }
        match judge.program.run(&Request::new(&case.input, limits)) {
            Ok(run) if run.end == End::Success => history.add_counts(judge, &case, &run),
            _ => break,
        }
    }
}

/// The hint that names a mistake, if just one explains every small count.
pub fn mistake(problem: &Problem, history: &History) -> Option<String> {
    let (format, counts) = (counting_format(problem)?, &history.counts);
    // A template that has not been filled in prints one small number for all.
    let is_always = |number| counts.iter().all(|count| count.1 == Some(number));
    if is_always(0) || is_always(1) || explains(RIGHT, counts) {
        return None;
    }
    let [(mistake, searches)] = &suspects(counts)[..] else {
        return None;
    };

    let numbers = counts.iter().take(SHOWN).flat_map(|count| count.1);
    let seen = match format.hole() {
        Some(_) => "on the small boards".to_string(),
        None => Vec::from_iter(numbers.map(|number| number.to_string())).join(", "),
    };
    let (name, cure) = (mistake.name, mistake.cure);
    let mut hint = format!("hint: its counts {seen} are those of a search that\n{name}.\n{cure}.");
    // The counts of open boards cannot tell which diagonal is missing.
    let boards = Vec::from_iter(
        searches
            .iter()
            .flat_map(|&search| illegal_board(search, counts)),
    );
    if let Some(first @ (board, queens)) = boards.first() {
        let or = if boards.iter().all(|other| other == first) {
            ""
        } else {
            ", or its mirror image"
        };
        let picture = picture(&format!("It takes boards such as this{or}"), board, queens);
        hint += &format!("\n{}", picture.draw(format.style()));
    }
    let hint = hint.replace("{hole}", &format.hole().unwrap_or_default());
    Some(hint.replace('\n', "\n      "))
}

/// The smallest that a `search` takes for a solution.
fn illegal_board(search: Search, counts: &Counts) -> Option<(&Board, Queens)> {
    let mut solved = counts.iter().filter(|count| count.1 != Some(0));
    solved.find_map(|(board, _)| {
        let is_illegal = |queens: &[usize]| {
            let queens = squares_of(queens);
            naive::attacking_pair(&queens).is_some()
                || queens.iter().any(|queen| board.squares.contains(queen))
        };
        Some((board, Walk::new(search, board).find(&is_illegal)?))
    })
}

fn picture(caption: &str, board: &Board, queens: &[usize]) -> Picture {
    let picture = Picture::of_solution(caption, queens).mark(&board.squares, (HOLE.0, ""));
    let mut queens = squares_of(queens);
    if let Some(pair) = naive::attacking_pair(&queens) {
        return picture.mark(&pair, ATTACKER);
    }
    queens.retain(|queen| board.squares.contains(queen));
    picture.mark(&queens, ON_A_HOLE)
}

/// Where no mistake is named: how to find it, and where to read on.
pub fn method(problem: &Problem, case: &Case, output: &str, failure: &Failure) -> String {
    let has_holes = counting_format(problem).is_some_and(|format| format.hole().is_some());
    let reading = match problem.lesson().filter(|_| has_holes) {
        Some(lesson) => format!("the lesson is {lesson}"),
        None => format!(
            "look for what you got under \"The usual mistakes\" in {}",
            path("study/README.md")
        ),
    };
    let index = failure.board.unwrap_or(0);
    if index > 0 && Words(output).nth(index).is_none() {
        return format!(
            "its output ends before this board, so look for what ends it early.\nAlso, {reading}"
        );
    }
    let Some((board, Some(count))) = printed(problem, case, output).into_iter().nth(index) else {
        return reading;
    };
    let expected = Words(&case.expected)
        .nth(index)
        .and_then(|word| word.parse().ok());
    let meaning = match expected.map(|expected| count.cmp(&expected)) {
        Some(Greater) if has_holes => {
            "too many: it takes a board with an attack or on a forbidden square, or one twice"
        }
        Some(Greater) => "too many: it takes a board with an attack, or one twice",
        Some(Less) => "too few: it loses a board, often by not undoing a choice",
        _ => return reading,
    };
    let which = if has_holes {
        "those that avoid the forbidden squares"
    } else {
        "the right ones"
    };
    format!(
        "it counts {meaning}.\nTo find that board, print each one that it counts for this input, and compare with\n\
         {which}: cargo run -q --release --bin study -- boards {}\nAlso, {reading}",
        board.n
    )
}
