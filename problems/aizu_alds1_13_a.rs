// Title:  Aizu ALDS1_13_A, 8 Queens Problem
// Link:   https://onlinejudge.u-aizu.ac.jp/problems/ALDS1_13_A
// Input:  k, from 0 to 8, then k queens `row column`, counted from 0. They have one completion.
// Output: The completed board, as 8 rows of `Q` and `.`.
// Limits: 1 s, 128 MB (assumed: not confirmed on the judge)
// Idea:   A given queen forbids all that it attacks, above it too. Then search as usual.
// Cost:   At most 2,057 nodes.

use nqueens::{bitmask::Board, drawing, grid, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    let mut board = Board::open(8);
    for _ in 0..input.number("k", 0..=8) {
        let (row, column) = grid::square(&mut input, 8);
        board.fix(row, column);
    }
    match board.first() {
        Some(queens) => output::line(drawing::rows(&queens).join("\n")),
        None => input.refuse("a completable board", "a stuck one"),
    }
}
