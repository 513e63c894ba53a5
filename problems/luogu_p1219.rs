// Title:  Luogu P1219, Checker Challenge (USACO Training 1.5)
// Link:   https://www.luogu.com.cn/problem/P1219
// Input:  n, from 6 to 13.
// Output: The three smallest solutions, a line each, as columns from 1. Then the number of all.
// Limits: 1 s, 125 MB
// Idea:   The bitmask search meets the solutions in order, so stop it after three, then count.
// Cost:   O(n!) time at worst, O(n) memory.

use nqueens::{bitmask::Board, input::Input, output};
use std::ops::ControlFlow;

fn main() {
    let board = Board::open(Input::stdin().number("n", 6..=13));
    let mut shown = 0;
    board.visit(|queens| {
        output::columns(queens, 1, " ");
        shown += 1;
        match shown {
            3 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    output::line(board.count());
}
