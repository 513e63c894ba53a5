//! Step 6: the mirror image of a solution is a solution, so search half of the first row.

use super::Work;
use nqueens::bitmask::Board;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    let mut solutions = 0;
    for column in 0..n.div_ceil(2) {
        let mut board = Board::open(n);
        board.fix(0, column);
        // The middle column of an odd n is its own mirror image, so it counts once.
        let weight = if column == n - 1 - column { 1 } else { 2 };
        work.tally(&board);
        solutions += weight * board.count();
    }
    solutions
}
