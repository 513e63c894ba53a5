use super::{draw, numbers, search};

pub fn solve(bug: &str, input: &str) -> String {
    let numbers = numbers(input);
    let mut given = Vec::from_iter(numbers[1..].chunks(2).map(|pair| (pair[0], pair[1])));
    match bug {
        "reads the column first" => given = given.iter().map(|&(r, c)| (c, r)).collect(),
        "drops the first queen" => given = given[1..].to_vec(),
        "drops the last queen" => given.truncate(given.len() - 1),
        "takes column 0 for no queen" => given.retain(|queen| queen.1 > 0),
        "does not look at the last row" => given.retain(|queen| queen.0 < 7),
        _ => {}
    }
    let fits = |row, column| given.iter().all(|&(r, c)| r != row || c == column);
    draw(&search(8, fits)[0])
}
