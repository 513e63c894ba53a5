// Title:  Baekjoon 30242, N-Queen (Easy)
// Link:   https://www.acmicpc.net/problem/30242
// Input:  N, from 1 to 20. Then N numbers: for each row from the top, the column of its given
//         queen, counted from 1, or 0 for none. No two given queens attack, and at least one row is
//         empty.
// Output: Add queens until the N x N board has N, and no two share a row, a column or a diagonal.
//         Print the column of each row's queen on one line, for any such board, or -1 if there is
//         none.
// Limits: 0.5 s, 512 MB
// Idea:   Swap queens at random while the board is roomy. If that fails, search the boards with
//         the most room first, and finish each with bitmasks.
// Cost:   O(N^2) time on most boards, exponential at worst. This program takes N up to 30.

use nqueens::{completion, input::Input};

fn main() {
    let mut input = Input::stdin();
    let n = input.number("N", 1..=30);
    let given = input.queens(n);
    if let Some(queens) = completion::complete(n, &given) {
        let columns: Vec<_> = queens.iter().map(|c| (c + 1).to_string()).collect();
        println!("{}", columns.join(" "));
    } else {
        println!("-1");
    }
}
