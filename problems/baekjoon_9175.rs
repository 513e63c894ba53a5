// Title:  Baekjoon 9175, Who needs 8 Queens when you can have N?
// Link:   https://www.acmicpc.net/problem/9175
// Input:  Several cases of N, from 4 to 300. Their number comes first, then each N on a line.
// Output: For each case, N on a line. Then a line with any way to place N queens on an N x N board
//         so that no two share a row, a column or a diagonal: the column of each row's queen,
//         counted from 0.
// Limits: 1 s, 128 MB
// Idea:   One solution needs no search: a formula gives it.
// Cost:   O(N) time and memory for each case. This program takes up to a billion cases.

use nqueens::{construction, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    for _ in 0..input.number("the number of cases", 0..=1_000_000_000) {
        let n = input.number("N", 4..=300);
        output::line(n);
        output::columns(&construction::solution(n), 0, " ");
    }
}
