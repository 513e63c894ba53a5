//! `--cases`, `--case` and `--checker`, with no problem at all.

use crate::support::{Outcome, Scratch};

fn on_cat(scratch: &Scratch, more: &[&str]) -> Outcome {
    scratch.judge(&[&["test", "--cases", ".", "--run", "cat"], more].concat())
}

/// The names of the cases that failed, in order.
fn failed(outcome: Outcome) -> Vec<String> {
    let titles = outcome
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("wrong answer: program, case "));
    titles.map(String::from).collect()
}

#[test]
fn every_layout_is_read_in_any_letter_case() {
    for (input, output, name) in [
        ("a.in", "a.out", "a"),
        ("B.IN", "b.Out", "B"),
        ("1.in", "1.ans", "1"),
        ("data/sample/1.in", "data/sample/1.ANS", "sample/1"),
        (
            "Data/Secret/group/1.in",
            "Data/Secret/group/1.ans",
            "Secret/group/1",
        ),
        ("in/1.txt", "out/1.txt", "1"),
        ("in1.txt", "ANS1.txt", "1"),
        ("Input/x.TXT", "OUTPUT/x.txt", "x"),
        ("in/1.in", "out/1.out", "1"),
        ("a/b/in/c/1", "a/b/out/c/1", "a/b/c/1"),
        ("big/input_2.txt", "big/output_2.txt", "big/2"),
        ("1.in.txt", "1.out.txt", "1"),
        ("sample-input-1.txt", "sample-output-1.txt", "sample-1"),
        ("2_in.txt", "2_out.txt", "2"),
        ("in2", "out2", "2"),
        ("input/input00.txt", "output/output00.txt", "input00"),
        ("in/no_answer.txt", "out/no_answer.txt", "no_answer"),
        ("in/1.dat", "out/1.dat", "1.dat"),
    ] {
        let scratch = Scratch::new("layouts");
        on_cat(scratch.write(input, "7").write(output, "7"), &[])
            .shows(0, &["1 passed", "of 10 s", "of 1024 MB"]);
        assert_eq!(failed(on_cat(scratch.write(output, "8"), &[])), [name]);
    }
}

#[test]
fn files_beside_the_pairs_do_no_harm() {
    let scratch = Scratch::new("strays");
    scratch.write("1.in", "1").write("1.out", "1");
    std::os::unix::fs::symlink(".", scratch.0.join("loop")).unwrap();
    for stray in [
        "a.out",
        "._1.in",
        "input.txt",
        "notes/index.txt",
        "out/Main.class",
        "input1.txt",
        "run.stdout",
        "old.ans",
        "in/2.txt",
        "results/2.out",
        "2024",
    ] {
        scratch.write(stray, "stray");
    }
    scratch.write("extreme.txt", b"# \xb0\xa1\nhard\n");
    scratch.write("hard.in", "1").write("hard.out", "2");
    on_cat(&scratch, &[]).shows(0, &["1 passed, 0 failed", "1 extreme"]);
}

#[test]
fn a_list_of_extreme_cases_that_cannot_be_read_is_named() {
    let scratch = Scratch::new("unreadable list");
    scratch.write("1.in", "1").write("1.out", "1");
    scratch.write("extreme.txt", b"\xff\xfe1\0");
    let said = on_cat(&scratch, &[]).shows(0, &["1 passed, 0 failed"]);
    let names_it = said.stderr.contains("extreme.txt") && said.stderr.contains("UTF-16");
    assert!(names_it, "{said:?}");
}

#[test]
fn a_case_that_is_not_utf8_is_named() {
    let scratch = Scratch::new("encodings");
    let utf16 = b"\xff\xfe8\0\r\0\n\0";
    on_cat(scratch.write("x.in", utf16).write("x.out", "8"), &[]).refuses("x.in: save it as UTF-8");
    on_cat(scratch.write("x.in", "8").write("x.out", utf16), &[])
        .refuses("x.out: save it as UTF-8");
    // Other bytes still reach the program.
    scratch.write("x.in", b"\xb0\xa1").write("x.out", "2");
    let counted = scratch
        .judge(&["test", "--cases", ".", "--run", "wc -c | tr -d ' '"])
        .shows(0, &[]);
    assert!(counted.stderr.contains("x.in: save it as UTF-8"));
}

#[test]
fn cases_run_in_natural_order_and_are_chosen_by_patterns() {
    let scratch = Scratch::new("order");
    let names = ["1", "2", "10", "big-2", "Big-10", "small"];
    for name in names {
        scratch
            .write(&format!("{name}.in"), "a")
            .write(&format!("{name}.out"), "b");
    }
    // The first is the one that is explained, which comes last.
    assert_eq!(
        failed(on_cat(&scratch, &[])),
        [&names[1..], &names[..1]].concat()
    );
    assert_eq!(
        failed(on_cat(&scratch, &["--case", "*1*0", "--case=2"])),
        ["10", "Big-10", "2"]
    );
    assert_eq!(failed(on_cat(&scratch, &["--case", "s*"])), ["small"]);
    on_cat(&scratch, &["--case", "1", "--case", "1*1"]).refuses("unknown case \"1*1\"");
}

#[test]
fn a_users_checker_is_called_as_oj_calls_it() {
    let scratch = Scratch::new("checker");
    scratch.write("x.in", "in").write("x.out", "expected");
    scratch.write(
        "my check",
        "cat \"$1\" \"$2\" \"$3\"; grep -q -e good -e expected \"$2\"",
    );
    let on = |command, checker| {
        scratch.judge(&[
            "test",
            "--cases",
            ".",
            "--run",
            command,
            "--checker",
            checker,
        ])
    };
    on("echo good", "sh 'my check'").shows(0, &[]);
    on("printf -- -bad-", "sh 'my check'")
        .shows(1, &["wrong answer", "in-bad-expected", "--checker"]);
    on("echo good", "./no-such-checker").refuses("cannot run the program: ./no-such-checker");
}

#[test]
fn a_pair_is_run_although_half_of_it_could_be_anything() {
    for (input, output) in [
        ("sample_input.txt", "sample_output.txt"),
        ("2/input", "2/output"),
        ("02", "02.a"),
    ] {
        let scratch = Scratch::new("unsure pairs");
        scratch.write("1.in", "1").write("1.out", "1");
        on_cat(scratch.write(input, "7"), &[]).shows(0, &["1 passed"]);
        on_cat(scratch.write(output, "8"), &[]).shows(1, &["1 passed, 1 failed"]);
    }
}

#[test]
#[rustfmt::skip]
fn half_of_a_case_is_named_where_its_layout_has_a_whole_pair() {
    for (whole, half, message) in [
        (["1.in", "1.out"], "2.in", "2.in but no 2.out"),
        (["1.in", "1.out"], "3.out", "3.out but no 3.in"),
        (["1.in", "1.ans"], "old.ans", "old.ans but no old.in"),
        (["in1.txt", "ans1.txt"], "secret/2.in", "2.in but no secret/2.out"),
        (["in1.txt", "ans1.txt"], "in10.txt", "in10.txt but no ans10.txt"),
        (["a/in/1.txt", "a/out/1.txt"], "a/out/x.txt", "x.txt but no a/in/x.txt"),
        (["small_1_in.txt", "small_1_out.txt"], "big_2_in.txt", "big_2_in.txt but no"),
        (["01", "01.a"], "02", "02 but no 02.a"),
    ] {
        let scratch = Scratch::new("halves");
        on_cat(scratch.write(half, "1").write(whole[0], "1").write(whole[1], "1"), &[]).refuses(message);
    }
}

#[test]
fn a_bare_pair_counts_only_where_there_is_no_other_case() {
    for other in [
        ["1.in", "1.out"],
        ["in/1.txt", "out/1.txt"],
        ["input1.txt", "output1.txt"],
    ] {
        let scratch = Scratch::new("bare pair");
        scratch.write("input.txt", "5").write("output.txt", "7");
        on_cat(&scratch, &[]).shows(1, &["0 passed, 1 failed"]);
        scratch.write(other[0], "1").write(other[1], "1");
        let said = on_cat(&scratch, &[]).shows(0, &["1 passed, 0 failed"]);
        assert!(said.stderr.contains("input.txt is left out"), "{said:?}");
    }
}

#[test]
#[rustfmt::skip]
fn each_input_gets_its_own_output() {
    let scratch = Scratch::new("partners");
    for (input, output) in [("1.in", "1.out"), ("in1.txt", "ans1.txt"), ("input1.txt", "output1.txt"), ("2.in", "2.ans")] {
        scratch.write(input, input).write(output, input);
    }
    scratch.write("1.ans", "other").write("2.stdin", "other");
    let said = on_cat(&scratch, &[]).shows(0, &["4 passed"]);
    assert!(said.stderr.contains("1.out is expected, and not"), "{said:?}");
}

#[test]
fn a_case_is_found_without_its_leading_zeros() {
    let scratch = Scratch::new("zeros");
    for name in ["08", "80", "18"] {
        scratch
            .write(&format!("{name}.in"), "a")
            .write(&format!("{name}.out"), "b");
    }
    assert_eq!(failed(on_cat(&scratch, &["--case=8"])), ["08"]);
    scratch.write("8.in", "a").write("8.out", "b");
    for name in ["8", "08"] {
        assert_eq!(failed(on_cat(&scratch, &["--case", name])), [name]);
    }
}
