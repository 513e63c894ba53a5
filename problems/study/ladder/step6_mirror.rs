//! Step 6: the mirror image of a solution is a solution, so search half of the first row.

use super::Work;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    let whole_row = (1 << n) - 1;
    let mut solutions = 0;
    for column in 0..n.div_ceil(2) {
        // Each turn counts as a search of its own, from the empty board.
        work.nodes += 1;
        work.tried += 1;
        let square = 1 << column;
        // The middle column of an odd n is its own mirror image, so it counts once.
        let weight = if column == n - 1 - column { 1 } else { 2 };
        solutions += weight * search(whole_row, square, square << 1, square >> 1, work);
    }
    solutions
}

/// The search of step 5, unchanged.
fn search(whole_row: u32, columns: u32, rightward: u32, leftward: u32, work: &mut Work) -> u64 {
    work.nodes += 1;
    if columns == whole_row {
        return 1;
    }
    let mut solutions = 0;
    let mut free = whole_row & !(columns | rightward | leftward);
    while free != 0 {
        work.tried += 1;
        let square = free & free.wrapping_neg();
        free ^= square;
        let (right, left) = ((rightward | square) << 1, (leftward | square) >> 1);
        solutions += search(whole_row, columns | square, right, left, work);
    }
    solutions
}
