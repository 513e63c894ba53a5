// Title:  LeetCode 52, N-Queens II
// Link:   https://leetcode.com/problems/n-queens-ii/
// Input:  The argument n, from 1 to 9.
// Output: Return the number of ways to place n queens on an n x n board so that no two share a row,
//         a column or a diagonal. A turned or mirrored board counts as another way.
// Limits: 2 s (assumed: the site states none)
// Idea:   Backtrack row by row, with the attacked squares in three bitmasks.
// Cost:   O(n!) time at worst, O(n) memory.

use nqueens::bitmask;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        bitmask::count(n as usize, 0, 0, 0) as i32
    }
}

// Local driver: not part of the submission. It reads n, up to 15, and prints the result.

use nqueens::input;

struct Solution;

fn main() {
    let n = input::first_number("n", 1..=15);
    println!("{}", Solution::total_n_queens(n as i32));
}
