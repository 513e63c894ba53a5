//! The checkers, through `--run` and `--cases`.

use crate::support::{Outcome, Scratch};

/// Judges each (answer, reason for its failure) on one case. An empty reason means a pass.
fn check(problem: &str, input: &str, expected: &str, answers: &[(&str, &str)]) {
    let scratch = Scratch::new(&format!("checker for {problem}"));
    scratch.write("x.in", input).write("x.out", expected);
    let judge = |answer: &str| -> Outcome {
        scratch.write("answer", answer);
        scratch.judge(&["test", problem, "--cases", ".", "--run", "cat answer"])
    };
    judge(&format!("{}  \r\n\r\n", expected.replace('\n', " \r\n"))).shows(0, &[]);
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
        ("1", "expected 2 lines, got 1"),
        ("1\n1 2 3 4", "line 2: rows 1 and 2"),
    ];
    check("spoj_nqueen", "1 0\n4 0 0 0 0", "1\n2 4 1 3", &answers);
    let answers = [
        ("4\n 2 0\n 3 1\n4 1 3 0 2", ""),
        ("1 3 0 2\n1 3 0 2", "board 1: expected its size"),
        ("4\n1 3 0 2\n4\n2 4 1 3", "board 2: row 2"),
    ];
    check(
        "baekjoon_9175",
        "2\n4\n4",
        "4\n1 3 0 2\n4\n1 3 0 2",
        &answers,
    );
    let answers = [
        ("3\n1\n4\n2", ""),
        ("2 4 1 3", "expected 4 lines"),
        (" 2\n 4\n1\n3", ""),
        ("+2\n4\n1\n3", "row 1"),
        ("2\n04\n1\n3", "row 2"),
    ];
    check("baekjoon_3344", "4", "2\n4\n1\n3", &answers);
}

#[test]
fn drawn_boards_are_checked() {
    let answers = [
        ("..Q.\nQ...\n...Q\n.Q..", "row 1, column 2 is missing"),
        (".Q.Q\n....\nQ...\n..Q.", "row 1 has 2 queens"),
        (".Q..\n...Q\nQ...\n..Q", "row 4: expected 4 squares"),
        ("None", "no solution, but there is one"),
    ];
    check(
        "codewars_mandatory_queen",
        "4 1 0",
        ".Q..\n...Q\nQ...\n..Q.",
        &answers,
    );

    let solutions = crate::naive::solutions(8, &[]);
    let [first, second, elsewhere] = [0, 1, 91].map(|i| crate::naive::draw(&solutions[i]));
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
        outcome.shows(1, &["bad fixture", reason]);
    }
}
