//! A file gets the site's verdict under newer and older tools. `.ci/run` picks these tests by the
//! language in their names, and runs them with each version that learners have.

use crate::support::{can_build, is_installed, judge, read, root, run, Outcome, Scratch};
use std::process::Command;

const TOOLS: &str = "scripts/tests/cases/tools";

/// Judges a file of that folder, on the cases of one of its own.
fn on(site: &str, cases: &str, file: &str) -> Outcome {
    let (cases, file) = (format!("{TOOLS}/{cases}"), format!("{TOOLS}/{file}"));
    judge(&["test", &file, "--cases", &cases, "--site", site])
}

/// Judges a text that is to print 1, with the `more` words.
fn on_text(scratch: &Scratch, file: &str, text: &str, more: &[&str]) -> Outcome {
    let cases = format!("--cases={}", root().join(TOOLS).join("one").display());
    scratch.judge_file(file, text, &[&[&*cases], more].concat())
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn java_starts_only_the_main_that_the_site_starts() {
    if !can_build("java") {
        return;
    }
    let told = "a Java program must have `public static void main(String[] args)`";
    on("baekjoon", "one", "instance_main.java").shows(1, &["runtime error", told]);
    let scratch = Scratch::new("kinds of main");
    for (site, text, verdict) in [
        ("--site=baekjoon", "void main() { BODY }", "compile error"),
        ("--site=atcoder", "void main() { BODY }", "compile error"),
        ("--site=kattis", "class A { static void main(String[] a) { BODY } }", "runtime error"),
        ("--site=cses", "class Main { public static void main() { BODY } }", "runtime error"),
    ] {
        let text = text.replace("BODY", "System.out.println(1);");
        let said = on_text(&scratch, "a.java", &text, &[site]).shows(1, &[verdict, told]);
        assert!(!said.stdout.contains("rename"), "{said:?}");
    }
    let inherited = "class A { public static void main(final String... a) { System.out.println(1); } }\nclass Main extends A {}";
    on_text(&scratch, "a.java", inherited, &["--site=baekjoon"]).shows(0, &[]);
    on_text(&scratch, "a.java", "void main() { System.out.println(1); }", &[]).shows_no_failure(&["install version 25"]);
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn java_prints_utf8_and_takes_korean_names() {
    if can_build("java") {
        on("baekjoon", "korean", "korean.java").shows(0, &[]);
        let text = read(format!("{TOOLS}/right.java")).replace("Main", "풀이");
        on_text(&Scratch::new("korean class"), "a.java", &text, &[]).shows(0, &[]);
    }
}

#[test]
#[ignore = "needs the bin folder of a JDK 8 in OLD_JDK; .ci/run runs it"]
fn an_old_jdk_is_not_judged() {
    let Some(old) = std::env::var_os("OLD_JDK") else {
        return assert!(std::env::var_os("NO_SKIPS").is_none(), "OLD_JDK is not set");
    };
    let (scratch, text) = (Scratch::new("old jdk"), read(format!("{TOOLS}/right.java")));
    let usual = std::env::var_os("PATH").unwrap();
    let path = [old.into()]
        .into_iter()
        .chain(std::env::split_paths(&usual));
    let path = std::env::join_paths(path).unwrap();
    scratch
        .write("a.java", text)
        .judge_with(
            &[("PATH", path.to_str().unwrap())],
            &["test", "9663", "a.java"],
        )
        .ends(
            2,
            "JDK 11 or later is not installed: install it, or put it first",
        );
}

#[test]
#[rustfmt::skip]
fn python_evaluates_the_annotations_that_the_site_does() {
    if !can_build("py") {
        return;
    }
    on("baekjoon", "one", "no_import.py").shows(1, &["'List' is not defined", "no_import.py, line 1: "]);
    let scratch = Scratch::new("annotations");
    for (text, status) in [
        ("def f():\n  def g(a: List): pass\nf()", 1),
        ("class Node:\n  def next(self) -> Node: pass", 1),
        ("if True:\n  a: List = []", 1),
        ("def f():\n  class A:\n    a: List\nf()", 1),
        ("def f():\n  def g(a: List): pass", 0),
        ("from __future__ import annotations\na: List = []\ndef f(a: List): pass", 0),
        ("def f():\n  a: List = []\nf()", 0),
        ("class A:\n  @staticmethod\n  def f(a: 'List') -> int: pass", 0),
    ] {
        let said = on_text(&scratch, "a.py", &format!("{text}\nprint(1)"), &["--site=baekjoon"]);
        said.shows(status, &[if status == 1 { "NameError" } else { "ok  " }]);
    }
    let habit = "def solution(n) -> List[int]: return 2\nclass Solution:\n  def totalNQueens(self, n): return 2";
    scratch.judge_file("a.py", habit, &["12952", "--case=4"]).shows(1, &["NameError"]);
    scratch.judge_file("a.py", habit, &["52", "--case=4"]).shows(0, &[]);
}

#[test]
#[rustfmt::skip]
fn python_runs_a_file_as_it_does_on_its_own() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("as on its own");
    // Of the usual 1000 frames, the file's top level takes one.
    let calls = |count: u32| format!("def f(n): return not n - 1 or f(n - 1)\nprint(int(f({count})))");
    let limited = |limit: &str, count| format!("import sys\nsys.setrecursionlimit({limit})\n{}", calls(count));
    for (text, status) in [
        (&*calls(999), 0),
        (&limited("501", 500), 0),
        (&limited("500", 500), 1),
        (&limited("2**31 - 1", 500), 0),
        (&limited("1e6", 500), 1),
        ("import sys\nprint(sys.getrecursionlimit() - 999)", 0),
        (&calls(1000), 1),
        ("out = open(1, 'w')\nout.write('1')", 0),
        ("import atexit\natexit.register(print, 1)", 0),
        ("import sys\nif __name__ == '__main__': __builtins__.print(len(sys.argv))", 0),
    ] {
        let said = on_text(&scratch, "a.py", text, &["--site=baekjoon"]);
        let is_doubted = cfg!(windows) && text.contains("limit(500)");
        said.ends(if is_doubted { 2 } else { status }, "allows less recursion");
    }
    let reasons: &[&str] = if cfg!(windows) { &["allows less recursion"] } else { &[] };
    on("baekjoon", "one", "memo.py").shows_no_failure(reasons);
}

#[test]
#[rustfmt::skip]
fn node_is_as_old_as_the_sites() {
    if !can_build("js") {
        return;
    }
    let too_new = "too new for Baekjoon's Node.js";
    on("baekjoon", "one", "sets.js").shows(1, &["runtime error", too_new]);
    let scratch = Scratch::new("older node");
    for call in [
        "new Set().isSupersetOf(new Set())", "[1].values().map(String)", "new Map().keys().toArray()",
        "Iterator.from([])", "Map.groupBy([], String)", "new Int32Array(1).toSorted()",
    ] {
        on_text(&scratch, "a.js", &format!("{call}; console.log(1);"), &["--site=baekjoon"]).shows(1, &[too_new]);
        on_text(&scratch, "a.js", &format!("{call}; console.log(1);"), &[]).shows_no_failure(&["a newer node"]);
    }
    let old_enough = "console.log([...[1].values()].map(String).at(-1));";
    on_text(&scratch, "a.js", old_enough, &["--site=baekjoon"]).shows(0, &[]);
    let typo = on_text(&scratch, "a.js", "[].pushh(1);", &["--site=baekjoon"]).shows(1, &[]);
    assert!(!typo.stdout.contains("too new"), "{typo:?}");
}

#[test]
#[rustfmt::skip]
fn node_is_given_stdin_under_a_relative_path_on_baekjoon() {
    if can_build("js") {
        on("baekjoon", "one", "relative.js").shows(0, &[]);
        let streams = "require('fs').createReadStream('dev/stdin').pipe(process.stdout);";
        on_text(&Scratch::new("relative"), "a.js", streams, &["--site=baekjoon"]).shows(0, &[]);
        let status = if cfg!(target_os = "linux") { 1 } else { 2 };
        on("luogu", "one", "relative.js").ends(status, "opens a file by its path");
    }
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn cpp_has_the_names_that_it_has_on_linux() {
    if can_build("cpp") {
        on("baekjoon", "one", "list.cpp").shows(0, &[]);
        on("cses", "one", "pi.cpp").shows(0, &[]);
        let status = if cfg!(windows) { 2 } else { 0 };
        on("baekjoon", "one", "uint.cpp").ends(status, "something that Linux has");
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn cpp_23_is_offered_on_baekjoon() {
    if can_build("cpp") {
        let (scratch, chosen) = (Scratch::new("c++23"), ["--site=baekjoon", "--language=c++23"]);
        on("baekjoon", "one", "contains.cpp").shows(1, &["builds as C++23", "--language c++23"]);
        on_text(&scratch, "a.cpp", &read(format!("{TOOLS}/contains.cpp")), &chosen).shows(0, &[]);
        let prints = "#include <print>\nint main() { std::println(\"{}\", 1); }";
        on_text(&scratch, "a.cpp", prints, &chosen[..1]).shows(1, &["--language c++23"]);
        on_text(&scratch, "a.cpp", prints, &chosen).shows_no_failure(&["a newer g++"]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn a_temporary_folder_with_a_korean_name_makes_no_failure() {
    let scratch = Scratch::new("임시");
    let variables = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.0.to_str().unwrap()));
    let reasons: &[&str] = if cfg!(windows) { &["whose name is not ASCII: set TMP and TEMP"] } else { &[] };
    for file in ["right.py", "relative.js", "right.java", "pi.cpp"].into_iter().filter(|file| can_build(file)) {
        let on = |text: &str| scratch.write(file, text).judge_with(&variables, &["test", "9663", file, "--case=1"]);
        let is_script = file.ends_with(".py") || file.ends_with(".js");
        let right = on(&read(format!("{TOOLS}/{file}"))).shows_no_failure(if is_script { &[] } else { reasons });
        if right.status == Some(0) {
            on(")(").shows(1, &["compile error"]);
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_line_break_is_a_space_only_on_baekjoon() {
    if !can_build("py") {
        return;
    }
    on("baekjoon", "row", "column.py").shows(0, &[]);
    on("luogu", "row", "column.py").shows(1, &["wrong answer"]);
    let scratch = Scratch::new("gaps");
    scratch.write("1.in", "").write("1.out", "1 2\n3\n\n4\n");
    for (output, status) in [
        (r"1\n2 \n3  4", 0), (r"1 2 3\n\n4 \n\n", 0),
        (r"1 2 3 4", 1), (r"1  2\n3\n\n4", 1), (r"1\t2\n3\n\n4", 1), (r"\n1 2\n3\n\n4", 1), (r"1 2\n3", 1),
    ] {
        scratch.judge_file("a.py", &format!("print('{output}')"), &["--cases=.", "--site=baekjoon"]).shows(status, &[]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_python_function_that_prints_too_much_is_not_judged() {
    if !can_build("py") {
        return;
    }
    let cure = "fails a function that prints too much: remove the prints";
    judge(&["test", "12952", &format!("{TOOLS}/trace.py"), "--case=11", "--time-limit=60"]).ends(2, cure);
    let scratch = Scratch::new("prints");
    scratch.write("in", "4");
    for (bytes, answer, problem, status) in [(1 << 20, 2, "52", 0), ((1 << 20) + 1, 2, "52", 2), (9 << 20, 2, "12952", 2), (9 << 20, 3, "12952", 1)] {
        let text = format!("def solution(n):\n  print(end='x' * {bytes})\n  return {answer}\nclass Solution:\n  def totalNQueens(self, n): return solution(n)");
        for how in ["--case=4", "--input=in"] {
            scratch.judge_file("a.py", &text, &[problem, how]).ends(status, cure);
        }
    }
}

/// The stand-in is used only where the compiler has no such header, so it is compared with GCC's.
#[test]
fn the_stand_in_for_all_of_cpps_headers_has_each_of_gccs() {
    if !is_installed("g++") {
        return;
    }
    let mut compiler = Command::new("g++");
    compiler.args(["-M", "-xc++", "-"]);
    let said = run(&mut compiler, "#include <bits/stdc++.h>").stdout;
    let Some(gccs) = said
        .split_whitespace()
        .find(|path| path.ends_with("stdc++.h"))
    else {
        return; // this g++ is clang
    };
    let gccs = read(gccs);
    let includes = gccs.lines().filter(|line| line.starts_with('#'));
    let headers = Vec::from_iter(includes.filter_map(|line| line.split_once("include <")));
    assert!(headers.len() > 50);
    for (_, header) in headers.iter().filter(|(_, header)| !header.contains(".h")) {
        assert!(
            crate::all_headers::TEXT.contains(&format!("#include <{header}")),
            "{header}"
        );
    }
}

#[test]
#[rustfmt::skip]
fn each_site_compares_by_its_own_rule() {
    let scratch = Scratch::new("comparing");
    scratch.write("1.in", "").write("1.out", "Yes 2\n3\n");
    for (site, output, status, shown) in [
        ("atcoder", r"Yes\n 2  3", 0, "ok"), ("atcoder", r"YES 2\n3", 1, "column 2"), ("kattis", r"YES\n2 3", 0, "ok"),
        ("luogu", r"Yes 2\0 \r\n3\0\n\0", 0, "ok"), ("luogu", r"Yes 2\t\n3", 1, r"Yes 2\t"), ("luogu", r"Yes 2\n3\t", 1, r"3\t"),
        ("cses", r"Yes 2\t\n3", 0, "ok"), ("cses", r"Yes 2\n3\0", 1, r"3\0"),
    ] {
        if can_build("py") {
            scratch.judge_file("a.py", &format!("print('{output}')"), &["--cases=.", "--site", site]).shows(status, &[shown]);
        }
    }
}

#[test]
#[rustfmt::skip]
fn node_is_without_the_modules_that_came_later() {
    if can_build("js") {
        let scratch = Scratch::new("later modules");
        for name in ["readline/promises", "node:readline/promises"] {
            let text = format!("require('{name}');\nconsole.log(1);");
            on_text(&scratch, "a.js", &text, &["--site=baekjoon"]).shows(1, &["runtime error", "too new for Baekjoon's Node.js", "a.js, line 1: "]);
            on_text(&scratch, "a.js", &text, &["--site=cses"]).shows(0, &[]);
        }
        on_text(&scratch, "a.js", "require('readline').promises.createInterface;", &["--site=baekjoon"]).shows(1, &["runtime error"]);
    }
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn java_has_no_class_that_came_after_the_sites_version() {
    for site in ["kattis", "atcoder"]
        .into_iter()
        .filter(|_| can_build("java"))
    {
        on(site, "one", "../rows/io.java").shows(1, &["compile error", "IO"]);
    }
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn cpp_may_compute_a_large_constant_on_atcoder() {
    if can_build("cpp") {
        on("atcoder", "one", "../rows/table.cpp").shows(0, &[]);
    }
}

#[test]
fn python_takes_a_long_chain_of_elif() {
    if can_build("py") {
        let chain = String::from_iter((2..900).map(|n| format!("elif n == {n}: a: int = {n}\n")));
        let text = format!("n = int(input())\nif n == 1: print(1)\n{chain}");
        on_text(&Scratch::new("elif"), "a.py", &text, &["--site=baekjoon"]).shows(0, &[]);
    }
}
