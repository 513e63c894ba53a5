// Title:  Kattis, Holey N-Queens (Batman)
// Link:   https://open.kattis.com/problems/holeynqueensbatman
// Input:  Up to 1000 boards, with N from 3 to 12. Each is a line `N M`, then M different holes,
//         each a line `row column`, counted from 0. `0 0` in place of `N M` ends the input.
// Output: For each board, a line with the number of ways to place N queens on its N x N squares so
//         that none is in a hole and no two share a row, a column or a diagonal. A hole does not
//         stop an attack.
// Limits: 7 s, 1024 MB
// Idea:   Holes only strike solutions off the open board's list. Make that list once for each N,
//         and filter it for each board.
// Cost:   One search for each N, then at most 14,200 comparisons for each board. This program also
//         takes N = 1 and 2.

use nqueens::{bitmask, grid, input::Input, output};
use std::collections::HashMap;

const LARGEST_N: usize = 12;

/// A set of squares, as a mask for each row.
type Squares = [u16; LARGEST_N];

fn main() {
    let mut input = Input::stdin();
    let mut lists = HashMap::new();
    loop {
        let n = input.number("N", 0..=LARGEST_N);
        let hole_count = input.number("M", 0..=n * n);
        if n == 0 {
            break;
        }
        let mut holes = Squares::default();
        for _ in 0..hole_count {
            let (row, column) = grid::square(&mut input, n);
            holes[row] |= 1 << column;
        }
        let list = lists.entry(n).or_insert_with(|| open_solutions(n));
        let survivors = list.iter().filter(|queens| !overlap(queens, &holes));
        output::line(survivors.count());
    }
}

/// The queens of each solution of the board without holes.
fn open_solutions(n: usize) -> Vec<Squares> {
    let mut list = Vec::new();
    for queens in bitmask::solutions(n) {
        let mut squares = Squares::default();
        for (row, column) in queens.iter().enumerate() {
            squares[row] = 1 << column;
        }
        list.push(squares);
    }
    list
}

/// The loop has no early exit, so the compiler can compare many rows in one instruction.
fn overlap(queens: &Squares, holes: &Squares) -> bool {
    let mut shared = 0;
    for row in 0..LARGEST_N {
        shared |= queens[row] & holes[row];
    }
    shared != 0
}
