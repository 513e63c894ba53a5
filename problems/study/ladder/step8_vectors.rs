//! Step 8: search the boards of step 7 in batches, without branches, eight nodes at a time.
//!
//! In `problems/common/`, read `batch.rs`, then `fast.rs`, then `avx2.rs`.

use super::Work;
use nqueens::{fast::Search, symmetry};

pub fn solve(n: usize, work: &mut Work) -> u64 {
    let mut search = Search::new();
    let mut solutions = 0;
    for (board, weight) in symmetry::split(n) {
        solutions += weight * search.count(&board);
    }
    (work.tried, work.nodes) = search.work();
    solutions
}
