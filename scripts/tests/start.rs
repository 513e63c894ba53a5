//! `scripts/start.sh`.

use crate::support::{can_build, judge, problems, read, run, Scratch};

#[test]
fn the_list_is_in_the_order_of_the_catalogues_page() {
    let (list, page) = (
        judge(&["start"])
            .shows(0, &["Baekjoon 9663, N-Queen", "from 1 to 14"])
            .stdout,
        read("problems/README.md"),
    );
    let mut names = problems();
    names.retain(|name| !name.ends_with("_plain"));
    names.sort_by_key(|name| page.find(&format!("| [`{name}`]")).unwrap());
    let listed = Vec::from_iter(list.lines().filter_map(|line| line.split(' ').next()));
    assert!(
        listed
            .iter()
            .filter(|name| !name.is_empty())
            .take(names.len())
            .eq(&names),
        "{list}"
    );
}

#[test]
fn a_statement_has_an_example_and_gives_nothing_away() {
    for problem in problems() {
        let parts = [
            "Link:   http",
            "Input:  ",
            "Output: ",
            "Limits: ",
            "Example input:",
            "Example output:",
        ];
        let said = judge(&["start", &problem]).shows(0, &parts).stdout;
        for secret in ["Idea", "Cost", "This program", "bitmask", "acktrack", "O("] {
            assert!(!said.contains(secret), "{said}");
        }
        assert!(said.lines().count() < 60, "{said}");
    }
    judge(&["start", "9663"]).shows(0, &["  1  . Q . .\n"]);
    judge(&["start", "1624"]).shows(0, &["  1  # . . . . . . .\n"]);
}

fn starters_build_and_answer_wrongly(extensions: &[&str]) {
    let scratch = Scratch::new(&format!("starters in {}", extensions[0]));
    for extension in extensions.iter().filter(|extension| can_build(extension)) {
        let only_rust = (*extension == "rs").then_some("codewars_mandatory_queen");
        for problem in ["9663", "12952", "52", "51"].into_iter().chain(only_rust) {
            let file = format!("{problem}.{extension}");
            let command = format!("test {problem} {file}\n");
            scratch
                .judge(&["start", problem, &file])
                .shows(0, &["Input:  ", &command]);
            assert!(read(scratch.0.join(&file))
                .lines()
                .nth(1)
                .unwrap()
                .contains("Link:"));
            scratch
                .judge(&["test", &file, problem, "--fail-fast", "--time-limit=60"])
                .shows(1, &["wrong answer"]);
        }
    }
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn starters_in_c_and_cpp_build_and_answer_wrongly() {
    starters_build_and_answer_wrongly(&["c", "cpp"]);
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn starters_in_the_other_languages_build_and_answer_wrongly() {
    starters_build_and_answer_wrongly(&["js", "ts", "java"]);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn starters_in_python_and_rust_build_and_answer_wrongly() {
    starters_build_and_answer_wrongly(&["py", "rs"]);
}

#[test]
fn no_file_is_touched_and_none_is_written_for_a_wrong_call() {
    let scratch = Scratch::new("start");
    scratch.write("mine.py", "mine");
    for (words, message) in [
        (&["9663", "mine.py"][..], "already exists"),
        (&["9663", "new.txt"], ".py"),
        (&["9663", "no/folder.py"], "cannot write"),
        (&["966", "new.py"], "unknown problem"),
        (
            &["codewars_mandatory_queen", "new.py"],
            "Here for Rust only",
        ),
        (&["mine.py", "9663"], "already exists"),
        (&["queens", "new.py"], "kattis_8queens and"),
    ] {
        scratch
            .judge(&[&["start"], words].concat())
            .refuses(message);
    }
    assert_eq!(read(scratch.0.join("mine.py")), "mine");
    assert_eq!(scratch.0.read_dir().unwrap().count(), 1);
}

#[test]
fn a_file_may_come_first_and_a_part_of_a_name_will_do() {
    let scratch = Scratch::new("parts of names");
    for (part, title) in [
        ("holey", "Holey"),
        ("SPOJ", "NQUEEN"),
        ("arc001", "ARC001"),
        ("n_30242", "30242"),
    ] {
        let file = format!("{part}.py");
        scratch.judge(&["start", &file, part]).shows(0, &[title]);
        assert!(read(scratch.0.join(file)).contains(title));
    }
}

#[test]
fn only_codewars_is_said_to_be_for_rust_alone() {
    for words in [&["start"][..], &["start", "codewars"]] {
        let said = judge(words).shows(0, &["Codewars"]).stdout;
        assert_eq!(said.matches("for Rust only").count(), 1, "{said}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_starter_that_cannot_be_written_leaves_no_file() {
    let scratch = Scratch::new("full disk");
    // With no room for a file, and the signal for that ignored, each write fails.
    let line = "trap '' XFSZ; ulimit -f 0; exec \"$0\" start 9663 mine.py";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line, env!("CARGO_BIN_EXE_judge")]);
    run(shell.current_dir(&scratch.0), "").refuses("cannot write mine.py");
    assert!(!scratch.0.join("mine.py").exists());
}
