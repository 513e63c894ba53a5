//! The formats whose boards are only a size.

use super::{draw, join, numbers, search};

pub fn count(bug: &str, input: &str) -> String {
    let n = numbers(input)[0];
    let left_half = search(n, |row, column| row > 0 || column < n.div_ceil(2));
    let in_middle = left_half.iter().filter(|q| 2 * q[0] + 1 == n).count();
    let count = 2 * left_half.len() - in_middle;
    let count = match bug {
        "doubles the middle column" => 2 * left_half.len(),
        "counts up to symmetry" => count.div_ceil(8),
        "counts in 8 bits" => count % (1 << 8),
        "counts in 16 bits" => count % (1 << 16),
        _ => count,
    };
    format!("{count}\n")
}

pub fn all_boards(bug: &str, input: &str) -> String {
    let solutions = search(numbers(input)[0], |_, _| true);
    let drawings: Vec<String> = solutions.iter().map(|queens| draw(queens)).collect();
    let mut boards = Vec::from_iter(drawings.iter().map(|text| Vec::from_iter(text.lines())));
    match bug {
        "lists an empty board for none" if boards.is_empty() => boards.push(Vec::new()),
        "keeps five boards" => boards.truncate(5),
        _ => {}
    }
    format!("{boards:?}\n")
}

pub fn first_three(bug: &str, input: &str) -> String {
    let n = numbers(input)[0];
    let mut solutions = search(n, |_, _| true);
    let mut count = solutions.len();
    match bug {
        "stops counting at three" => count = 3,
        "searches half of the first row" => solutions.retain(|queens| 2 * queens[0] < n),
        "sorts as text" => solutions.sort_by_cached_key(|queens| join(queens, 1, " ")),
        _ => {}
    }
    let lines = solutions.iter().take(3).map(|queens| join(queens, 1, " "));
    format!("{}{count}\n", lines.collect::<String>())
}

pub fn column_per_line(bug: &str, input: &str) -> String {
    join(&by_formula(bug, numbers(input)[0]), 1, "\n")
}

pub fn sized_cases(bug: &str, input: &str) -> String {
    let answer = |&n: &usize| match bug {
        "does not print N" => join(&by_formula(bug, n), 0, " "),
        "counts columns from 1" => format!("{n}\n{}", join(&by_formula(bug, n), 1, " ")),
        _ => format!("{n}\n{}", join(&by_formula(bug, n), 0, " ")),
    };
    numbers(input)[1..].iter().map(answer).collect()
}

fn by_formula(bug: &str, n: usize) -> Vec<usize> {
    let [mut first, mut second] = [1, 0].map(|start| Vec::from_iter((start..n).step_by(2)));
    if n % 6 == 2 && bug != "forgets remainder 2" {
        second.swap(0, 1);
        second[2..].rotate_left(1);
    }
    if n % 6 == 3 && bug != "forgets remainder 3" {
        assert!(n < 100 || bug != "has a short array for remainder 3");
        first.rotate_left(1);
        second.rotate_left(2);
    }
    [first, second].concat()
}
