// Title:  CSES 1624, Chessboard and Queens
// Link:   https://cses.fi/problemset/task/1624
// Input:  8 rows of 8 squares: `.` may hold a queen, `*` may not.
// Output: The number of solutions.
// Limits: 1 s, 512 MB, 128000 bytes of source
// Idea:   Reserved squares do not stop attacks, so they only strike solutions off the list of 92.
// Cost:   2,057 nodes.

use nqueens::{bitmask, grid, input::Input, output};

fn main() {
    let mut solutions = bitmask::solutions(8);
    for (row, column) in grid::board(&mut Input::stdin(), 8, '*', '.') {
        solutions.retain(|queens| queens[row] != column);
    }
    output::line(solutions.len());
}
