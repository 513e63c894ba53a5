// Title:  CSES 1624, Chessboard and Queens
// Link:   https://cses.fi/problemset/task/1624
// Input:  An 8 x 8 board. It is 8 rows of 8 characters: `.` is free, `*` is reserved.
// Output: The number of ways to place 8 queens on free squares so that no two share a row, a column
//         or a diagonal. A reserved square does not stop an attack.
// Limits: 1 s, 512 MB, 128000 bytes of source
// Idea:   Backtrack row by row over bitmasks. A row is one byte, with no bit for a reserved square.
// Cost:   2,057 nodes at most.

use nqueens::{grid, input::Input};

/// Counts the ways to fill `rows`, which have no queen yet. Bit `c` of a mask is column `c`.
/// The three masks hold the squares of the first of `rows` that the queens above attack.
fn count(rows: &[u8], columns: u8, rightward: u8, leftward: u8) -> u32 {
    if rows.is_empty() {
        return 1;
    }
    let mut solutions = 0;
    let mut free = rows[0] & !(columns | rightward | leftward);
    while free != 0 {
        let square = free & free.wrapping_neg(); // x & -x keeps only the lowest bit
        free ^= square;
        // One row down, a diagonal has moved one column. These are copies: nothing to undo.
        let (right, left) = ((rightward | square) << 1, (leftward | square) >> 1);
        solutions += count(&rows[1..], columns | square, right, left);
    }
    solutions
}

fn main() {
    let mut rows = [u8::MAX; 8];
    for (row, column) in grid::board(&mut Input::stdin(), 8, '*', '.') {
        rows[row] &= !(1 << column);
    }
    println!("{}", count(&rows, 0, 0, 0));
}
