// Completes a board that has some queens on it, or proves that this cannot be done.
//
// No one method is quick on every board, so two take turns, and their budgets double each
// time. `swaps` finds a completion where there are many. `best_first` finds a rare one, or
// proves that there is none.

use super::best_first::BestFirst;
use super::{lines, swaps};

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
    assert!(given.iter().all(|&(r, c)| r < n && c < n), "off the board");
    let given: Vec<_> = given.iter().map(|&(r, c)| lines::square(n, r, c)).collect();
    if lines::crowds(n, &given).iter().any(|&crowd| crowd > 1) {
        return None;
    }
    let open = n - given.len();
    // A roomy board needs fewer than 100 swaps a row.
    let (mut search, mut budget) = (None, 100 * n + 1);
    let mut queens = 'turns: loop {
        if let Some(added) = swaps::solve(n, &given, budget) {
            break [given, added].concat();
        }
        // `open` is not 0, since `swaps` takes a full board at once. A sweep costs about
        // open^3 steps, so a large board has none in its first turns. The measured factor
        // 500 then leaves the swaps a small part of the time.
        for _ in 0..500 * budget / open / open / open {
            let search = search.get_or_insert_with(|| BestFirst::new(n, &given));
            if let Some(queens) = search.sweep() {
                break 'turns queens;
            } else if search.is_exhausted() {
                return None;
            }
        }
        budget *= 2;
    };
    queens.sort_unstable();
    Some(queens.iter().map(|queen| queen[1] - n).collect())
}
