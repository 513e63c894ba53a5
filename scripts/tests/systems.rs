//! On Windows and macOS a program gets the verdict that it gets on Linux, or is not judged.
//! Nothing here needs `sh`, unless it says so.

use crate::support::{binary, can_build, eventually, is_installed, judge, read, root, run};
use crate::support::{Outcome, Scratch, PYTHON};
use std::process::Command;

const ONE_CASE: &str = "--cases=scripts/tests/cases/setups/one";

fn on_baekjoon(file: &str) -> Option<Outcome> {
    let path = format!("scripts/tests/cases/systems/{file}");
    can_build(file).then(|| judge(&["test", ONE_CASE, "--site=baekjoon", &path]))
}

#[test]
#[cfg_attr(
    windows,
    ignore = "needs sh, as do the modules that main.rs builds only on Unix"
)]
fn a_smaller_stack_than_the_sites_leaves_only_a_deep_recursion_in_doubt() {
    let scratch = Scratch::new("small stack");
    scratch.write("null.c", "int main() { int *volatile p = 0; return *p; }");
    let systems = root().join("scripts/tests/cases/systems");
    for (file, status, text) in [
        (systems.join("deep.c"), 2, "less stack than the site"),
        (systems.join("deep.js"), 2, "less stack than the site"),
        (scratch.0.join("null.c"), 1, "null pointer"),
    ] {
        if can_build(file.to_str().unwrap()) {
            let line =
                format!("ulimit -s 4096; exec \"$0\" test {ONE_CASE} --site=baekjoon \"$1\"");
            let mut shell = Command::new("sh");
            shell.args(["-c", &line, env!("CARGO_BIN_EXE_judge")]);
            run(shell.arg(file), "").shows(status, &[text]);
        }
    }
}

#[test]
fn a_program_gets_the_promised_stack_or_is_not_judged() {
    for file in ["deep.c", "deep.py", "deep.js"] {
        match on_baekjoon(file) {
            Some(said) if cfg!(windows) && file == "deep.js" => said.shows(2, &["out of stack"]),
            Some(said) if cfg!(windows) => said.shows_no_failure(&["allows less recursion"]),
            Some(said) => said.shows(0, &[]),
            None => continue,
        };
    }
}

#[test]
fn c_and_cpp_get_the_sites_verdict_from_any_compiler_or_none() {
    if let Some(said) = on_baekjoon("long.c") {
        match cfg!(windows) {
            true => said.shows(2, &["`long` has 32 bits here", "long long"]),
            false => said.shows(0, &[]),
        };
        let wrong = "#include <stdio.h>\n/* a long story */\nint main() { long long a = 2LL; long double b; puts(\"too long\"); }";
        let scratch = Scratch::new("long long");
        scratch
            .judge_file("a.c", wrong, &["9663", "--case=1"])
            .shows(1, &["wrong answer"]);
    }
    if let Some(said) = on_baekjoon("plain.cpp") {
        said.shows(0, &[]);
        let version = run(Command::new("g++").arg("--version"), "").stdout;
        let status = if version.contains("clang") { 2 } else { 0 };
        on_baekjoon("lowest_bit.cpp")
            .unwrap()
            .ends(status, "GCC's own library");
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn what_only_gcc_has_in_cpp_is_no_failure_under_clang() {
    if can_build("cpp") {
        let scratch = Scratch::new("only gcc");
        let is_clang = run(Command::new("g++").arg("--version"), "").stdout.contains("clang");
        for (include, code) in [
            ("", "cout << __gcd(3, 4);"),
            ("", "string s = \"a\"; int a[2] = {s.size(), 0}; cout << a[0];"),
            ("", "register int a = 1; cout << a;"),
            ("", "int a[1] = {1}; random_shuffle(a, a + 1); cout << a[0];"),
            ("", "cout << bitset<8>(2)._Find_first();"),
            ("#include <ext/pb_ds/assoc_container.hpp>", "cout << 1;"),
            ("", "int n; cin >> n; int a[n] = {1}; cout << a[0];"),
        ] {
            let text = format!("#include <bits/stdc++.h>\n{include}\nusing namespace std;\nint main() {{ {code} }}");
            scratch.judge_file("a.cpp", &text, &["9663", "--case=1"]).ends(if is_clang { 2 } else { 0 }, "or install GCC");
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_habit_from_windows_or_from_linux_gets_the_verdict_of_linux_or_none() {
    let scratch = Scratch::new("habits");
    let in_c = |code: &str| format!("#include <stdio.h>\n#include <stdlib.h>\nint main() {{\n{code}\n}}");
    for (file, text, on_linux, reason) in [
        ("a.c", &*in_c("int n; scanf_s(\"%d\", &n); puts(\"1\");"), 1, "the name scanf_s"),
        ("a.c", &in_c("__int64 n; puts(\"1\");"), 1, "the name __int64"),
        ("a.c", &in_c("#ifdef _WIN32\nputs(\"debug\");\n#endif\nputs(\"1\");"), 0, "with _WIN32"),
        ("a.c", &in_c("printf(\"%d\", __builtin_popcountl(1LL << 40));"), 0, "`long` has 32 bits"),
        ("a.py", "import threading\nthreading.stack_size(1 << 28)\nprint(1)", 0, "something that Linux has"),
    ] {
        if can_build(file) {
            let status = if cfg!(windows) { 2 } else { on_linux };
            scratch.judge_file(file, text, &["9663", "--case=1"]).ends(status, reason);
        }
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn each_kind_of_failure_is_found() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("kinds of failure");
    for (text, limit, verdict) in [
        ("print(2)", "--time-limit=20", "wrong answer"),
        ("print(1)\nexit(3)", "--time-limit=20", "runtime error"),
        ("def f():\n    1 / 0\nf()", "--time-limit=20", "a.py, line 2: 1 / 0"),
        ("print(1", "--time-limit=20", "compile error"),
        ("import time\nwhile time.process_time() < 9: pass\nprint(1)", "--time-limit=0.5", "time limit"),
        ("import time\na = b'1' * (200 << 20)\ntime.sleep(0.5)\nprint(1)", "--memory-limit=100", "memory limit"),
        ("while True: print('1' * 99999)", "--time-limit=20", "output limit"),
    ] {
        let said = scratch.judge_file("a.py", text, &["9663", "--case=1", limit]).shows(1, &[verdict]);
        assert!(!said.stdout.contains("start.py"), "{said:?}");
    }
    judge(&["test", ONE_CASE, "scripts/tests/cases/systems/busy.py", "--time-limit=0.2"]).shows(1, &["time limit"]);
}

#[test]
fn a_command_that_cannot_start_is_a_wrong_call() {
    for command in ["no-such-program 1", "./no/such.exe", "\"no such\" 1"] {
        judge(&["test", ONE_CASE, "--run", command]).refuses("cannot run the program");
    }
    judge(&["test", ONE_CASE, "--run=echo 1"]).shows(0, &[]);
    judge(&["test", ONE_CASE, "--run=exit 3"]).shows(1, &["runtime error", ": 3"]);
}

#[test]
#[rustfmt::skip]
fn a_learners_day_in_a_folder_with_a_korean_name() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("내 풀이 모음");
    let on = |words: &[&str]| scratch.judge_with(&[("JUDGE_SHRINK_SECONDS", "0")], words);
    let file = "첫 풀이.py";
    on(&["start", "9663", file]).shows(0, &["Wrote 첫 풀이.py"]);
    on(&["test", "9663", file, "--fail-fast"]).shows(1, &["wrong answer: 첫 풀이.py"]);
    scratch.write(file, read("problems/study/ladder/step5_bitmasks.py")).write("입력 값.txt", "8\r\n");
    on(&["test", "9663", file, "--input=입력 값.txt"]).shows(0, &["output:\n    92\n"]);
    on(&["test", "9663", "--case=6", "--run", &format!("{PYTHON} \"{file}\"")]).shows(0, &[]);

    scratch.write("도구 상자/gen.py", "import sys\nprint(sys.argv[2])").write("틀린 풀이.py", "print(1)");
    let stress = |mine| on(&["stress", mine, "--generator=도구 상자/gen.py", "--reference", file, "--count=3", "--save=찾은 것"]);
    stress(file).shows(0, &["3/3"]);
    stress("틀린 풀이.py").shows(1, &["input       2\n"]);
    scratch.write("check.py", "import sys\nassert int(open(sys.argv[2]).read()) == 0");
    on(&["test", file, "--cases=찾은 것", "--checker", &format!("{PYTHON} check.py")]).shows(0, &["1 passed"]);

    scratch.write("입력 값.txt", b"\xff\xfe8\0\r\0\n\0").write(file, b"\xff\xfe#\0");
    on(&["test", "9663", "틀린 풀이.py", "--input=입력 값.txt"]).refuses("UTF-16, which is what PowerShell's > writes");
    on(&["test", "9663", file]).refuses("UTF-16, which is what PowerShell's > writes");
}

#[test]
fn a_stopped_programs_children_are_gone() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("children");
    // The child holds a port on this machine for as long as it lives.
    let child = "import socket, time\ns = socket.create_server(('127.0.0.1', 0))\nopen('port', 'w').write(str(s.getsockname()[1]))\ntime.sleep(300)";
    let parent = "import os, subprocess, sys\nsubprocess.Popen([sys.executable, 'child.py'])\nwhile not os.path.exists('port') or not os.path.getsize('port'): pass\nwhile True: print('1' * 99999)";
    scratch.write("child.py", child).write("parent.py", parent);
    let words = [
        "test",
        "9663",
        "--case=1",
        "--time-limit=60",
        "--run",
        &format!("{PYTHON} parent.py"),
    ];
    scratch.judge(&words).shows(1, &["output limit"]);
    let port: u16 = read(scratch.0.join("port")).parse().unwrap();
    eventually(|| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok());
}

/// Names with all that a shell takes for its own.
const ODD_NAMES: [&str; 4] = ["내 것", "a & b ^ (c)", "100% it's", "$HOME `x`; ‘y’"];

#[test]
#[cfg(windows)]
fn a_repeat_line_can_be_pasted_into_cmd() {
    use std::os::windows::process::CommandExt;
    for name in ODD_NAMES {
        let scratch = Scratch::new("cmd");
        scratch
            .write(&format!("{name}/x.in"), "")
            .write(&format!("{name}/x.out"), "2");
        let words = ["test", "--run=echo \"1\"", "--cases", name];
        let said = scratch.judge_with(&[("PROMPT", "$P$G")], &words).stdout;
        let line = said
            .lines()
            .find_map(|line| line.strip_prefix("    repeat: "))
            .unwrap();
        let mut cmd = Command::new("cmd");
        cmd.raw_arg(format!("/S /C \"{line}\""))
            .current_dir(&scratch.0);
        run(&mut cmd, "").shows(1, &["got         \"1\""]);
    }
}

#[test]
#[ignore = "needs PowerShell; .ci/run runs it"]
fn a_quoted_word_reaches_a_program_through_powershell() {
    if is_installed("pwsh") && can_build("py") {
        let words = ODD_NAMES
            .map(|name| crate::shell::Shell::Pwsh.quote(name))
            .join(" ");
        let line =
            format!("{PYTHON} -X utf8 -c 'import sys; print(*sys.argv[1:], sep=chr(10))' {words}");
        let said = run(
            Command::new("pwsh").args(["-NoProfile", "-Command", &line]),
            "",
        );
        assert!(said.stdout.lines().eq(ODD_NAMES), "{said:?}");
    }
}

#[test]
fn the_cargo_alias_is_named_in_what_the_judge_prints() {
    let alias = read(".cargo/config.toml");
    let (_, first) = alias
        .trim_end()
        .trim_end_matches('"')
        .rsplit_once(" -- ")
        .unwrap();
    let on = |words: &[&str]| run(binary("judge").arg(first).args(words), "");
    on(&["test", "--help"]).shows(0, &["Usage: cargo judge test"]);
    on(&["test", "9663", "--case=1", "--run=echo 2"]).shows(
        1,
        &["repeat: cargo judge test ", "shrink: cargo judge stress "],
    );
}

#[test]
#[ignore = "slow: builds the judge; .ci/run runs it"]
fn cargo_judge_says_when_it_builds_and_is_quiet_after_that() {
    let scratch = Scratch::new("cargo judge");
    let on = |command: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["judge", "test", "9663", "--case=1", "--run", command]);
        cargo.current_dir(root().join("problems"));
        run(cargo.env("CARGO_TARGET_DIR", &scratch.0), "")
    };
    let first = on("echo 1").shows(0, &["1 passed"]);
    assert!(first.stderr.starts_with("Building the judge"), "{first:?}");
    assert_eq!(
        on("echo 2").shows(1, &["repeat: cargo judge test"]).stderr,
        ""
    );
}
