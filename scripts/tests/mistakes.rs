//! A wrong count is given the name of its mistake, or else a method.

use crate::support::{can_build, judge, read, Outcome, Scratch};

const FOLDER: &str = "scripts/tests/cases/mistakes";
const NAMED: &str = "That usually means that it";
pub const UP_TO_7: [&str; 7] = [
    "--case=1", "--case=2", "--case=3", "--case=4", "--case=5", "--case=6", "--case=7",
];

/// An edit that makes the mistake in `scan.py` or in `flags.py`.
type Edit = (&'static str, &'static str, &'static str);

const SCANS: &str = "abs(c - column) == abs(row - r)";
const WHOLE: &str = "return search(0, range(n))";
const DOUBLES: &str = "return 2 * search(0, range((n + 1) // 2))";
const HALVES: &str = "return 2 * search(0, range(n // 2))";

/// Words of its name, its counts as programs written apart from the judge have them, and its edits.
#[rustfmt::skip]
const IN_THE_ATTACK_TEST: [(&str, &str, &[Edit]); 8] = [
    ("only one of the two diagonals", "1, 1, 3, 7, 23, 83, 405", &[
        ("scan", SCANS, "c - column == row - r"), ("scan", SCANS, "column - c == row - r"),
        ("flags", " or right[a]", ""), ("flags", " or left[b]", ""),
    ]),
    ("checks no diagonal", "1, 2, 6, 24, 120, 720, 5040", &[("scan", SCANS, "False"), ("flags", " or right[a] or left[b]", "")]),
    ("not check the column", "1, 2, 5, 24, 125, 796, 5635", &[("scan", "c == column or ", ""), ("flags", "down[column] or ", "")]),
    ("accepts every square", "1, 4, 27, 256, 3125, 46656", &[("scan", "column or abs", "column and abs"), ("flags", "= True", "== True")]),
    ("only the row just above", "1, 0, 2, 16, 184, 2642, 45514", &[("scan", "board[0:]", "board[-1:]")]),
    ("only the first square of each diagonal", "1, 0, 0, 2, 14, 90, 646", &[("scan", "abs(row - r)", "abs(row - r) == 1")]),
    ("not check the queen in the first row", "1, 4, 6, 16, 60, 240, 658", &[("scan", "board[0:]", "board[1:]"), ("flags", "= True", "= row > 0")]),
    ("abs(row - column)", "1, 0, 0, 0, 4, 0, 0", &[
        ("scan", SCANS, "r + c == row + column or abs(r - c) == abs(row - column)"), ("flags", "n + column - row", "abs(row - column)"),
    ]),
];
#[rustfmt::skip]
const ELSEWHERE: [(&str, &str, &[Edit]); 5] = [
    ("never undoes", "1, 0, 0, 0, 1, 0, 0", &[("scan", "board.pop()", "pass"), ("flags", "= False\n", "= True\n")]),
    ("stops one row early", "1, 2, 2, 4, 12, 40, 94", &[("scan", "row == n", "row == n - 1"), ("flags", "row == n", "row == n - 1")]),
    ("shifts the masks before", "1, 2, 2, 8, 20, 92, 274", &[("masks", "(right | square) << 1, (left | square) >> 1", "right << 1 | square, left >> 1 | square")]),
    ("doubles the middle column", "2, 0, 0, 2, 12, 4, 46", &[("scan", WHOLE, DOUBLES), ("flags", WHOLE, DOUBLES)]),
    ("leaves out the middle column", "0, 0, 0, 2, 8, 4, 34", &[("scan", WHOLE, HALVES), ("flags", WHOLE, HALVES)]),
];

/// The program after an edit, with a reader of the `problem`'s input.
fn program((style, right, wrong): Edit, problem: &str) -> String {
    let text = read(format!("{FOLDER}/{style}.py"));
    assert!(text.contains(right), "{right}");
    let grid = "print(count(n, {(r, c) for r in range(n) for c, mark in enumerate(input()) if mark == HOLE}))";
    let reader = match problem {
        "9663" => "print(count(int(input()), []))",
        "12952" => "def solution(n): return count(n, [])",
        "52" => "class Solution:\n    def totalNQueens(self, n): return count(n, [])",
        "1624" => "n, HOLE = 8, '*'\nGRID",
        "P1562" => "n, HOLE = int(input()), '.'\nGRID",
        _ => {
            "while (line := input().split()) != ['0', '0']:
    print(count(int(line[0]), {tuple(map(int, input().split())) for _ in range(int(line[1]))}))"
        }
    };
    text.replace(right, wrong) + &reader.replace("GRID", grid)
}

fn on(scratch: &Scratch, script: &str, problem: &str, edit: Edit, more: &[&str]) -> Outcome {
    scratch.write("mine.py", program(edit, problem));
    let words = [&[script, problem, "mine.py"], more].concat();
    scratch.judge_with(&[("JUDGE_SHRINK_SECONDS", "0")], &words)
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn each_mistake_is_named_as_a_scan_and_with_flags() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("each mistake");
    for (name, counts, edits) in IN_THE_ATTACK_TEST.into_iter().chain(ELSEWHERE) {
        let cases = &UP_TO_7[..counts.split(',').count()];
        assert!(
            read("problems/study/README.md").contains(&format!("\n| {counts}")),
            "{counts}"
        );
        for &edit in edits {
            let said = on(&scratch, "test", "9663", edit, cases)
                .shows(1, &[&format!("Your program counts {counts}"), NAMED, name]);
            let is_legal = ["abs(row", "undoes", "middle", "early"]
                .iter()
                .any(|word| name.contains(word));
            assert_eq!(
                said.stdout.contains("two queens that attack"),
                !is_legal,
                "{said:?}"
            );
        }
    }
    let grid = ["test", "9663", "problems/study/exercises/06_grid.py"];
    judge(&[&grid[..], &UP_TO_7].concat()).shows(
        1,
        &["1, 0, 0, 2, 15, 229, 4387", "another queen still attacks"],
    );
}

#[test]
#[ignore = "slow: judges each mistake on each kind of board; .ci/run runs it"]
fn a_mistake_in_the_attack_test_is_named_where_squares_are_forbidden() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("mistakes with holes");
    let small = [
        "--case=01*",
        "--case=02*",
        "--case=03*",
        "--case=04*",
        "--case=05*",
        "--case=06*",
    ];
    for (name, _, edits) in IN_THE_ATTACK_TEST {
        for &edit in edits {
            let said = on(&scratch, "test", "P1562", edit, &small).shows(1, &[NAMED, name]);
            assert!(
                !said.stdout.contains("mirror image"),
                "the holes tell the diagonal: {said:?}"
            );
        }
    }
    // Their counts on 8 x 8 are up to millions, so this program adds them up row by row.
    for (test, name) in [
        ("false", "accepts every square"),
        ("c.abs_diff(column) <= 1", "only the row just above"),
    ] {
        let text = format!("fn main() {{
            let mut ways = vec![(9usize, 1u64)];
            for line in std::io::stdin().lines().take(8) {{
                let free = Vec::from_iter(line.unwrap().match_indices('.').map(|free| free.0));
                let to = |column: usize| ways.iter().filter(|(c, _)| !({test})).map(|way| way.1).sum();
                ways = free.into_iter().map(|column| (column, to(column))).collect();
            }}
            println!(\"{{}}\", ways.iter().map(|way| way.1).sum::<u64>()) }}");
        scratch
            .judge_file("a.rs", &text, &["1624"])
            .shows(1, &[NAMED, name]);
    }
    let (name, _, edits) = IN_THE_ATTACK_TEST[0];
    for (script, problem) in [("test", "1624"), ("stress", "1624"), ("stress", "holey")] {
        for &edit in &edits[2..] {
            on(&scratch, script, problem, edit, &["--time-limit=10"]).shows(1, &[NAMED, name]);
        }
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn swapped_marks_and_ignored_squares_are_named() {
    if !can_build("py") {
        return;
    }
    let drawn = "(X: a queen on a forbidden square)";
    judge(&["test", "P1562", &format!("{FOLDER}/swapped_marks.py"), "--case=05*", "--case=01*"]).shows(1, &["reads `.` as a free square", drawn]);
    let scratch = Scratch::new("marks");
    for (problem, style, wrong, name) in [
        ("1624", "flags", "in holes", "reads `*` as a free square"),
        ("P1562", "scan", "not in []", "Put no queen on `.`"),
        ("holey", "flags", "not in []", "ignores the forbidden squares"),
    ] {
        on(&scratch, "stress", problem, (style, "not in holes", wrong), &["--time-limit=60"]).shows(1, &[name, drawn]);
    }
}

#[test]
fn a_mistake_is_named_in_a_function_and_in_a_stress_test() {
    if can_build("py") {
        let (scratch, (name, _, edits)) = (Scratch::new("named elsewhere"), IN_THE_ATTACK_TEST[1]);
        on(&scratch, "test", "52", edits[1], &UP_TO_7[..4]).shows(1, &[name]);
        // It stops at N = 2, where a search that does not check the column counts the same.
        on(&scratch, "stress", "12952", edits[1], &[]).shows(1, &["input       2\n", name]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn another_bug_gets_the_method_and_no_name() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("other bugs");
    let (many, few) = ("which is too many", "which is too few");
    let (table, lesson) = ("\"The usual mistakes\"", "\"Forbidden squares\" in");
    let skips = ("flags", "in columns:", "in columns[2 * (row == 0 and n > 3):]:");
    let mirrors = ("flags", WHOLE, "return 2 * search(0, range(n // 2)) + search(0, range(n // 2, (n + 1) // 2))");
    let first_board = ("flags", WHOLE, "return min(1, search(0, range(n)))");
    for (problem, edit, cases, texts, absent) in [
        ("9663", skips, &["--case=9"][..], [few, "from 0:\n            1 3 0 2\n            2 0 3 1\n", table], lesson),
        ("9663", ("scan", WHOLE, "return search(0, range(n)) + 5 * (n == 2)"), &UP_TO_7, [many, "The right count is 0, so each of them is wrong", table], lesson),
        ("9663", first_board, &["--case=4"], ["never counts more than N boards", "stops at its first board", table], lesson),
        // One mistake explains all but one board.
        ("9663", ("scan", SCANS, "n == 5 and abs(c - column) == row - r"), &UP_TO_7[..2], [many, "For N = 2", table], lesson),
        ("P1562", mirrors, &["--case=04*", "--case=05*"], [many, "from 0:\n            ", lesson], table),
    ] {
        let said = on(&scratch, "test", problem, edit, cases).shows(1, &texts);
        assert!(!said.stdout.contains(NAMED) && !said.stdout.contains(absent), "{said:?}");
    }
}

#[test]
#[cfg(unix)]
fn only_the_boards_that_avoid_the_holes_are_listed() {
    let mut judge = crate::support::binary("judge");
    judge.args(["test", "P1562", "--run=echo 99", "--input=-"]);
    crate::support::run(&mut judge, "4\n*.**\n****\n****\n****")
        .shows(1, &["from 0:\n            2 0 3 1\n          The lesson"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow: builds the study binary; .ci/run runs it"]
fn the_command_for_many_boards_works_from_the_users_folder() {
    let scratch = Scratch::new("many boards");
    let wrong_at_8 = "--run=read n; [ $n = 8 ] && echo 91 || cat \"$CASES/0$n.out\"";
    let cases = crate::support::root().join("testdata/baekjoon_9663");
    let said = scratch.judge_with(
        &[("CASES", cases.to_str().unwrap())],
        &["test", "9663", "--case=8", wrong_at_8],
    );
    let line = said
        .stdout
        .lines()
        .find(|line| line.contains("cargo run"))
        .expect(&said.stdout);
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", line])
        .current_dir("/")
        .env("CARGO_TARGET_DIR", &scratch.0);
    assert_eq!(
        crate::support::run(&mut shell, "")
            .shows(0, &[])
            .stdout
            .matches('Q')
            .count(),
        92 * 8
    );
}

/// A program as learners write them, its problem, and what its hint says.
#[rustfmt::skip]
const REAL_PROGRAMS: [(&str, &str, &str); 8] = [
    ("plus_one.py", "9663", "For N = 1, your program counts 2 instead of 1"),
    ("row_early.py", "9663", "it stops one row early"),
    ("first_row_only.py", "9663", "it checks only the queen in the first row"),
    ("returns_in_loop.py", "9663", "it never undoes a choice, or returns inside the loop"),
    ("row_late.py", "9663", "finds no board for N = 4 and up"),
    ("every_order.py", "9663", "for every order of its queens"),
    ("one_diagonal_boards.py", "51", "it checks only one of the two diagonals"),
    ("no_copy.py", "51", "it stores the board without a copy"),
];

fn assert_real_programs_get_their_hints(modes: &[&[&str]]) {
    let scratch = Scratch::new(&format!("real programs {}", modes.len()));
    scratch.write("five", "5");
    for (file, problem, hint) in REAL_PROGRAMS.into_iter().filter(|_| can_build("py")) {
        scratch.write(file, read(format!("{FOLDER}/{file}")));
        for mode in modes {
            let said = scratch.judge_with(
                &[("JUDGE_SHRINK_SECONDS", "0")],
                &[*mode, &[problem, file]].concat(),
            );
            assert_eq!(
                said.shows(1, &[hint]).stdout.contains(NAMED),
                hint.starts_with("it ") || hint.contains("order"),
                "{file} {mode:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn one_case_is_enough_for_a_real_program_to_get_its_hint() {
    assert_real_programs_get_their_hints(&[&["test", "--case=5"]]);
}

#[test]
#[ignore = "slow: judges each program in each mode; .ci/run runs it"]
fn a_real_program_gets_the_same_hint_however_it_is_called() {
    assert_real_programs_get_their_hints(&[
        &["test", "--time-limit=0.6"],
        &["test", "--fail-fast"],
        &["test", "--input=five"],
        &["stress"],
    ]);
}

#[test]
fn the_count_and_the_boards_of_p1219_name_a_mistake_too() {
    if can_build("py") {
        let scratch = Scratch::new("first three");
        let text = "n = int(input())\nboards = [[]]
for row in range(n): boards = [b + [c] for b in boards for c in range(1, n + 1) if all(c != q and abs(c - q) != row - r for r, q in enumerate(b))]
for board in boards[:3]: print(*board)\nprint(len(boards))";
        for (right, wrong, name) in [
            ("abs(c - q)", "c - q", "only one of the two diagonals"),
            ("*board", "*boards[-1]", "without a copy"),
        ] {
            scratch
                .judge_file("a.py", &text.replace(right, wrong), &["P1219", "--case=6"])
                .shows(1, &[name]);
        }
    }
}

#[test]
fn an_overflow_in_rust_shows_its_line() {
    let (file, cases) = (
        format!("{FOLDER}/overflow.rs"),
        "--cases=scripts/tests/cases/rows/deep",
    );
    judge(&["test", &file, cases]).shows(
        1,
        &[
            "wrong answer",
            "attempt to multiply with overflow",
            "overflow.rs, line 5: ",
        ],
    );
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn only_a_file_that_never_prints_is_told_to_read_stdin_and_print() {
    if !can_build("py") {
        return;
    }
    let (file, never) = (format!("{FOLDER}/stops_early.py"), "must read stdin and print");
    for cases in [&["--case=every_size_open"][..], &["--case=every_size_open", "--case=hole_at_0_0"]] {
        let said = judge(&[&["test", "holey", &file], cases].concat()).shows(1, &["printed nothing on this case"]);
        assert!(!said.stdout.contains(never), "{said:?}");
    }
    judge(&["test", "holey", &file, "--case=hole_at_0_0"]).shows(1, &["output ends before this board"]);
    Scratch::new("never prints").judge_file("a.py", "def main(): print(1)", &["9663", "--case=1", "--case=2"]).shows(1, &[never]);

    let scratch = Scratch::new("silent on one case");
    scratch.write("a.py", "if int(input()) > 1: print(0)");
    scratch.judge(&["stress", "9663", "a.py"]).shows(1, &["printed nothing on this case"]);
}

#[test]
fn the_readme_shows_a_true_report() {
    if can_build("py") {
        let readme = read("README.md");
        let (_, shown) = readme.split_once("mine.py\nwrong answer: mine.py").unwrap();
        let text = read(format!("{FOLDER}/one_diagonal.py"));
        Scratch::new("readme's report")
            .judge_file("mine.py", &text, &[&["9663"], &UP_TO_7[..]].concat())
            .shows(1, &[shown.split("```").next().unwrap()]);
    }
}
