use super::{attacks, draw, find};

pub fn solve(bug: &str, input: &str) -> String {
    let mut given = find(input, 'Q');
    if bug == "keeps one queen for each row" {
        given.dedup_by_key(|queen| queen.0);
    }
    let clash = |i: usize, j: usize| {
        let (a, b) = (given[i], given[j]);
        match bug {
            "does not compare the first with the third" if j - i == 2 => false,
            "skips the rising diagonal of given queens" if a.0 + a.1 == b.0 + b.1 => false,
            _ => attacks(a, b),
        }
    };
    let has_clash = (0..given.len()).any(|j| (0..j).any(|i| clash(i, j)));
    let mut board = [None; 8];
    for &(row, column) in &given {
        board[row] = Some(column);
    }
    match !has_clash && place(bug, &mut board, 0) {
        true => draw(&board.map(Option::unwrap)),
        false => "No Answer\n".to_string(),
    }
}

fn place(bug: &str, board: &mut [Option<usize>; 8], row: usize) -> bool {
    if row == 8 {
        return true;
    }
    if board[row].is_some() {
        return place(bug, board, row + 1);
    }
    let (rows, columns) = match bug {
        "looks only at the rows above" => (row, 8),
        "does not look at the last row" => (7, 8),
        "does not try the last column" => (8, 7),
        _ => (8, 8),
    };
    for column in 0..columns {
        if !(0..rows).any(|r| board[r].is_some_and(|c| attacks((r, c), (row, column)))) {
            board[row] = Some(column);
            if place(bug, board, row + 1) {
                return true;
            }
            board[row] = None;
        }
    }
    false
}
