//! `--cases`, `--case` and `--checker`, with no problem at all.

use crate::support::{can_build, judge, Outcome, Scratch};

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
        ("input_no_answer.txt", "output_no_answer.txt", "no_answer"),
        ("no_output_in.txt", "no_output_out.txt", "no_output"),
        ("task.in.1a", "task.out.1a", "task.1a"),
        ("input1.dat", "output1.dat", "1.dat"),
        ("test_in/1.txt", "test_out/1.txt", "test_in/1"),
        ("input/in1.txt", "input/out1.txt", "1"),
        ("no_answer/01", "no_answer/01.a", "no_answer/01"),
        ("in/1.c", "out/1.c", "1.c"),
        ("input1.txt", "expected_output1.txt", "1"),
        ("input/1.txt", "expected-output/1.txt", "1"),
        ("1.in", "1.out.expected", "1"),
        ("expected_in1.txt", "expected_out1.txt", "expected_1"),
        ("expected.in", "expected.out", "expected"),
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
        "gen_input.py",
        "gen_output.py",
        "1.in~",
        "1.out~",
        "1.in.bak",
        "1.out.bak",
        "1.in:Zone.Identifier",
        "1.out:Zone.Identifier",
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
fn half_of_a_case_stops_no_other_and_leaves_a_pass_not_judged() {
    for (whole, half, message) in [
        (["1.in", "1.out"], "2.in", "2.in without 2.out"),
        (["1.in", "1.out"], "3.out", "3.out without 3.in"),
        (["1.in", "1.ans"], "old.ans", "old.ans without old.in"),
        (["in1.txt", "ans1.txt"], "secret/2.in", "2.in without secret/2.out"),
        (["in1.txt", "ans1.txt"], "in10.txt", "in10.txt without ans10.txt"),
        (["a/in/1.txt", "a/out/1.txt"], "a/out/x.txt", "x.txt without a/in/x.txt"),
        (["small_1_in.txt", "small_1_out.txt"], "big_2_in.txt", "big_2_in.txt without big_2_out.txt"),
        (["01", "01.a"], "02", "02 without 02.a"),
        (["task.in.1a", "task.out.1a"], "task.in.2b", "task.in.2b without task.out.2b"),
    ] {
        let scratch = Scratch::new("halves");
        on_cat(scratch.write(half, "1").write(whole[0], "1").write(whole[1], "1"), &[]).ends(2, message).shows(2, &["1 of 1 answers are right"]);
        on_cat(scratch.write(whole[1], "2"), &[]).shows(1, &["wrong answer"]);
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
        assert!(said.stderr.contains("and 1.out): input.txt"), "{said:?}");
    }
}

#[test]
#[rustfmt::skip]
fn each_input_gets_its_own_output() {
    let scratch = Scratch::new("partners");
    for (input, output) in [("1.in", "1.out"), ("in1.txt", "ans1.txt"), ("input1.txt", "output1.txt"), ("2.in", "2.ans"),
        ("no_input.in", "no_input.out"), ("no_answer.in", "no_answer.out"), ("in/no_input", "out/no_input"), ("in/no_answer", "out/no_answer")] {
        scratch.write(input, input).write(output, input);
    }
    scratch.write("2.out", "2.in").write("1.stdin", "other");
    on_cat(&scratch, &[]).shows(0, &["8 passed"]);
    on_cat(scratch.write("2.out", "other"), &[]).ends(2, "8 of 8 answers are right, but 2.ans and 2.out differ: remove");
    on_cat(&scratch, &["--case=no_*"]).shows(0, &["4 passed"]);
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

#[test]
fn an_answer_wins_over_what_may_be_the_programs_own_output() {
    for [input, own, answer] in [
        ["1.in", "1.out", "1.ans"],
        ["in1.txt", "out1.txt", "ans1.txt"],
        ["input1.txt", "output1.txt", "expected1.txt"],
        ["input.txt", "output.txt", "answer.txt"],
        ["input.txt", "output.txt", "expected_output.txt"],
        ["1.in", "1.out", "1.expected.out"],
        ["in/1.txt", "out/1.txt", "expected/1.txt"],
        ["in/1.in", "out/1.out", "ans/1.out"],
    ] {
        let scratch = Scratch::new("two outputs");
        scratch.write(input, "7").write(own, "7").write(answer, "8");
        let said = on_cat(&scratch, &[]).shows(1, &["expected    8", "0 passed, 1 failed"]);
        assert!(
            said.stderr
                .contains(&format!("{answer} is used as the expected output")),
            "{said:?}"
        );
        let said = on_cat(scratch.write(answer, "7"), &[]).shows(0, &[]);
        assert_eq!(said.stderr, "");
    }
    let scratch = Scratch::new("stray answer");
    for file in ["1.in", "1.out", "1.ans", "old.ans"] {
        scratch.write(file, "7");
    }
    let said = on_cat(&scratch, &[]).shows(0, &["1 passed"]);
    assert!(said.stderr.contains("old.ans"), "{said:?}");
}

#[test]
fn no_pair_of_a_users_folder_is_dropped() {
    for (folder, score) in [
        ("named", "1 passed, 1 failed"),
        ("lettered", "1 passed, 1 failed"),
        ("redirected", "0 passed, 1 failed"),
    ] {
        if can_build("py") {
            let own = "scripts/tests/cases/own";
            judge(&[
                "test",
                &format!("--cases={own}/{folder}"),
                &format!("{own}/absolute.py"),
            ])
            .shows(1, &["wrong answer", score]);
        }
    }
}

#[test]
fn a_pair_that_is_no_data_counts_only_where_there_is_no_other_case() {
    for [input, output] in [
        ["2.in.old", "2.out.old"],
        [
            "statements/english/input.tex",
            "statements/english/output.tex",
        ],
        ["big_input.bin", "big_output.bin"],
        ["in/2.in.swp", "out/2.out.swp"],
        ["read_input.go", "read_output.go"],
    ] {
        for other in [["tests/01", "tests/01.a"], ["input.txt", "output.txt"]] {
            let scratch = Scratch::new("no data");
            on_cat(scratch.write(input, "3").write(output, "7"), &[]).shows(1, &["1 failed"]);
            scratch.write(other[0], "1").write(other[1], "1");
            let said = on_cat(&scratch, &[]).shows(0, &["1 passed, 0 failed"]);
            assert!(said.stderr.contains(input), "{said:?}");
        }
    }
}

#[test]
fn a_lone_file_with_the_word_of_a_case_is_named_in_a_warning() {
    let scratch = Scratch::new("misspelt");
    for file in [
        "input_zero.txt",
        "output_zero.txt",
        "input_two.txt",
        "ouput_two.txt",
        "notes/input_two.txt",
    ] {
        scratch.write(file, "0");
    }
    let said = on_cat(&scratch, &[]).shows(0, &["1 passed"]);
    assert!(
        said.stderr.ends_with("or output file: input_two.txt\n"),
        "{said:?}"
    );
}

#[test]
fn a_case_that_cannot_be_read_stops_no_other() {
    let scratch = Scratch::new("unreadable case");
    scratch
        .write("input2.txt", "1")
        .write("output2.txt", b"\xff\0");
    on_cat(&scratch, &[]).refuses("expected UTF-8 text in ./output2.txt");
    on_cat(scratch.write("1.in", "1").write("1.out", "1"), &[]).ends(
        2,
        "1 of 1 answers are right, but expected UTF-8 text in ./output2.txt",
    );
    on_cat(scratch.write("1.out", "2"), &[]).shows(1, &["wrong answer"]);
}

#[test]
fn half_of_a_case_alone_is_a_wrong_call_and_counts_in_a_stress_test() {
    let scratch = Scratch::new("only half");
    on_cat(scratch.write("2.in", "1"), &[]).refuses("2.in without 2.out");
    scratch.write("1.in", "1").write("1.out", "1");
    on_cat(&scratch, &["--case=1"]).shows(0, &["1 passed"]);
    let helpers = ["--generator=echo", "--reference=cat", "--count=1"];
    let words = [&["stress", "--cases=.", "--run=cat"][..], &helpers].concat();
    scratch.judge(&words).ends(2, "2.in without 2.out");
}
