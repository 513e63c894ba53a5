// Reads squares and drawn boards, by the rules of `input`.

use super::input::{describe, Input};

/// The next two numbers, as a square of an n x n board counted from 0.
/// ```no_run
/// let (row, column) = nqueens::grid::square(&mut nqueens::input::Input::stdin(), 8);
/// ```
pub fn square(input: &mut Input, n: usize) -> (usize, usize) {
    let mut coordinate = || input.number("a coordinate", 0..=n - 1);
    (coordinate(), coordinate())
}

/// The next `n` rows of `n` characters, as the (row, column) of each `marked` square.
/// There may be spaces between the characters of a row.
/// ```no_run
/// let queens = nqueens::grid::board(&mut nqueens::input::Input::stdin(), 8, 'Q', '.');
/// ```
pub fn board(input: &mut Input, n: usize, marked: char, plain: char) -> Vec<(usize, usize)> {
    let mut squares = Vec::new();
    for row in 0..n {
        let mut text = input.word();
        while text.len() < n && !matches!(input.skip(b" \t"), None | Some(b'\r' | b'\n')) {
            text += &input.word();
        }
        if text.len() != n || text.chars().any(|c| c != marked && c != plain) {
            let expected = format!("a row of {} squares, each '{}' or '{}'", n, marked, plain);
            input.refuse(&expected, &describe(&text));
        }
        squares.extend(text.match_indices(marked).map(|(column, _)| (row, column)));
    }
    squares
}
