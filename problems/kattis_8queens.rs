// Title:  Kattis, Eight Queens
// Link:   https://open.kattis.com/problems/8queens
// Input:  An 8 x 8 board with any number of queens. It is 8 rows of 8 characters: `*` is a queen,
//         `.` is empty.
// Output: `valid` if there are exactly 8 queens and no two share a row, a column or a diagonal, or
//         else `invalid`.
// Limits: 1 s, 1024 MB (assumed: not confirmed on the site)
// Idea:   Count the queens, and see that no row, column or diagonal is taken twice.
// Cost:   One look at each square.

use nqueens::{grid, input::Input, verification};

fn main() {
    let queens = grid::board(&mut Input::stdin(), 8, '*', '.');
    let is_valid = verification::is_solution(8, &queens);
    println!("{}", if is_valid { "valid" } else { "invalid" });
}
