// Draws a solution as the judges do.

/// The rows of the board that has these columns, with `Q` for a queen and `.` for the rest.
pub fn rows(queens: &[usize]) -> Vec<String> {
    let draw = |&column: &usize| ".".repeat(column) + "Q" + &".".repeat(queens.len() - 1 - column);
    queens.iter().map(draw).collect()
}
