//! Step 3: the row of a queen is its place on the stack, so keep only `board[row] = column`.
//!
//! Nothing needs popping: the next choice overwrites the last, and rows further down are never
//! read. This step also returns the solutions themselves.

use super::Work;

/// The number of solutions, and each of them.
pub fn solve(n: usize, work: &mut Work) -> (u64, Vec<Vec<usize>>) {
    let mut answer = Vec::new();
    search(0, &mut vec![0; n], &mut answer, work);
    (answer.len() as u64, answer)
}

fn search(row: usize, board: &mut [usize], answer: &mut Vec<Vec<usize>>, work: &mut Work) {
    work.nodes += 1;
    if row == board.len() {
        answer.push(board.to_vec()); // a copy, since the search goes on changing `board`
        return;
    }
    for column in 0..board.len() {
        work.tried += 1;
        if is_valid(board, row, column) {
            board[row] = column;
            search(row + 1, board, answer, work);
        }
    }
}

fn is_valid(board: &[usize], row: usize, column: usize) -> bool {
    (0..row).all(|above| board[above] != column && board[above].abs_diff(column) != row - above)
}
