//! `scripts/stress.sh`: bugs are planted in copies of the solutions, and each must be found.

use crate::catalogue::CATALOGUE;
use crate::support::{judge, problems, read, Scratch};

#[test]
fn every_submission_survives_generated_inputs() {
    for problem in problems() {
        judge(&[
            "stress",
            &problem,
            "--count=60",
            "--seed=7",
            "--time-limit=60",
        ])
        .shows(0, &["ok  ", "seed 7"]);
    }
}

#[test]
fn generated_inputs_are_legal_read_back_and_follow_the_seed() {
    for entry in CATALOGUE {
        let (inputs, format) = (entry.inputs, entry.inputs.format);
        let texts = |seed| -> Vec<String> {
            inputs
                .generate(seed, 100, 60)
                .map(|boards| format.write_input(&boards))
                .collect()
        };
        for text in texts(1) {
            let boards = format.read_input(&text).unwrap();
            assert!(
                inputs.is_legal(&boards) && format.write_input(&boards) == text,
                "{text}"
            );
        }
        assert_eq!(texts(1), texts(1));
        let is_just_n = texts(1)[0].split_whitespace().count() == 1;
        assert!(
            is_just_n || texts(1).len() >= 95 && texts(1) != texts(2),
            "{}",
            entry.name
        );
    }
}

struct Planted {
    scratch: Scratch,
    problem: &'static str,
}

/// The problem's own file with `right` replaced by `wrong`, as a user's file.
fn plant(problem: &'static str, right: &str, wrong: &str) -> Planted {
    let (scratch, source) = (
        Scratch::new(&format!("bug in {problem}")),
        read(format!("problems/{problem}.rs")),
    );
    assert!(source.contains(right), "{problem} no longer has {right:?}");
    scratch.write("bug.rs", source.replace(right, wrong));
    Planted { scratch, problem }
}

impl Planted {
    fn passes_the_fixtures(self) -> Self {
        self.scratch
            .judge(&["test", self.problem, "bug.rs", "--time-limit=60"])
            .shows(0, &[]);
        self
    }

    /// The shrunk input. The saved case must fail the bug, and pass the real solution.
    fn shrunk(&self, verdict: &str) -> String {
        let (scratch, problem) = (&self.scratch, self.problem);
        let found = scratch.judge(&[
            "stress",
            problem,
            "bug.rs",
            "--save=found",
            "--time-limit=60",
        ]);
        assert!(!found.shows(1, &[verdict]).stdout.contains("ran out"));
        scratch
            .judge(&["test", problem, "bug.rs", "--cases=found"])
            .shows(1, &[verdict]);
        scratch
            .judge(&["test", problem, "--cases=found", "--time-limit=60"])
            .shows(0, &[]);
        read(scratch.0.join("found/shrunk_1.in"))
    }
}

#[test]
fn a_bug_in_counting_or_listing_gives_the_smallest_n() {
    let bug = plant(
        "baekjoon_9663_plain",
        "count(n, 0, 0, 0)",
        "count(n, 0, 0, 0) as u8",
    );
    assert_eq!(bug.shrunk("wrong answer"), "9\n");
    let bug = plant(
        "leetcode_51",
        "        boards\n",
        "boards.truncate(5); boards\n",
    );
    assert_eq!(bug.shrunk("a missing board"), "5\n");
}

#[test]
fn a_bug_with_holes_gives_one_hole() {
    let stops = "if row + column == 0 { return; } holes[row] |=";
    let bug = plant("kattis_holeynqueensbatman", "holes[row] |=", stops);
    assert_eq!(bug.shrunk("wrong answer"), "3 1\n0 0\n0 0\n");
    let mirrored = "{ (4..8).for_each(|column| board.forbid(0, column)); 2 * board.count() }";
    let bug = plant("cses_1624", "board.count()", mirrored);
    assert_eq!(bug.shrunk("wrong answer").matches('*').count(), 1);
}

#[test]
fn state_kept_between_boards_gives_two_boards() {
    let stale = "let list = lists.entry(0).or_insert_with(|| open_solutions(n));";
    let bug = plant(
        "kattis_holeynqueensbatman",
        "let list = lists.entry(n).or_insert_with(|| open_solutions(n));",
        stale,
    );
    let input = bug.shrunk("it fails on board 2 of 2");
    assert!(
        ["3 0\n4 0\n0 0\n", "4 0\n3 0\n0 0\n"].contains(&&*input),
        "{input}"
    );
}

#[test]
fn a_bug_in_completing_gives_one_queen() {
    let forgets_the_last_row =
        "&Vec::from_iter(input.queens(n).into_iter().filter(|q| q.0 < n - 1))";
    let input =
        plant("baekjoon_30243", "&input.queens(n)", forgets_the_last_row).shrunk("wrong answer");
    assert!(
        input.starts_with("4\n0 0 0 ") && !input.ends_with("0\n"),
        "{input}"
    );
}

#[test]
fn a_bug_that_every_fixture_misses_is_found() {
    let too_small = "{ assert!(n < 100 || n % 6 != 3); construction::solution(n) }";
    let bug = plant("baekjoon_21133", "construction::solution(n)", too_small).passes_the_fixtures();
    assert_eq!(bug.shrunk("runtime error"), "105\n");

    let one_digit =
        "let (column, row) = mandatory_coords; if (n, column) == (8, 7) { return None; }";
    let bug = plant(
        "codewars_mandatory_queen",
        "let (column, row) = mandatory_coords;",
        one_digit,
    );
    assert!(bug
        .passes_the_fixtures()
        .shrunk("a solution:")
        .starts_with("8 7 "));
}

#[test]
fn a_bug_in_verifying_gives_two_queens() {
    let lines = "[0, 1, 2].iter().all(|&kind| {
        let lines = queens.iter().map(|&(r, c)| [r, c, r + c][kind]);
        lines.collect::<std::collections::HashSet<_>>().len() == n })";
    let input = plant(
        "kattis_queens",
        "verification::is_solution(n, &queens)",
        lines,
    )
    .shrunk("the attack");
    assert!(
        ["2\n0 0\n1 1\n", "2\n1 1\n0 0\n"].contains(&&*input),
        "{input}"
    );
}

#[test]
fn a_bug_in_the_best_sum_gives_one_raised_number() {
    let only_the_left = "if queens[0] < 4 { best = best.max(sum); }";
    let input =
        plant("baekjoon_6410", "best = best.max(sum);", only_the_left).shrunk("wrong answer");
    let numbers: Vec<u32> = input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    assert!(
        numbers[0] == 1 && numbers[1..].iter().sum::<u32>() <= 64 + 2,
        "{input}"
    );
}

#[test]
fn a_time_limit_is_reported_as_found_and_shrinking_has_a_budget() {
    let slow = judge(&[
        "stress",
        "cses_1624",
        "--case=random",
        "--time-limit=0.2",
        "--run=sleep 9",
    ]);
    slow.shows(1, &["time limit: cses_1624, case random, as found"]);
    let slow_or_wrong = "--run=grep -q '^14$' && sleep 9";
    let hidden = judge(&[
        "stress",
        "luogu_p1562",
        "--case=14_open",
        "--time-limit=2",
        slow_or_wrong,
    ]);
    hidden.shows(1, &["runtime error", "input:\n      1\n      *\n"]);
    let stalls = "--run=grep -q 14 || sleep 99";
    let outcome = judge(&[
        "stress",
        "baekjoon_9663",
        "--case=14",
        "--time-limit=99",
        stalls,
    ]);
    outcome.shows(1, &["wrong answer", "20 s ran out", "input       14"]);
}

#[test]
fn saving_overwrites_nothing() {
    let scratch = Scratch::new("save");
    scratch.write("kept/SHRUNK_1.out", "mine");
    for number in [2, 3] {
        let outcome = scratch.judge(&["stress", "baekjoon_9663", "--run=echo 1", "--save=kept"]);
        outcome.shows(1, &[&format!("saved as kept/shrunk_{number}.in")]);
        assert_eq!(
            read(scratch.0.join(format!("kept/shrunk_{number}.out"))),
            "0\n"
        );
    }
    assert_eq!(read(scratch.0.join("kept/SHRUNK_1.out")), "mine");
}

#[test]
fn wrong_calls_are_refused() {
    for (arguments, message) in [
        (&[][..], "one problem"),
        (&["cses_1624", "leetcode_52"], "one problem"),
        (&["cses_1624", "--count", "-1"], "a whole number"),
        (&["cses_1624", "--seed", "x"], "a whole number"),
        (&["cses_1624", "--save", "README.md"], "a folder"),
        (&["cses_1624", "--fail-fast"], "unknown option"),
    ] {
        judge(&[&["stress"], arguments].concat()).refuses(message);
    }
}
