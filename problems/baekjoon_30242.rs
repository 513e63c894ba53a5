// Title:  Baekjoon 30242, N-Queen (Easy)
// Link:   https://www.acmicpc.net/problem/30242
// Input:  N, from 1 to 20, then each row's column from 1, or 0 for no queen. This program takes
//         N up to 30.
// Output: The N columns of any completion on one line, or -1.
// Limits: 0.5 s, 512 MB
// Idea:   Swap queens at random while the board is roomy. If that fails, search the boards with
//         the most room first, and finish each with bitmasks.
// Cost:   O(N^2) time on most boards, exponential at worst.

use nqueens::{completion, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    let n = input.number("N", 1..=30);
    let given = input.queens(n);
    match completion::complete(n, &given) {
        Some(queens) => output::columns(&queens, 1, " "),
        None => output::line(-1),
    }
}
