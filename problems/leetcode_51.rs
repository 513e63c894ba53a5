// Title:  LeetCode 51, N-Queens
// Link:   https://leetcode.com/problems/n-queens/
// Input:  The argument n, from 1 to 9.
// Output: Return every solution, in any order, as n rows of `Q` and `.`.
// Limits: 2 s (assumed: the judge states none)
// Idea:   Visit the solutions of the bitmask search, and draw each.
// Cost:   O(n!) time at worst, O(n^2) memory for each solution.

use nqueens::{bitmask::Board, drawing};
use std::ops::ControlFlow;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        Board::open(n as usize).visit(|queens| {
            boards.push(drawing::rows(queens));
            ControlFlow::Continue(())
        });
        boards
    }
}

// Local driver: not part of the submission. It reads n, up to 12, and prints the list as JSON.

use nqueens::{input::Input, output};

struct Solution;

fn main() {
    let n = Input::stdin().number("n", 1..=12);
    let boards = Solution::solve_n_queens(n as i32);
    output::line(format!("{:?}", boards).replace(' ', ""));
}
