//! Nothing around a file changes its verdict, and a run leaves nothing behind.

use crate::support::{binary, can_build, eventually, judge, read, run, Scratch};
use std::process::{Command, Stdio};

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn no_neighbour_and_no_variable_is_seen() {
    let scratch = Scratch::new("neighbours");
    let here = scratch.0.to_str().unwrap();
    let variables = [
        ("FORCE_COLOR", "1"), ("CLASSPATH", here), ("PYTHONPATH", here), ("CPATH", here), ("NODE_PATH", here),
        ("NODE_OPTIONS", "--no-such-flag"), ("JAVA_TOOL_OPTIONS", "-no-such-flag"), ("TMPDIR", here),
    ];
    let verdicts = "scripts/tests/cases/verdicts/neighbour";
    scratch.write("Helper.java", read(format!("{verdicts}/Helper.java")));
    scratch.write("helper.py", "").write("py_compile.py", "exit(1)").write("helper.h", "").write("helper.js", "");
    scratch.write("tsconfig.json", "{}").write("package.json", r#"{"type": "module"}"#);
    for (file, text, status, shown) in [
        ("Main.java", &*read(format!("{verdicts}/Main.java")), 1, "variable Helper"),
        ("a.py", "import helper\nprint(92)", 1, "No module named 'helper'"),
        ("a.c", "#include \"helper.h\"\nint main() {}", 1, "compile error"),
        ("a.js", "require('helper'); console.log(92);", 1, "Cannot find module"),
        ("a.js", "console.log(92);", 0, "1 passed"),
        ("a.ts", "enum E { A = 92 }\nconsole.log(E.A);", 0, "1 passed"),
    ] {
        if can_build(file) {
            let outcome = scratch.write(file, text).judge_with(&variables, &["test", "9663", file, "--case=08"]);
            assert!(!outcome.shows(status, &[shown]).stdout.contains("nqueens-"));
        }
    }
}

#[test]
fn the_cache_keeps_one_build_of_a_problem_and_none_of_a_users_file() {
    let scratch = Scratch::new("cache size");
    scratch
        .write("problems/common/lib.rs", "")
        .write("testdata/p/1.in", "")
        .write("testdata/p/1.out", "1");
    let large_files = || {
        let mut find = Command::new("find");
        run(
            find.args(["target", "-size", "+200"])
                .current_dir(&scratch.0),
            "",
        )
        .stdout
        .lines()
        .count()
    };
    for (printed, status) in [(1, 0), (2, 1)] {
        let text = format!("fn main() {{ println!(\"{printed}\") }}");
        scratch
            .write("problems/p.rs", &text)
            .judge(&["test", "p"])
            .shows(status, &[]);
        scratch.judge_file("a.rs", &text, &["p"]).shows(status, &[]);
        assert_eq!(large_files(), 1);
    }
}

#[test]
fn a_build_that_is_interrupted_leaves_nothing() {
    let scratch = Scratch::new("interrupted");
    scratch.write("a.rs", "").write("tmp/.keep", "");
    scratch.write_script(
        "slow",
        "[ \"$1\" = -V ] && exec rustc -V\ntouch \"$TMPDIR/cc.o\" started; sleep 2",
    );
    let mut judge = binary("judge");
    judge
        .args(["test", "9663", "a.rs", "--rustc=slow"])
        .stdout(Stdio::null());
    let mut judge = judge
        .current_dir(&scratch.0)
        .env("TMPDIR", "tmp")
        .spawn()
        .unwrap();
    let entries = || scratch.0.join("tmp").read_dir().unwrap().count();
    eventually(|| scratch.0.join("started").exists());
    assert_eq!(entries(), 2);
    judge.kill().unwrap();
    judge.wait().unwrap();
    eventually(|| entries() == 1);
}

#[test]
fn time_is_the_cpu_time_of_a_program_and_its_children() {
    let on = |command: &str| {
        judge(&[
            "test",
            "9663",
            "--case=08",
            "--time-limit=0.3",
            "--run",
            command,
        ])
    };
    on("sleep 0.5; echo 92").shows(0, &[]);
    let spins = "sh -c 'while :; do :; done'";
    for command in [format!("{spins} & wait"), format!("({spins} &); sleep 99")] {
        if cfg!(target_os = "linux") {
            on(&command).shows(1, &["time limit", "stopped after 0.3 s\n"]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_judges_memory_stays_within_four_times_a_case() {
    let scratch = Scratch::new("judge's memory");
    let text = "a b c d e f g h\n".repeat(5 << 19); // 40 MB
    for case in 1..=3 {
        scratch
            .write(&format!("inner/{case}.in"), "")
            .write(&format!("inner/{case}.out"), &text);
    }
    scratch
        .write("outer/x.in", "")
        .write("outer/x.out", "2 passed, 1 failed");
    // The judge measures the judge.
    let inner = "\"$JUDGE\" test kattis_queens --cases inner --run 'cat inner/1.out; rm once && echo more; true' | tail -n 1";
    let outer = [
        "test",
        "--cases=outer",
        "--memory-limit=160",
        "--time-limit=100",
        "--run",
        inner,
    ];
    scratch
        .write("once", "")
        .judge_with(&[("JUDGE", env!("CARGO_BIN_EXE_judge"))], &outer)
        .shows(0, &[]);
}

#[test]
fn a_repeat_line_can_be_pasted_whatever_a_name_holds() {
    let scratch = Scratch::new("odd names");
    let folder = "-a\u{2005}b\u{a0}\t\n\u{1b}[2J%s\\'";
    scratch
        .write(&format!("{folder}/x.in"), "8")
        .write(&format!("{folder}/x.out"), "92");
    let failed = scratch
        .judge(&["test", "9663", "--cases", folder, "--run=cat"])
        .stdout;
    assert!(!failed.contains('\x1b'));
    for label in ["    repeat: ", "    shrink: "] {
        let line = failed.lines().find_map(|line| line.strip_prefix(label));
        let mut shell = Command::new("sh");
        run(
            shell.args(["-c", line.unwrap()]).current_dir(&scratch.0),
            "",
        )
        .shows(1, &["case x"]);
    }
}
