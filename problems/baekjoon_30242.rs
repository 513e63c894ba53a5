// Title:  Baekjoon 30242 and 30243, N-Queen (Easy) and (Hard)
// Link:   https://www.acmicpc.net/problem/30242
// Input:  N, from 1 to 20 (to 30 in 30243), then each row's column from 1, or 0 for no queen.
// Output: The N columns of any completion on one line, or -1. Checker: completed_columns.
// Limits: 0.5 s, 512 MB (30243 allows 5 s)
// Idea:   Branch on the row or column with the fewest free squares, and restart when unlucky.
// Cost:   O(N^2) time on most boards, exponential at worst.

use nqueens::{completion, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    let n = input.number("N", 1..=30);
    match completion::complete(n, &input.queens(n)) {
        Some(queens) => output::columns(&queens, 1, " "),
        None => output::line(-1),
    }
}
