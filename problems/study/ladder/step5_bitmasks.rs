//! Step 5: keep each array of flags in the bits of one integer, and check a whole row at once.
//!
//! The tree is the same, but an attacked square is never even tried.
//! The search is `count_below` in `problems/common/bitmask.rs`.

use super::Work;
use nqueens::bitmask::Board;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    let board = Board::open(n);
    work.tally(&board);
    board.count()
}
