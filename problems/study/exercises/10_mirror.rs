// Exercise 10. This mirror (step 6) is too high for some N. Fix it.
// Work on a copy of this file: scripts/test.sh baekjoon_9663 mine/10_mirror.rs

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    println!("{}", count(n));
}

/// Searches half of the first row, and lets the mirror give the other half.
fn count(n: usize) -> u64 {
    let mut solutions = 0;
    for column in 0..(n + 1) / 2 {
        let square = 1 << column;
        solutions += 2 * search((1 << n) - 1, square, square << 1, square >> 1);
    }
    solutions
}

/// Bit `c` is column `c`. The three masks hold the attacked squares of the row to fill next.
fn search(whole_row: u32, columns: u32, rightward: u32, leftward: u32) -> u64 {
    if columns == whole_row {
        return 1;
    }
    let mut solutions = 0;
    let mut free = whole_row & !(columns | rightward | leftward);
    while free != 0 {
        let square = free & free.wrapping_neg();
        free ^= square;
        let (right, left) = ((rightward | square) << 1, (leftward | square) >> 1);
        solutions += search(whole_row, columns | square, right, left);
    }
    solutions
}
