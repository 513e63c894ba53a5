//! What a submission must be. `OLD_RUSTC` names a site's old compiler to use instead of `rustc`.

use crate::support::{is_installed, judge, problems, read, run, Scratch};
use std::process::Command;

fn submission(problem: &str) -> String {
    judge(&["bundle", problem]).shows(0, &[]).stdout
}

fn modules(submission: &str) -> Vec<&str> {
    let opened = submission
        .lines()
        .filter_map(|line| line.strip_prefix("    pub mod "));
    opened.map(|rest| rest.trim_end_matches(" {")).collect()
}

#[test]
#[ignore = "slow: builds every submission in every edition; .ci/run runs it"]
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
            // The site's own code comes before and after, and clashes with any copy of it.
            text = format!("pub struct Solution;\n{text}\npub fn sites_own() {{}}\n");
        }
        for edition in editions {
            let mut rustc = Command::new(&rustc);
            rustc.args([
                "-",
                "-O",
                "-Dwarnings",
                "--emit=metadata",
                if text.contains("fn main") {
                    "--crate-type=bin"
                } else {
                    "--crate-type=lib"
                },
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
fn the_problem_comes_first_then_the_algorithm_then_input_and_output() {
    let bundled = judge(&["bundle", "baekjoon_9663"]).stdout;
    assert!(bundled.starts_with(&read("problems/baekjoon_9663.rs")));
    let order = "bitmask batch avx2 fast symmetry input";
    assert_eq!(modules(&bundled).join(" "), order);
    assert!(bundled.contains("        // Eightfold symmetry"));
}

/// An unused item would be a warning in the test of the editions.
#[test]
#[ignore = "slow: bundles every submission; .ci/run runs it"]
fn submissions_hold_no_clutter_and_are_laid_out_as_rustfmt_has_it() {
    let has_rustfmt = is_installed("rustfmt");
    for problem in problems() {
        let text = submission(&problem);
        for clutter in ["```", "dead_code", "allow(unused", "driver"] {
            assert!(!text.contains(clutter), "{problem} has {clutter}");
        }
        if has_rustfmt && problem != "spoj_nqueen" {
            assert!(text.lines().all(|line| line.len() <= 100), "{problem}");
            let mut rustfmt = Command::new("rustfmt");
            assert_eq!(run(rustfmt.arg("--edition=2021"), &text).stdout, text);
        }
    }
}

/// The compiler that says what is unused does not see `avx2` on an Arm machine.
#[test]
fn nothing_that_avx2_needs_is_cut_on_another_cpu() {
    let scratch = Scratch::workspace("another cpu");
    let (here, there) = ("target_arch = \"x86_64\"", "target_arch = \"mips64\"");
    for module in ["problems/common/avx2.rs", "problems/common/fast.rs"] {
        scratch.write(module, read(module).replace(here, there));
    }
    let bundled = scratch.judge(&["bundle", "baekjoon_9663"]).stdout;
    assert_eq!(bundled.replace(there, here), submission("baekjoon_9663"));
}

#[test]
fn a_port_is_printed_as_it_is() {
    for problem in ["baekjoon_9663", "programmers_12952"] {
        for port in [format!("{problem}.js"), format!("{problem}.py")] {
            let text = submission(&port);
            assert_eq!(text, read(format!("problems/{port}")));
            assert!(text.is_ascii(), "{port}");
        }
    }
}

#[test]
fn a_port_that_is_missing_names_the_nearest_program() {
    for (asked, nearest) in [
        ("9663.java", "study/ladder/step6_mirror.java"),
        ("9663_plain.py", "baekjoon_9663.py"),
        ("51.cpp", "study/ladder/step3_board.cpp"),
        ("3344.py", "study/construction.py"),
        ("3344.js", "study/construction.py"),
        ("P1562.py", "cses_1624.py"),
        ("spoj.py", "baekjoon_30242.py"),
        ("1624.java", "cses_1624.py"),
        ("6410.cpp", "baekjoon_6410.rs"),
    ] {
        judge(&["bundle", asked]).refuses(&format!("most similar program is problems/{nearest}\n"));
    }
    assert_eq!(
        submission("holey.py"),
        read("problems/kattis_holeynqueensbatman.py")
    );
}

#[test]
fn a_submission_carries_only_what_it_needs() {
    for (problem, needed, needless) in [
        ("leetcode_52", "bitmask", "Board"),
        ("leetcode_51", "bitmask drawing", "Board"),
        ("baekjoon_9663_plain", "bitmask input", "struct Input"),
        ("baekjoon_3344", "construction input output", "struct Input"),
        ("baekjoon_30242_plain", "input", "first_number"),
        ("cses_1624", "input grid", "fn number"),
        ("aizu_alds1_13_a", "bitmask input grid drawing", "Attacks"),
    ] {
        let text = submission(problem);
        assert_eq!(modules(&text).join(" "), needed);
        assert!(!text.contains(needless), "{problem} has {needless}");
        assert!(!text.contains("unsafe"), "{problem} has unsafe code");
    }
}

#[test]
fn spoj_gets_no_more_than_its_source_limit() {
    assert!(submission("spoj_nqueen").replace('\n', "\r\n").len() <= 10_000);
}
