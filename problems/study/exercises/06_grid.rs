// Exercise 6. This marks attacked squares in a grid, and finds too many solutions. Fix it.
// Work on a copy of this file: scripts/test.sh programmers_12952 mine/06_grid.rs

fn solution(n: usize) -> u64 {
    search(0, &mut vec![vec![false; n]; n])
}

fn search(row: usize, attacked: &mut Vec<Vec<bool>>) -> u64 {
    let n = attacked.len();
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        if !attacked[row][column] {
            mark(row, column, attacked, true);
            solutions += search(row + 1, attacked);
            mark(row, column, attacked, false);
        }
    }
    solutions
}

/// Marks or unmarks the squares below (row, column) that a queen there attacks.
fn mark(row: usize, column: usize, attacked: &mut Vec<Vec<bool>>, is_attacked: bool) {
    let n = attacked.len();
    for r in row + 1..n {
        for c in 0..n {
            if c == column || c.abs_diff(column) == r - row {
                attacked[r][c] = is_attacked;
            }
        }
    }
}
