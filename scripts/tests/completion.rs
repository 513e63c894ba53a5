//! Completing a board, and the two problems whose every input can be tried.

use crate::queens::board::{drawn, Square};
use crate::queens::families::{add_peaceful, FAMILIES};
use crate::single_boards::is_solution;
use crate::support::{binary, read, run};
use crate::{naive, Random};
use best_first::BestFirst;
use nqueens::completion::complete;

// The careful method's own files, so that its sweeps can be counted.
#[rustfmt::skip]
#[path = "../../problems/common/best_first.rs"]
mod best_first;
#[rustfmt::skip]
#[path = "../../problems/common/endgame.rs"]
mod endgame;
#[rustfmt::skip]
#[path = "../../problems/common/lines.rs"]
mod lines;
#[rustfmt::skip]
#[path = "../../problems/common/shares.rs"]
mod shares;

// Problem files as modules: a process for each of their inputs would take minutes.
#[allow(dead_code)]
#[path = "../../problems/atcoder_arc001_c.rs"]
mod atcoder_arc001_c;
#[allow(dead_code)]
#[path = "../../problems/codewars_mandatory_queen.rs"]
mod codewars_mandatory_queen;

fn holds(queens: &[usize], given: &[Square]) -> bool {
    given.iter().all(|&(row, column)| queens[row] == column)
}

#[track_caller]
fn assert_completes(n: usize, given: &[Square]) -> Vec<usize> {
    let queens = complete(n, given).unwrap_or_else(|| panic!("a false none: {n}, {given:?}"));
    assert!(queens.len() == n && is_solution(&queens) && holds(&queens, given));
    queens
}

/// Up to `count` peaceful queens in the central `width` rows and columns.
fn peaceful_queens(random: &mut Random, n: usize, width: usize, count: usize) -> Vec<Square> {
    add_peaceful(random, Vec::new(), count, (n - width) / 2, width)
}

/// Whether the careful method alone finds a completion. It must know within `sweeps` sweeps.
#[track_caller]
fn settle(n: usize, given: &[Square], sweeps: usize) -> bool {
    let squares: Vec<_> = given.iter().map(|&(r, c)| lines::square(n, r, c)).collect();
    let mut search = BestFirst::new(n, &squares);
    for _ in 0..sweeps {
        if let Some(mut found) = search.sweep() {
            found.sort();
            let queens: Vec<usize> = found.iter().map(|&queen| lines::column(n, queen)).collect();
            assert!(queens.len() == n && is_solution(&queens) && holds(&queens, given));
            return true;
        } else if search.is_exhausted() {
            return false;
        }
    }
    panic!("not settled in {sweeps} sweeps: {n}, {given:?}");
}

#[test]
fn says_none_exactly_when_the_naive_solver_does() {
    let mut random = Random(5);
    for n in 1..=11 {
        let solutions = naive::solutions(n, &[]);
        for round in 0..400 {
            let mut given = peaceful_queens(&mut random, n, n, round % 6);
            if round % 7 == 0 {
                given.push((random.below(n), random.below(n))); // may attack, or repeat a queen
            }
            let repeats = (0..given.len()).any(|i| given[..i].contains(&given[i]));
            if !repeats && solutions.iter().any(|queens| holds(queens, &given)) {
                assert_completes(n, &given);
            } else {
                assert_eq!(complete(n, &given), None, "{n}, {given:?}");
            }
        }
    }
}

/// With more than 16 rows open, a "none" rests on the proofs of `shares` too.
#[test]
fn agrees_with_the_bitmask_search_on_huddled_queens() {
    let (mut random, mut search, mut nones) = (Random(6), nqueens::fast::Search::new(), 0);
    for round in 0..240 {
        let n = 20 + round % 6;
        let given = FAMILIES[1 + round / 6 % 3].1(&mut random, n);
        let has_completion = settle(n, &given, 10_000);
        if has_completion {
            assert_completes(n, &given);
            continue;
        }
        let mut board = nqueens::bitmask::Board::open(n);
        given
            .iter()
            .for_each(|&(row, column)| board.fix(row, column));
        assert_eq!(
            (search.count(&board), complete(n, &given)),
            (0, None),
            "{n}, {given:?}"
        );
        nones += usize::from(n - given.len() > endgame::ROWS);
    }
    assert!(nones >= 5, "only {nones} boards tested the proofs");
}

/// Each line has the verdict of a plain bitmask search or of CP-SAT, and then a board.
#[test]
#[ignore = "slow: searches every hard board; .ci/run runs it"]
fn hard_boards_are_settled_within_a_bound_on_the_nodes() {
    for line in read("scripts/tests/cases/hard_boards.txt").lines() {
        let (verdict, board) = line.split_once(' ').unwrap();
        let numbers: Vec<usize> = board.split(' ').map(|word| word.parse().unwrap()).collect();
        let rows = numbers[1..].iter().enumerate();
        let given: Vec<Square> = rows
            .filter_map(|(row, c)| Some((row, c.checked_sub(1)?)))
            .collect();
        let sweeps = if numbers[0] == 50 { 1000 } else { 60_000 };
        assert_eq!(
            settle(numbers[0], &given, sweeps),
            verdict == "some",
            "{line}"
        );
    }
}

#[test]
fn shares_soon_rule_out_queens_that_doom_the_centre() {
    let input = read("testdata/baekjoon_30243/30_centre_none.in");
    let columns = input
        .split_whitespace()
        .skip(1)
        .map(|word| word.parse::<usize>().unwrap());
    let given: Vec<Square> = columns
        .enumerate()
        .filter_map(|(row, c)| Some((row, c.checked_sub(1)?)))
        .collect();
    assert!(!settle(30, &given, 500));
}

#[test]
fn large_boards_are_completed_or_refuted_at_every_fill() {
    let mut random = Random(9);
    for n in [65, 200, 1000] {
        let solution = naive::any_solution(&mut random, n)
            .unwrap()
            .into_iter()
            .enumerate();
        for open in [n - 1, n / 2, 40, 20, 2, 0] {
            assert_completes(n, &random.some(n - open, solution.clone()));
        }
        // Two queens less, and one of them back on the other's column: that leaves one square.
        let mut given: Vec<Square> = solution.collect();
        let (a, b) = (0..n)
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .find(|&(a, b)| {
                let clashes =
                    |square| (0..n).any(|r| r != a && r != b && naive::attack(given[r], square));
                !clashes((a, given[b].1)) && clashes((b, given[a].1))
            })
            .unwrap();
        given[a].1 = given[b].1;
        given.remove(b);
        assert_eq!(complete(n, &given), None);
    }
}

#[test]
fn completes_any_part_of_a_solution_the_same_way_twice() {
    let mut random = Random(7);
    for n in [20, 30, 50].repeat(10) {
        let start = peaceful_queens(&mut random, n, n, 3);
        let mut given: Vec<Square> = assert_completes(n, &start)
            .into_iter()
            .enumerate()
            .collect();
        while !given.is_empty() {
            assert_eq!(Some(assert_completes(n, &given)), complete(n, &given));
            given.swap_remove(random.below(given.len()));
        }
    }
}

/// The small boards have the naive solver's verdict, and the large ones that of `complete`.
#[test]
fn the_plain_completion_agrees_on_every_family() {
    let (mut random, mut nones) = (Random(10), 0);
    for round in 0..120 {
        let n = [4, 6, 8, 9, 19, 20][round / 4 % 6];
        let given = FAMILIES[round % 4].1(&mut random, n);
        let mut columns = vec![0; n];
        for &(row, column) in &given {
            columns[row] = column + 1;
        }
        let input = format!("{n} {columns:?}").replace(['[', ',', ']'], "");
        let answer = run(&mut binary("baekjoon_30242_plain"), &input).shows(0, &[]);
        if answer.stdout == "-1\n" {
            nones += 1;
            if n < 10 {
                let solutions = naive::solutions(n, &[]);
                assert!(
                    !solutions.iter().any(|queens| holds(queens, &given)),
                    "{input}"
                );
            }
            assert_eq!(complete(n, &given), None, "{input}");
        } else {
            let words = answer.stdout.split_whitespace();
            let queens: Vec<usize> = words
                .map(|word| word.parse::<usize>().unwrap() - 1)
                .collect();
            assert!(queens.len() == n && is_solution(&queens) && holds(&queens, &given));
        }
    }
    assert!((20..100).contains(&nones), "{nones} had no completion");
}

#[test]
fn every_atcoder_board_gets_its_smallest_completion() {
    let (solutions, mut boards) = (naive::solutions(8, &[]), 0);
    for (a, b) in (0..64).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for c in 0..b {
            let given = [c, b, a].map(|square| (square / 8, square % 8));
            let smallest = solutions.iter().find(|queens| holds(queens, &given));
            let expected = smallest.map_or("No Answer\n".into(), |queens| drawn(queens));
            assert_eq!(atcoder_arc001_c::answer(&given) + "\n", expected);
            boards += 1;
        }
    }
    assert_eq!(boards, 41_664);
}

#[test]
fn every_codewars_square_up_to_12_is_answered() {
    for n in 1..=12 {
        let solutions = naive::solutions(n, &[]);
        for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
            let mut right = solutions.iter().filter(|queens| queens[row] == column);
            match codewars_mandatory_queen::solve_n_queens(n, (column, row)) {
                Some(board) => assert!(right.any(|queens| drawn(queens) == board)),
                None => assert_eq!(right.next(), None),
            }
        }
    }
}
