// Title:  Kattis, Verify This, Your Majesty
// Link:   https://open.kattis.com/problems/queens
// Input:  N, from 1 to 5000. Then N queens on an N x N board, in any order, each a line `x y`: its
//         column and its row, counted from 0.
// Output: `CORRECT` if no two queens share a row, a column or a diagonal, or else `INCORRECT`.
// Limits: 5 s, 1024 MB (not confirmed on the site)
// Idea:   See that no line is taken twice. That also catches two queens on one square.
// Cost:   O(N) time and memory.

use nqueens::{grid, input::Input, verification};

fn main() {
    let mut input = Input::stdin();
    let n = input.number("N", 1..=5000);
    // x is the column, but swapping rows with columns changes no attack.
    let queens: Vec<_> = (0..n).map(|_| grid::square(&mut input, n)).collect();
    let is_correct = verification::is_solution(n, &queens);
    println!("{}", if is_correct { "CORRECT" } else { "INCORRECT" });
}
