// Title:  CSES 1624, Chessboard and Queens
// Link:   https://cses.fi/problemset/task/1624
// Input:  8 rows of 8 squares: `.` may hold a queen, `*` may not.
// Output: The number of solutions.
// Limits: 1 s, 512 MB, 128000 bytes of source
// Idea:   A reserved square is a bit cleared in its row's mask. The search stays the same.
// Cost:   At most 2,057 nodes.

use nqueens::{bitmask::Board, grid, input::Input, output};

fn main() {
    let mut board = Board::open(8);
    for (row, column) in grid::board(&mut Input::stdin(), 8, '*', '.') {
        board.forbid(row, column);
    }
    output::line(board.count());
}
