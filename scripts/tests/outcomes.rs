//! What can be neither "ok" nor a failure is not judged.

use crate::support::{can_build, is_installed, judge, read, run, Outcome, Scratch};
use std::process::Command;

const SETUPS: &str = "scripts/tests/cases/setups";

/// A machine whose `tools` first run a line of the shell, and then do as usual.
fn machine(name: &str, tools: &[(&str, &str)]) -> impl Fn(&str, &str, &[&str]) -> Outcome {
    let scratch = Scratch::new(name);
    for (tool, line) in tools {
        scratch.write_script(
            &format!("bin/{tool}"),
            &format!("{line}\nPATH=${{PATH#*:}} exec {tool} \"$@\""),
        );
    }
    let path = format!(
        "{}:{}",
        scratch.0.join("bin").display(),
        std::env::var("PATH").unwrap()
    );
    move |file, text, words| {
        scratch
            .write(file, text)
            .judge_with(&[("PATH", &path)], &[&["test", file], words].concat())
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_check_that_cannot_be_made_is_a_doubt_and_a_failure_outranks_it() {
    let refuses = |flag: &str| format!("case \"$*\" in *{flag}*) exit 1; esac");
    let on = machine(
        "no sanitizers",
        &[
            ("gcc", &refuses("sanitize")),
            ("g++", &refuses("=undefined")),
        ],
    );
    if can_build("c") && can_build("cpp") {
        let two = "int totalNQueens(int n) { return 2; }";
        on("a.c", two, &["52", "--case=4"]).shows(
            2,
            &[
                "not judged: a.c, 1 of 1 answers are right, but AddressSanitizer",
                "install",
            ],
        );
        on("a.c", two, &["52", "--case=4", "--case=5"]).shows(1, &["1 passed, 1 failed"]);
        on(
            "a.cpp",
            &format!("struct Solution {{ {two} }};"),
            &["52", "--case=4"],
        )
        .shows(2, &["UndefinedBehaviorSanitizer"]);
    }
}

#[test]
fn node_is_not_enough_to_check_types() {
    if can_build("js") {
        let on = machine("no tsc", &[("tsc", "exit 127")]);
        let strips = run(
            Command::new("node").args(["-p", "'stripTypeScriptTypes' in require('module')"]),
            "",
        );
        let due = match strips.stdout.trim() {
            "true" => "not judged: a.ts, 1 of 1 answers are right, but its types are not checked: install tsc",
            _ => "not judged: a.ts, tsc is not installed",
        };
        on(
            "a.ts",
            "function totalNQueens(n: string): number { return 2; }",
            &["52", "--case=4"],
        )
        .shows(2, &[due]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn a_missing_library_fails_only_where_the_site_lacks_it_too() {
    // With -S, Python has no packages, whatever is installed.
    let on = machine("libraries", &[("python3", "[ \"$3\" = -c ] && echo 3.13 && exit\nset -- -S \"$@\"")]);
    let one_case = Scratch::new("one case");
    one_case.write("6.in", "6\n").write("6.out", "4\n");
    let one_case = &format!("--cases={}", one_case.0.display());
    for (file, text, has, lacks) in [
        ("a.py", "import numpy", "P1219", "9663"),
        ("a.py", "import numpy", "12952", "9663"),
        ("a.py", "from sortedcontainers import SortedList", "52", "9663"),
        ("a.py", "import unheard_of", "atcoder_arc001_c", "cses_1624"),
        ("a.rs", "fn main() { rand::random::<u8>(); }", "cses_1624", "9663"),
        ("a.js", "_.range(3);", "52", "12952"),
        ("a.ts", "_.range(3);", "52", "9663"),
        ("a.rs", "use proconio::input;\nfn main() {}", "atcoder_arc001_c", "9663"),
        ("a.rs", "use rand::Rng;", "52", "12952"),
        ("a.cpp", "#include <atcoder/no_such_part>", "atcoder_arc001_c", "9663"),
        ("a.c", "#include <no/uthash.h>", "52", "12952"),
    ] {
        if can_build(file) {
            on(file, text, &[has, one_case]).shows(2, &["not judged: a.", "It is not on this computer"]);
            on(file, text, &[lacks, "--fail-fast"]).shows(1, &[" error: a."]);
        }
    }
    if can_build("java") {
        let guava = "import com.google.common.collect.*;\nclass Main {}";
        on("a.java", guava, &[one_case]).shows(2, &["your program needs com.google.common.collect.*"]);
        on("a.java", guava, &["9663"]).shows(1, &["compile error"]);
        for slip in ["import java.utl.*;\nclass Main {}", "class Main {{ Sytem.out.println(); }}"] {
            on("a.java", slip, &[one_case]).shows(1, &["compile error"]);
        }
    }
}

#[test]
fn an_installed_package_is_hidden_or_doubted_unless_the_site_has_it() {
    if !can_build("py") {
        return;
    }
    // A folder of packages, which Python finds through the user's home.
    let scratch = Scratch::new("packages");
    let home = [("HOME", scratch.0.to_str().unwrap())];
    let python = ["-c", "import sys; print('%d.%d' % sys.version_info[:2])"];
    let version = run(Command::new("python3").args(python), "").stdout;
    let packages = format!(".local/lib/python{}/site-packages", version.trim());
    scratch.write(&format!("{packages}/numpy.py"), "from inner import sum");
    scratch.write(&format!("{packages}/inner.py"), "sum = sum");
    let text = read("scripts/tests/cases/verdicts/with_numpy.py");
    let on = |text: &str, problem| {
        let words = ["test", "a.py", problem, "--case=8"];
        let python = run(
            Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
            "",
        )
        .stdout;
        let path = std::path::Path::new(python.trim()).parent().unwrap();
        scratch
            .write("a.py", text)
            .judge_with(&[home[0], ("PATH", path.to_str().unwrap())], &words)
    };
    on(&text, "12952").shows(0, &[]);
    on(&text.replace("numpy", "inner"), "12952").shows(2, &["imports inner"]);
    on(&text, "9663").shows(1, &["No module named 'numpy'"]);
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn without_clang_an_array_with_values_is_only_doubted() {
    if can_build("cpp") {
        let with = |code: &str| format!("struct Solution {{ int totalNQueens(int n) {{ {code} return 2; }} }};");
        let on = machine("no clang", &[("clang++", "exit 1")]);
        for (code, status) in [("int col [n]\n= {0};", 2), ("int a[max(n, 1)][2]{{1}}; a[0][0] = 1;", 2), ("int dcol[2] = {1}, col[n]; col[0] = 1;", 0)] {
            on("a.cpp", &with(code), &["52", "--case=4"]).ends(status, "seems to give values to an array");
        }
        // An older clang refuses empty braces too, which the site's may take.
        let said = machine("any clang", &[])("a.cpp", &with("int a[n] = {};"), &["52", "--case=4"]);
        said.shows_no_failure(&["the site's clang may accept `{}`", "seems to give values to an array"]);
    }
}

#[test]
fn a_stand_in_may_pass_and_answer_wrongly_but_not_be_too_slow() {
    if can_build("py") {
        let on = machine("no pypy", &[("pypy3", "exit 1"), ("pypy", "exit 1")]);
        let words = ["kattis_8queens", "--case=valid"];
        on("a.py", "print('valid')", &words).shows(0, &["note: PyPy is not installed"]);
        on("a.py", "print('invalid')", &words).shows(1, &["wrong answer"]);
        let spins = ["9663", "--language=pypy", "--time-limit=0.1"];
        on("a.py", "while True: pass", &spins)
            .shows(2, &["install pypy3", "0 failed, 14 not judged"]);
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn newer_code_under_an_older_tool_is_a_doubt_and_a_slip_is_not() {
    // Each claims an old version, and refuses what that would.
    let rustc = "[ $1 = -V ] && echo rustc 1.60.0 && exit\ncase \"$*\" in *=2024*) exit 1; esac";
    let python = "[ \"$3\" = -c ] && echo 3.10.0 && exit";
    let on = machine("old tools", &[("rustc", rustc), ("python3", python)]);
    let method = |body: &str| {
        format!("impl Solution {{ pub fn total_n_queens(n: i32) -> i32 {{ {body} }} }}")
    };
    on("a.rs", &method("n / 2"), &["52", "--case=4"]).shows(0, &[]);
    on("a.rs", &method("n.some_new_method()"), &["52"]).shows(2, &["newer rustc", "1.88"]);
    on("a.rs", &method("\"two\""), &["52"]).shows(1, &["compile error"]);
    on(
        "a.rs",
        "fn main() { 1.some_new_method() }",
        &["spoj_nqueen"],
    )
    .shows(1, &["compile error"]);
    if can_build("py") {
        on("a.py", "type Row = list[int] )", &["9663"]).shows(2, &["newer python3", "3.12"]);
        on("a.py", "import math\nmath.sumprod2", &["9663"]).shows(1, &["runtime error"]);
        for slip in ["print(1", "type = a[T] b", "print(f'{1}' [*a] b)"] {
            on("a.py", slip, &["9663"]).shows(1, &["compile error"]);
        }
    }
}

fn on_setup(folder: &str, file: &str, more: &[&str]) -> Outcome {
    let (folder, file) = (format!("{SETUPS}/{folder}"), format!("{SETUPS}/{file}"));
    judge(&[&["test", "--cases", &folder, &file], more].concat())
}

#[test]
fn no_case_of_a_folder_is_passed_over() {
    if can_build("py") {
        on_setup("subfolder", "right.py", &[]).shows(1, &["case big/2", "1 passed, 1 failed"]);
        on_setup("mixed", "right.py", &[]).shows(1, &["case 2", "1 passed, 1 failed"]);
    }
    for folder in ["scratch", "stray"] {
        judge(&[
            "test",
            "--run=cat",
            "--cases",
            &format!("{SETUPS}/{folder}"),
        ])
        .shows(0, &[" 1/1 "]);
    }
}

#[test]
fn an_input_with_crlf_is_one_with_lf() {
    let scratch = Scratch::new("crlf");
    scratch
        .write("1.in", "ab\r\n\r\nc\r\n")
        .write("1.out", "6\r\n");
    scratch
        .judge(&["test", "--cases=.", "--run=wc -c | tr -d ' '"])
        .shows(0, &[]);
    if can_build("js") {
        let file = format!("{}/{SETUPS}/lines.js", env!("CARGO_MANIFEST_DIR"));
        scratch
            .write("1.out", "yes\r\n")
            .judge(&["test", "--cases=.", &file])
            .shows(0, &[]);
    }
}

#[test]
#[rustfmt::skip]
fn a_checker_is_tried_before_it_is_trusted() {
    if !is_installed("python3") {
        return;
    }
    on_setup("plain", "wrong.py", &["--checker", &format!("{SETUPS}/says_wa.py")]).shows(2, &["not judged", "says_wa.py says that an answer is wrong"]);
    let crashes = format!("python3 {SETUPS}/crashes.py");
    on_setup("plain", "right.py", &["--checker", &crashes]).shows(2, &["not judged", "rejects the expected output"]);

    on_setup("parts", "wrong_parts.py", &["--checker", &format!("{SETUPS}/only_prints.py")]).shows(2, &["also accepts outputs that we made wrong"]);
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: runs each of many checkers many times; .ci/run runs it"]
fn a_checker_of_assertions_is_trusted_only_as_far_as_it_checks() {
    if !is_installed("python3") {
        return;
    }
    let scratch = Scratch::new("trust");
    for (expected, output, rule, status) in [
        ("4", "5", "True", 2),
        ("4", "5", "int(got) is not None", 2), // it only crashes on junk
        ("0.000001", "0.0005", "abs(float(got) - float(due)) < 1e-3", 0),
        ("1e12", "1.000001e12", "abs(float(got) / float(due) - 1) < 1e-2", 0),
        ("9", "7", "5 < int(got) < 99", 0),
        ("9", "3", "5 < int(got) < 99", 1),
        ("9", "7", "int(got) > 5", 2), // it passes a huge number
        ("9", "7", "int(got) > 5 or sys.exit(1)", 0),
        ("4", "6", "int(got) % 2 == 0 or sys.exit(1)", 0),
        ("1 2", "1", "all(a == b for a, b in zip(got.split(), due.split()))", 2),
        ("1 2", "3", "sum(map(int, got.split())) == 3", 0),
        ("3", "3.0", "got == due or int(float(got)) != 3 and sys.exit(1) or math.isclose(3, 3)", 2), // no import
        ("2 1 2", "2 9 9", "len(got.split()) == 1 + int(got.split()[0])", 2), // only its shape
        ("0", "1 5", "[got.split()[1 + i] for i in range(int(got.split()[0]))] is not None", 2),
        ("2 1 2", "1 3", "sum(int(got.split()[1 + i]) for i in range(int(got.split()[0]))) == 3", 0),
        ("4", "5", "got == due or sys.exit(3 if got == '5' else 1)", 2), // testlib's own fault
        (".Q", "Q.", "got.index('Q') is not None", 2), // it only trips over junk
        (".Q", "Q.", "got.index('Q') == 1", 1),
        (".Q", ".Q ", "got.index('Q') == 1", 0),
        ("aba", "cdc", "got == got[::-1] or sys.exit(1)", 0),
        ("1 2", "2 1", "got == due or got[0] == '1' and sys.exit(1) or got.sort()", 2), // a mistake of its own
        ("YES", "yes", "got.lower() == due.lower()", 0),
        ("1 2 3", "3 1 2", "sorted(got.split()) == due.split()", 0),
    ] {
        let checker = format!("import sys\ngot, due = (open(path).read().strip() for path in sys.argv[2:])\nassert {rule}");
        scratch.write("1.in", output).write("1.out", expected).write("check.py", checker);
        scratch.judge(&["test", "--cases=.", "--run=cat", "--checker=check.py"]).ends(status, "the checker check.py");
    }
}

#[test]
fn a_stress_run_needs_a_case_and_a_reference_that_answers() {
    let on = |program: &str, reference: &str, count: &str| {
        let words = [
            "stress",
            "--run",
            program,
            "--generator=echo $SIZE #",
            "--reference",
            reference,
            count,
        ];
        Scratch::new("silence").judge_with(&[("JUDGE_SHRINK_SECONDS", "0")], &words)
    };
    for program in ["cat", "true"] {
        on(program, "true", "--count=4")
            .shows(2, &["not judged", "the reference true gives no answer"]);
    }
    on("cat", "cat", "--count=0").shows(2, &["not judged", "no case was run"]);
    // Nothing may well be the answer to the first inputs.
    on("sed /[12]/d", "sed /[12]/d", "--count=4").shows(0, &["4/4"]);
    on("cat", "sed /[12]/d", "--count=4").shows(1, &["input       1\n"]);
}

#[test]
fn a_failed_fixture_outranks_a_reference_that_is_silent_or_broken() {
    let scratch = Scratch::new("shrinking by a bad reference");
    scratch.write("x.in", "12345").write("x.out", "other");
    for reference in ["--reference=true", "--reference=false"] {
        let words = [
            "stress",
            "--cases=.",
            "--run=cat",
            "--generator=echo $SIZE #",
            reference,
        ];
        scratch
            .judge_with(&[("JUDGE_SHRINK_SECONDS", "1")], &words)
            .shows(1, &["expected    other"]);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn a_typo_is_not_put_down_to_the_compilers_age() {
    let scratch = Scratch::new("typos");
    for (file, problem, text) in [
        ("a.cpp", "kattis_queens", "void print(int) {}\nint main() { print(cuont); }"),
        ("a.cpp", "kattis_queens", "#include <ranges>\nint main() { int format; std::views::iota(format, to); }"),
        ("a.cpp", "kattis_queens", "#include <vector>\nint main() { std::vector<int>().contains(1); }"),
        ("a.java", "52", "class Solution { void f(Queue<Long> q) { q.removeFirst(); } }"),
        ("a.py", "9663", "print(f\"{a}\" f\"{b}\" end=\"\")"),
        ("a.rs", "52", "fn f() { let v = vec::new(); }"),
        ("a.py", "9663", "def solve:"),
        ("a.java", "P1219", "class Main { boolean f(Object o) { return o instanceof String && cuont; } }"),
        ("a.java", "P1219", "class Main { void f(int n) { switch (n) { case 1: cuont++; } } }"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &[problem]).shows(1, &["compile error"]);
        }
    }
}

#[test]
#[rustfmt::skip]
fn real_numbers_that_are_close_need_a_tolerance() {
    if can_build("py") {
        on_setup("real", "../verdicts/third.py", &[]).shows(2, &["not judged", "--tolerance 1e-6"]);
        on_setup("real", "../verdicts/third.py", &["--tolerance=1e-6"]).shows(0, &[]);
    }
    for (folder, command) in [("real", "--run=echo 0.333333"), ("tabs", "--run=printf '0.3333333\\t1.0'")] {
        let cases = format!("--cases=scripts/tests/cases/own/{folder}");
        judge(&["test", &cases, command, "--tolerance=1e-6"]).shows(0, &[]);
        judge(&["test", &cases, command, "--tolerance=1e-6", "--site=baekjoon"]).shows(0, &[]);
    }
    let scratch = Scratch::new("tolerance");
    let on = |more: &[&str]| scratch.judge(&[&["test", "--cases=.", "--run=cat"], more].concat());
    // The statuses with no tolerance, and with one of a thousandth.
    for (expected, output, without, with) in [
        ("x 0.5 2\n1.25", "x 0.5000001 2\n1.250", 2, 0),
        ("1000000.0", "1000500", 1, 0),
        ("0.0", "-0.0005", 1, 0),
        ("92", "92.0", 1, 0),
        ("1000000007", "1000000008", 1, 0),
        ("0.5", "0.502", 1, 1),
        ("0.5 yes", "0.50 no", 1, 1),
        ("0.5 1.5", "0.50", 1, 1),
        ("0.5 1.5", "0.50\n1.5", 1, 1),
        ("0.333333\t1.000000", "0.3333333\t1.0", 2, 0),
        ("0.5 1.5", "0.5\t1.5", 1, 0),
        ("0.5\t1.5", "0.5\t1.6", 1, 1),
        ("0.334", "0.333", 1, 0),
        ("0.334", "0.33299", 1, 1),
        ("0.5", "nan", 1, 1),
        ("0.5", "inf", 1, 1),
    ] {
        scratch.write("1.in", output).write("1.out", expected);
        on(&[]).ends(without, "only real numbers differ");
        on(&["--tolerance=1e-3"]).shows(with, &[]);
    }
    scratch.write("1.in", "A\n0.5001").write("1.out", "a 0.5");
    on(&["--tolerance=1e-3", "--site=kattis"]).shows(0, &[]);
    on(&["--tolerance=-1"]).refuses("such as 1e-6");
    on(&["--tolerance=1e-6", "--checker=true"]).refuses("got both");
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn what_the_site_takes_in_cpp_java_and_python_is_no_failure_under_any_tool() {
    let scratch = Scratch::new("newer code");
    let method = |code: &str| format!("struct Solution {{ int totalNQueens(int n) {{ {code} return 2; }} }};");
    for (file, problem, text) in [
        ("a.cpp", "52", &*method("vector<int> v(n); ranges::iota(v, 0);")),
        ("a.cpp", "52", &method("bool a[n]; auto go = [&](auto&& go, int r) -> void { if (r < n) a[r] = 1, go(go, r + 1); }; go(go, 0);")),
        ("a.java", "52", "class Solution { int totalNQueens(int n) { return List.of(2).getFirst(); } }"),
        ("a.py", "9663", "#!/usr/bin/env pypy3\nimport bisect\nprint(bisect.bisect([1, 2], 2, key=abs))"),
        ("a.py", "9663", "#!/usr/bin/env pypy3\nx: list[int] | None = None\nprint(2)"),
        ("a.py", "9663", "print(f\"{\" \".join('2')}\")"),
    ] {
        if can_build(file) {
            let said = scratch.judge_file(file, text, &[problem, "--case=4"]);
            said.shows_no_failure(&["may need a newer", "lets a lambda capture"]);
        }
    }
}

#[test]
fn a_full_temporary_folder_is_no_compile_error() {
    let scratch = Scratch::new("full folder");
    scratch.write("a.rs", "fn main() { println!(\"1\") }");
    // With no room for a large file, and the signal for that ignored, the linker fails.
    let line = "trap '' XFSZ; ulimit -f 200; exec \"$0\" test 9663 a.rs --case=1";
    let mut shell = Command::new("sh");
    shell.args(["-c", line, env!("CARGO_BIN_EXE_judge")]);
    let said = run(shell.current_dir(&scratch.0), "").ends(2, "is full: delete some files");
    assert!(!said.stdout.contains("compile error"), "{said:?}");
}
