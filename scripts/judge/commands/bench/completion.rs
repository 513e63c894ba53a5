//! The submissions that complete a board, on each family of boards.

use crate::problem::Problem;
use crate::program::build::Build;
use crate::program::candidate::Candidate;
use crate::program::{supervisor::End, Program, Request};
use crate::queens::families::{Family, FAMILIES};
use crate::queens::{board::Board, random::Random, words::Words};
use crate::terminal::{print, progress};
use crate::Result;
use std::time::Duration;

const SIZES: [(usize, &str); 3] = [
    (20, "baekjoon_30242"),
    (30, "baekjoon_30243"),
    (50, "spoj_nqueen"),
];

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    impossible: usize,
    stopped: usize,
    wrong: usize,
}

pub fn main(arguments: &[String]) -> Result<bool> {
    let boards = match arguments {
        [] => Some(100),
        [count] => count
            .parse()
            .ok()
            .filter(|count| (1..=100_000).contains(count)),
        _ => None,
    };
    let boards = boards.ok_or(format!(
        "expected from 1 to 100000 boards, got {:?}",
        arguments.join(" ")
    ))?;
    super::print_machine()?;
    print(" N   limit  family        impossible     median      worst  over the limit");

    let mut wrong = 0;
    for (n, name) in SIZES {
        let problem = Problem::load(name)?;
        let Build::Done(program) = Candidate::Submission.build(&problem, None)? else {
            return Err(format!("{name} does not compile; see test.sh"));
        };
        let limit = problem.header.limits.time.as_secs_f64();
        for (family, generate) in FAMILIES {
            let mut tally = measure(&problem, &program, generate, n, boards)?;
            tally.times.sort();
            let milliseconds =
                |index: usize| format!("{:.1} ms", tally.times[index].as_secs_f64() * 1e3);
            let worst = if tally.stopped > 0 {
                "stopped".to_string()
            } else {
                milliseconds(boards - 1)
            };
            let [impossible, over] =
                [tally.impossible, tally.stopped].map(|count| 100.0 * count as f64 / boards as f64);
            let median = milliseconds(boards / 2);
            print(&format!("{n:>2} {limit:>5} s  {family:<12} {impossible:>10.0}% {median:>10} {worst:>10} {over:>14.1}%"));
            wrong += tally.wrong;
        }
    }
    print(&match wrong {
        0 => "\nEvery completion is valid.".to_string(),
        _ => format!("\nWrong answers: {wrong}"),
    });
    Ok(wrong == 0)
}

fn measure(
    problem: &Problem,
    program: &Program,
    generate: Family,
    n: usize,
    boards: usize,
) -> Result<Tally> {
    let format = problem
        .format()
        .ok_or("expected a problem of the catalogue")?;
    let (mut random, mut tally) = (Random(n as u64), Tally::default());
    for number in 1..=boards {
        progress(&format!("board {number} of {boards}"));
        let board = Board::with(n, generate(&mut random, n));
        let input = format.write(&board);
        let run = program.run(&Request::new(input.as_bytes(), problem.header.limits))?;
        tally.times.push(run.time);
        match (run.end, format.check(&board, &mut Words(&run.stdout))) {
            (End::Success, Ok(solutions)) => tally.impossible += usize::from(solutions.is_empty()),
            // SPOJ has no answer for an impossible board, so its submission refuses one.
            (End::Crash(_), _) if run.stderr.contains("a stuck one") => tally.impossible += 1,
            (End::TimeLimit, _) => tally.stopped += 1,
            _ => tally.wrong += 1,
        }
    }
    Ok(tally)
}
