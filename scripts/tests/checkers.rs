//! The checkers, through `--run` and `--cases`.

use crate::queens::board::drawn;
use crate::support::{judge, Outcome, Scratch};

/// Judges each (answer, reason for its failure) on one case. An empty reason means a pass.
fn check(problem: &str, input: &str, expected: &str, answers: &[(&str, &str)]) {
    let scratch = Scratch::new(&format!("checker for {problem}"));
    scratch.write("x.in", input).write("x.out", expected);
    let judge = |answer: &str| -> Outcome {
        scratch.write("answer", answer);
        scratch.judge(&["test", problem, "--cases", ".", "--run", "cat answer"])
    };
    judge(&format!("{}  \r\n\r\n", expected.replace('\n', " \r\n"))).shows(0, &[]);
    judge(&format!(" \n{expected}")).shows(0, &[]);
    judge("").shows(1, &["wrong answer"]);
    judge(&format!("{expected}\n1")).shows(1, &["wrong answer"]);
    for &(answer, reason) in answers {
        judge(answer).shows(i32::from(!reason.is_empty()), &[reason]);
    }
}

#[test]
fn columns_must_complete_the_given_board() {
    let answers = [
        ("1 4 2 5 3", ""),
        ("2 4 1 3 5", "the given queen in row 1, column 1 is missing"),
        ("1 3 5 4 2", "rows 3 and 4 share a diagonal"),
        ("1 3 4 2 5", "rows 2 and 3 share a diagonal"),
        ("1 3 1 2 4", "rows 1 and 3 share a column"),
        ("1 3 5 2 6", "row 5: expected a column from 1 to 5"),
        ("0 2 4 1 3", "row 1: expected a column from 1 to 5"),
        ("1 3 5 2", "expected 5 columns, got 4"),
        ("1 3 5 2 4 6", "expected 5 columns, got 6"),
        ("-1", "no solution, but there is one"),
    ];
    check("baekjoon_30242", "5\n1 0 0 0 0", "1 3 5 2 4", &answers);
    let answers = [("1 3 2", "share"), ("0", "3 columns"), (" -1", "")];
    check("baekjoon_30242", "3\n0 0 0", "-1", &answers);
}

#[test]
fn every_case_of_a_file_is_checked() {
    let answers = [
        ("1\n3 1 4 2", ""),
        ("1 3 1\n4 2", ""),
        ("1", "board 2: expected 4 columns, got 0"),
        ("1\n1 2 3 4", "board 2: rows 1 and 2"),
    ];
    check("spoj_nqueen", "1 0\n4 0 0 0 0", "1\n2 4 1 3", &answers);
    let answers = [
        ("4\n 2 0\n 3 1\n4 1 3 0 2", ""),
        ("1 3 0 2\n1 3 0 2", "board 1: expected its size"),
        (
            "4\n1 3 0 2\n4\n2 4 1 3",
            "board 2: row 1: expected a column from 0 to 3",
        ),
    ];
    check(
        "baekjoon_9175",
        "2\n4\n4",
        "4\n1 3 0 2\n4\n1 3 0 2",
        &answers,
    );
    let answers = [
        ("3\n1\n4\n2", ""),
        ("2 4 1 3", ""),
        (" 2\n 4\n1\n3", ""),
        ("+2\n4\n1\n3", "row 1"),
        ("2\n04\n1\n3", "row 2"),
    ];
    check("baekjoon_3344", "4", "2\n4\n1\n3", &answers);
}

#[test]
fn drawn_boards_are_checked() {
    let answers = [
        ("..Q.\nQ...\n...Q\n.Q..", "row 0, column 1 is missing"),
        (".Q.Q\n....\nQ...\n..Q.", "row 0 has 2 queens"),
        (".Q..\n...Q\nQ...\n..Q", "row 3: expected 4 squares"),
        ("None", "no solution, but there is one"),
    ];
    check(
        "codewars_mandatory_queen",
        "4 1 0",
        ".Q..\n...Q\nQ...\n..Q.",
        &answers,
    );

    let solutions = crate::naive::solutions(8, &[]);
    let [first, second, elsewhere] = [0, 1, 91].map(|i| drawn(&solutions[i]));
    let input = "Q.......\n".to_string() + &"........\n".repeat(7);
    let answers = [
        (&*second, ""),
        (&elsewhere, "missing"),
        ("No Answer", "there is one"),
    ];
    check("atcoder_arc001_c", &input, &first, &answers);
}

#[test]
fn a_list_of_boards_may_come_in_any_order() {
    let (a, b) = (
        r#"[".Q..","...Q","Q...","..Q."]"#,
        r#"["..Q.","Q...","...Q",".Q.."]"#,
    );
    let answers = [
        (&*format!("[{b}, {a}]"), ""),
        (&format!("[{a}]"), "expected 2 solutions, got 1"),
        (&format!("[{a},{a}]"), "boards 1 and 2 are the same"),
        ("[]", "there is one"),
        (&format!("[\n  {a} ,\n\t{}\n]", b.replace(',', " ,\n ")), ""),
        (&format!("[{a}{b}]"), "expected a JSON list"),
        (&format!("[{a},{b},]"), "expected a JSON list"),
        ("[[]]", "board 1: expected 4 rows, got 0"),
    ];
    check("leetcode_51", "4", &format!("[{a},{b}]"), &answers);
}

#[test]
fn a_wrong_fixture_is_reported_as_such() {
    let scratch = Scratch::new("wrong fixture");
    for (expected, reason) in [
        ("1 2 3 4", "x.out is not a valid answer"),
        ("-1", "found 1"),
    ] {
        scratch.write("x.in", "4\n0 0 0 0").write("x.out", expected);
        let outcome = scratch.judge(&["test", "baekjoon_30242", "--cases", "."]);
        outcome.shows(2, &["bad fixture", reason]);
    }
}

#[test]
fn output_is_compared_by_the_judges_rule() {
    let on = |problem, case, command| judge(&["test", problem, "--case", case, "--run", command]);
    on("kattis_8queens", "valid", "echo; echo ' VALID'").shows(0, &[]);
    on("kattis_8queens", "valid", "echo ' invalid'").shows(1, &["got         invalid"]);
    on("kattis_8queens", "valid", "echo Valid valid").shows(1, &["wrong answer"]);
    on("baekjoon_6410", "all_ones", "echo 8").shows(1, &["only whitespace differs"]);
}

/// What `test.sh` prints for a wrong `answer`, without the indentation.
fn shown(problem: &str, input: &str, expected: &str, answer: &str) -> String {
    let scratch = Scratch::new(&format!("picture for {problem}"));
    scratch
        .write("x.in", input)
        .write("x.out", expected)
        .write("answer", answer);
    let outcome = scratch.judge(&["test", problem, "--cases", ".", "--run", "cat answer"]);
    outcome
        .shows(1, &["shrink: "])
        .stdout
        .replace("\n    ", "\n")
}

#[test]
#[rustfmt::skip]
fn a_mistake_is_drawn_in_the_problems_own_numbers() {
    let (a, b) = (r#"[".Q..","...Q","Q...","..Q."]"#, r#"["..Q.","Q...","...Q",".Q.."]"#);
    let both = format!("[{a},{b}]");
    let sums = format!("1\n9{}", " 1".repeat(63));
    for (problem, input, expected, answer, picture) in [
        ("baekjoon_30242", "4\n2 0 0 0", "2 4 1 3", "2 4 3 1", "\
the input (Q: a given queen):
     1 2 3 4
  1  . Q . .
  2  . . . .
  3  . . . .
  4  . . . .
the answer (X: two queens that attack):
     1 2 3 4
  1  . Q . .
  2  . . . X
  3  . . X .
  4  Q . . ."),
        ("baekjoon_30242", "4\n2 0 0 0", "2 4 1 3", "3 1 4 2", "moved to X):\n     1 2 3 4\n  1  . o X .\n"),
        ("baekjoon_30242", "4\n2 0 0 0", "2 4 1 3", "-1", "a solution:\n     1 2 3 4\n  1  . Q . .\n  2  . . . Q"),
        ("eolymp_2764", "4", "2 4 1 3", "2 2 1 3", "columns 1 and 2 share a row"),
        ("eolymp_2764", "4", "2 4 1 3", "2 2 1 3", "  1  . . Q .\n  2  X X . .\n"),
        ("leetcode_51", "4", &both, &format!("[{a}]"), "a missing board:\n     1 2 3 4\n  1  . . Q ."),
        ("leetcode_51", "4", &both, &format!("[{b},{b}]"), "the repeated board:\n     1 2 3 4\n  1  . . Q ."),
        ("kattis_holeynqueensbatman", "4 0\n3 1\n0 2\n0 0", "2\n0", "2\n1", "\
your program fails on board 2 of 2, where N = 3
the input (#: no queen may stand here):
     0 1 2
  0  . . #"),
        ("kattis_queens", "3\n0 0\n2 1\n1 2", "INCORRECT", "CORRECT", "\
the attack (X: two queens that attack):
     0 1 2
  2  . X .
  1  . . X
  0  Q . ."),
        ("luogu_p1219", "4", "2 4 1 3\n3 1 4 2\n2", "1 2 3 4", "got         1 2 3 4"),
        ("baekjoon_6410", &sums, "   16", "    8", "  1  Q9  1  1"),
    ] {
        let shown = shown(problem, input, expected, answer);
        assert!(shown.contains(picture), "no\n{picture}\nin\n{shown}");
    }
}

#[test]
fn a_large_board_is_drawn_only_around_its_mistake() {
    let expected = crate::support::read("testdata/baekjoon_3344/02012.out");
    let mut answer: Vec<&str> = expected.lines().collect();
    answer[1999] = answer[999];
    let shown = shown("baekjoon_3344", "2012", &expected, &answer.join("\n"));
    assert_eq!(shown.matches(" X").count(), 2, "{shown}");
    assert!(
        shown.lines().count() < 30 && shown.contains("\n  2000 "),
        "{shown}"
    );
}
