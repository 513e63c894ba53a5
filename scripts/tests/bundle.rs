//! What a submission must be. `OLD_RUSTC` names a judge's old compiler to use instead of `rustc`.

use crate::support::{judge, problems, read, run, Scratch};
use std::process::Command;

fn submission(problem: &str) -> String {
    judge(&["bundle", problem]).shows(0, &[]).stdout
}

fn modules(submission: &str) -> Vec<&str> {
    let opened = submission
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod "));
    let mut modules: Vec<&str> = opened.map(|rest| rest.trim_end_matches(" {")).collect();
    modules.sort();
    modules
}

#[test]
fn submissions_build_without_warnings_in_every_edition() {
    let (rustc, editions) = match std::env::var("OLD_RUSTC") {
        Ok(rustc) => (rustc, &["2015", "2018", "2021"][..]),
        Err(_) => ("rustc".to_string(), &["2015", "2018", "2021", "2024"][..]),
    };
    let scratch = Scratch::new("editions");
    for problem in problems() {
        let mut text = submission(&problem);
        assert!(text.is_ascii(), "{problem} is not ASCII");
        assert!(!text.contains("thread::"), "{problem} starts a thread");
        if read(format!("problems/{problem}.rs")).contains("\n// Local driver") {
            // The judge's own code comes before and after, and clashes with any copy of it.
            text = format!("pub struct Solution;\n{text}\npub fn main() {{}}\n");
        }
        for edition in editions {
            let mut rustc = Command::new(&rustc);
            rustc.args([
                "-",
                "-O",
                "-Dwarnings",
                "--emit=metadata",
                "--edition",
                edition,
            ]);
            let built = run(rustc.current_dir(&scratch.0), &text);
            assert_eq!(
                built.status,
                Some(0),
                "{problem}, {edition}: {}",
                built.stderr
            );
        }
    }
}

#[test]
fn text_is_copied_as_it_stands() {
    let bundled = judge(&["bundle", "baekjoon_9663"]);
    assert_eq!(bundled.stderr, "");
    assert!(bundled
        .stdout
        .starts_with(&read("problems/baekjoon_9663.rs")));
    assert!(bundled.stdout.contains(&read("problems/common/bitmask.rs")));
}

#[test]
fn a_judge_without_rust_gets_a_note() {
    let bundled = judge(&["bundle", "programmers_12952"]).shows(0, &["pub fn solution"]);
    assert!(bundled
        .stderr
        .contains("submit problems/programmers_12952.js"));
    assert_eq!(modules(&bundled.stdout), ["bitmask"]);
}

#[test]
fn a_submission_carries_only_what_it_needs() {
    assert_eq!(modules(&submission("leetcode_52")), ["bitmask"]);
    assert_eq!(
        modules(&submission("cses_1624")),
        ["bitmask", "grid", "input", "output"]
    );
    assert!(submission("spoj_nqueen").replace('\n', "\r\n").len() <= 10_000);
    assert!(
        !submission("codewars_mandatory_queen").contains("```"),
        "a doc test"
    );
}

#[test]
fn modules_are_found_however_they_are_imported() {
    let scratch = Scratch::new("imports");
    scratch.write("problems/common/a.rs", "use super::{b::B};\n// super::d\n");
    for module in ["b", "c", "d"] {
        scratch.write(&format!("problems/common/{module}.rs"), "");
    }
    for (code, expected) in [
        ("// nqueens::a", &[][..]),
        ("fn main() { nqueens::c::f(); let d = 1; }", &["c"]),
        (
            "use nqueens::{\n    a::{self, A},\n    c,\n};\nfn d() {}",
            &["a", "b", "c"],
        ),
        ("use nqueens::*;\nfn main() { d::f() }", &["d"]),
    ] {
        scratch.write("problems/p.rs", format!("\u{feff}// Limits: 1 s\r\n{code}"));
        let bundled = scratch.judge(&["bundle", "p"]).shows(0, &[code]);
        assert_eq!(modules(&bundled.stdout), expected, "{code}");
    }
}

#[test]
fn a_source_limit_drops_comments_or_refuses() {
    let scratch = Scratch::new("source limit");
    let bundle = |limit: usize| {
        let header = format!("// Limits: 1 s, {limit} bytes of source");
        let source = format!("{header}\n\n// {}\nfn main() {{}}\n", "x".repeat(100));
        scratch
            .write("problems/common/lib.rs", "")
            .write("problems/p.rs", source);
        scratch.judge(&["bundle", "p"])
    };
    bundle(200).shows(0, &["xxx"]);
    bundle(100).shows(0, &["source\n\nfn main"]);
    bundle(40).refuses("may have 40 bytes");
}

#[test]
fn wrong_calls_list_the_problems() {
    judge(&["bundle"]).refuses("baekjoon_9663");
    judge(&["bundle", "../Cargo"]).refuses("baekjoon_9663");
    judge(&["bundle", "baekjoon_9663", "programmers_12952"]).refuses("one problem");
}
