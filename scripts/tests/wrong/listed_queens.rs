use super::numbers;

/// Counts the queens on each line.
pub fn solve(bug: &str, input: &str) -> String {
    let numbers = numbers(input);
    let (n, mut queens) = (numbers[0], Vec::from_iter(numbers[1..].chunks(2)));
    match bug {
        "drops the last queen" => queens.truncate(n - 1),
        "keeps the queens in a set" => {
            queens.sort();
            queens.dedup();
        }
        _ => {}
    }
    let [mut columns, mut rows, mut falling, mut rising] = [(); 4].map(|()| vec![0; 2 * n]);
    for queen in queens {
        let (x, y) = (queen[0], queen[1]);
        columns[x] += 1;
        rows[y] += 1;
        falling[x + y] += 1;
        match bug {
            "skips the rising diagonals" => {}
            "takes the absolute difference" => rising[x.abs_diff(y)] += 1,
            _ => rising[n - 1 + x - y] += 1,
        }
    }
    match bug {
        "skips row 0" => rows[0] = 0,
        "checks only n falling diagonals" => falling.truncate(n),
        "stops before the shortest diagonal" => falling.truncate((2 * n).saturating_sub(3)),
        _ => {}
    }
    let counts = [columns, rows, falling, rising].concat();
    match counts.iter().all(|&count| count < 2) {
        true => "CORRECT\n".to_string(),
        false => "INCORRECT\n".to_string(),
    }
}
