// Title:  Baekjoon 21133, N-Queen 2
// Link:   https://www.acmicpc.net/problem/21133
// Input:  N, from 4 to 10,000.
// Output: Any way to place N queens on an N x N board so that no two share a row, a column or a
//         diagonal: the column of each row's queen, counted from 1, one per line.
// Limits: 0.1 s, 512 MB, no extra time for any language
// Idea:   One solution needs no search: a formula gives it.
// Cost:   O(N) time and memory.

use nqueens::{construction, input, output};

fn main() {
    let n = input::first_number("N", 4..=10_000);
    output::columns(&construction::solution(n), 1, "\n");
}
