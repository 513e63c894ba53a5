//! Completing a board, and the two problems whose every input can be tried.

use crate::naive::{self, Square};
use crate::random::Random;
use nqueens::completion::complete;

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
    assert!(queens.len() == n && naive::is_solution(&queens) && holds(&queens, given));
    queens
}

/// Up to `count` peaceful queens in the central `width` rows and columns.
fn peaceful_queens(random: &mut Random, n: usize, width: usize, count: usize) -> Vec<Square> {
    let mut queens = Vec::new();
    for _ in 0..50 * count {
        let square = [0; 2].map(|_| (n - width) / 2 + random.below(width)).into();
        if queens.len() < count && !queens.iter().any(|&queen| naive::attack(queen, square)) {
            queens.push(square);
        }
    }
    queens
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

/// These are the boards that outlast the restarts, and so reach the look-ahead.
#[test]
fn agrees_with_the_bitmask_search_on_queens_huddled_in_the_centre() {
    let (mut random, mut search, mut nones) = (Random(6), nqueens::fast::Search::new(), 0);
    for round in 0..900 {
        let (n, count) = (16 + round % 4, 4 + round / 4 % 3);
        let given = peaceful_queens(&mut random, n, count + 1, count);
        let mut board = nqueens::bitmask::Board::open(n);
        given
            .iter()
            .for_each(|&(row, column)| board.fix(row, column));
        if search.count(&board) > 0 {
            assert_completes(n, &given);
        } else {
            assert_eq!(complete(n, &given), None, "{n}, {given:?}");
            nones += 1;
        }
    }
    assert!(
        (100..800).contains(&nones),
        "{nones} boards have no completion"
    );
}

/// Two boards that only the look-ahead settles soon. OR-Tools CP-SAT gives the same two verdicts.
#[test]
#[rustfmt::skip]
fn settles_boards_on_the_very_edge_of_the_possible() {
    assert_completes(30, &[(10, 12), (12, 16), (13, 14), (14, 11), (15, 18), (16, 15), (17, 13)]);
    let stuck = [(11, 17), (13, 12), (14, 19), (15, 16), (16, 11), (17, 13), (18, 18), (19, 10)];
    assert_eq!(complete(30, &stuck), None);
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

#[test]
fn every_atcoder_board_gets_its_smallest_completion() {
    let (solutions, mut boards) = (naive::solutions(8, &[]), 0);
    for (a, b) in (0..64).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for c in 0..b {
            let given = [c, b, a].map(|square| (square / 8, square % 8));
            let smallest = solutions.iter().find(|queens| holds(queens, &given));
            let expected = smallest.map_or("No Answer\n".into(), |queens| naive::draw(queens));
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
                Some(board) => assert!(right.any(|queens| naive::draw(queens) == board)),
                None => assert_eq!(right.next(), None),
            }
        }
    }
}
