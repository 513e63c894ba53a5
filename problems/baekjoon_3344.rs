// Title:  Baekjoon 3344, N-Queen
// Link:   https://www.acmicpc.net/problem/3344
// Input:  N, one of 8, 26, 213, 2012, 99991 and 99999.
// Output: Any way to place N queens on an N x N board so that no two share a row, a column or a
//         diagonal: the column of each row's queen, counted from 1, one per line.
// Limits: 1 s, 128 MB
// Idea:   One solution needs no search: a formula gives it.
// Cost:   O(N) time and memory. This program takes any N from 4 to 100,000.

use nqueens::{construction, input, output};

fn main() {
    let n = input::first_number("N", 4..=100_000);
    output::columns(&construction::solution(n), 1, "\n");
}
