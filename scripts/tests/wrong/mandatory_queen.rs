use super::{draw, numbers, search};

pub fn solve(bug: &str, input: &str) -> String {
    let numbers = numbers(input);
    let (n, column, row) = match bug {
        "reads the row first" => (numbers[0], numbers[2], numbers[1]),
        _ => (numbers[0], numbers[1], numbers[2]),
    };
    let solutions = search(n, |r, c| match bug {
        "forgets a queen in the last row" if r == n - 1 => true,
        _ => r != row || c == column,
    });
    let gives_up = match bug {
        "says None below 4" => n < 4,
        "says None in a corner" => n > 1 && row == column && row == n - 1,
        "says None for one square" => (n, column, row) == (7, 5, 2),
        _ => false,
    };
    match solutions.first() {
        Some(queens) if !gives_up => draw(queens),
        _ => "None\n".to_string(),
    }
}
