// The lines of a board are numbered, so that one array can hold a value for each:
//
//     0..n  rows      n..2n  columns      2n..4n  diagonals /      4n..6n  diagonals \

/// A square, as the four lines through it: its row, its column and its two diagonals.
pub type Square = [usize; 4];

/// Along a diagonal, row + column or row - column is constant. The second may be negative,
/// so it counts from the middle of its range, 5n.
pub fn square(n: usize, row: usize, column: usize) -> Square {
    [row, n + column, 2 * n + row + column, 5 * n + row - column]
}

pub fn row(square: Square) -> usize {
    square[0]
}

pub fn column(n: usize, square: Square) -> usize {
    square[1] - n
}

/// How many of the `queens` stand on each line.
pub fn queens_on(n: usize, queens: &[Square]) -> Vec<i32> {
    let mut queens_on = vec![0; 6 * n];
    for &line in queens.iter().flatten() {
        queens_on[line] += 1;
    }
    queens_on
}

/// Those `squares` that have no queen on any of their lines.
pub fn free(squares: impl Iterator<Item = Square>, queens_on: &[i32]) -> Vec<Square> {
    let is_free = |square: &Square| square.iter().all(|&line| queens_on[line] == 0);
    squares.filter(is_free).collect()
}
