//! Step 2: check each queen as it is placed, and go deeper only if it is safe.
//!
//! That is backtracking. `visited` is a stack of the (row, column) of the queens on the path.

use super::Work;

pub fn solve(n: usize, work: &mut Work) -> u64 {
    search(n, 0, &mut Vec::new(), work)
}

/// The depth of the recursion is the row. Each call leaves `visited` as it found it.
fn search(n: usize, row: usize, visited: &mut Vec<(usize, usize)>, work: &mut Work) -> u64 {
    work.nodes += 1;
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        work.tried += 1;
        let mut is_safe = true;
        for &(r, c) in visited.iter() {
            if c == column || c.abs_diff(column) == row - r {
                is_safe = false;
                break;
            }
        }
        if is_safe {
            visited.push((row, column));
            solutions += search(n, row + 1, visited, work);
            visited.pop(); // one pop for each push, right after the call
        }
    }
    solutions
}
