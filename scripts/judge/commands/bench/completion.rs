//! The submissions that complete a board, on each family of boards.

use crate::problem::Problem;
use crate::program::build::Compilation;
use crate::program::supervisor::{End, Run};
use crate::program::{Program, Request};
use crate::queens::families::{Family, COMPLETABLE, FAMILIES};
use crate::queens::{board::Board, formats::Format, naive, random::Random, words::Words};
use crate::terminal::{print, progress};
use crate::verdict::candidate::Candidate;
use crate::Result;
use std::time::Duration;

const SIZES: [(usize, &str); 3] = [
    (20, "baekjoon_30242"),
    (30, "baekjoon_30243"),
    (50, "spoj_nqueen"),
];
const HEADING: &str =
    " N   limit  family         impossible  unconfirmed  wrong     median      worst  over the limit";

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Completed,
    /// The submission finds no completion, and the naive search proves that there is none.
    Impossible,
    /// The submission finds no completion, and the naive search gives up.
    Unconfirmed,
    Stopped,
    Wrong,
}

pub fn main(arguments: &[String]) -> Result<bool> {
    let boards = super::number(arguments, 100, 100_000, "boards")?;
    super::print_compiler();
    print(HEADING);

    let mut all = Vec::new();
    for (n, name) in SIZES {
        let problem = Problem::load(name)?;
        let Compilation::Done(program) = Candidate::Submission.build(&problem, None)? else {
            return Err(format!("{name} does not compile; test it to see why"));
        };
        let limit = problem.header.limits().time.as_secs_f64();
        for family @ (label, _) in FAMILIES {
            let runs = measure(&problem, &program, family, n, boards)?;
            print(&format!("{n:>2} {limit:>5} s  {label:<13} {}", row(&runs)));
            all.extend(runs);
        }
    }
    let (wrong, unconfirmed) = (
        count(&all, Outcome::Wrong),
        count(&all, Outcome::Unconfirmed),
    );
    print(&match wrong {
        0 => "\nEvery completion is valid.".to_string(),
        _ => format!("\nWrong answers: {wrong}"),
    });
    let confirmed = count(&all, Outcome::Impossible);
    print(&format!(
        "Boards called impossible: {confirmed} confirmed, {unconfirmed} unconfirmed."
    ));
    Ok(wrong == 0)
}

fn measure(
    problem: &Problem,
    program: &Program,
    (family, generate): (&str, Family),
    n: usize,
    boards: usize,
) -> Result<Vec<(Duration, Outcome)>> {
    let format = problem.format().ok_or("expected a catalogue problem")?;
    let (mut random, mut runs) = (Random(n as u64), Vec::new());
    for number in 1..=boards {
        progress(&format!("board {number} of {boards}"));
        let board = Board::with(n, generate(&mut random, n));
        let input = format.write(&board);
        let run = program.run(&Request::new(input.as_bytes(), problem.header.limits()))?;
        let outcome = match claim(format, &board, &run) {
            Outcome::Unconfirmed if family == COMPLETABLE => Outcome::Wrong,
            Outcome::Unconfirmed => match naive::complete(n, &board.squares) {
                Some(Some(_)) => Outcome::Wrong,
                Some(None) => Outcome::Impossible,
                None => Outcome::Unconfirmed,
            },
            outcome => outcome,
        };
        runs.push((run.time, outcome));
    }
    Ok(runs)
}

/// What a run says about its board. A completion is checked here, and "impossible" not yet.
fn claim(format: &dyn Format, board: &Board, run: &Run) -> Outcome {
    match (&run.end, format.check(board, &mut Words(&run.stdout))) {
        (End::Success, Ok(solutions)) if solutions.is_empty() => Outcome::Unconfirmed,
        (End::Success, Ok(_)) => Outcome::Completed,
        // SPOJ has no answer for an impossible board, so its submission refuses one as bad input.
        (End::Crash(status), _) if status.code() == Some(2) => Outcome::Unconfirmed,
        (End::TimeLimit | End::Waiting, _) => Outcome::Stopped,
        _ => Outcome::Wrong,
    }
}

fn count(runs: &[(Duration, Outcome)], outcome: Outcome) -> usize {
    runs.iter().filter(|run| run.1 == outcome).count()
}

fn row(runs: &[(Duration, Outcome)]) -> String {
    let share = |outcome| 100.0 * count(runs, outcome) as f64 / runs.len() as f64;
    let (impossible, unconfirmed) = (share(Outcome::Impossible), share(Outcome::Unconfirmed));
    let (wrong, stopped) = (count(runs, Outcome::Wrong), share(Outcome::Stopped));

    let mut times: Vec<Duration> = runs.iter().map(|run| run.0).collect();
    times.sort();
    let milliseconds = |index: usize| format!("{:.1} ms", times[index].as_secs_f64() * 1e3);
    let median = milliseconds(times.len() / 2);
    let worst = match count(runs, Outcome::Stopped) {
        0 => milliseconds(times.len() - 1),
        _ => "stopped".to_string(),
    };
    let answers = format!("{impossible:>10.0}% {unconfirmed:>11.0}% {wrong:>6}");
    format!("{answers} {median:>10} {worst:>10} {stopped:>14.1}%")
}
