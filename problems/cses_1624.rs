// Title:  CSES 1624, Chessboard and Queens
// Link:   https://cses.fi/problemset/task/1624
// Input:  An 8 x 8 board. It is 8 rows of 8 characters: `.` is free, `*` is reserved.
// Output: The number of ways to place 8 queens on free squares so that no two share a row, a column
//         or a diagonal. A reserved square does not stop an attack.
// Limits: 1 s, 512 MB, 128000 bytes of source
// Idea:   Reserved squares only strike solutions off the open board's list of 92.
// Cost:   2,057 nodes.

use nqueens::{bitmask, grid, input::Input, output};

fn main() {
    let mut solutions = bitmask::solutions(8);
    for (row, column) in grid::board(&mut Input::stdin(), 8, '*', '.') {
        solutions.retain(|queens| queens[row] != column);
    }
    output::line(solutions.len());
}
