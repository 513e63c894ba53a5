//! Good and bad input, as the binaries meet it.

use crate::support::{binary, can_build, fixtures, problems, read, root, run, Scratch};
use std::io::Write;
use std::process::{Child, Command, Stdio};

/// A problem that calls `first_number`, and one that has an `Input`.
const BOTH_READERS: [&str; 2] = ["baekjoon_9663", "kattis_queens"];

/// The input of the problem's shortest fixture.
fn short_input(problem: &str) -> String {
    let inputs = fixtures(problem).into_iter().map(|(_, input)| input);
    inputs.min_by_key(String::len).expect("a fixture")
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    for problem in problems() {
        let input = short_input(&problem);
        let expected = run(&mut binary(&problem), &input).shows(0, &[]).stdout;
        for variant in [
            input.replace('\n', "\r\n"),
            format!("\u{feff}{input}"),
            format!("\u{feff}\r\n\n{}", input.replace('\n', "\n\n")),
            input.replace(' ', " \t ").replace('\n', " \t\n  "),
            input.trim_end().to_string(),
        ] {
            let got = run(&mut binary(&problem), &variant).shows(0, &[]).stdout;
            assert_eq!(got, expected, "{problem} on {variant:?}");
        }
    }
}

#[test]
fn text_after_the_last_value_is_ignored() {
    for rest in [&b" queens\n\xff"[..], b" \xff"] {
        for (problem, input, answer) in [
            ("baekjoon_9663", "8", "92\n"),
            ("kattis_queens", "1 0 0", "CORRECT\n"),
        ] {
            let outcome = run(&mut binary(problem), [input.as_bytes(), rest].concat());
            assert_eq!(outcome.shows(0, &[]).stdout, answer);
        }
    }
}

#[test]
fn bad_input_gets_one_line_and_status_2() {
    for problem in problems() {
        let nothing = match read(format!("problems/{problem}.rs")).contains("first_number") {
            true => "got \"\"",
            false => "got the end of the input",
        };
        for (input, got) in [
            (&b""[..], nothing),
            (b" \r\n\n", nothing),
            (b"eight\n", "got \"eight\""),
            (b"-1\n", "got \"-1\""),
            (b"8.0\n", "got \"8.0\""),
            (b"18446744073709551624\n", "got \"18446744073709551624\""),
            (b"\x1b[2J\n", "got \"\\u{1b}[2J\""),
            (b"\xff\xfe8\0", "got \"\u{fffd}\u{fffd}8"),
            (&[b'0'; 100_000], "got \"000000000000"),
        ] {
            let outcome = run(&mut binary(&problem), input);
            assert!(outcome.stderr.len() < 200, "{outcome:?}");
            outcome.refuses(got);
        }
    }
}

#[test]
fn a_line_that_is_too_long_is_refused_and_never_cut() {
    for problem in BOTH_READERS {
        // The first megabyte ends between the two digits.
        let cut = " ".repeat((1 << 20) - 1) + "12";
        for input in [cut.into_bytes(), vec![0; 3 << 20]] {
            run(&mut binary(problem), input).refuses("got over 1 MB");
        }
    }
}

#[test]
fn a_refusal_names_the_line_where_there_are_many_values() {
    for (input, line) in [("", 1), ("x", 1), ("\n", 2), ("\r\n\r\nx\r\n", 3)] {
        run(&mut binary("kattis_queens"), input).refuses(&format!("line {line}: "));
    }
}

#[test]
fn values_past_a_limit_are_refused() {
    for (problem, input, message) in [
        ("baekjoon_9663", "0", "expected N from 1 to 18, got \"0\""),
        (
            "baekjoon_9663",
            "\n19",
            "expected N from 1 to 18, got \"19\"",
        ),
        ("baekjoon_9663_plain", "16", "from 1 to 15"),
        ("programmers_12952", "16", "from 1 to 15"),
        ("leetcode_51", "13", "from 1 to 12"),
        ("leetcode_52", "16", "from 1 to 15"),
        ("luogu_p1219", "5", "from 6 to 13"),
        ("luogu_p1562", "15", "from 1 to 14"),
        ("kattis_holeynqueensbatman", "13 0", "from 0 to 12"),
        ("kattis_holeynqueensbatman", "0 1", "M from 0 to 0"),
        ("kattis_holeynqueensbatman", "4 1 0 4", "from 0 to 3"),
        ("aizu_alds1_13_a", "9", "from 0 to 8"),
        ("aizu_alds1_13_a", "2 0 0 1 1", "a completable board"),
        ("baekjoon_30242", "31", "from 1 to 30"),
        ("baekjoon_30242", "4 0 5 0 0", "a column from 0 to 4"),
        ("baekjoon_30242", "4 0 0 0", "the end of the input"),
        ("baekjoon_30242_plain", "21", "from 1 to 20"),
        ("baekjoon_30242_plain", "4 0 5 0 0", "a column from 0 to 4"),
        ("baekjoon_30243", "31", "from 1 to 30"),
        ("baekjoon_21133", "10001", "from 4 to 10000"),
        ("eolymp_2764", "201", "from 4 to 200"),
        ("baekjoon_6410", "21", "from 0 to 20"),
        ("baekjoon_6410", "1 100", "from 1 to 99"),
        ("spoj_nqueen", "51", "from 1 to 50"),
        ("spoj_nqueen", "2 0 0", "a completable board"),
        ("codewars_mandatory_queen", "1001 0 0", "from 1 to 1000"),
        ("codewars_mandatory_queen", "8 8 0", "from 0 to 7"),
        ("baekjoon_3344", "3", "from 4 to 100000"),
        ("baekjoon_9175", "1 301", "from 4 to 300"),
        ("kattis_queens", "5001", "from 1 to 5000"),
        ("kattis_queens", "2 0 0 1 2", "from 0 to 1"),
    ] {
        run(&mut binary(problem), input).refuses(message);
    }
}

#[test]
fn a_board_may_have_gaps_but_no_other_shape() {
    let on = |input: &str| run(&mut binary("luogu_p1562"), input);
    assert_eq!(on("4\n* . * *\n****\n**\t**\n**** end").stdout, "1\n");
    on("2\n*\n***").refuses("line 2: expected a row of 2 squares, each '.' or '*', got \"*\"");
    on("2\n***\n*").refuses("got \"***\"");
    on("2\n* * *\n* * *").refuses("line 2");
    on("2\n**\n*Q").refuses("line 3");
    on("2\n**\n\u{b7}").refuses("line 3");
    on("2\n**\n").refuses("the end of the input");
}

#[test]
fn a_board_may_be_wider_than_a_message() {
    let main = "fn main() {
        let mut input = input::Input::stdin();
        print!(\"{:?}\", grid::board(&mut input, 100, 'Q', '.'));
    }
    mod grid;
    mod input;";
    let scratch = Scratch::new("wide board");
    for module in ["grid.rs", "input.rs"] {
        scratch.write(module, read(format!("problems/common/{module}")));
    }
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&scratch.write("main.rs", main).0);
    run(rustc.args(["--edition=2021", "main.rs"]), "").shows(0, &[]);

    let on = |last_row: &str| {
        let board = (".".repeat(100) + "\n").repeat(99) + last_row;
        run(&mut Command::new(scratch.0.join("main")), board)
    };
    assert_eq!(on(&(".".repeat(99) + "Q")).stdout, "[(99, 99)]");
    on(&".".repeat(101)).refuses("line 100: expected a row of 100 squares");
}

fn start(program: &mut Command) -> Child {
    let pipe = Stdio::piped;
    let program = program.stdin(pipe()).stdout(pipe()).stderr(pipe());
    program.spawn().unwrap()
}

#[test]
fn a_typed_value_is_answered_while_stdin_is_open() {
    let mut programs = vec![
        (binary("baekjoon_9663"), "8\n", "92\n"),
        (binary("kattis_queens"), "1\n0 0\n", "CORRECT\n"),
        (binary("luogu_p1562"), "1\n*\n", "1\n"),
    ];
    if can_build("baekjoon_9663.py") {
        let mut python = Command::new("python3");
        python.arg(root().join("problems/baekjoon_9663.py"));
        programs.push((python, "8\n", "92\n"));
    }
    for (mut program, typed, expected) in programs {
        let mut child = start(&mut program);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(typed.as_bytes()).unwrap();
        let (sender, answer) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(child.wait_with_output().unwrap().stdout));
        let answer = answer.recv_timeout(std::time::Duration::from_secs(60));
        let answer = answer.expect("it waits for the end of the input");
        assert_eq!(answer, expected.as_bytes());
    }
}

/// An input whose answer has more lines than `head` shows, or more bytes than one write.
fn input_with_a_long_answer(problem: &str) -> Option<String> {
    let is_long = |answer: String| answer.lines().count() > 10 || answer.len() > 4096;
    let mut fixtures = fixtures(problem).into_iter();
    let (_, input) = fixtures.find(|(path, _)| is_long(read(format!("{path}.out"))))?;
    Some(input)
}

#[test]
fn a_long_answer_ends_quietly_on_a_closed_pipe_and_a_short_one_needs_no_output_module() {
    for problem in problems() {
        let Some(input) = input_with_a_long_answer(&problem) else {
            let source = read(format!("problems/{problem}.rs"));
            assert!(!source.contains("output::"), "{problem}");
            continue;
        };
        let mut child = start(&mut binary(&problem));
        drop(child.stdout.take());
        // It may end before it has read all of this.
        let _ = child.stdin.as_mut().unwrap().write_all(input.as_bytes());
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(0), "{problem}");
        assert_eq!(ended.stderr, b"", "{problem}");
    }
}

#[test]
fn a_binary_takes_more_than_its_site_sends() {
    let thirty = format!("30{}", " 0".repeat(30));
    for (problem, input, numbers) in [("baekjoon_30242", &*thirty, 30), ("baekjoon_3344", "5", 5)] {
        let answer = run(&mut binary(problem), input).shows(0, &[]).stdout;
        assert_eq!(answer.split_whitespace().count(), numbers);
    }
}

#[test]
fn a_port_reads_as_the_binaries_do() {
    for (interpreter, port) in [
        ("python3", "baekjoon_9663.py"),
        ("node", "baekjoon_9663.js"),
    ] {
        if can_build(port) {
            let on = |input: &[u8]| {
                run(
                    Command::new(interpreter).arg(root().join("problems").join(port)),
                    input,
                )
            };
            assert_eq!(on(b"\xef\xbb\xbf\r\n 8 queens\r\n\xff").stdout, "92\n");
            for bad in ["", "0", "15", "eight", "8.5", &"9".repeat(5000)] {
                on(bad.as_bytes()).refuses("expected N from 1 to 14");
            }
        }
    }
}
