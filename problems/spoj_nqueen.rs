// Title:  SPOJ NQUEEN
// Link:   https://www.spoj.com/problems/NQUEEN/
// Input:  Cases to the end of the file: N, from 1 to 50, then each row's column from 1, or 0.
// Output: For each case, a line with any completion.
// Limits: 0.64 s, 1536 MB, 10000 bytes of source
// Idea:   Swap queens at random while the board is roomy. If that fails, search the boards with
//         the most room first, and finish each with bitmasks.
// Cost:   O(N^2) time on most boards, exponential at worst.

use nqueens::{completion, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    loop {
        let n = input.number("N", 1..=50);
        match completion::complete(n, &input.queens(n)) {
            Some(columns) => output::columns(&columns, 1, " "),
            None => input.refuse("a completable board", "a stuck one"),
        }
        if input.at_end() {
            break;
        }
    }
}
