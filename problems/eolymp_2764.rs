// Title:  eolymp 2764, Annealing peaceful queens!
// Link:   https://www.eolymp.com/en/problems/2764
// Input:  N, from 4 to 200.
// Output: Any way to place N queens on an N x N board so that no two share a row, a column or a
//         diagonal: on one line, the row of each column's queen, counted from 1.
// Limits: 2 s, 64 MB
// Idea:   A formula needs no annealing. It gives a column for each row, but swapping rows with
//         columns turns a solution into a solution, so the same numbers serve.
// Cost:   O(N) time and memory.

use nqueens::{construction, input};

fn main() {
    let n = input::first_number("N", 4..=200);
    let queens = construction::solution(n);
    let rows: Vec<_> = queens.iter().map(|row| (row + 1).to_string()).collect();
    println!("{}", rows.join(" "));
}
