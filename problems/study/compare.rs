//! `study compare`: the steps of the ladder, measured.

use crate::ladder::{Solve, Work, STEPS};
use std::io::{self, Write};
use std::time::Instant;

/// A step that is expected to keep the reader waiting for more seconds than this is skipped.
const PATIENCE: f64 = 5.0;
/// A run of fewer seconds than this says too little about a larger board.
const LONG_ENOUGH_TO_JUDGE: f64 = 0.02;

pub fn print(out: &mut impl Write, n: usize) -> io::Result<()> {
    if cfg!(debug_assertions) {
        let _ = writeln!(
            io::stderr(),
            "This is a debug build. For real times, add --release."
        );
    }
    let mut row = |[step, solutions, tried, nodes, time]: [&str; 5]| {
        writeln!(
            out,
            "{step:<13} {solutions:>11} {tried:>14} {nodes:>14} {time:>12}"
        )
    };
    row([
        "step",
        "solutions",
        "squares tried",
        "nodes visited",
        "time",
    ])?;
    for (name, solve) in STEPS {
        if is_too_slow(solve, n) {
            row([name, "-", "-", "-", "skipped"])?;
            continue;
        }
        let (mut work, start) = (Work::default(), Instant::now());
        let solutions = solve(n, &mut work);
        let time = start.elapsed() - work.tally_time;
        let time = format!("{:.3} ms", time.as_secs_f64() * 1e3);
        let [solutions, tried, nodes] = [solutions, work.tried, work.nodes].map(with_commas);
        row([name, &solutions, &tried, &nodes, &time])?;
    }
    Ok(())
}

/// Runs the step on ever larger boards below `n`, and carries the growth of its work forward.
fn is_too_slow(solve: Solve, n: usize) -> bool {
    let mut nodes_before = 1;
    (1..n).any(|smaller| {
        let (mut work, start) = (Work::default(), Instant::now());
        solve(smaller, &mut work);
        let seconds = start.elapsed().as_secs_f64();
        let growth = work.nodes as f64 / nodes_before as f64;
        nodes_before = work.nodes.max(1);
        seconds > LONG_ENOUGH_TO_JUDGE && seconds * growth.powi((n - smaller) as i32) > PATIENCE
    })
}

fn with_commas(number: u64) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
