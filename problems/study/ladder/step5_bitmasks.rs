//! Step 5: keep each array of flags in the bits of one integer, and check a whole row at once.
//!
//! The tree is the same, but an attacked square is never even tried.

use super::Work;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    search((1 << n) - 1, 0, 0, 0, work)
}

/// Bit `c` is column `c`. The three masks hold the attacked squares of the row to fill next.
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
