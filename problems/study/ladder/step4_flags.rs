//! Step 4: remember which lines are taken, so that a check is three look-ups and not a scan.
//!
//! A line holds at most one queen, so clearing its flag can never hide another queen's attack.

use super::Work;

struct Taken {
    columns: Vec<bool>,
    /// Diagonals that run down to the right, along which column - row is constant.
    rightward: Vec<bool>,
    /// Diagonals that run down to the left, along which column + row is constant.
    leftward: Vec<bool>,
}

pub fn solve(n: usize, work: &mut Work) -> u64 {
    let mut taken = Taken {
        columns: vec![false; n],
        rightward: vec![false; 2 * n - 1],
        leftward: vec![false; 2 * n - 1],
    };
    search(n, 0, &mut taken, work)
}

fn search(n: usize, row: usize, taken: &mut Taken, work: &mut Work) -> u64 {
    work.nodes += 1;
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        work.tried += 1;
        let right = n - 1 + column - row; // n - 1 comes first, so it never goes below zero
        let left = column + row;
        if taken.columns[column] || taken.rightward[right] || taken.leftward[left] {
            continue;
        }
        taken.columns[column] = true;
        taken.rightward[right] = true;
        taken.leftward[left] = true;
        solutions += search(n, row + 1, taken, work);
        taken.columns[column] = false;
        taken.rightward[right] = false;
        taken.leftward[left] = false;
    }
    solutions
}
