// Title:  Baekjoon 30242, N-Queen (Easy)
// Link:   https://www.acmicpc.net/problem/30242
// Input:  N, from 1 to 20. Then N numbers: for each row from the top, the column of its given
//         queen, counted from 1, or 0 for none. No two given queens attack, and at least one row is
//         empty.
// Output: Add queens until the N x N board has N, and no two share a row, a column or a diagonal.
//         Print the column of each row's queen on one line, for any such board, or -1 if there is
//         none.
// Limits: 0.5 s, 512 MB
// Idea:   The plain search. Backtrack, but fail first: always fill the row with the fewest free
//         squares. A row with none ends the branch at once, and a row with one is a forced move. A
//         given queen is just such a row, so she needs no code of her own.
// Cost:   O(N!) time at worst, O(N^2) memory.

use nqueens::input::Input;

/// A row that has no queen yet.
struct Row {
    index: usize,
    /// The squares that no queen attacks. Bit `c` is column `c`.
    free: u32,
}

/// Gives each of the `open` rows a column in `queens`, and says whether that could be done.
fn fill(open: &[Row], queens: &mut [usize]) -> bool {
    let tightest = match open.iter().min_by_key(|row| row.free.count_ones()) {
        Some(row) => row,
        None => return true, // every row has its queen
    };
    for column in 0..queens.len() {
        if tightest.free & (1 << column) != 0 {
            queens[tightest.index] = column;
            if fill(&place(open, tightest.index, column), queens) {
                return true;
            }
        }
    }
    false
}

/// The rows that stay open after a queen is placed, without the squares that she attacks.
/// They are copies, so backtracking has nothing to undo.
fn place(open: &[Row], queen_row: usize, column: usize) -> Vec<Row> {
    let square = 1 << column;
    let mut rest = Vec::new();
    for &Row { index, free } in open {
        if index != queen_row {
            // Each of her diagonals moves one column for each row, upwards too.
            let distance = index.max(queen_row) - index.min(queen_row);
            let attacked = square | (square << distance) | (square >> distance);
            let free = free & !attacked;
            rest.push(Row { index, free });
        }
    }
    rest
}

fn main() {
    let mut input = Input::stdin();
    let n = input.number("N", 1..=20);
    let mut rows = Vec::new();
    for index in 0..n {
        let free = match input.number("a column", 0..=n) {
            0 => (1 << n) - 1,
            given => 1 << (given - 1),
        };
        rows.push(Row { index, free });
    }
    let mut queens = vec![0; n];
    if fill(&rows, &mut queens) {
        let columns: Vec<_> = queens.iter().map(|c| (c + 1).to_string()).collect();
        println!("{}", columns.join(" "));
    } else {
        println!("-1");
    }
}
