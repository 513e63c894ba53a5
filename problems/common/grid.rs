use super::input::Input;

/// The next two numbers, as a square of an n x n board counted from 0.
/// ```no_run
/// let mut input = nqueens::input::Input::stdin();
/// let (row, column) = nqueens::grid::square(&mut input, 8);
/// ```
pub fn square(input: &mut Input, n: usize) -> (usize, usize) {
    let row = input.number("a coordinate", 0..=n - 1);
    let column = input.number("a coordinate", 0..=n - 1);
    (row, column)
}

/// The next `n` rows of `n` characters, as the (row, column) of each `mark` among them.
/// There may be spaces between the characters of a row.
/// ```no_run
/// let mut input = nqueens::input::Input::stdin();
/// let queens = nqueens::grid::board(&mut input, 8, 'Q', '.');
/// ```
pub fn board(input: &mut Input, n: usize, mark: char, blank: char) -> Vec<(usize, usize)> {
    let expected = format!("a row of {} squares, each '{}' or '{}'", n, mark, blank);
    let mut squares = Vec::new();
    for row in 0..n {
        let mut text = input.word();
        while text.len() < n && !input.words.is_empty() {
            text += &input.word();
        }
        if text.len() != n || text.chars().any(|c| c != mark && c != blank) {
            input.refuse(&expected, &format!("{:?}", text));
        }
        for (column, _) in text.match_indices(mark) {
            squares.push((row, column));
        }
    }
    squares
}
