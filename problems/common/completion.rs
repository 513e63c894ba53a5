// Completes a board that has some queens on it, or proves that this cannot be done.
//
// No one method is quick on every board, so two take turns, and their budgets double each
// time. `swaps` finds a completion where there are many. `best_first` finds a rare one, or
// proves that there is none.

use super::best_first::BestFirst;
use super::lines::{self, Square};
use super::swaps;

/// The budget of the first turn. A roomy board needs fewer.
const SWAPS_PER_ROW: usize = 100;

/// How many steps `best_first` gets for each swap. This was measured to leave the swaps a
/// small part of the time.
const STEPS_PER_SWAP: usize = 500;

/// The column of each row's queen in a solution that keeps the `given` (row, column)
/// queens, or `None` if there is none. A square given twice holds two queens, which attack.
/// It mostly takes O(n^2) time, though the problem is NP-complete.
/// Panics if a queen is off the board.
/// ```
/// use nqueens::completion::complete;
/// assert_eq!(complete(4, &[(0, 2)]), Some(vec![2, 0, 3, 1]));
/// assert_eq!(complete(4, &[(0, 0)]), None);
/// ```
pub fn complete(n: usize, given: &[(usize, usize)]) -> Option<Vec<usize>> {
    let mut queens = Vec::new();
    for &(row, column) in given {
        assert!(row < n && column < n, "off the board");
        queens.push(lines::square(n, row, column));
    }
    if lines::queens_on(n, &queens).iter().any(|&count| count > 1) {
        return None;
    }
    let mut columns = vec![0; n];
    for queen in take_turns(n, &queens)? {
        columns[lines::row(queen)] = lines::column(n, queen);
    }
    Some(columns)
}

/// All n queens of a completion, in any order. The `given` ones must be at peace.
fn take_turns(n: usize, given: &[Square]) -> Option<Vec<Square>> {
    let open_rows = n - given.len();
    if open_rows == 0 {
        return Some(given.to_vec());
    }
    // A sweep is costly on a large board, which then has none in its first turns.
    let steps_per_sweep = open_rows.saturating_pow(3);
    let mut search = None; // costly to set up, and seldom needed
    let mut budget = SWAPS_PER_ROW * n + 1; // the last round only looks for attacks
    loop {
        if let Some(added) = swaps::solve(n, given, budget) {
            return Some([given, &added].concat());
        }
        let steps = STEPS_PER_SWAP * budget;
        for _ in 0..steps / steps_per_sweep {
            let search = search.get_or_insert_with(|| BestFirst::new(n, given));
            if let Some(queens) = search.sweep() {
                return Some(queens);
            }
            if search.is_exhausted() {
                return None;
            }
        }
        budget *= 2;
    }
}
