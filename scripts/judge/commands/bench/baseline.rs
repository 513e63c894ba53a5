// The textbook bitmask recursion. `counting.rs` compiles this file as a program of its own.

fn count(all: u32, columns: u32, rightward: u32, leftward: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut solutions = 0;
    let mut free = all & !(columns | rightward | leftward);
    while free != 0 {
        let square = free & free.wrapping_neg();
        free ^= square;
        let (rightward, leftward) = ((rightward | square) << 1, (leftward | square) >> 1);
        solutions += count(all, columns | square, rightward, leftward);
    }
    solutions
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("a line");
    let n: u32 = line.trim().parse().expect("a number");
    println!("{}", count((1 << n) - 1, 0, 0, 0));
}
