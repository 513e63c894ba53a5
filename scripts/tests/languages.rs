//! `scripts/test.sh PROBLEM FILE`, for programs that read stdin.

use crate::support::{can_build, judge, names_in, read, run, Outcome, Scratch};
use std::process::Command;

const PROBLEM: &str = "baekjoon_9663";

/// An extension, the limits for Baekjoon 9663, and a program that prints n + 84, but crashes on
/// line 3 if n is 9.
#[rustfmt::skip]
const PROGRAMS: [(&str, &str, &str, &str); 7] = [
    ("rs", "of 10 s", "index out of bounds", "fn main() {
        let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!(\"{}\", n + vec![84; 9][n]); }"),
    ("c", "of 10 s", "null pointer", "#include <stdio.h>
        int main() { int n, x = 84; scanf(\"%d\", &n); int *volatile p = n == 9 ? 0 : &x;
        printf(\"%d\\n\", n + *p); }"),
    ("cpp", "of 10 s", "std::out_of_range", "#include <iostream>\n#include <vector>
        int main() { int n; std::cin >> n; std::cout << n + std::vector<int>(9, 84).at(n); }"),
    ("py", "of 32 s", "IndexError", "n = int(input())\ndef at(i):\n    return ([84] * 9)[i]\nprint(n + at(n))"),
    ("js", "of 32 s", "RangeError: Maximum call stack", "const n = +require('fs').readFileSync('/dev/stdin');
        console.log(n + deep(n));
        function deep(k) { return k === 9 ? 1 + deep(k) : 84; }"),
    ("ts", "of 32 s", "TypeError", "import * as fs from 'fs';\ninterface Box { x: number }
        const n: number = +fs.readFileSync(0, 'utf8'); console.log(n + (n === 9 ? null as any : { x: 84 } as Box).x);"),
    ("java", "of 21 s", "ArithmeticException", "// Baekjoon 9663\npublic class Main {
        static int deep(int k) { return 84 + 0 / (k - 9); }
        public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(n + deep(n)); } }"),
];

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn every_language_is_built_run_and_blamed_under_any_file_name() {
    for (extension, limit, exception, text) in PROGRAMS {
        let file = format!("-내\u{2005}'a' \"b\" $(touch x).{extension}");
        if !can_build(&file) {
            continue;
        }
        let scratch = Scratch::new("languages");
        let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let place = format!("{file}, line 3: ");
        let crash = [
            limit,
            "1 passed, 1 failed",
            "runtime error",
            exception,
            &place,
        ];
        let crashed = scratch
            .judge_file(&file, &saved, &[PROBLEM, "--case=08", "--case=09"])
            .shows(1, &crash)
            .stdout;
        assert!(
            crashed.lines().count() < 22 && !crashed.contains("\\t"),
            "{crashed}"
        );

        let repeat = crashed
            .lines()
            .find_map(|line| line.strip_prefix("    repeat: "))
            .unwrap();
        let mut shell = Command::new("sh");
        // The line differs only in its extension, and these build at once.
        if ["rs", "py", "js"].contains(&extension) {
            run(shell.args(["-c", repeat]).current_dir(&scratch.0), "").shows(1, &[exception]);
        }

        let broken = scratch.judge_file(&file, &format!("{text}\n)("), &[PROBLEM]);
        broken.shows(1, &["compile error", "0 passed, 14 failed"]);
        assert_eq!(
            std::fs::read_dir(&scratch.0).unwrap().count(),
            1,
            "a file was left"
        );
    }
}

fn on_case(file: &str, problem: &str, case: &str) -> Option<Outcome> {
    let path = format!("scripts/tests/cases/{file}");
    can_build(file).then(|| judge(&["test", problem, &path, "--case", case, "--time-limit=60"]))
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn programs_as_learners_write_them() {
    for (file, problem, case, status, texts) in [
        ("baekjoon_9663.rs", PROBLEM, "08", 1, &["got         1"][..]),
        ("function_only.js", "programmers_12952", "*", 0, &["12 passed"]),
        ("global_count.py", "leetcode_52", "01", 1, &["got         3", "reset each global"]),
        ("node_type_error.js", PROBLEM, "08", 1, &["runtime error", "TypeError", ", line 4: "]),
        ("index_error.java", PROBLEM, "08", 1, &["ArrayIndexOutOfBoundsException", ", line 8: "]),
        ("stdin_size.py", PROBLEM, "08", 0, &[]),
        ("online_judge_macro.cpp", PROBLEM, "08", 0, &[]),
        ("hungry.cpp", PROBLEM, "08", 1, &["memory limit", "of 128 MB"]),
        ("plain_30242.py", "baekjoon_30242", "*", 0, &[]),
        ("nested_mod.rs", PROBLEM, "08", 0, &[]),
    ] {
        if let Some(outcome) = on_case(file, problem, case) {
            outcome.shows(status, texts);
        }
    }
    assert!(names_in("testdata/baekjoon_30242", "in").iter().all(|name| !name.starts_with("30")));
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_file_named_after_a_problem_is_the_users() {
    let scratch = Scratch::new("namesake");
    let wrong = read("scripts/tests/cases/baekjoon_9663.rs");
    for file in [
        "./baekjoon_9663.rs",
        "baekjoon_9663.rs",
        "problems/baekjoon_9663.rs",
    ] {
        scratch
            .judge_file(file, &wrong, &[])
            .shows(1, &["1 passed, 13 failed"]);
    }
    // A compiled program of that name is not.
    scratch
        .judge_file("leetcode_52", "", &[])
        .shows(0, &["9 passed"]);
    let [counts, lists] = ["leetcode_52", "leetcode_51"].map(|name| format!("ok    {name:<29}9/9"));
    judge(&["test", "problems/leetcode_52.rs", "problems/leetcode_51.rs"])
        .shows(0, &[&counts, &lists]);
    judge(&["test", "1219", "problems/baekjoon_9663_plain.rs"]).shows(1, &["0 passed, 8 failed"]);
    for script in ["test", "stress"] {
        for word in [
            "leetcode_51.rs",
            "9663.py",
            "./leetcode_51",
            "nowhere/problems/leetcode_51.rs",
        ] {
            judge(&[script, word]).refuses("there is no file");
        }
    }
    scratch
        .judge_file("9663.rs", &wrong, &[])
        .shows(1, &["1 passed, 13 failed"]);
}

#[test]
fn a_line_number_is_the_users_also_with_the_library() {
    let text = "mod solver {\n    use nqueens::bitmask::Board;\n    pub fn count() -> u64 {\n        Board::open(0).count()\n    }\n}\nfn main() { solver::count(); }";
    let outcome = Scratch::new("library line").judge_file("a.rs", text, &[PROBLEM, "--case=08"]);
    outcome.shows(
        1,
        &["n must be from 1 to 32", "a.rs, line 4: Board::open(0)"],
    );
}

#[test]
fn a_file_gets_its_sites_flags_and_limits() {
    let scratch = Scratch::new("flags");
    let overflows = "pub fn solve_n_queens(n: usize, _: (usize, usize)) -> Option<String> {
        Some(\"Q\\n\".to_string()).filter(|_| n - 2 > 0) }";
    let outcome = scratch.judge_file(
        "a.rs",
        overflows,
        &["codewars_mandatory_queen", "--case=0001*"],
    );
    outcome.shows(1, &["subtract with overflow"]);
    let long = format!("fn main() {{ \"{}\"; }}", "x".repeat(10_000));
    scratch
        .judge_file("a.rs", &long, &["spoj_nqueen"])
        .shows(1, &["may have 10000 bytes"]);
    if can_build("py") {
        let on = |arguments: &[&str]| scratch.judge_file("a.py", "", arguments);
        on(&["baekjoon_21133", "--fail-fast"]).shows(1, &["of 0.1 s", "of 1056 MB"]);
        on(&["baekjoon_3344", "--fail-fast"]).shows(1, &["of 5 s", "of 288 MB"]);
        on(&["baekjoon_3344", "--fail-fast", "--time-limit=3"]).shows(1, &["of 3 s"]);
        on(&["cses_1624", "--fail-fast"]).shows(1, &["of 1 s", "of 512 MB"]);
    }
}

#[test]
fn a_source_in_another_encoding_is_judged_or_named() {
    let scratch = Scratch::new("source encodings");
    let on = || scratch.judge(&["test", PROBLEM, "a.rs", "--case=08"]);
    scratch.write("a.rs", b"// \xb0\xa1\nfn main() { println!(\"92\"); }");
    on().shows(0, &[]);
    scratch.write("a.rs", b"\xff\xfef\0n\0");
    on().refuses("a.rs: save it as UTF-8");
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn every_language_starts_where_its_author_expects() {
    let scratch = Scratch::new("entry points");
    for (file, text) in [
        ("a.java", "class A { public static void main(String[] a) {} }
            public class Main { public static void main(String[] a) { System.out.println(92); } }"),
        ("a.ts", "import fs from 'fs';\nconsole.log(84 + +fs.readFileSync(0, 'utf8'));"),
        ("a.ts", "console.log(84 + +require('fs').readFileSync(0, 'utf8'));\nexport {};"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &[PROBLEM, "--case=08"]).shows(0, &[]);
        }
    }
}
