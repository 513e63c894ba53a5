// Exercise 7. These flags (step 4) crash. Fix them.
// Work on a copy of this file: scripts/test.sh programmers_12952 mine/07_flags_crash.rs

/// Which lines have a queen.
struct Taken {
    columns: Vec<bool>,
    rightward: Vec<bool>,
    leftward: Vec<bool>,
}

fn solution(n: usize) -> u64 {
    let mut taken = Taken {
        columns: vec![false; n],
        rightward: vec![false; 2 * n - 1],
        leftward: vec![false; 2 * n - 1],
    };
    search(n, 0, &mut taken)
}

fn search(n: usize, row: usize, taken: &mut Taken) -> u64 {
    if row == n {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..n {
        let right = column - row;
        let left = column + row;
        if taken.columns[column] || taken.rightward[right] || taken.leftward[left] {
            continue;
        }
        taken.columns[column] = true;
        taken.rightward[right] = true;
        taken.leftward[left] = true;
        solutions += search(n, row + 1, taken);
        taken.columns[column] = false;
        taken.rightward[right] = false;
        taken.leftward[left] = false;
    }
    solutions
}
