// Title:  Aizu ALDS1_13_A, 8 Queens Problem
// Link:   https://onlinejudge.u-aizu.ac.jp/problems/ALDS1_13_A
// Input:  k, from 0 to 8, for an 8 x 8 board. Then k given queens, each a line `row column`,
//         counted from 0.
// Output: Add queens until there are 8, and no two share a row, a column or a diagonal. Exactly one
//         board does that. Print it as 8 rows of `Q` for a queen and `.` for the rest.
// Limits: 1 s, 128 MB (assumed: not confirmed on the site)
// Idea:   The board has only 92 solutions. List them, and take the one with the given queens.
// Cost:   2,057 nodes.

use nqueens::{bitmask, drawing, grid, input::Input};

fn main() {
    let mut input = Input::stdin();
    let mut solutions = bitmask::solutions(8);
    for _ in 0..input.number("k", 0..=8) {
        let (row, column) = grid::square(&mut input, 8);
        solutions.retain(|queens| queens[row] == column);
    }
    match solutions.first() {
        Some(queens) => println!("{}", drawing::rows(queens).join("\n")),
        None => input.refuse("a completable board", "a stuck one"),
    }
}
