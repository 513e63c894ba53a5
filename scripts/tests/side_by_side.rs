//! Cases run side by side, but every failure comes from a run alone.

use crate::support::{binary, can_build, eventually, read, Scratch};
use std::process::Stdio;

fn has_two_cores() -> bool {
    std::thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

/// Six cases, and a program that runs `body` with `n`, and with `here` for the folder.
fn six_cases(name: &str, body: &str) -> Scratch {
    let scratch = Scratch::new(name);
    for n in 1..=6 {
        scratch
            .write(&format!("{n}.in"), n.to_string())
            .write(&format!("{n}.out"), n.to_string());
    }
    let start = format!(
        "import os, time\nn, here = int(input()), {:?} + '/'",
        scratch.0
    );
    scratch.write("a.py", format!("{start}\n{body}"));
    scratch
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn two_cases_run_at_once_but_not_for_a_command() {
    if !can_build("py") || !has_two_cores() {
        return;
    }
    // Case 1 is right only if case 2 starts before it ends.
    let body = "open(here + f'started{n}', 'w')
for _ in range(100):
    if n > 1 or os.path.exists(here + 'started2'): exit(print(n))
    time.sleep(0.02)";
    six_cases("at once", body)
        .judge(&["test", "--cases=.", "a.py"])
        .shows(0, &["6 passed"]);
    six_cases("at once", body)
        .judge(&["test", "--cases=.", "--run=python3 a.py"])
        .shows(1, &["5 passed, 1 failed"]);
}

#[test]
fn a_run_that_fails_beside_others_is_repeated_alone_and_so_are_the_later_ones() {
    if !can_build("py") {
        return;
    }
    // From case 3 on, it is wrong if it has company.
    let body = "if n > 2:
    try: os.mkdir(here + 'busy')
    except OSError: exit(1)
    time.sleep(0.1)
    os.rmdir(here + 'busy')
print(n)";
    six_cases("alone", body)
        .judge(&["test", "--cases=.", "a.py"])
        .shows(0, &["6 passed"]);
    let said = six_cases("alone", "print(n % 3)")
        .judge(&["test", "--cases=.", "a.py"])
        .stdout;
    let failed = said
        .lines()
        .filter_map(|line| line.strip_prefix("wrong answer: a.py, case "));
    assert!(failed.eq(["4", "5", "6", "3"]), "{said}");
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_case_that_needs_more_than_the_short_time_still_passes() {
    if can_build("py") {
        let body = "while n == 2 and time.process_time() < 0.6: pass\nprint(n)";
        six_cases("longer", body)
            .judge(&["test", "--cases=.", "a.py"])
            .shows(0, &["6 passed", "(case 2)"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_judge_leaves_none_of_its_runs() {
    if !can_build("py") || !has_two_cores() {
        return;
    }
    let body = "open(here + f'new{n}', 'w').write(str(os.getpid()))\nos.rename(here + f'new{n}', here + f'pid{n}')\ntime.sleep(300)";
    let scratch = six_cases("interrupted runs", body);
    let mut judge = binary("judge");
    judge
        .args(["test", "--cases=.", "a.py"])
        .stdout(Stdio::null());
    let mut judge = judge
        .current_dir(&scratch.0)
        .env("TMPDIR", "tmp")
        .spawn()
        .unwrap();
    let files = ["pid1", "pid2"].map(|name| scratch.0.join(name));
    eventually(|| files.iter().all(|file| file.exists()));
    judge.kill().unwrap();
    judge.wait().unwrap();
    for file in files {
        eventually(|| !std::path::Path::new("/proc").join(read(&file)).exists());
    }
    eventually(|| scratch.0.join("tmp").read_dir().unwrap().count() == 0);
}
