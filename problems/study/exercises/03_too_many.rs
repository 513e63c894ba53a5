// Exercise 3. This stack finds too many solutions. Fix it.
// Work on a copy of this file: scripts/test.sh programmers_12952 mine/03_too_many.rs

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
            visited.push((row, column));
            solutions += search(n, row + 1, visited);
        }
        visited.pop();
    }
    solutions
}

fn is_safe(row: usize, column: usize, visited: &[(usize, usize)]) -> bool {
    for &(r, c) in visited {
        if c == column || c.abs_diff(column) == r.abs_diff(row) {
            return false;
        }
    }
    true
}
