//! The ladder: eight ways to count the solutions, each one idea away from the last.

pub mod step1_brute_force;
pub mod step2_stack;
pub mod step3_board;
pub mod step4_flags;
pub mod step5_bitmasks;
pub mod step6_mirror;
pub mod step7_symmetry;
pub mod step8_vectors;

use nqueens::bitmask::Board;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Counts the solutions for a size, and records the work that took.
pub type Solve = fn(usize, &mut Work) -> u64;

pub const STEPS: [(&str, Solve); 8] = [
    ("1 brute force", step1_brute_force::solve),
    ("2 stack", step2_stack::solve),
    ("3 board", |n, work| step3_board::solve(n, work).0),
    ("4 flags", step4_flags::solve),
    ("5 bitmasks", step5_bitmasks::solve),
    ("6 mirror", step6_mirror::solve),
    ("7 symmetry", step7_symmetry::solve),
    ("8 vectors", step8_vectors::solve),
];

#[derive(Default)]
pub struct Work {
    /// Squares considered for a queen.
    pub tried: u64,
    /// Boards that the search went into, the empty one included.
    pub nodes: u64,
    /// The time spent in `tally`, which is no part of a step.
    pub tally_time: Duration,
}

impl Work {
    /// Records the work of `board.count()`, which has no counters, by walking the same tree.
    fn tally(&mut self, board: &Board) {
        let start = Instant::now();
        board.walk(|queens, _| {
            self.nodes += 1;
            self.tried += u64::from(!queens.is_empty());
            ControlFlow::Continue(())
        });
        self.tally_time += start.elapsed();
    }
}
