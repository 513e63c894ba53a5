// The lines of a board are numbered, so that one array can hold a value for each: n rows,
// n columns, and 2n places for the diagonals of each direction.

/// A square, as the four lines through it: its row, its column and its two diagonals.
pub type Square = [usize; 4];

/// Along a diagonal, row + column or row - column is constant. The second may be negative,
/// so it counts from the middle of its range, 5n.
pub fn square(n: usize, row: usize, column: usize) -> Square {
    [row, n + column, 2 * n + row + column, 5 * n + row - column]
}

/// How many of the `queens` stand on each line.
pub fn crowds(n: usize, queens: &[Square]) -> Vec<i32> {
    let mut crowds = vec![0; 6 * n];
    for &line in queens.iter().flatten() {
        crowds[line] += 1;
    }
    crowds
}

/// Those `squares` that have no queen on any of their lines.
pub fn free(squares: impl Iterator<Item = Square>, crowds: &[i32]) -> Vec<Square> {
    let is_free = |square: &Square| square.iter().all(|&line| crowds[line] == 0);
    squares.filter(is_free).collect()
}
