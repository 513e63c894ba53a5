// Title:  Luogu P1562
// Link:   https://www.luogu.com.cn/problem/P1562
// Input:  n, from 1 to 14. Then a board of n rows of n characters: `*` may hold a queen, `.` may
//         not.
// Output: The number of ways to place n queens on `*` squares so that no two share a row, a column
//         or a diagonal. A `.` does not stop an attack.
// Limits: 1 s, 125 MB (assumed: not confirmed on the site)
// Idea:   Backtrack over bitmasks. Forbidden squares break the symmetry, so half of the first row
//         cannot just be doubled. But the solutions that start on the right are those of the
//         mirrored board that start on the left, and one search can serve both boards. That
//         halves the worst case, which then fits the limit even with the O2 switch off.
// Cost:   O(n!) time at worst, O(n) memory.

use nqueens::{grid, input::Input};

/// The allowed squares of a row, on the board and on its mirror image. Bit `c` is column `c`.
type Row = (u32, u32);

/// Counts the ways to fill `rows`, on each of the two boards that the queens above `fit`.
/// The three masks hold the squares of the first of `rows` that those queens attack.
fn count(rows: &[Row], fit: (bool, bool), columns: u32, rightward: u32, leftward: u32) -> u32 {
    // A pattern, since `is_empty` and `rows[1..]` are calls when O2 is off.
    let ((board, mirror), below) = match rows {
        [] => return fit.0 as u32 + fit.1 as u32, // a solution of one board, or of both
        [first, below @ ..] => (*first, below),
    };
    let board = if fit.0 { board } else { 0 };
    let mirror = if fit.1 { mirror } else { 0 };
    let mut solutions = 0;
    let mut free = (board | mirror) & !(columns | rightward | leftward);
    while free != 0 {
        let square = free & !(free - 1); // the lowest bit, with no call for O2 to inline
        free ^= square;
        let fit = (board & square != 0, mirror & square != 0);
        // One row down, a diagonal has moved one column.
        let (right, left) = ((rightward | square) << 1, (leftward | square) >> 1);
        solutions += count(below, fit, columns | square, right, left);
    }
    solutions
}

fn main() {
    let mut input = Input::stdin();
    let n = input.number("n", 1..=14);
    let whole_row = (1 << n) - 1;
    let mut rows: Vec<Row> = vec![(whole_row, whole_row); n];
    for (row, column) in grid::board(&mut input, n, '.', '*') {
        rows[row].0 &= !(1 << column);
        rows[row].1 &= !(1 << (n - 1 - column));
    }
    // The left half of the first row. A middle column counts once, on the board itself.
    rows[0].0 &= (1 << (n - n / 2)) - 1;
    rows[0].1 &= (1 << (n / 2)) - 1;
    println!("{}", count(&rows, (true, true), 0, 0, 0));
}
