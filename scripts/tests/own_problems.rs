//! A user's own problems: a file and a folder of fixtures, in any release's form.

use crate::support::{can_build, read, Scratch};

const DOUBLES: &str = "// 두 배
fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!(\"{}\", 2 * n);
}";

fn workspace(name: &str, problems: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new(name);
    scratch.write("problems/common/lib.rs", "");
    for (name, header) in problems {
        scratch.write(
            &format!("problems/{name}.rs"),
            format!("{header}\n{DOUBLES}"),
        );
        scratch
            .write(&format!("testdata/{name}/1.in"), "2")
            .write(&format!("testdata/{name}/1.out"), "4");
    }
    scratch
}

#[test]
fn limits_are_read_as_people_write_them() {
    let scratch = workspace("limits", &[("p", "")]);
    for (header, time, memory) in [
        ("", "10", 1024),
        ("// Limits: 1s", "1", 1024),
        ("// Limits: 1000 ms, 256MB", "1", 256),
        ("//Limits: 2 seconds, 1 GB (3 s in Java)", "2", 1024),
        ("// Limits: 262144 KB / 1.5 sec", "1.5", 256),
        ("// Limits: 2초, 128 MiB", "2", 128),
        ("// Limits: 2초이내, 128MB까지", "2", 128),
        (
            "// Limits: 5 subtasks, 10 groups, 3 kinds, 2 s, 64 MB",
            "2",
            64,
        ),
        ("// Limits: .5 s, 8 MB stack, 64 KB of source", "0.5", 1024),
        (
            "// Limits: 3 s,\n// 64 MB\n// Idea: a table of 4 MB",
            "3",
            64,
        ),
        ("// Limits: 3 s\n// uses a table of 4 MB", "3", 1024),
        ("// Limits: 0,5 s, 1,024 MB.", "0.5", 1024),
        ("// Limits: 1,500 ms, 256M", "1.5", 256),
        ("// Limits: 1 s, 256", "1", 256),
        ("// Limits: 1 s, 1 <= N <= 14, 64 MB, k up to 10^5", "1", 64),
        ("// Limits: 1 s\n// Limits: 64 MB", "1", 64),
        ("// Limits: 1 min 64 megs; N <= 14", "60", 64),
        ("// Limits: time 2 s, stack 8 MB, memory 32 MB", "2", 32),
        ("// Limits: 1000MS 65536K", "1", 64),
        ("// Time Limit: 1000MS Memory Limit: 65536K", "1", 64),
        ("// Limits: 2s/256M", "2", 256),
        (
            "// Limits: 2 s, stack size 8 MB, 1 MB of code, memory: 256",
            "2",
            256,
        ),
        ("// Limits:\n// 2 s, 64 MB", "2", 64),
        (
            "// Limits: 2 s\n// The best has 20 bytes of source, and 4 MB",
            "2",
            1024,
        ),
        ("// Limits: 2 s\n// TODO checker: check.py", "2", 1024),
        ("// Limits: 2 s (unclosed, 64 MB", "2", 1024),
        ("// Limits: 3 s in C++, 5 s in Java", "3", 1024),
        ("// Time limit: 2\n// memory limit: 64", "10", 64),
        ("//   Limits: 2 s\n//   Cost: a table of 4 MB", "2", 1024),
        ("fn f() {}\n// Limits: 2 s, 64 MB", "2", 64),
        (
            "// Limits: 5 s in Python, 2 s (x3 + 2 s in Java)",
            "2",
            1024,
        ),
    ] {
        let outcome = scratch
            .write("problems/p.rs", header)
            .judge(&["test", "p", "--run", "echo 4"]);
        outcome.shows(0, &[&format!(" of {time} s "), &format!(" of {memory} MB")]);
    }
    for wrapped in [
        "9 MB,\n//         100 B of source",
        "0.1k of source",
        "source: 0,1 KB",
        "100 bytes\n// of source",
    ] {
        scratch.write(
            "problems/p.rs",
            format!("// Limits: 1 s, {wrapped}\n{DOUBLES}"),
        );
        scratch
            .judge(&["bundle", "p"])
            .refuses("may have 100 bytes");
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn headers_as_people_type_them_mean_what_they_say() {
    if !can_build("py") {
        return;
    }
    let scratch = workspace("typed headers", &[("p", "")]);
    let table = read("scripts/tests/cases/headers.txt");
    let rows = Vec::from_iter(table.lines().filter_map(|line| line.split_once(" => ")));
    assert!(rows.len() > 20);
    for (header, limits) in rows {
        let (time, memory) = limits.split_once(", ").unwrap();
        scratch
            .write("problems/p.rs", header.trim_end().replace("\\n", "\n"))
            .judge_file("a.py", "print(4)", &["p"])
            .shows(0, &[&format!(" of {time} "), &format!(" of {memory}")]);
    }
}

#[test]
#[rustfmt::skip]
fn a_note_names_the_remarks_only_where_a_default_holds() {
    let scratch = workspace("unclear limits", &[("p", "")]);
    let on = |limits: &str| {
        scratch.write("problems/p.rs", format!("// Limits: {limits}")).judge(&["test", "p", "--run", "echo 4"])
    };
    for remark in ["256 MBB", "64 KB", "0 MB", "2^28 b", "memory <= 2^28", "N up to 5M", "N (largest) 14", "K <= N/2", "3 in Java"] {
        let named = format!("\"{}\"", remark.replace("(largest)", ""));
        on(&format!("1 s, {remark}")).shows(0, &["note: the header has no memory limit", &named, " of 1 s ", " of 1024 MB"]);
        assert!(!on(&format!("1 s, {remark}, 64 MB")).shows(0, &[" of 64 MB"]).stdout.contains("note"));
    }
    on("1 s for up to 5M").shows(0, &["no memory limit", "the amount in \"1 s for up to 5M\" is used", " of 1 s "]);
    for remark in ["1-2 s", "1e3 ms", "-1 s", "+2 s in Java", "0 s"] {
        let said = on(&format!("{remark}, 64 MB (about 3 s)")).shows(0, &["no time limit", remark, "about 3 s", " of 10 s "]);
        assert_eq!(said.stdout.matches("note").count(), 1);
    }
}

#[test]
#[rustfmt::skip]
fn a_limit_that_names_a_language_and_is_ignored_gets_a_note() {
    let scratch = workspace("brackets", &[("p", "")]);
    for (remark, has_note) in [
        ("(3 s in Java)", true), ("(Python: 512 MB)", true), ("(pypy took 5 s)", true), ("5 s with Python", true), ("Python gets 10 s", true),
        ("(about 3 s)", false), ("(Java 11)", false), ("5 s in Python", false),
    ] {
        let said = scratch.write("problems/p.rs", format!("// Limits: 2 s, 64 MB, {remark}")).judge(&["test", "p", "--run=echo 4"]);
        let said = said.shows(0, &[" of 2 s ", " of 64 MB"]);
        let remark = remark.trim_matches(['(', ')']);
        assert_eq!(said.stdout.contains(&format!("\"{remark}\" in the header was not read as a limit")), has_note, "{said:?}");
    }
}

#[test]
fn a_limit_for_one_language_or_for_the_stack_holds() {
    let header = "// Limits: 2 s, 3 MB of stack, 7 s in Rust";
    let scratch = workspace("exceptions", &[("p", header)]);
    scratch.judge(&["test", "p"]).shows(0, &[" of 7 s "]);
    let stack = "--run=test $(ulimit -s) = 3072 && echo 4";
    scratch.judge(&["test", "p", stack]).shows(0, &[" of 2 s "]);
    if can_build("py") {
        scratch
            .write("problems/baekjoon_1.rs", "// LIMITS: 2 s, No Extra Time")
            .judge_file("a.py", "print(4)", &["baekjoon_1", "--cases=testdata/p"])
            .shows(0, &[" of 2 s "]);
    }
}

#[test]
fn a_label_is_read_in_any_case_and_a_remark_after_it_does_no_harm() {
    let header =
        "\n// title: Placing\n\n// reference: a book, page 3\n// CHECKER : column_per_line";
    let scratch = workspace("labels", &[("p", header), ("q", "// Checker: all_board.")]);
    scratch
        .write("testdata/p/1.in", "4")
        .write("testdata/p/1.out", "2 4 1 3");
    scratch.judge(&["start", "p"]).shows(0, &["Placing\n"]);
    let on = |problem, command| scratch.judge(&["test", problem, "--run", command]);
    on("p", "echo 3 1 4 2").shows(0, &[]);
    on("q", "echo 4").shows(0, &[]);
    on("q", "echo 5").shows(2, &["not judged", "\"all_board\" is not a source file"]);
}

#[test]
#[rustfmt::skip]
fn of_two_lines_for_one_helper_the_one_whose_file_is_there_holds() {
    let header = "// reference: kactl/Dinic.cpp\n// Reference: brute.py\n// generator: old.py\n// Generator: gen.py";
    let checkers = "// checker: testlib/wcmp.cpp\n// Checker: column_per_line";
    let scratch = workspace("two labels", &[("p", header), ("q", checkers)]);
    scratch.write("testdata/q/1.in", "4").write("testdata/q/1.out", "2 4 1 3");
    scratch.judge(&["test", "q", "--run=echo 3 1 4 2"]).shows(0, &[]);
    if can_build("py") {
        scratch.write("testdata/p/brute.py", "print(2 * int(input()))").write("testdata/p/gen.py", "print(3)");
        scratch.judge(&["stress", "p", "--run=echo $((2 * $(cat)))", "--count=1"]).shows(0, &["2/2"]);
    }
}

#[test]
fn one_bad_problem_stops_no_other() {
    let scratch = workspace("bad problem", &[("a", ""), ("d", "// Limits: soon")]);
    scratch
        .write("testdata/a/2.in", "")
        .write("problems/e.rs", DOUBLES);
    let named = [
        "2.in without 2.out",
        "e has no cases yet",
        "1 passed, 0 failed, 2 not judged",
    ];
    scratch.judge(&["test"]).shows(2, &named);
    scratch.judge(&["stress", "d"]).refuses("no generator");
}

#[test]
fn a_problem_that_lacks_a_part_is_told_what_to_add() {
    let scratch = workspace("lacking", &[("p", "")]);
    scratch.write("problems/new.rs", DOUBLES);
    scratch.judge(&["test", "new"]).refuses("start --new new");
    scratch.write("problems/p.rs", "// Limits: 1 s\n");
    scratch
        .judge(&["test", "p"])
        .refuses("only a header: give your own file too");
    if can_build("py") {
        scratch.write("problems/p.py", "print(4)");
        scratch
            .judge(&["test", "p"])
            .shows(0, &["1 passed, 0 failed"]);
    }
}

#[test]
fn a_problem_in_the_first_format_still_works() {
    let header =
        "// Output: Any solution. Checker: column_per_line.\n// Limits: 1 s, 128 MB (more in Java)";
    let scratch = workspace("format 1", &[("luogu_1", ""), ("placing", header)]);
    scratch
        .write("testdata/placing/1.in", "4")
        .write("testdata/placing/1.out", "2\n4\n1\n3");
    scratch
        .judge(&["test", "placing", "--run", "printf '3\\n1\\n4\\n2'"])
        .shows(0, &[]);

    let called = "// Limits: 9 s\nfn solution(n: u32) -> u32 { 2 * n }\n// Local driver\nfn main() { println!(\"{}\", solution(2)) }";
    let on = |file: &str, text: &str| scratch.write(file, text).judge(&["test", "luogu_1"]);
    // `gen` is a keyword in Luogu's edition.
    on(
        "problems/luogu_1.rs",
        &called.replace("(n:", "(gen:").replace("* n", "* gen"),
    )
    .shows(1, &["compile error"]);
    on("problems/luogu_1.rs", called).shows(0, &["1 passed"]);
    if can_build("js") {
        let function = "function solution(n) { return 2 * n; }";
        on("problems/luogu_1.js", function).shows(1, &["must read stdin and print"]);
        let program = format!("{function}\nconsole.log(solution(require('fs').readFileSync(0)));");
        on("problems/luogu_1.js", &program).shows(0, &["2 passed"]);
    }
}

#[test]
#[rustfmt::skip]
fn a_panic_names_the_problems_file_and_line_and_a_debug_print_does_not() {
    let scratch = workspace("panics", &[("p", "")]);
    let body = "fn main() {\n    let n = dbg!(std::env::args().count());\n    println!(\"{}\", [1][n + 1]);\n}";
    for (before, line) in [("", 3), ("#[test]\nfn t() {\n}\n", 6), ("fn f() {}\n// Local driver\n", 5)] {
        let said = scratch.write("problems/p.rs", format!("{before}{body}")).judge(&["test", "p"]);
        said.shows(1, &[
            &format!("[problems/p.rs:{}:", line - 1), &format!("panicked at problems/p.rs:{line}:"), &format!("problems/p.rs, line {line}: println!"),
        ]);
    }
    if can_build("c") {
        let text = "#include <stdio.h>\nint main() { fprintf(stderr, \"%s:%d: here\\n\", __FILE__, __LINE__);\nreturn *(volatile int*)0; }";
        scratch.judge_file("a.c", text, &["p"]).shows(1, &["a.c, line 3: "]);
    }
}
