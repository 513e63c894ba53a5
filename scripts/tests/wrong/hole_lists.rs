use super::{numbers, search};
use std::collections::HashMap;

pub fn solve(bug: &str, input: &str) -> String {
    let mut numbers = numbers(input).into_iter();
    let mut next = || numbers.next().unwrap();
    let mut is_hole = [[false; 12]; 12];
    let (mut known, mut output) = (HashMap::new(), String::new());
    loop {
        let (n, hole_count) = (next(), next());
        if n == 0 || bug == "ends at a board without holes" && hole_count == 0 {
            return output;
        }
        let rows_to_clear = match bug {
            "keeps the holes of the board before" => 0,
            "does not clear the last row" => n - 1,
            _ => n,
        };
        is_hole[..rows_to_clear].fill([false; 12]);
        for index in 1..=hole_count {
            let (row, column) = (next(), next());
            if bug == "ends at the hole 0 0" && row + column == 0 {
                return output;
            }
            is_hole[row][column] = bug != "drops the last hole" || index < hole_count;
        }
        let count = search(n, |row, column| !is_hole[row][column]).len();
        let count = match bug {
            "remembers the count for each N" => *known.entry((n, 0)).or_insert(count),
            "remembers the count for each N and M" => {
                *known.entry((n, hole_count)).or_insert(count)
            }
            _ => count,
        };
        output += &format!("{count}\n");
    }
}
