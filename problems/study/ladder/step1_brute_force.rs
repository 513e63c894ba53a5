//! Step 1: put one queen in each row, in every way, and check a board only when it is full.
//!
//! Nothing is pruned. Two queens that attack in the first two rows doom the board, yet all the
//! ways to fill the other rows are still tried.

use super::Work;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    search(0, &mut vec![0; n], work)
}

/// `board[row]` is the column of that row's queen.
fn search(row: usize, board: &mut [usize], work: &mut Work) -> u64 {
    work.nodes += 1;
    if row == board.len() {
        return if is_solution(board) { 1 } else { 0 };
    }
    let mut solutions = 0;
    for column in 0..board.len() {
        work.tried += 1;
        board[row] = column;
        solutions += search(row + 1, board, work);
    }
    solutions
}

fn is_solution(board: &[usize]) -> bool {
    for row in 0..board.len() {
        for above in 0..row {
            // On a diagonal, two squares are as many columns apart as rows.
            if board[above] == board[row] || board[above].abs_diff(board[row]) == row - above {
                return false;
            }
        }
    }
    true
}
