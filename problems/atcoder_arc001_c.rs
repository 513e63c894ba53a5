// Title:  AtCoder ARC001 C
// Link:   https://atcoder.jp/contests/arc001/tasks/arc001_3
// Input:  An 8 x 8 board with 3 queens. It is 8 rows of 8 characters: `Q` is a queen, `.` is empty.
//         The queens may attack each other.
// Output: Add 5 queens so that, of all 8, no two share a row, a column or a diagonal. Print any
//         such board in the same form, or `No Answer` if there is none.
// Limits: 2 s, 64 MB
// Idea:   The board has only 92 solutions. List them, and keep those with the given queens. None
//         has two that attack, so that needs no check. Print the smallest, as the sample does.
// Cost:   2,057 nodes. This program takes any number of queens.

use nqueens::{bitmask, drawing, grid, input::Input};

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
    println!("{}", answer(&given));
}
