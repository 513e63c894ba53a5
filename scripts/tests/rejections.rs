//! A checker is trusted for how it behaves, in each language.

use crate::support::{can_build, judge, Outcome, Scratch};

fn on_own(folder: &str, command: &str, checker: &str) -> Outcome {
    let [folder, checker] = [folder, checker].map(|name| format!("scripts/tests/cases/own/{name}"));
    judge(&[
        "test",
        "--cases",
        &folder,
        "--run",
        command,
        "--checker",
        &checker,
    ])
}

#[test]
fn a_crash_on_one_wrong_output_proves_nothing_and_a_number_before_a_unit_is_changed() {
    if can_build("py") {
        on_own("real", "echo 77", "divides.py").ends(2, "wrong on purpose, such as");
        on_own("real", "echo 0", "divides.py").ends(2, "crashes on this output");
        on_own("distance", "echo 2.50001 km", "first_number.py").shows(0, &[]);
        on_own("distance", "echo 2.6 km", "first_number.py").shows(1, &["wrong answer"]);
        on_own("distance", "true", "first_number.py").ends(2, "crashes on this output");
    }
}

#[test]
fn a_crash_rejects_only_where_the_checker_has_no_exit_status_for_that() {
    if can_build("py") {
        on_own("sum", "echo 1 5", "imported.py").shows(0, &[]);
        on_own("sum", "echo 1 6", "imported.py").shows(1, &["wrong answer", "wrong sum"]);
        on_own("sum", "echo 1 5", "buggy.py").shows(0, &[]);
        on_own("sum", "echo 1 6", "buggy.py").shows(1, &["wrong answer"]);
        on_own("sum", "echo 0 6", "buggy.py").ends(2, "ZeroDivisionError");
    }
}

/// `frame` is a checker that runs `ENDING` on each output for which `WHEN` is true of the number `got`.
/// An exit status is trusted at once. A crash is trusted only if it comes for every wrong output.
fn assert_endings(file: &str, checker: &str, frame: &str, exit: &str, crashes: &[&str]) {
    let scratch = Scratch::new(&format!("endings of {checker}"));
    for (case, output) in [("right", "4"), ("wrong", "7")] {
        scratch
            .write(&format!("{case}.in"), output)
            .write(&format!("{case}.out"), "4");
    }
    let on = |ending: &str, when: &str, case: &str| {
        scratch.write(file, frame.replace("ENDING", ending).replace("WHEN", when));
        scratch.judge(&[
            "test",
            "--cases=.",
            "--run=cat",
            "--checker",
            checker,
            "--case",
            case,
        ])
    };
    if can_build(file) {
        on(exit, "got < 4", "right").shows(0, &[]);
        for crash in crashes {
            on(crash, "got != 4", "*").shows(1, &["wrong answer", "1 passed, 1 failed"]);
            on(crash, "got < 4", "right").ends(2, "So it is not trusted");
        }
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: runs each of many checkers many times; .ci/run runs it"]
fn a_python_checker_rejects_by_its_status_or_by_crashing() {
    let frame = "import os, sys\ngot = int(open(sys.argv[2]).read())\nif WHEN:\n    ENDING";
    let crashes = ["assert False, 'no'", "raise TypeError('no')", "os.abort()", "1 / 0"];
    for checker in ["check.py", "python3 check.py"] {
        assert_endings("check.py", checker, frame, "sys.exit('no')", &crashes);
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: runs each of many checkers many times; .ci/run runs it"]
fn node_is_trusted_as_a_checker_for_its_status_or_for_crashing() {
    let frame = "const got = Number(require('fs').readFileSync(process.argv[3]));\nif (WHEN) {\nENDING\n}";
    let crashes = ["throw new Error('no');", "require('assert').equal(1, 2);"];
    assert_endings("check.js", "check.js", frame, "process.exitCode = 1;", &crashes);
    assert_endings("check.ts", "check.ts", frame, "process.exitCode = 1;", &crashes[..1]);
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds each of many checkers; .ci/run runs it"]
fn a_java_checker_rejects_by_its_status_or_by_crashing() {
    let frame = "import java.nio.file.*;\nclass Check { public static void main(String[] a) throws Exception {
        int got = Integer.parseInt(Files.readString(Path.of(a[1])));\nif (WHEN) ENDING\n} }";
    let crashes = ["assert false : \"no\";", "throw new IllegalStateException(\"no\");"];
    assert_endings("Check.java", "Check.java", frame, "System.exit(1);", &crashes);
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds each of many checkers; .ci/run runs it"]
fn a_cpp_checker_rejects_by_its_status_or_by_crashing() {
    let frame = "#include <cassert>\n#include <cstdio>\n#include <cstdlib>
        int main(int count, char** paths) { int got = 0; fscanf(fopen(paths[2], \"r\"), \"%d\", &got); if (WHEN) {\nENDING\n} }";
    assert_endings("check.cpp", "check.cpp", frame, "return -1;", &["assert(got == 4);", "abort();", "throw 1;"]);
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds each of many checkers; .ci/run runs it"]
fn a_rust_checker_rejects_by_its_status_or_by_crashing() {
    let frame = "fn main() -> Result<(), Box<dyn std::error::Error>> {
        let got: i32 = std::fs::read_to_string(std::env::args().nth(2).unwrap())?.parse()?;
        if WHEN { ENDING; } Ok(()) }";
    let crashes = ["assert!(got == 4, \"no\")", "panic!(\"no\")", "\"x\".parse::<i32>()?"];
    assert_endings("check.rs", "check.rs", frame, "Err(\"no\")?", &crashes);
}
