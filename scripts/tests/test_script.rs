//! `scripts/test.sh`, fed with wrong, slow, crashing and flooding programs.

use crate::support::{binary, can_build, eventually, judge, read, run, Outcome, Scratch};
use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

const PROBLEM: &str = "baekjoon_9663";

fn on_eight(command: &str) -> Outcome {
    judge(&["test", PROBLEM, "--case", "08", "--run", command])
}

fn on_cases(scratch: &Scratch, command: &str) -> Outcome {
    scratch.judge(&["test", PROBLEM, "--cases", ".", "--run", command])
}

/// Whether the process whose id is in the file `pid` runs.
fn is_running(scratch: &Scratch) -> bool {
    let pid = read(scratch.0.join("pid"));
    let state = run(
        Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]),
        "",
    )
    .stdout;
    !state.trim().is_empty() && !state.trim().starts_with('Z')
}

#[test]
fn a_wrong_answer_gets_a_diff_and_the_run_goes_on() {
    let diff = "wrong answer: baekjoon_9663, case 01
    first difference at line 1, column 1
    expected    1
    got         0\n";
    let outcome = judge(&["test", PROBLEM, "--run", "echo 0"]).shows(1, &[diff, " of 10 s"]);
    assert!(outcome.stdout.ends_with("\n2 passed, 12 failed\n"));
    assert!(!outcome.stdout.contains('\x1b'));
}

#[test]
fn only_what_the_judges_ignore_is_ignored() {
    for right in [
        "printf 92",
        r"printf '92 \t\r\n\r\n \n'",
        "echo 92; echo oops >&2",
    ] {
        on_eight(right).shows(0, &["1 passed, 0 failed"]);
    }
    for spaced in ["echo ' 92'", "echo; echo 92"] {
        on_eight(spaced).shows(1, &["wrong answer", "only whitespace"]);
    }
    for (wrong, shown) in [
        ("true", "got         (end of output)"),
        ("echo 92; echo 92", "expected    (end of output)"),
        (r"printf '\357\273\27792'", r"\u{feff}92"),
        (r"printf '92\033[2J'", r"92\u{1b}[2J"),
        (r"printf '92\377'", "column 3"),
    ] {
        assert!(!on_eight(wrong)
            .shows(1, &[shown])
            .stdout
            .contains("whitespace"));
    }
}

#[test]
fn a_diff_of_long_lines_stays_short() {
    let scratch = Scratch::new("long lines");
    let line = |middle| format!("{0}{middle}{0}", "-".repeat(5000));
    scratch
        .write("x.in", line("got"))
        .write("x.out", line("wanted"));
    let outcome = on_cases(&scratch, "cat").shows(1, &["column 5001", "-got-", "-wanted-"]);
    assert!(outcome.stdout.len() < 1000);
}

#[test]
fn a_crash_fails_even_after_the_right_answer() {
    on_eight("echo 92; echo oops >&2; exit 3").shows(1, &["runtime error", "status: 3", "oops"]);
    on_eight("echo 92; kill -s KILL $$").shows(1, &["runtime error", "signal"]);
}

#[test]
fn a_flood_is_stopped() {
    on_eight("yes").shows(1, &["output limit"]);
    on_eight("echo 92; yes ''").shows(1, &["output limit"]);
    judge(&[
        "test",
        PROBLEM,
        "--case=08",
        "--time-limit=0.3",
        "--run=yes >&2",
    ])
    .shows(1, &["time limit"]);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_hang_is_stopped_with_its_children() {
    let scratch = Scratch::new("hang");
    let child = "sh -c 'echo $$ > pid; exec sleep 300'";
    // Perl's `setpgrp` leaves the process group, as `timeout` does.
    for wrapper in ["", "perl -e 'setpgrp; exec @ARGV'"] {
        let program = format!("echo 92; {wrapper} {child} & wait");
        (scratch.judge(&[
            "test",
            PROBLEM,
            "--case=08",
            "--time-limit=0.1",
            "--run",
            &program,
        ]))
        .shows(
            1,
            &[
                "time limit",
                "stopped after 1.3 s: your program was waiting",
            ],
        );
        eventually(|| !is_running(&scratch));
    }
}

#[test]
fn nothing_outlives_its_case_or_the_judge() {
    let scratch = Scratch::new("orphans");
    scratch.write("x.in", "").write("x.out", "92");
    on_cases(&scratch, "sleep 300 & echo $! > pid; echo 92").shows(0, &[]);
    eventually(|| !is_running(&scratch));

    let mut judge = binary("judge");
    judge.args([
        "test",
        PROBLEM,
        "--run",
        "sleep 300 & echo $! > pid; touch started; wait",
    ]);
    let mut judge = judge
        .current_dir(&scratch.0)
        .env("TMPDIR", scratch.0.join("tmp"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| scratch.0.join("started").exists());
    assert!(is_running(&scratch));
    judge.kill().unwrap();
    judge.wait().unwrap();
    eventually(|| fs::read_dir(scratch.0.join("tmp")).unwrap().count() == 0);
    eventually(|| !is_running(&scratch));
}

#[test]
fn a_large_input_blocks_nothing() {
    let scratch = Scratch::new("large input");
    let text = "92\n".repeat(1 << 20);
    scratch.write("x.in", &text).write("x.out", &text);
    on_cases(&scratch, "cat").shows(0, &[]);
    scratch.write("x.out", "92");
    on_cases(&scratch, "echo 92").shows(0, &[]);
}

#[test]
fn fixtures_may_come_from_windows() {
    let scratch = Scratch::new("windows");
    scratch.write("sample-1.in", "\u{feff}92\r\n");
    scratch.write("sample-1.out", "\u{feff}92 \r\n\r\n");
    on_cases(&scratch, "cat").shows(0, &["1 passed", "sample-1"]);
}

#[test]
fn missing_cases_never_pass() {
    let scratch = Scratch::new("missing");
    on_cases(&scratch, "cat").refuses("no cases");
}

#[test]
fn wrong_calls_are_refused() {
    for (arguments, message) in [
        (&["nope"][..], PROBLEM),
        (&["--nope"], "--time-limit"),
        (&["--run", "true"], "one problem"),
        (&[PROBLEM, "--run"], "a value"),
        (&[PROBLEM, "--run=a", "--run=b"], "only once"),
        (&[PROBLEM, "--case", "88"], "07, 08"),
        (&[PROBLEM, "--cases", "no\nwhere"], "no\\nwhere"),
        (&[PROBLEM, "--rustc", "nowhere"], "nowhere"),
        (&[PROBLEM, "--rustc", "true"], "a Rust compiler"),
        (&[PROBLEM, "--memory-limit", "0"], "MB"),
        (&[PROBLEM, "--fail-fast=1"], "nothing"),
        (&[PROBLEM, "nowhere.py"], "no file"),
        (&["./baekjoon_9663.rs"], "no file"),
        (&[PROBLEM, "README.md"], ".py"),
        (&[PROBLEM, "README.md", "Cargo.toml"], "one file"),
        (&[PROBLEM, "README.md", "--run", "true"], "got both"),
        (&["README.md"], "one problem"),
        (&["--time-limit", "0"], "seconds"),
        (&["--time-limit", "-1"], "seconds"),
        (&["--time-limit", "inf"], "seconds"),
    ] {
        judge(&[&["test"], arguments].concat()).refuses(message);
    }
}

#[test]
fn the_scripts_work_from_any_folder_and_repeat_a_failure() {
    let scratch = Scratch::workspace("scripts");
    scratch.write("my work/mine.sh", "echo 91");
    scratch
        .write("my work/my cases/$(x).in", "8")
        .write("my work/my cases/$(x).out", "92");
    let shell = |line: &str| {
        let mut shell = Command::new("sh");
        shell
            .current_dir(scratch.0.join("my work"))
            .env_remove("CARGO_TARGET_DIR");
        run(shell.args(["-c", line]), "")
    };
    let first = shell("../scripts/bundle.sh --help").shows(0, &["Usage: scripts/bundle.sh"]);
    assert!(first.stderr.starts_with("Building the judge"), "{first:?}");
    shell("../scripts/stress.sh 9663 --help").shows(0, &["Usage: scripts/stress.sh"]);
    shell("../scripts/start.sh -h").shows(0, &["Usage: scripts/start.sh"]);
    shell("../scripts/bench.sh --help").shows(0, &["Usage: scripts/bench.sh"]);
    shell("../scripts/test.sh --help").shows(0, &["Usage: scripts/test.sh"]);

    let call = "../scripts/test.sh baekjoon_9663 --cases 'my cases' --run \"sh 'mine.sh'\"";
    let failed = shell(call).shows(1, &["got         91"]).stdout;
    let repeat = failed
        .lines()
        .find_map(|line| line.strip_prefix("    repeat: "));
    shell(repeat.unwrap()).shows(1, &["case $(x)", "got         91"]);

    symlink("../scripts/test.sh", scratch.0.join("my work/nq")).unwrap();
    let failed = shell("./nq baekjoon_9663 --run 'echo 1'")
        .shows(1, &["repeat: ./nq "])
        .stdout;
    let shrink = failed
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix("    shrink: "));
    shell(shrink.unwrap()).shows(1, &["input       2\n"]);
    shell("CARGO_TARGET_DIR=mine.sh/x ./nq").refuses("CARGO_TARGET_DIR");

    scratch.write("problems/common/bitmask.rs", "not Rust");
    shell("../scripts/test.sh baekjoon_9663_plain")
        .shows(1, &["compile error", "0 passed, 14 failed"]);
}

#[test]
fn the_judge_on_its_own_speaks_of_no_script() {
    for command in ["start", "test", "stress", "bundle", "bench"] {
        let help = judge(&[command, "--help"]).shows(0, &[&format!("Usage: judge {command}")]);
        assert!(!help.stdout.contains(".sh"), "{help:?}");
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn only_changed_text_is_compiled_again() {
    let scratch = Scratch::workspace("cache");
    scratch.write_script("logging", "echo \"$1$3\" >> log\nexec rustc \"$@\"");
    let builds = |status| {
        scratch
            .judge(&["test", "baekjoon_9663_plain", "--rustc", "logging"])
            .shows(status, &[]);
        // A wrong answer also gets a build with `-g`, which is not counted.
        let log = read(scratch.0.join("log"));
        log.matches("-O").count() - log.matches("-O-g").count()
    };
    assert_eq!([builds(0), builds(0)], [1, 1]);
    let module = "problems/common/bitmask.rs";
    scratch.write(module, read(module).replace("return 1;", "return 2;"));
    assert_eq!(builds(1), 2);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn the_port_is_judged_if_node_is_there_and_skipped_if_not() {
    let scratch = Scratch::workspace("port");
    let arguments = ["test", "programmers_12952"];
    for other in ["cpp", "java"] {
        fs::remove_file(
            scratch
                .0
                .join(format!("problems/programmers_12952.{other}")),
        )
        .unwrap();
    }
    scratch.write(
        "problems/programmers_12952.js",
        "function solution(n) { return 0; }",
    );
    let outcome = scratch.judge(&arguments);
    if can_build("js") {
        outcome.shows(
            1,
            &["wrong answer: programmers_12952.js", " passed, 10 failed"],
        );
    }

    // The program is built by now, so a PATH with nothing but the compiler will do.
    let sysroot = run(Command::new("rustc").args(["--print", "sysroot"]), "").stdout;
    symlink(
        format!("{}/bin/rustc", sysroot.trim()),
        scratch.0.join("rustc"),
    )
    .unwrap();
    let mut judge = binary("judge");
    judge
        .current_dir(&scratch.0)
        .env_clear()
        .env("CARGO_MANIFEST_DIR", &scratch.0)
        .env("PATH", &scratch.0);
    run(judge.args(arguments), "").shows(0, &["12 passed, 0 failed, 24 skipped\n"]);

    scratch.write("mine.java", "class Solution {}");
    run(judge.arg("mine.java"), "").shows(
        2,
        &["not judged: mine.java, JDK 11 or later is not installed"],
    );
}

#[test]
fn a_failure_shows_the_input_and_the_end_of_stderr() {
    let noise = "seq 1000 >&2";
    let wrong = on_eight(&format!("{noise}; echo 91"))
        .shows(1, &["(cut here: ", "      1000\n    input       8\n"]);
    assert!(!wrong.stdout.contains("900"));
    let slow = format!("--run={noise}; sleep 9");
    judge(&["test", PROBLEM, "--case=08", "--time-limit=0.1", &slow])
        .shows(1, &["time limit", "1000"]);
    let long = [
        "the start of its 5001 lines",
        "testdata/kattis_queens/largest_correct.in:\n      5000\n",
    ];
    judge(&[
        "test",
        "kattis_queens",
        "--case=largest_correct",
        "--run=true",
    ])
    .shows(1, &long);
}

#[test]
fn stdin_is_a_regular_file() {
    on_eight("test -f /dev/stdin && test $(cat /dev/stdin) = 8 && echo 92").shows(0, &[]);
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let outcome = judge(&["test", PROBLEM, "--run", "echo 1", "--fail-fast"]);
    outcome.shows(1, &["case 02", "\n1 passed, 1 failed\n"]);
    let scratch = Scratch::workspace("fail fast");
    scratch.write("testdata/cses_1624/all_reserved.out", "1");
    let outcome = scratch.judge(&["test", "cses_1624", "leetcode_52", "--fail-fast"]);
    outcome.shows(1, &["\n0 passed, 1 failed\n"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn memory_is_measured_and_a_runaway_is_stopped() {
    let scratch = Scratch::new("memory");
    let peak = |outcome: Outcome| -> u32 {
        let (_, rest) = outcome.stdout.split_once("peak ").unwrap();
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    let fills = |megabytes: u32| {
        format!(
            "fn main() {{
        let all: Vec<_> = (0..{megabytes}).map(|_| vec![92u8; 1 << 20]).collect();
        println!(\"{{}}\", std::hint::black_box(&all)[0][0]);
    }}"
        )
    };
    let on = |megabytes, more: &[&str]| {
        scratch.judge_file(
            "fill.rs",
            &fills(megabytes),
            &[&[PROBLEM, "--case=08"], more].concat(),
        )
    };
    assert!((100..=106).contains(&peak(on(100, &[]).shows(0, &["MB of 128 MB"]))));
    on(100, &["--memory-limit=90"]).shows(1, &["memory limit", "MB of 90 MB"]);
    assert!(peak(on(3000, &[]).shows(1, &["memory limit"])) < 1500);
    let runaway = "sh -c 'head -c 3000000000 /dev/zero | tail' & wait";
    assert!(peak(on_eight(runaway).shows(1, &["memory limit"])) < 1500);

    // The judge's own memory, here a large fixture, is not the program's.
    scratch
        .write("x.in", " ".repeat(60 << 20))
        .write("x.out", "92");
    assert!(peak(on_cases(&scratch, "echo 92").shows(0, &[])) < 10);
}

#[test]
fn the_judge_has_the_packages_version_and_the_changelog_starts_with_it() {
    let version = env!("CARGO_PKG_VERSION");
    for words in [&["--version"][..], &["test", "--version"]] {
        assert_eq!(
            judge(words).shows(0, &[]).stdout,
            format!("judge {version}\n")
        );
    }
    let changelog = read("scripts/CHANGELOG.md");
    assert!(changelog
        .split("\n## ")
        .nth(1)
        .unwrap()
        .starts_with(version));
}
