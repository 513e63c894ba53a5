// Title:  Baekjoon 6410, The Sultan's Successors
// Link:   https://www.acmicpc.net/problem/6410
// Input:  Up to 20 boards of 8 x 8. Their number comes first, then for each 8 rows of 8 numbers
//         from 1 to 99.
// Output: For each board, a line with the largest sum of the numbers under 8 queens of which no two
//         share a row, a column or a diagonal, right-aligned to width 5.
// Limits: 1 s, 128 MB (assumed: not confirmed on the site)
// Idea:   The numbers do not change where queens may stand. So list the 92 solutions once, and
//         try each on every board.
// Cost:   2,057 nodes, then 92 sums for each board.

use nqueens::{bitmask, input::Input, output};

fn main() {
    let mut input = Input::stdin();
    let solutions = bitmask::solutions(8);
    for _ in 0..input.number("the number of boards", 0..=20) {
        let numbers: Vec<_> = (0..64).map(|_| input.number("a number", 1..=99)).collect();
        let mut best = 0;
        for queens in &solutions {
            let sum: usize = (0..8).map(|row| numbers[8 * row + queens[row]]).sum();
            best = best.max(sum);
        }
        output::line(format!("{:5}", best));
    }
}
