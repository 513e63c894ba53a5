//! Making one solution by formula, and checking one.

use crate::queens::board::squares_of;
use crate::{naive, Random};
use nqueens::{construction, verification};

pub fn is_solution(queens: &[usize]) -> bool {
    queens.iter().all(|&column| column < queens.len())
        && naive::attacking_pair(&squares_of(queens)).is_none()
}

#[test]
fn the_formula_holds_for_every_n() {
    for n in (4..=2000).chain([1]).chain(99_991..=100_000) {
        let queens = construction::solution(n);
        assert!(queens.len() == n && is_solution(&queens), "n = {n}");
    }
}

#[test]
fn verification_agrees_with_comparing_every_pair() {
    let mut random = Random(8);
    for n in [1, 4, 5, 6, 7, 8] {
        for solution in naive::solutions(n, &[]) {
            let solution: Vec<_> = solution.into_iter().enumerate().collect();
            assert!(verification::is_solution(n, &solution));
            assert!(!verification::is_solution(n, &solution[1..]));
            for _ in 0..50 {
                let (mut queens, a, b) = (solution.clone(), random.below(n), random.below(n));
                match random.below(2) {
                    0 => queens[a] = (random.below(n + 1), random.below(n + 1)),
                    _ => (queens[a].1, queens[b].1) = (queens[b].1, queens[a].1),
                }
                let is_safe = |i: usize| !queens[..i].iter().any(|&q| naive::attack(q, queens[i]));
                assert_eq!(
                    naive::attacking_pair(&queens).is_none(),
                    (0..n).all(is_safe)
                );
                let expected = (0..n).all(|i| is_safe(i) && queens[i].0 < n && queens[i].1 < n);
                assert_eq!(
                    verification::is_solution(n, &queens),
                    expected,
                    "{queens:?}"
                );
            }
        }
    }
}
