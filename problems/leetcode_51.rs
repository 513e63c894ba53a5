// Title:  LeetCode 51, N-Queens
// Link:   https://leetcode.com/problems/n-queens/
// Input:  The argument n, from 1 to 9.
// Output: Return every way to place n queens on an n x n board so that no two share a row, a column
//         or a diagonal, in any order. Each is n strings, one for each row: `Q` is a queen, `.` is
//         empty.
// Limits: 2 s (assumed: the site states none)
// Idea:   Backtrack row by row over three bitmasks, collect the solutions, and draw each.
// Cost:   O(n!) time at worst, O(n^2) memory for each solution.

use nqueens::{bitmask, drawing};

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        for queens in bitmask::solutions(n as usize) {
            boards.push(drawing::rows(&queens));
        }
        boards
    }
}

// Local driver: not part of the submission. It reads n, up to 12, and prints the list as JSON.

use nqueens::{input, output};

struct Solution;

fn main() {
    let n = input::first_number("n", 1..=12);
    let boards = Solution::solve_n_queens(n as i32);
    output::line(format!("{:?}", boards).replace(' ', ""));
}
