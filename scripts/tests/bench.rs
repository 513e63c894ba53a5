//! `scripts/bench.sh`: what it checks, not what it measures.

use crate::support::{judge, read, Outcome, Scratch};

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

fn has_vector_column(outcome: &Outcome) -> bool {
    outcome.stdout.contains(" vector   ratio")
}

#[test]
fn the_counts_agree_and_the_vector_path_runs_where_it_can() {
    let agreed = ["rustc 1.", "baseline", "portable", " 92 ", "counts agree."];
    let outcome = judge(&["bench", "8"]).shows(0, &agreed);
    assert_eq!(has_vector_column(&outcome), has_avx2(), "{outcome:?}");
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_column_has_the_name_of_the_path_that_ran() {
    let scratch = Scratch::workspace("bench");
    let (module, start) = ("problems/common/avx2.rs", "let zero =");
    let stopped = format!("if true {{ std::process::exit(7) }} {start}");
    scratch.write(module, read(module).replace(start, &stopped));
    let outcome = scratch.judge(&["bench", "12"]);
    assert!(!outcome.stdout.contains("portable gave"), "{outcome:?}");
    match has_avx2() {
        true => outcome.shows(1, &["vector gave", ": 7"]),
        false => outcome.shows(0, &["runs no vector code"]),
    };

    let main = r#"fn main() {
        std::io::stdin().read_line(&mut String::new()).unwrap();
        print!("91");
    }"#;
    scratch.write("problems/baekjoon_9663.rs", main);
    let outcome = scratch.judge(&["bench", "8"]);
    let outcome = outcome.shows(1, &["portable gave \"91\"", "runs no vector code"]);
    assert!(!has_vector_column(&outcome));
}

#[test]
fn wrong_calls_are_refused() {
    for size in ["0", "19", "x"] {
        judge(&["bench", "8", size]).refuses("from 1 to 18");
    }
    judge(&["bench", "completion", "0"]).refuses("from 1 to 100000 boards");
}

#[test]
#[ignore = "slow: builds and runs three submissions; .ci/run runs it"]
fn the_submissions_complete_their_boards() {
    let table = [
        "30     5 s  two corners",
        "unconfirmed",
        "Every completion is valid.",
    ];
    judge(&["bench", "completion", "1"]).shows(0, &table);
}

#[test]
fn giving_up_is_not_believed_and_nor_is_a_false_board() {
    let scratch = Scratch::workspace("bench completion");
    for (problem, body) in [
        ("baekjoon_30242", r#"print!("-1")"#),
        ("baekjoon_30243", r#"print!("{}", "1 ".repeat(30))"#),
        ("spoj_nqueen", "std::process::exit(2)"),
    ] {
        let source = format!("fn main() {{ {body} }}");
        scratch.write(&format!("problems/{problem}.rs"), source);
    }
    let outcome = scratch.judge(&["bench", "completion", "4"]);
    let table = outcome.shows(1, &["Wrong answers"]).stdout;
    // The percentages of impossible and of unconfirmed boards, and the number of wrong answers.
    let row = |n: &str, family: &str| -> Vec<u32> {
        let mut rows = table.lines().filter(|row| row.starts_with(n));
        let (_, cells) = rows.find_map(|row| row.split_once(family)).unwrap();
        let cells = cells.split_whitespace().take(3);
        cells
            .map(|cell| cell.trim_end_matches('%').parse().unwrap())
            .collect()
    };
    for (n, family) in [
        ("20", "of a solution"),
        ("50", "of a solution"),
        ("30", "centre"),
    ] {
        assert_eq!(row(n, family), [0, 0, 4], "{table}");
    }
    // The naive search settles every board of 20, and not every one of 50.
    let small = row("20", "centre");
    assert!(small[0] > 0 && small[1] == 0 && small[2] > 0, "{table}");
    assert!(row("50", "one corner")[1] > 0, "{table}");
}

#[test]
#[ignore = "slow: judges programs in many languages; .ci/run runs it"]
fn the_judge_is_timed_beside_the_plain_commands() {
    let said = judge(&["bench", "judge", "1"]).shows(0, &["judge     plain  ratio", "\nRust  "]);
    assert_eq!(said.stdout.lines().count(), 10, "{said:?}");
}
