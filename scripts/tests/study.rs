//! The ladder and the `study` binary.

use crate::ladder::{step3_board, Work, STEPS};
use crate::support::{binary, run, Outcome};
use crate::{naive, published};
use nqueens::bitmask::Board;
use std::process::Stdio;
use std::time::Duration;

#[allow(dead_code)]
#[path = "../../problems/study/count.rs"]
mod count;

pub fn study(line: &str) -> Outcome {
    run(binary("study").args(line.split_whitespace()), "")
}

#[test]
fn all_steps_agree_with_the_published_counts() {
    for (step, (name, solve)) in STEPS.into_iter().enumerate() {
        for n in 1..=if step == 0 { 7 } else { 11 } {
            assert_eq!(
                solve(n, &mut Work::default()),
                published::SOLUTIONS[n],
                "{name}, {n}"
            );
        }
    }
    assert_eq!(
        step3_board::solve(8, &mut Work::default()).1,
        naive::solutions(8, &[])
    );
}

#[test]
fn compare_measures_and_skips() {
    let table = study("compare 8").shows(0, &[]).stdout;
    let third: Vec<&str> = table.lines().nth(3).unwrap().split_whitespace().collect();
    assert_eq!(third[..5], ["3", "board", "92", "15,720", "2,057"]);
    assert_eq!(study("compare 27").stdout.matches("skipped").count(), 8);
}

#[test]
fn trace_and_tree_show_every_move() {
    // For N = 4: 16 promising squares, among the 4 below each of 15 unfinished boards.
    let trace = study("trace 4")
        .shows(0, &["solution   [1, 3, 0, 2]", "solutions: 2"])
        .stdout;
    let moves = ["\npromising ", "\nbacktrack ", "\npruned "].map(|m| trace.matches(m).count());
    assert_eq!(moves, [16, 16, 44]);
    for n in 1..=6 {
        let solutions = published::SOLUTIONS[n] as usize;
        study(&format!("trace {n}")).shows(0, &[&format!("solutions: {solutions}\n")]);
        let tree = study(&format!("tree {n}")).shows(0, &["</svg>"]).stdout;
        let is_green_queen = |line: &&str| line.starts_with("<circle") && line.contains("#13804b");
        let in_the_legend = 1;
        assert_eq!(
            tree.lines().filter(is_green_queen).count(),
            n * solutions + in_the_legend
        );
    }
}

/// `page.js` checks the page in a browser.
#[test]
fn the_page_is_small_stands_alone_and_records_every_move() {
    for n in 1..=8 {
        let page = study(&format!("page {n}")).shows(0, &["</html>"]).stdout;
        assert!(page.len() < 1_000_000);
        assert!(["http", "src=", "href=", "url("]
            .iter()
            .all(|link| !page.contains(link)));
        let mut work = Work::default();
        step3_board::solve(n, &mut work);
        let moves = ["place", "enter", "backtrack", "prune", "solution"];
        let moves = moves.map(|kind| page.matches(&format!("[\"{kind}\",")).count() as u64);
        let placed = work.nodes - 1;
        assert_eq!(
            moves,
            [
                placed,
                placed,
                placed,
                work.tried - placed,
                published::SOLUTIONS[n]
            ]
        );
    }
}

#[test]
fn boards_come_in_order_and_stop_at_the_limit() {
    for n in 1..=8 {
        let all = naive::solutions(n, &[]);
        for (option, limit) in [("", all.len()), ("--limit 3", 3), ("--limit=0", 0)] {
            let answer = &all[..limit.min(all.len())];
            let expected = format!("{{\"count\": {}, \"answer\": {answer:?}}}\n", answer.len());
            assert_eq!(
                study(&format!("boards {n} --json {option}")).stdout,
                expected
            );
        }
    }
    let first = "#1 [1, 3, 0, 2]\n . Q . .\n . . . Q\n Q . . .\n . . Q .\n\nboards: 1\n";
    assert_eq!(study("boards --distinct 4").stdout, first);
    study("boards 27 --limit 2").shows(0, &["boards: 2\n"]);
}

#[test]
fn distinct_boards_match_the_published_counts() {
    for (n, classes) in published::CLASSES.iter().enumerate().skip(1) {
        study(&format!("boards {n} --distinct")).shows(0, &[&format!("boards: {classes}\n")]);
    }
}

#[test]
fn count_prints_only_the_number_with_any_threads() {
    for n in 1..=14 {
        for option in ["", "--threads 1", "--threads 7"] {
            let outcome = study(&format!("count {n} {option}")).shows(0, &[]);
            assert_eq!(outcome.stdout, format!("{}\n", published::SOLUTIONS[n]));
            assert_eq!(outcome.stderr, "");
        }
    }
}

#[test]
fn pieces_add_up_to_the_board_and_to_its_progress() {
    for rows in 0..=7 {
        let mut done = 0.0;
        let solutions = count::in_pieces(9, &Board::open(9), rows, 1.0, &mut |piece, share| {
            done += share;
            piece.count()
        });
        assert_eq!(solutions, published::SOLUTIONS[9]);
        assert!((done - 1.0).abs() < 1e-9);
    }
    let minute = Duration::from_secs(60);
    assert_eq!(
        count::progress(0.25, minute),
        "25.0% done, about 3 min left"
    );
    assert_eq!(count::progress(0.0, minute), "0.0% done");
}

#[test]
fn wrong_calls_are_refused() {
    for asks_for_help in ["", "help", "trace --help"] {
        study(asks_for_help).shows(0, &["Usage: study"]);
    }
    for (line, message) in [
        ("page 9", "N from 1 to 8"),
        ("solve 8", "got \"solve\""),
        ("count", "N from 1 to 27, got nothing"),
        ("count 28", "N from 1 to 27"),
        ("compare 0", "N from 1 to 27"),
        ("trace 9", "N from 1 to 8"),
        ("tree -1", "N from 1 to 6"),
        ("tree 4 5", "got \"5\""),
        ("count 8 --threads 0", "T from 1 to 1024"),
        ("count 8 --json", "an option of count"),
        ("boards --json=4", "got \"--json=4\""),
        ("boards 8 --limit", "K from 0 up"),
        ("boards 17 --json", "--limit"),
    ] {
        study(line).refuses(message);
    }
}

#[test]
fn a_closed_pipe_ends_a_long_listing_quietly() {
    let mut program = binary("study");
    program
        .args(["boards", "20"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}
