//! The plain search.

use crate::queens::board::{all_squares, Square};
use crate::support::{judge, read, run, Scratch};
use crate::{naive, published, Random};
use nqueens::bitmask::{self, Board};
use std::ops::ControlFlow;
use std::process::Command;

/// A board, and its forbidden squares: up to `most` percent of them, at times a whole row.
pub fn random_board(random: &mut Random, n: usize, most: usize) -> (Board, Vec<Square>) {
    let (percent, empty_row) = (random.below(most + 1), random.below(12 * n));
    let is_forbidden = |&(row, _): &Square| row == empty_row || random.below(100) < percent;
    let forbidden: Vec<Square> = all_squares(n).filter(is_forbidden).collect();
    let mut board = Board::open(n);
    for &(row, column) in &forbidden {
        board.forbid(row, column);
    }
    (board, forbidden)
}

fn first_solutions(board: &Board, limit: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    board.visit(|queens| {
        found.push(queens.to_vec());
        match found.len() < limit {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    found
}

#[test]
fn matches_the_published_counts() {
    for n in 1..=13 {
        assert_eq!(Board::open(n).count(), published::SOLUTIONS[n], "n = {n}");
        assert_eq!(bitmask::count(n, 0, 0, 0), published::SOLUTIONS[n]);
    }
}

#[test]
fn lists_the_open_board_like_the_naive_solver() {
    for n in 1..=9 {
        assert_eq!(bitmask::solutions(n), naive::solutions(n, &[]));
    }
}

/// A search that met these lines only on getting there would not end.
#[test]
fn an_empty_row_or_column_is_seen_at_once() {
    let [mut clash, mut row, mut column] = [32; 3].map(Board::open);
    clash.fix(31, 0);
    clash.fix(30, 1);
    for other in 0..32 {
        row.forbid(31, other);
        column.forbid(other, 31);
    }
    for board in [clash, row, column] {
        assert_eq!((board.count(), board.first()), (0, None));
    }
}

#[test]
fn a_size_that_no_mask_holds_is_a_panic_that_says_so() {
    let searches: [fn(usize); 3] = [
        |n| _ = bitmask::count(n, 0, 0, 0),
        |n| _ = bitmask::solutions(n),
        |n| _ = Board::open(n),
    ];
    for search in searches {
        for n in [0, 33, 40] {
            let panic = std::panic::catch_unwind(|| search(n)).unwrap_err();
            assert_eq!(panic.downcast_ref(), Some(&"n must be from 1 to 32"));
        }
    }
}

#[test]
fn counts_lists_and_stops_like_the_naive_solver() {
    let mut random = Random(1);
    for round in 0..900 {
        let n = 1 + round % 9;
        let (board, forbidden) = random_board(&mut random, n, 40);
        let mut expected = naive::solutions(n, &forbidden);
        assert_eq!(board.count(), expected.len() as u64, "{board:?}");
        assert_eq!(first_solutions(&board, usize::MAX), expected, "{board:?}");
        assert_eq!(board.first().as_ref(), expected.first(), "{board:?}");
        let limit = 1 + random.below(5);
        expected.truncate(limit);
        assert_eq!(first_solutions(&board, limit), expected, "{board:?}");
    }
}

#[test]
fn fixed_queens_leave_the_solutions_that_hold_them() {
    let mut random = Random(2);
    for round in 0..800 {
        let n = 1 + round % 8;
        let (mut board, forbidden) = random_board(&mut random, n, 10);
        let mut expected = naive::solutions(n, &forbidden);
        for _ in 0..=random.below(3) {
            let (row, column) = (random.below(n), random.below(n));
            board.fix(row, column);
            expected.retain(|queens| queens[row] == column);
        }
        assert_eq!(first_solutions(&board, usize::MAX), expected, "{board:?}");
    }
}

#[test]
fn uses_all_32_columns() {
    let queens: Vec<usize> = (1..32).step_by(2).chain([2, 0]).collect();
    let queens = [queens, (6..32).step_by(2).chain([4]).collect()].concat();
    let mut board = Board::open(32);
    (0..31).for_each(|row| board.fix(row, queens[row]));
    assert_eq!(first_solutions(&board, 2), [queens]);
}

/// What `text` prints for N = 8, as a whole program that has to build without a warning.
fn answer_for_8(scratch: &Scratch, text: &str) -> String {
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&scratch.write("main.rs", text).0);
    let built = run(rustc.args(["--edition=2021", "-Dwarnings", "main.rs"]), "");
    built.shows(0, &[]);
    run(&mut Command::new(scratch.0.join("main")), "8\n").stdout
}

#[test]
fn count_works_pasted_alone() {
    let module = read("problems/common/bitmask.rs");
    let start = module.find("/// Counts the ways").unwrap();
    let (count, _) = module[start..].split_once("\n}\n").unwrap();
    let main = "fn main() { println!(\"{}\", count(8, 0, 0, 0)); }";
    let text = format!("{main}\n{count}\n}}\n");
    assert_eq!(answer_for_8(&Scratch::new("pasted count"), &text), "92\n");
}

#[test]
fn the_example_on_the_modules_page_is_bundled_into_a_clean_program() {
    let page = read("problems/common/README.md");
    let (_, rest) = page.split_once("```rust\n").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    let scratch = Scratch::new("own use");
    let file = scratch.write("mine.rs", example).0.join("mine.rs");
    let bundled = judge(&["bundle", file.to_str().unwrap()]).shows(0, &[]);
    assert_eq!(answer_for_8(&scratch, &bundled.stdout), "92\n");
}
