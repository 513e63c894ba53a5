use super::{numbers, search};

pub fn solve(bug: &str, input: &str) -> String {
    let mut solutions = search(8, |row, column| match bug {
        "searches half of the first row" => row > 0 || column < 4,
        _ => true,
    });
    match bug {
        "skips the first solution" => drop(solutions.remove(0)),
        "skips the last solution" => solutions.truncate(91),
        "has a typo in its table of solutions" => solutions[57].swap(2, 3),
        _ => {}
    }
    let (mut best, mut output) = (0, String::new());
    for board in numbers(input)[1..].chunks(64) {
        if bug != "keeps the best of the board before" {
            best = 0;
        }
        for queens in &solutions {
            best = best.max((0..8).map(|row| board[8 * row + queens[row]]).sum());
        }
        output += &match bug {
            "does not pad the sum" => format!("{best}\n"),
            _ => format!("{best:5}\n"),
        };
    }
    output
}
