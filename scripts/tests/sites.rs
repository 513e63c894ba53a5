//! A verdict here is the one that the site would give.

use crate::support::{can_build, is_installed, judge, run, Scratch};

/// A file of `cases/verdicts/`, its problem and its case or none, or else its site and `one`,
/// the exit status, and what is said.
type Row = (
    &'static str,
    &'static str,
    &'static str,
    i32,
    &'static [&'static str],
);

fn check(rows: &[Row]) {
    for &(file, problem, case, status, texts) in rows.iter().filter(|row| can_build(row.0)) {
        let path = format!("scripts/tests/cases/verdicts/{file}");
        let only = format!("--case={case}");
        let mut words = vec!["test", problem, &path];
        match case {
            "" => {}
            "one" => drop(words.splice(1..1, ["--cases=scripts/tests/cases/setups/one", "--site"])),
            _ => words.push(&only),
        }
        judge(&words).shows(status, texts);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn c_and_cpp_get_their_sites_verdicts() {
    check(&[
        ("one_short.cpp", "52", "08", 1, &["runtime error", "heap-buffer-overflow", "one_short.cpp, line 6: "]),
        ("local_file.cpp", "kattis_8queens", "valid", 1, &["runtime error", "does not define ONLINE_JUDGE"]),
        ("search_each_board.cpp", "kattis_holeynqueensbatman", "", 0, &["1 extreme case was left out"]),
        ("function.c", "52", "08", 0, &[]),
        ("markers.cpp", "52", "08", 0, &[]),
        ("no_header.c", "9663", "08", 0, &[]),
        ("two_arrays.cpp", "52", "08", 0, &[]),
        ("misspelt.cpp", "kattis", "one", 1, &["compile error", "cuont"]),
        ("gnu_only.cpp", "cses", "one", 1, &["compile error", "typeof"]),
        ("gnu_only.cpp", "baekjoon", "one", 0, &[]),
        ("into_array.cpp", "baekjoon", "one", 1, &["builds as C++17, which Baekjoon offers"]),
    ]);
    if is_installed("clang++") {
        check(&[("spaced_array.cpp", "52", "08", 1, &["compile error", "variable-sized object"])]);
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt") {
        check(&[("bit_count.cpp", "luogu", "one", 0, &[]), ("bit_count.cpp", "atcoder", "one", 0, &[])]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn java_gets_its_sites_verdicts() {
    check(&[
        ("record.java", "9663", "08", 1, &["compile error", "Baekjoon has Java 11"]),
        ("untouched.java", "9663", "08", 0, &[]),
        ("other_main.java", "cses", "one", 0, &[]),
        ("ide_function.java", "52", "04", 1, &["line 2: remove `package 리트코드.hard;`", "line 4: rename the class NQueensII to Solution"]),
    ]);
    if cfg!(target_os = "linux") {
        check(&[("copies_board.java", "9663", "12", 1, &["memory limit", "of 272 MB", "no longer use still count"])]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn the_other_languages_get_their_sites_verdicts() {
    check(&[
        ("no_import.py", "12952", "08", 1, &["runtime error", "'deque' is not defined"]),
        ("supplied_names.py", "52", "08", 0, &[]),
        ("wrong_signature.rs", "52", "08", 1, &["compile error", "fn(i32) -> i32", "types of the site's template"]),
        ("attribute.rs", "12952", "08", 0, &[]),
        ("own_process.js", "12952", "08", 0, &[]),
        ("no_colon.py", "9663", "08", 1, &["compile error"]),
        ("queue.js", "52", "08", 2, &["your program needs Queue"]),
        ("crates.rs", "atcoder", "one", 2, &["your program needs superslice"]),
        ("crates.rs", "baekjoon", "one", 1, &["compile error"]),
    ]);
    if cfg!(unix) {
        check(&[("naps.py", "kattis_8queens", "valid", 0, &[])]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn node_is_given_leetcodes_flags_and_globals() {
    check(&[
        ("bad_call.ts", "52", "08", 1, &["compile error", "Expected 3 arguments"]),
        ("exported.ts", "52", "08", 0, &[]),
    ]);
    let scratch = Scratch::new("globals");
    for file in ["a.js", "a.ts"].into_iter().filter(|file| can_build(file)) {
        let on = |more: &str| scratch.judge_file(file, &format!("{more}\nfunction totalNQueens(n) {{ return 2; }}"), &["52", "--case=4"]);
        on("class Queue {}").shows(1, &["compile error", if file == "a.js" { "LeetCode already uses this name" } else { "Duplicate identifier" }]);
        on("new MinPriorityQueue();").shows(2, &["your program needs MinPriorityQueue"]);
        if file == "a.ts" {
            on("function f() { return new Queue<number>(); }").shows(2, &["your program needs Queue"]);
        }
        on("class MyQueue {}").shows(0, &[]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn what_the_site_rejects_fails_here() {
    let scratch = Scratch::new("rejected");
    let padded = format!("// {}\nfn main() {{}}", "x".repeat(10_000));
    for (file, problem, text, shown) in [
        ("a.rs", "spoj_nqueen", &*padded, "may have 10000 bytes"),
        ("a.rs", "52", "impl Solution { pub fn total_n_queens(_: i32) -> i32 { HashSet::from([1]).len() as i32 } }", "HashSet"),
        ("a.js", "9663", "console.log([1].toSorted()[0]);", "toSorted is not a function"),
        ("a.js", "cses_1624", "[1].findLast(Boolean), [1].toSorted();", "toSorted is not a function"),
        ("a.js", "9663", "structuredClone([1]);", "too new for Baekjoon's Node.js"),
        ("a.rs", "atcoder_arc001_c", "fn main() { io::stdin(); }", "use std::io"),
        ("a.js", "9663", "import fs from 'fs';\nconsole.log(1);", "use require"),
        ("a.py", "9663", "import pip\nprint(1)", "No module named 'pip'"),
        ("a.java", "cses_1624", "class A { record B() {} }", "CSES has Java 11"),
        ("a.c", "cses_1624", "int main() { typeof(1) a; }", "typeof"),
        ("a.cpp", "P1219", "#include <numeric>\nint main() { std::gcd(1, 2); }", "add --language c++17"),
        ("a.cpp", "P1219", "consteval int f() { return 0; }\nint main() {}", "add --language c++20"),
        ("a.py", "52", "import no\n# leetcode submit region begin(x)\n1 / 0\n# leetcode submit region end(x)", "a.py, line 3: "),
        ("a.py", "12952", "def solution(n): return 1\nprint(solution(int(input())))", "Remove the lines that read input"),
        ("a.py", "52", "x = 1\n# @lc code=start\nclass Solution:\n  def totalNQueens(self, n): return x\n# @lc code=end", "a.py, line 4: "),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &[problem, "--fail-fast"]).shows(1, &[" error: a.", shown, "\n0 passed"]);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a GCC as new as the sites'")]
fn cpp_is_built_once_in_the_standard_that_is_chosen() {
    if can_build("cpp") {
        let scratch = Scratch::new("standards");
        let text = "#include <cstdio>\nint main() { int concept = 92; printf(\"%d\", concept); }";
        let on = |language| scratch.judge_file("a.cpp", text, &["9663", "--case=08", language]);
        on("--language=C++").shows(1, &["compile error"]);
        on("--language=c++17").shows(0, &[]);
        let all = "#include <bits/stdc++.h>\nint main() { std::cout << std::max(92, 0); }";
        scratch
            .judge_file("a.cpp", all, &["9663", "--case=08"])
            .shows(0, &[]);
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn pypy_runs_where_it_is_chosen_and_where_the_site_has_no_other() {
    if !(can_build("py") && is_installed("pypy3")) {
        return;
    }
    let scratch = Scratch::new("pypy");
    let text = "import sys\nprint(sys.implementation.name)
class Solution:\n  def totalNQueens(self, n): return sys.implementation.name";
    let on = |file, text: &str, more: &[&str]| {
        scratch.judge_file(file, text, &[more, &["--fail-fast"]].concat())
    };
    let scan = "scripts/tests/cases/verdicts/scan.py";
    judge(&["test", "9663", scan, "--language=pypy", "--case=10"]).shows(0, &["of 384 MB"]);
    let pypy = ["got         pypy", "of 32 s", "of 384 MB"];
    on("a.py", text, &["9663"]).shows(1, &["got         cpython", "of 288 MB"]);
    on("a.txt", text, &["9663", "--language", "pypy"])
        .shows(1, &pypy)
        .shows(1, &["--language pypy"]);
    on("a.py", &format!("#!/usr/bin/env pypy3\n{text}"), &["9663"]).shows(1, &pypy);
    on("a.py", text, &["kattis_queens"])
        .shows(1, &["got         pypy", "note: Kattis runs this as PyPy"]);
    on("a.py", text, &["52", "--language=pypy"])
        .shows(1, &["\"cpython\"", "note: LeetCode runs this as Python"]);
}

#[test]
fn a_compilers_message_is_cut_only_between_errors() {
    let scratch = Scratch::new("long messages");
    let rust = format!(
        "use std::fs;\nfn main() {{\n{}}}",
        "let _: u8 = \"\";\n".repeat(9)
    );
    let c = format!("int main() {{\nint *p = 1;\n{}}}", "1 = 2;\n".repeat(30));
    for (file, text, first, last) in [
        ("a.rs", rust, "error[E0308]", "expected due to this"),
        ("a.c", c, ": error: ", "^"),
    ] {
        if can_build(file) {
            let said = scratch
                .judge_file(file, &text, &["9663"])
                .shows(1, &["(cut here: "])
                .stdout;
            assert!(
                said.lines().count() < 40 && !said.contains("warning"),
                "{said}"
            );
            assert_eq!(
                said.matches(first).count(),
                said.matches(last).count(),
                "{said}"
            );
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_number_names_its_problem_in_every_script() {
    let ours = |word: &str| judge(&["bundle", word]).shows(0, &[]).stdout;
    for (number, name) in [
        ("9663_plain", "baekjoon_9663_plain"),
        ("9663.py", "baekjoon_9663.py"),
        ("52", "leetcode_52"),
    ] {
        assert_eq!(ours(number), ours(name));
    }
    for (script, number, name) in [
        ("test", "9663", "baekjoon_9663,"),
        ("stress", "1219", "luogu_p1219,"),
        ("test", "P1219", "luogu_p1219,"),
    ] {
        judge(&[script, number, "--run=true", "--case=06"]).shows(1, &[name]);
    }
    judge(&["test", "966"]).refuses("unknown problem");
    let scratch = Scratch::new("numbers");
    for file in ["common/lib.rs", "a_1.rs", "b_1.rs"] {
        scratch.write(&format!("problems/{file}"), "");
    }
    scratch.judge(&["test", "1"]).refuses("a_1 and b_1");
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn what_the_site_takes_passes_here() {
    let scratch = Scratch::new("taken");
    scratch.write("x.in", "4").write("x.out", "2");
    for (file, site, text) in [
        ("a.py", "luogu", "import os\nprint(2 * (os.environ['ONLINE_JUDGE'] == 'luogu'))"),
        ("a.cpp", "luogu", "// #pragma GCC optimize(2)\n#include <cstdio>\nint optimize(int) { return 2; }\nint main() { printf(\"%d\", optimize(__cplusplus) * (__cplusplus == 201402)); }"),
        ("a.cpp", "atcoder", "#include <cstdio>\nint main() { printf(\"%d\", 2 * (__cplusplus > 202002)); }"),
        ("a.c", "baekjoon", "#include <stdio.h>\nint show() { puts(\"2\"); return; }\nint main() { show(); }"),
        ("a.java", "kattis", "package 연습.a;\nclass A { public static void main(String[] a) {} }\npublic class B { public static void main(String[] a) { System.out.println(2); } }"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &["--cases=.", "--site", site]).shows(0, &[]);
        }
    }
    for (file, text) in [
        ("a.py", "class Solution:\n  def totalNQueens(self, n): return array.array('i', [2])[0]"),
        ("a.java", "class Solution { int totalNQueens(int n) { return List.of(new Pair<>(2, 0)).get(0).getKey(); } }"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &["52", "--case=4"]).shows(0, &[]);
        }
    }
    let outcome = scratch.judge_file("a.rs", "fn solution(_: i32) -> i32 { 2 }", &["12952", "--case=4"]);
    assert_eq!(outcome.shows(0, &[]).stdout.matches("note: Programmers does not offer Rust").count(), 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_site_may_be_named_for_any_cases() {
    let scratch = Scratch::new("named site");
    scratch.write("x.in", "").write("x.out", "YES 1");
    let on = |more: &[&str]| {
        scratch.judge(&[&["test", "--cases=.", "--run=echo yes; echo 1"], more].concat())
    };
    on(&[]).shows(1, &["wrong answer"]);
    on(&["--site", "Kattis"]).shows(0, &[]);
    scratch
        .judge_file(
            "a.rs",
            "fn solution() {}",
            &["--cases=.", "--site=programmers"],
        )
        .shows(2, &["does not know the function"]);
    on(&["--site", "nowhere"]).refuses("aizu, atcoder, baekjoon");
    if can_build("py") {
        let limits = [
            "--cases=.",
            "--site=baekjoon",
            "--time-limit=2",
            "--memory-limit=128",
        ];
        scratch
            .judge_file("a.py", "print('YES 1')", &limits)
            .shows(0, &["of 8 s", "of 288 MB"]);
        let helpers = ["--generator=echo", "--reference=echo YES 1", "--count=2"];
        scratch
            .judge(&[&["stress", "a.py", "--site=baekjoon"][..], &helpers].concat())
            .shows(0, &["of 32 s"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn codewars_has_one_time_limit_for_all_its_cases() {
    let scratch = Scratch::new("one limit");
    for case in 1..=5 {
        scratch
            .write(&format!("{case}.in"), "")
            .write(&format!("{case}.out"), "");
    }
    // The shell spins until it has used 0.3 s of CPU time, however fast or busy the machine is.
    let spins = "--run=while read -r s < /proc/$$/stat; set -- $s; [ $((${14} + ${15})) -lt 30 ]; do :; done";
    let on = |site| scratch.judge(&["test", "--cases=.", "--time-limit=1", spins, site]);
    on("--site=codewars").shows(1, &["time limit", "for all of them together"]);
    let helpers = ["--generator=echo", "--reference=cat", "--site=codewars"];
    scratch
        .judge(
            &[
                &["stress", "--cases=.", "--time-limit=1", spins][..],
                &helpers,
            ]
            .concat(),
        )
        .shows(1, &["together"]);
    on("--site=cses").shows(0, &[]);
}

#[test]
fn node_is_heard_to_the_end_although_it_exits_at_once() {
    if can_build("js") {
        let file = "scripts/tests/cases/verdicts/exits.js";
        judge(&["test", "3344", file, "--time-limit=60"]).shows(0, &["6 passed"]);
        judge(&[
            "test",
            "3344",
            "--case=99999",
            "--time-limit=60",
            "--run",
            &format!("node {file}"),
        ])
        .shows(0, &[]);
    }
}

#[test]
fn node_is_on_linux_wherever_it_runs() {
    if can_build("js") {
        let program = "Object.defineProperty(process, 'platform', { value: 'win32' });
            require('./scripts/judge/program/drivers/program.js');
            console.log(`${require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt')}`)";
        run(
            std::process::Command::new("node").args(["-e", program]),
            "from stdin",
        )
        .shows(0, &["from stdin"]);
    }
}
