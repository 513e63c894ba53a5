/// Draws the board that has these columns: a row is `Q` for the queen and `.` for the rest.
/// ```
/// assert_eq!(nqueens::drawing::rows(&[1, 3, 0, 2]), [".Q..", "...Q", "Q...", "..Q."]);
/// ```
pub fn rows(queens: &[usize]) -> Vec<String> {
    let n = queens.len();
    let draw = |&column: &usize| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column);
    queens.iter().map(draw).collect()
}
