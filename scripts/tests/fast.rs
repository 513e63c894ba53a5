//! The fast search on both its paths, and the symmetry split.

use crate::{bitmask::random_board, published, Random};
use nqueens::{bitmask::Board, fast::Search, symmetry};
use std::io::Write;

/// The portable search, and the vector one where it is not the same search again.
fn paths() -> Vec<Search> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        return vec![Search::portable(), Search::new()];
    }
    // Unlike `eprintln!`, this is shown although the test passes.
    let _ = writeln!(std::io::stderr(), "skipped in part: this CPU has no AVX2");
    vec![Search::portable()]
}

#[test]
fn counts_random_boards_like_the_plain_search() {
    let (mut random, mut searches) = (Random(3), paths());
    for round in 0..1800 {
        let n = 1 + round % 12;
        let (mut board, _) = random_board(&mut random, n, 50);
        for _ in 0..random.below(3) {
            board.fix(random.below(n), random.below(n));
        }
        let expected = board.count();
        for search in &mut searches {
            assert_eq!(search.count(&board), expected, "{board:?}");
        }
    }
}

#[test]
fn counts_wide_boards_with_settled_rows_like_the_plain_search() {
    let (mut random, mut searches) = (Random(4), paths());
    for n in (13..=32)
        .filter(|n| n % 6 != 2 && n % 6 != 3)
        .chain([32; 20])
    {
        // Odd columns, then even ones, is a solution for these n. For 32 it needs a shuffle.
        let mut queens: Vec<usize> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
        if n == 32 {
            queens.swap(16, 17);
            queens[18..].rotate_left(1);
        }
        let mut rows: Vec<usize> = (0..n).collect();
        let mut board = Board::open(n);
        while rows.len() > 13 {
            let row = rows.swap_remove(random.below(rows.len()));
            board.fix(row, queens[row]);
        }
        let expected = board.count();
        assert!(expected > 0, "{board:?}");
        for search in &mut searches {
            assert_eq!(search.count(&board), expected, "{board:?}");
        }
    }
}

#[test]
fn matches_the_published_counts_with_and_without_symmetry() {
    for mut search in paths() {
        for n in 1..=15 {
            let parts = symmetry::split(n);
            let weighed = parts
                .iter()
                .map(|(board, weight)| weight * search.count(board));
            assert_eq!(weighed.sum::<u64>(), published::SOLUTIONS[n], "n = {n}");
            if n <= 13 {
                assert_eq!(search.count(&Board::open(n)), published::SOLUTIONS[n]);
            }
        }
    }
    assert_eq!(symmetry::count(16), published::SOLUTIONS[16]);
}

#[test]
#[ignore = "too slow for .ci/run: use `cargo test --release 17_and_18 -- --ignored`"]
fn matches_the_published_counts_for_17_and_18() {
    assert_eq!([17, 18].map(symmetry::count), published::SOLUTIONS[17..]);
}
