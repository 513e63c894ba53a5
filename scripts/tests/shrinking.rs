//! What `stress.sh` makes of the bugs in `wrong/`: the smallest input, and a case to keep.

use crate::support::{read, root, run, Scratch};
use std::process::Command;
use std::sync::OnceLock;

/// The folder that holds the program `wrong`, which is built once.
fn folder() -> &'static Scratch {
    static FOLDER: OnceLock<Scratch> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let (scratch, mut rustc) = (Scratch::new("shrinking"), Command::new("rustc"));
        rustc.arg(root().join("scripts/tests/wrong/mod.rs"));
        rustc.args(["--edition=2021", "-o", "wrong"]);
        run(rustc.current_dir(&scratch.0), "").shows(0, &[]);
        scratch
    })
}

/// The input to which a bug shrinks, from these `cases` or else from a generated input. The saved
/// case must fail the bug, and pass the solution without it.
#[track_caller]
fn shrunk(problem: &str, bug: &str, cases: &str, shown: &str) -> String {
    let saved = format!("{problem} {bug}");
    let judge = |script: &str, bug: &str, options: &[&str]| {
        let run = format!("--run=./wrong {problem} '{bug}'");
        folder().judge(&[&[script, problem, &run, "--time-limit=60"], options].concat())
    };
    let found = judge("stress", bug, &["--case", cases, "--save", &saved]);
    assert!(!found.shows(1, &[shown]).stdout.contains("ran out"));
    judge("test", bug, &["--cases", &saved]).shows(1, &[shown]);
    judge("test", "", &["--cases", &saved]).shows(0, &[]);
    read(folder().0.join(saved).join("shrunk_1.in"))
}

#[test]
fn a_bug_in_counting_or_listing_gives_the_smallest_n() {
    let input = shrunk("baekjoon_9663", "counts in 8 bits", "11", "wrong answer");
    assert_eq!(input, "9\n");
    let input = shrunk("leetcode_51", "keeps five boards", "08", "a missing board");
    assert_eq!(input, "5\n");
}

#[test]
fn a_bug_with_holes_gives_one_hole() {
    let (problem, bug) = ("kattis_holeynqueensbatman", "ends at the hole 0 0");
    let input = shrunk(problem, bug, "hole_at_0_0", "wrong answer");
    assert_eq!(input, "3 1\n0 0\n0 0\n");
    let input = shrunk(
        "cses_1624",
        "doubles the left half",
        "lopsided",
        "wrong answer",
    );
    assert_eq!(input.matches('*').count(), 1);
}

#[test]
fn state_kept_between_boards_gives_two_boards() {
    let (problem, bug) = (
        "kattis_holeynqueensbatman",
        "remembers the count for each N",
    );
    let input = shrunk(
        problem,
        bug,
        "first_or_last_listed_decides",
        "your program fails on board 2 of 2",
    );
    // Two headers, one hole, and the closing zeros.
    assert_eq!(input.lines().count(), 4, "{input}");
}

#[test]
fn a_bug_in_completing_gives_one_queen() {
    let bug = "drops the queen of the last row";
    let input = shrunk(
        "baekjoon_30243",
        bug,
        "13_given_in_bottom_right_none",
        "wrong answer",
    );
    assert!(
        input.starts_with("4\n0 0 0 ") && !input.ends_with("0\n"),
        "{input}"
    );
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_bug_that_the_cases_miss_is_found() {
    let bug = "has a short array for remainder 3";
    assert_eq!(
        shrunk("baekjoon_21133", bug, "00009", "runtime error"),
        "105\n"
    );
    let (problem, bug) = ("codewars_mandatory_queen", "says None for one square");
    assert_eq!(shrunk(problem, bug, "0007*", "a solution:"), "7 5 2\n");
}

#[test]
fn a_bug_in_verifying_gives_two_queens() {
    let bug = "skips the rising diagonals";
    let input = shrunk(
        "kattis_queens",
        bug,
        "shared_rising_x0y0_x9y9",
        "the attack",
    );
    assert!(
        ["2\n0 0\n1 1\n", "2\n1 1\n0 0\n"].contains(&&*input),
        "{input}"
    );
}

#[test]
fn a_bug_in_the_best_sum_gives_one_raised_number() {
    let bug = "searches half of the first row";
    let input = shrunk("baekjoon_6410", bug, "random_20", "wrong answer");
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let numbers: Vec<u32> = numbers.collect();
    assert!(
        numbers[0] == 1 && numbers[1..].iter().sum::<u32>() <= 64 + 2,
        "{input}"
    );
}
