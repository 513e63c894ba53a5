// Title:  AtCoder ARC001 C
// Link:   https://atcoder.jp/contests/arc001/tasks/arc001_3
// Input:  8 rows of 8 squares, `Q` or `.`, with 3 queens. This program takes any number.
// Output: Any completed board in the same form, or `No Answer`.
// Limits: 2 s, 64 MB
// Idea:   The board has only 92 solutions. List them, and keep those with the given queens. None
//         has two that attack, so that needs no check. Print the smallest, as the sample does.
// Cost:   2,057 nodes.

use nqueens::{bitmask, drawing, grid, input::Input, output};

pub fn answer(given: &[(usize, usize)]) -> String {
    let mut solutions = bitmask::solutions(8);
    for &(row, column) in given {
        solutions.retain(|queens| queens[row] == column);
    }
    match solutions.first() {
        Some(queens) => drawing::rows(queens).join("\n"),
        None => "No Answer".to_string(),
    }
}

fn main() {
    let given = grid::board(&mut Input::stdin(), 8, 'Q', '.');
    output::line(answer(&given));
}
