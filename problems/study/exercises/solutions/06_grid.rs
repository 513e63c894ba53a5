// A solution to exercise 6.

fn solution(n: usize) -> u64 {
    search(0, &mut vec![vec![0; n]; n])
}

fn search(row: usize, attackers: &mut Vec<Vec<i32>>) -> u64 {
    let n = attackers.len();
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        if attackers[row][column] == 0 {
            mark(row, column, attackers, 1);
            solutions += search(row + 1, attackers);
            mark(row, column, attackers, -1);
        }
    }
    solutions
}

/// Marks or unmarks the squares below (row, column) that a queen there attacks.
fn mark(row: usize, column: usize, attackers: &mut Vec<Vec<i32>>, change: i32) {
    let n = attackers.len();
    for r in row + 1..n {
        for c in 0..n {
            if c == column || c.abs_diff(column) == r - row {
                attackers[r][c] += change;
            }
        }
    }
}
