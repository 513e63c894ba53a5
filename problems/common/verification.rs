// Checks a finished board without comparing pairs of queens.
//
// Along one kind of diagonal row + column is constant, and along the other row - column is.
// So each line has a number, and two queens attack exactly when they share one.

/// Whether the (row, column) `queens` are exactly `n`, on an n x n board, with no two on a
/// line. Takes O(n) time.
/// ```
/// use nqueens::verification::is_solution;
/// assert!(is_solution(4, &[(0, 1), (1, 3), (2, 0), (3, 2)]));
/// assert!(!is_solution(4, &[(0, 1), (1, 3), (2, 0)]));
/// ```
pub fn is_solution(n: usize, queens: &[(usize, usize)]) -> bool {
    if queens.len() != n || queens.iter().any(|&(row, column)| row >= n || column >= n) {
        return false;
    }
    let mut taken = vec![vec![false; 2 * n]; 4];
    for &(row, column) in queens {
        // Adding n first keeps row - column from going below zero.
        let lines = [row, column, row + column, n + row - column];
        for (kind, &line) in lines.iter().enumerate() {
            if taken[kind][line] {
                return false;
            }
            taken[kind][line] = true;
        }
    }
    true
}
