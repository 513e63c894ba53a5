// Title:  AtCoder ARC001 C
// Link:   https://atcoder.jp/contests/arc001/tasks/arc001_3
// Input:  8 rows of 8 squares, `Q` or `.`, with 3 queens. This program takes any number.
// Output: Any completed board in the same form, or `No Answer`.
// Limits: 2 s, 64 MB
// Idea:   Fix each given queen. Two that attack forbid each other's square, which empties a row,
//         so that needs no check of its own. Print the smallest completion, as the sample does.
// Cost:   At most 2,057 nodes.

use nqueens::{bitmask::Board, drawing, grid, input::Input, output};

pub fn answer(given: &[(usize, usize)]) -> String {
    let mut board = Board::open(8);
    for &(row, column) in given {
        board.fix(row, column);
    }
    match board.first() {
        Some(queens) => drawing::rows(&queens).join("\n"),
        None => "No Answer".to_string(),
    }
}

fn main() {
    let given = grid::board(&mut Input::stdin(), 8, 'Q', '.');
    output::line(answer(&given));
}
