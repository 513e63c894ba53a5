//! `scripts/stress.sh`.

use crate::catalogue::CATALOGUE;
use crate::support::{judge, names_in, problems, read, Scratch};

#[test]
#[ignore = "slow: runs every submission; .ci/run runs it"]
fn every_submission_survives_generated_inputs() {
    for problem in problems() {
        // The fixtures have a test of their own. Where they are few, they spare the naive solver.
        let names = names_in(
            &format!("testdata/{}", problem.trim_end_matches("_plain")),
            "in",
        );
        let case = if names.len() > 20 { &names[0] } else { "*" };
        let words = [
            "stress",
            &problem,
            "--case",
            case,
            "--count=60",
            "--seed=7",
            "--time-limit=60",
        ];
        judge(&words).shows(0, &["ok  ", "seed 7"]);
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

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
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
        "--time-limit=0.1",
        slow_or_wrong,
    ]);
    hidden.shows(1, &["runtime error", "input:\n      1\n      *\n"]);
    let stalls = "--run=grep -q 14 || sleep 99";
    let outcome = Scratch::new("budget").judge_with(
        &[("JUDGE_SHRINK_SECONDS", "1")],
        &[
            "stress",
            "baekjoon_9663",
            "--case=14",
            "--time-limit=99",
            stalls,
        ],
    );
    outcome.shows(1, &["wrong answer", "1 s ran out", "input       14"]);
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
