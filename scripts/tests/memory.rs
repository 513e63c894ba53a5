//! Memory that is only reserved, and the stack that each site gives.

use crate::support::{can_build, is_installed, judge, read, root, Outcome, Scratch};

const ROWS: &str = "scripts/tests/cases/rows";

/// Judges a text that is to print 1, with 128 MB.
fn on_text(scratch: &Scratch, site: &str, file: &str, text: &str) -> Outcome {
    let cases = root().join("scripts/tests/cases/tools/one");
    let words = [
        "--cases",
        cases.to_str().unwrap(),
        "--site",
        site,
        "--memory-limit=128",
    ];
    scratch.judge_file(file, text, &words)
}

#[test]
#[rustfmt::skip]
fn python_with_a_high_recursion_limit_is_not_judged_as_pypy_on_baekjoon() {
    if !can_build("py") {
        return;
    }
    let (scratch, text) = (Scratch::new("high limit"), read(format!("{ROWS}/high_limit.py")));
    for (limit, problem, language, status) in [
        ("10**6", "9663", "pypy", 2), ("10**9", "9663", "pypy", 2), ("10**5", "9663", "pypy", 0),
        ("10**6", "9663", "python", 0),
    ] {
        let words = [problem, "--case=6", "--language", language];
        scratch.judge_file("a.py", &text.replace("10**6", limit), &words).ends(status, "lower the number in sys.setrecursionlimit");
    }
    let high = "#!/usr/bin/env pypy3\nfrom sys import *\nsetrecursionlimit(10**6)\nsetrecursionlimit(999)\nprint(1)";
    on_text(&scratch, "baekjoon", "a.py", high).ends(2, "PyPy reserves 1249 MB");
    on_text(&scratch, "baekjoon", "a.py", &high.replace("print(1)", "print(2)")).shows(1, &["wrong answer"]);
    on_text(&scratch, "atcoder", "a.py", high).shows(0, &[]);
}

#[test]
#[rustfmt::skip]
#[cfg(target_os = "linux")]
fn cpp_and_rust_that_reserve_too_much_are_not_judged_on_baekjoon() {
    let (scratch, roomy) = (Scratch::new("reserved"), read(format!("{ROWS}/roomy.cpp")));
    let heap = "fn main() { let a = std::hint::black_box(vec![0u8; 200 << 20]); println!(\"{}\", a[7] + 1); }";
    for (site, file, text, status) in [
        ("baekjoon", "a.cpp", &*roomy, 2),
        ("baekjoon", "a.cpp", &roomy.replace("60000000", "30000000"), 0),
        ("baekjoon", "a.cpp", &roomy.replace("table[7]);\n}", "table[8]);\n}"), 1),
        ("cses", "a.cpp", &roomy, 0),
        ("baekjoon", "a.rs", heap, 2),
    ] {
        if can_build(file) {
            on_text(&scratch, site, file, text).ends(status, "such as unused parts of arrays");
        }
    }
    on_text(&scratch, "baekjoon", "a.rs", &heap.replace("0u8", "1u8")).shows(1, &["memory limit"]);
}

#[test]
#[cfg(target_os = "linux")]
fn cpp_has_as_much_stack_as_memory_on_baekjoon_and_atcoder() {
    if can_build("cpp") {
        let (file, cases) = (format!("{ROWS}/deep.cpp"), format!("--cases={ROWS}/deep"));
        for (site, status) in [("baekjoon", 0), ("atcoder", 0), ("cses", 1)] {
            judge(&["test", &file, &cases, "--site", site]).shows(status, &[]);
        }
    }
}

#[test]
#[rustfmt::skip]
#[cfg(target_os = "linux")]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn an_endless_recursion_shows_its_line_in_every_language() {
    let scratch = Scratch::new("endless");
    let pypy = "#!/usr/bin/env pypy3\ndef f(n): return f(n + 1) + 1\nimport sys\nsys.setrecursionlimit(10**6)\nf(0)";
    for (file, text) in [
        ("a.cpp", "volatile int one = 1;\nint f(int n) { return f(n + one) % 7 + one; }\nint main() { return f(0); }"),
        ("a.java", "public class Main {\nstatic int f(int n) { return f(n + 1) + 1; }\npublic static void main(String[] a) { f(0); } }"),
        ("a.js", "\nfunction f(n) { return f(n + 1) + 1; }\nf(0);"),
        ("a.py", "\ndef f(n): return f(n + 1) + 1\nf(0)"),
        ("a.py", pypy),
        ("a.py", &pypy.replace("pypy3", "python3").replace("**6", "**9")),
    ] {
        for site in ["baekjoon", "atcoder", "cses"].into_iter().filter(|_| can_build(file) && is_installed("pypy3")) {
            on_text(&scratch, site, file, text).shows(1, &[&format!("{file}, line 2: ")]);
        }
    }
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn java_has_the_stack_that_the_manual_promises() {
    let text = "public class Main { static int f(int n) { return n == 0 ? 1 : f(n - 1) * f(0); }
        public static void main(String[] a) { System.out.println(f(600000)); } }";
    for site in ["cses", "atcoder"]
        .into_iter()
        .filter(|_| can_build("java"))
    {
        let scratch = Scratch::new("java's stack");
        scratch.write("1.in", "").write("1.out", "1");
        scratch
            .judge_file("a.java", text, &["--cases=.", "--site", site])
            .shows(0, &[]);
    }
}
