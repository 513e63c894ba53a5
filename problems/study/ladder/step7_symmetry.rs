//! Step 7: a square has eight symmetries, and the mirror is only one of them.
//!
//! As in step 6, the count is a weighted sum over boards that have some queens fixed. These stand
//! in the middle, so a `Board` keeps the squares that they attack out of each row.
//! `problems/common/symmetry.rs` chooses the boards and the weights.

use super::Work;
use nqueens::symmetry;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    let mut solutions = 0;
    for (board, weight) in symmetry::split(n) {
        work.tally(&board);
        solutions += weight * board.count();
    }
    solutions
}
