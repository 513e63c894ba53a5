// Exercise 9. Fill in the three gaps, to count the solutions with bitmasks (step 5).
// Work on a copy of this file: scripts/test.sh baekjoon_9663 mine/09_bitmask.rs

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    println!("{}", count(n));
}

fn count(n: usize) -> u64 {
    search((1 << n) - 1, 0, 0, 0)
}

/// Bit `c` is column `c`. The three masks hold the attacked squares of the row to fill next.
fn search(whole_row: u32, columns: u32, rightward: u32, leftward: u32) -> u64 {
    if columns == whole_row {
        return 1;
    }
    let mut solutions = 0;
    let mut free: u32 = todo!("the squares of this row that no queen attacks");
    while free != 0 {
        let square: u32 = todo!("just one bit of free");
        free ^= square;
        let (right, left) = todo!("the diagonal masks with this queen, one row down");
        solutions += search(whole_row, columns | square, right, left);
    }
    solutions
}
