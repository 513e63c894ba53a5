// Title:  Luogu P1562
// Link:   https://www.luogu.com.cn/problem/P1562
// Input:  n, from 1 to 14, then n rows of n squares: `*` may hold a queen, `.` may not.
// Output: The number of solutions.
// Limits: 1 s, 125 MB (assumed: not confirmed on the judge)
// Idea:   Forbidden squares break the symmetry, so an almost open board must be searched whole.
//         The fast search does that many nodes at a time.
// Cost:   O(n!) time at worst, O(n) memory.

use nqueens::{bitmask::Board, fast::Search, grid, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    let n = input.number("n", 1..=14);
    let mut board = Board::open(n);
    for (row, column) in grid::board(&mut input, n, '.', '*') {
        board.forbid(row, column);
    }
    output::line(Search::new().count(&board));
}
