// Title:  Baekjoon 9663, N-Queen
// Link:   https://www.acmicpc.net/problem/9663
// Input:  N, from 1 to 14.
// Output: The number of ways to place N queens on an N x N board so that no two share a row, a
//         column or a diagonal.
// Limits: 10 s, 128 MB
// Idea:   Backtrack over bitmasks (`bitmask`), on an eighth of the boards (`symmetry`), many nodes
//         at a time (`fast`, `batch`), and in vectors where the CPU has them (`avx2`).
// Cost:   O(N!) time at worst, O(N^5) memory for the boards of the split. This program takes N up
//         to 18.

use nqueens::{input, symmetry};

fn main() {
    let n = input::first_number("N", 1..=18);
    println!("{}", symmetry::count(n));
}
