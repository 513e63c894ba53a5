// Title:  SPOJ NQUEEN
// Link:   https://www.spoj.com/problems/NQUEEN/
// Input:  Several cases, with N from 1 to 50. They run to the end of the file. Each is a line of N
//         and then N numbers: for each row from the top, the column of its given queen, counted
//         from 1, or 0 for none.
// Output: For each case, add queens until the N x N board has N, and no two share a row, a column
//         or a diagonal. That is always possible. Print the column of each row's queen on one line,
//         for any such board.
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
