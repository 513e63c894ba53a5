// Title:  Codewars, N queens problem with one mandatory queen position (challenge version).
//         Here for Rust only.
// Link:   https://www.codewars.com/kata/5985ea20695be6079e000003
// Input:  The arguments n, from 1 to 1000, and a square. The square is (column, row), counted from
//         0 at the top left.
// Output: Return any n x n board of n queens, one of them on that square, of which no two share a
//         row, a column or a diagonal, or None if there is none. A board is one string of n rows,
//         `Q` for a queen and `.` for the rest, and every row ends in a newline.
// Limits: 12 s (for all the tests together, lightly optimised and with overflow checks)
// Idea:   A completion with one given queen. Random swaps find it, and None comes only from a
//         full search.
// Cost:   O(n^2) time and memory on most boards.

use nqueens::{completion, drawing};

pub fn solve_n_queens(n: usize, mandatory_coords: (usize, usize)) -> Option<String> {
    let (column, row) = mandatory_coords;
    let queens = completion::complete(n, &[(row, column)])?;
    Some(drawing::rows(&queens).join("\n") + "\n")
}

// Local driver: not part of the submission. It reads `n column row`, and prints the rows or `None`.

use nqueens::{grid, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    let n = input.number("n", 1..=1000);
    match solve_n_queens(n, grid::square(&mut input, n)) {
        // The kata's tests panic too if the last newline is missing.
        Some(board) => output::line(board.strip_suffix('\n').expect("a last newline")),
        None => output::line("None"),
    }
}
