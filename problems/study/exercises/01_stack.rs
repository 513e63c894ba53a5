// Exercise 1. Fill in the two gaps, to count the solutions with a stack (step 2).
// Work on a copy of this file: scripts/test.sh programmers_12952 mine/01_stack.rs

fn solution(n: usize) -> u64 {
    search(n, 0, &mut Vec::new())
}

/// Counts the ways to fill the rows from `row` on. `visited` holds the queens above, as
/// (row, column), and must be left as it was found.
fn search(n: usize, row: usize, visited: &mut Vec<(usize, usize)>) -> u64 {
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        if is_safe(row, column, visited) {
            todo!("choose this square, explore the next row, and undo the choice");
        }
    }
    solutions
}

fn is_safe(row: usize, column: usize, visited: &[(usize, usize)]) -> bool {
    for &(r, c) in visited {
        if todo!("does the queen on (r, c) attack (row, column)?") {
            return false;
        }
    }
    true
}
