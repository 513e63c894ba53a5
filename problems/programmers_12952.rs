// Title:  Programmers 12952, N-Queen
// Link:   https://school.programmers.co.kr/learn/courses/30/lessons/12952
// Input:  The argument n, from 1 to 12.
// Output: Return the number of ways to place n queens on an n x n board so that no two share a row,
//         a column or a diagonal.
// Limits: 10 s
// Idea:   Backtrack row by row, with the attacked squares in three bitmasks.
// Cost:   O(n!) time at worst, O(n) memory.

use nqueens::bitmask;

pub fn solution(n: i32) -> i32 {
    bitmask::count(n as usize, 0, 0, 0) as i32
}

// Local driver: not part of the submission. It reads n, up to 15, and prints the result.

use nqueens::input;

fn main() {
    let n = input::first_number("n", 1..=15);
    println!("{}", solution(n as i32));
}
