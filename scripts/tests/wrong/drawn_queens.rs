use super::find;

/// Looks along four rays from each queen.
pub fn solve(bug: &str, input: &str) -> String {
    let mut queens = find(input, '*');
    if bug == "reads one queen in each row" {
        queens.dedup_by_key(|queen| queen.0);
    }
    let mut is_valid = match bug {
        "takes too few queens" => queens.len() <= 8,
        _ => queens.len() == 8,
    };
    let mut directions = vec![(0, 1), (1, 0), (1, 1), (1, -1)];
    match bug {
        "skips the rows" => directions.retain(|&step| step != (0, 1)),
        "skips the columns" => directions.retain(|&step| step != (1, 0)),
        "skips the falling diagonals" => directions.retain(|&step| step != (1, 1)),
        "skips the rising diagonals" => directions.retain(|&step| step != (1, -1)),
        _ => {}
    }
    for &(row, column) in &queens {
        for (down, right) in &directions {
            for distance in 1..8 {
                let (r, c) = (
                    row as i32 + down * distance,
                    column as i32 + right * distance,
                );
                let is_diagonal = down * right != 0;
                let is_missed = match bug {
                    "stops a diagonal one square short" => is_diagonal && distance == 7,
                    "stops a diagonal before the first column" => is_diagonal && c == 0,
                    "stops a diagonal before the last row" => is_diagonal && r == 7,
                    "skips the neighbours" => distance == 1,
                    "skips a long diagonal" => is_diagonal && row == column && r == c,
                    _ => false,
                };
                if c >= 0 && !is_missed && queens.contains(&(r as usize, c as usize)) {
                    is_valid = false;
                }
            }
        }
    }
    if is_valid { "valid\n" } else { "invalid\n" }.to_string()
}
