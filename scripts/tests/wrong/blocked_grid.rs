use super::{find, search};

pub fn solve(bug: &str, input: &str) -> String {
    let (first_line, rest) = input.split_once('\n').unwrap();
    let (n, grid, hole, open) = match first_line.parse() {
        Ok(n) => (n, rest, '.', '*'),
        Err(_) => (8, input, '*', '.'),
    };
    let mut holes = match bug {
        "swaps the two characters" => find(grid, open),
        _ => find(grid, hole),
    };
    match bug {
        "does not read the last column" => holes.retain(|hole| hole.1 < n - 1),
        "does not look at the last row" => holes.retain(|hole| hole.0 < n - 1),
        "keeps one hole for each row" => holes.dedup_by_key(|hole| hole.0),
        "takes square 0 for no hole" => holes.retain(|&(row, column)| row * n + column > 0),
        _ => {}
    }
    let solutions = search(n, |row, column| !holes.contains(&(row, column)));
    let count = match bug {
        "doubles the left half" => {
            let starting_before = |column| solutions.iter().filter(|q| q[0] < column).count();
            starting_before(n / 2) + starting_before(n.div_ceil(2))
        }
        _ => solutions.len(),
    };
    format!("{count}\n")
}
