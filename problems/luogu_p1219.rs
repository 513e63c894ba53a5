// Title:  Luogu P1219, Checker Challenge (USACO Training 1.5)
// Link:   https://www.luogu.com.cn/problem/P1219
// Input:  n, from 6 to 13.
// Output: The three smallest solutions, a line each, as columns from 1. Then the number of all.
// Limits: 1 s, 125 MB
// Idea:   The bitmask search meets the solutions in order, so list them all.
// Cost:   O(n!) time at worst, O(n) memory for each solution: 73,712 of them at most.

use nqueens::{bitmask, input, output};

fn main() {
    let solutions = bitmask::solutions(input::first_number("n", 6..=13));
    for queens in &solutions[..3] {
        output::columns(queens, 1, " ");
    }
    output::line(solutions.len());
}
