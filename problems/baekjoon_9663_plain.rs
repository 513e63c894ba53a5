// Title:  Baekjoon 9663, N-Queen
// Link:   https://www.acmicpc.net/problem/9663
// Input:  N, from 1 to 14.
// Output: The number of ways to place N queens on an N x N board so that no two share a row, a
//         column or a diagonal.
// Limits: 10 s, 128 MB
// Idea:   The plain search: backtrack row by row, with the attacked squares in three bitmasks.
// Cost:   O(N!) time at worst, O(N) memory. This program takes N up to 15.

use nqueens::{bitmask, input};

fn main() {
    let n = input::first_number("N", 1..=15);
    println!("{}", bitmask::count(n, 0, 0, 0));
}
