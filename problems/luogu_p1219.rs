// Title:  Luogu P1219, Checker Challenge (USACO Training 1.5)
// Link:   https://www.luogu.com.cn/problem/P1219
// Input:  n, from 6 to 13.
// Output: A solution places n queens on an n x n board so that no two share a row, a column or a
//         diagonal. Write it as the column of each row's queen, counted from 1. Print the first
//         three in lexicographic order, a line each, and then the number of all solutions.
// Limits: 1 s, 125 MB
// Idea:   The bitmask search meets the solutions in order, so list them all.
// Cost:   O(n!) time at worst, O(n) memory for each solution: 73,712 of them at most.

use nqueens::{bitmask, input};

fn main() {
    let solutions = bitmask::solutions(input::first_number("n", 6..=13));
    for queens in &solutions[..3] {
        let columns: Vec<_> = queens.iter().map(|c| (c + 1).to_string()).collect();
        println!("{}", columns.join(" "));
    }
    println!("{}", solutions.len());
}
