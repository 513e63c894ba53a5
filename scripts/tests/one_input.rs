//! `scripts/test.sh --input`, and a failure on one screen.

use crate::support::{binary, can_build, fixtures, judge, problems, run, Outcome, Scratch};

fn on(problem: &str, command: &str, input: &str) -> Outcome {
    run(
        binary("judge").args(["test", problem, "--run", command, "--input", "-"]),
        input,
    )
}

#[test]
fn the_output_is_shown_and_the_naive_solver_judges_it() {
    let shown = [
        "stderr:\n    debug\n",
        "output:\n    1\n",
        " s of 1 s, peak ",
        "ok  ",
    ];
    // No fixture has this board. It is typed with CRLF and a blank line, and is read line by line.
    let board = "\u{feff}\r\n4\r\n****\r\n****\r\n****\r\n**.*";
    on("P1562", "read n; echo debug >&2; echo $((n / 4))", board).shows(0, &shown);
    on("P1562", "echo 2", board).shows(
        1,
        &[
            "output:\n    2\n",
            "wrong answer",
            "expected    1",
            "4  . . # .",
        ],
    );
    on("9663", "exit 3", "8").shows(1, &["(nothing)", "runtime error"]);
    on("9663", "seq 1000", "8").shows(1, &["    200\n    (cut here: 800 more lines"]);
}

#[test]
fn an_input_with_no_known_answer_is_still_run() {
    for illegal in ["15", "eight", "8 9", ""] {
        on("9663", "echo 92", illegal)
            .shows(2, &["output:\n    92\n", "not judged", "does not allow"]);
    }
    on("9663", "echo oops >&2; exit 3", "0").shows(2, &["oops", "not judged", "does not allow"]);
    // SPOJ promises a completion, and this board has none.
    on("spoj_nqueen", "exit 2", "4 1 0 0 0").ends(2, "too hard for our simple solver");
    let hard = crate::support::read("testdata/baekjoon_30243/30_centre_none.in");
    let mirror = |word: &str| {
        word.parse()
            .map_or(0, |column: usize| (31 - column) % 31)
            .to_string()
    };
    let mirrored = Vec::from_iter(hard.split_whitespace().skip(1).map(mirror)).join(" ");
    on("30243", "echo -1", &format!("30\n{mirrored}"))
        .shows(2, &["    -1\n", "too hard for our simple solver"]);

    let scratch = Scratch::new("own input");
    let on = |more: &[&str]| {
        scratch
            .write("in", "7")
            .judge(&[&["test", "--run=cat", "--input=in"], more].concat())
    };
    on(&[]).shows(2, &["output:\n    7\n", "give --reference"]);
    on(&["--reference=echo 7"]).shows(0, &[]);
    on(&["--reference=true"]).shows(2, &["gives no answer"]);
    on(&["--cases=."]).refuses("got both");
    scratch
        .judge(&["test", "9663", "--input=nowhere"])
        .refuses("cannot read nowhere");
}

#[test]
fn every_fixture_is_an_input_that_may_be_typed() {
    for (problem, entry) in problems().iter().zip(crate::catalogue::CATALOGUE) {
        for (path, input) in fixtures(problem) {
            assert!(
                entry.inputs.legal_boards(input.as_bytes()).is_some(),
                "{path}"
            );
        }
    }
}

#[test]
fn a_function_shows_its_prints_once_and_what_it_returns() {
    if can_build("py") {
        let text =
            "class Solution:\n  def totalNQueens(self, n):\n    print('n is', n)\n    return 2 * n";
        let said = Scratch::new("returned").write("in", "5").judge_file(
            "a.py",
            text,
            &["52", "--input=in"],
        );
        said.shows(0, &["printed:\n    n is 5\nreturned:\n    10\n"]);
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn one_fault_is_explained_once_on_its_smallest_case_and_last() {
    if can_build("py") {
        let said = judge(&["test", "30242", "scripts/tests/cases/help/counts_from_0.py"])
            .shows(1, &[])
            .stdout;
        let (headings, last) = said.rsplit_once("wrong answer: ").unwrap();
        assert!(
            headings
                .lines()
                .all(|line| line.starts_with("wrong answer: ")),
            "{said}"
        );
        assert_eq!(
            headings.lines().count() + 1,
            fixtures("baekjoon_30242").len()
        );
        assert!(
            last.contains("case 01_empty\n") && last.lines().count() < 24,
            "{last}"
        );
    }
}

#[test]
fn cpp_that_answers_wrongly_is_run_under_the_sanitizers() {
    if can_build("cpp") {
        let scratch = Scratch::new("hidden fault");
        let text = crate::support::read("scripts/tests/cases/help/short_arrays.cpp");
        // What an index past the end does depends on the compiler, so no output is right here.
        scratch.write("x.in", "10").write("x.out", "none");
        let found = ["wrong answer", "index 15 out of bounds", "a.cpp, line 13: "];
        scratch
            .judge_file("a.cpp", &text, &["P1219", "--cases=."])
            .shows(1, &found);
        let sound = scratch.judge_file(
            "a.cpp",
            &text.replace("[14]", "[30]"),
            &["P1219", "--cases=."],
        );
        assert!(!sound
            .shows(1, &["wrong answer"])
            .stdout
            .contains("runtime check"));
    }
}
