//! Where no mistake is named: how to find it, and where to read on.

use super::small_boards::{counts_in, Sample};
use crate::failure::Failure;
use crate::problem::{cases::Case, reading::path, Problem};
use crate::program::shell::quoted;
use crate::queens::board::{numbered, Board};
use crate::queens::{mistakes::Counts, naive, words::Words};
use crate::workspace;
use std::env;

/// Up to this many right boards are listed, and only up to this N.
const MOST_LISTED: (u64, usize) = (10, 12);

const NO_BOARD: &str = "\
Print the deepest row that your search reaches.
If it reaches the end, check the base case: it must count a board when every row has a queen.
If it stops earlier, look for rows that share one list, as in [[False] * n] * n.";

const FIRST_BOARD: &str = "\
Your program never counts more than N boards. That suggests that the search stops at its first board.
After it has found a board, the search must go on and try the other columns.";

pub fn method(
    problem: &Problem,
    case: &Case,
    output: &str,
    failure: &Failure,
    sample: Option<&Sample>,
) -> String {
    let has_holes = problem
        .counting_format()
        .is_some_and(|format| format.hole().is_some());
    let reading = match problem.lesson().filter(|_| has_holes) {
        Some(lesson) => format!("The lesson for this problem is {lesson}"),
        None => format!(
            "Look for your result under \"The usual mistakes\" in {}",
            path("study/README.md")
        ),
    };
    let index = failure.board.unwrap_or(0);
    let method = if index > 0 && Words(output).nth(index).is_none() {
        Some(
            "Your output ends before this board. Look for what ends the program early.".to_string(),
        )
    } else {
        let count = |text: &str| counts_in(problem, case, text).into_iter().nth(index);
        let own = count(output).zip(count(&case.expected));
        let own = own.and_then(|((board, got), (_, right))| Some((board, got?, right?)));
        for_counts(own, sample.map(|sample| &sample.counts), has_holes)
    };
    method.map_or(String::new(), |method| method + "\n") + &reading
}

/// A board, what the program has counted, and the right count.
type Comparison = (Board, u64, u64);

fn for_counts(own: Option<Comparison>, sample: Option<&Counts>, has_holes: bool) -> Option<String> {
    let compare = |(board, got): &(Board, Option<u64>)| {
        Some((
            board.clone(),
            (*got)?,
            naive::count(board.n, &board.squares) as u64,
        ))
    };
    let sample = sample.and_then(|counts| counts.iter().map(compare).collect::<Option<Vec<_>>>());
    let (own, sample) = (own?, sample.unwrap_or_default());
    let all = || sample.iter().chain([&own]);

    let solvable = Vec::from_iter(all().filter(|(board, _, right)| board.n >= 4 && *right > 0));
    if solvable.len() > 1 && solvable.iter().all(|(_, got, _)| *got == 0) {
        let inputs = match has_holes {
            true => "on any input that we tried".to_string(),
            false => format!("for N = {} and up", solvable[0].0.n),
        };
        return Some(format!("Your program finds no board {inputs}.\n{NO_BOARD}"));
    }
    let is_many = |count: u64, board: &Board| count > board.n as u64;
    if sample
        .iter()
        .any(|(board, _, right)| is_many(*right, board))
        && !all().any(|(board, got, _)| is_many(*got, board))
    {
        return Some(FIRST_BOARD.to_string());
    }

    // A board with holes has to be the one that the report shows.
    let smaller = sample
        .iter()
        .filter(|(board, ..)| !has_holes && board.n < own.0.n);
    let (board, got, right) = smaller.chain([&own]).find(|(_, got, right)| got != right)?;
    let input = if has_holes {
        "For this input".to_string()
    } else {
        format!("For N = {}", board.n)
    };
    let meaning = match (got > right, has_holes) {
        (false, _) => "too few",
        (true, false) => "too many.\nMaybe it counts a board with an attack, an unfinished board, or the same board twice",
        (true, true) => "too many.\nMaybe it counts a board with an attack, a board with a queen on a forbidden square,\nan unfinished board, or the same board twice",
    };
    let boards = right_boards(board, *right);
    Some(format!("{input}, your program counts {got} instead of {right}, which is {meaning}.\nPrint each board that it counts. {boards}"))
}

fn right_boards(board: &Board, count: u64) -> String {
    let (most, largest) = MOST_LISTED;
    if count == 0 {
        "The right count is 0, so each of them is wrong.".to_string()
    } else if count <= most && board.n <= largest {
        let boards = naive::solutions(board.n, &board.squares);
        let lines = String::from_iter(
            boards
                .iter()
                .map(|queens| format!("  {}", numbered(queens, 0, " "))),
        );
        format!(
            "These are the right ones, as the column of each row's queen, from 0:\n{}",
            lines.trim_end()
        )
    } else {
        let holes = if board.squares.is_empty() {
            ""
        } else {
            ", and skip those that use a forbidden square"
        };
        format!(
            "Compare them with the boards that this command draws{holes}:\n  {}",
            study_command(board.n)
        )
    }
}

/// In any other folder, Cargo is told where the workspace is.
fn study_command(n: usize) -> String {
    let root = workspace::root().unwrap_or_default();
    let manifest = match env::current_dir().is_ok_and(|here| here == root) {
        true => String::new(),
        false => format!(
            " --manifest-path {}",
            quoted(&root.join("Cargo.toml").to_string_lossy())
        ),
    };
    format!("cargo run -q --release{manifest} --bin study -- boards {n}")
}
