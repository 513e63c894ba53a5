//! `scripts/start.sh --new`.

use crate::support::{binary, read, root, run, Outcome, Scratch};
use std::process::Command;

fn workspace(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch
        .write("problems/common/lib.rs", "")
        .write("problems/baekjoon_9663.rs", "");
    scratch.write("Cargo.toml", read("Cargo.toml"));
    scratch
}

fn new(scratch: &Scratch, name: &str, samples: impl AsRef<[u8]>) -> Outcome {
    let mut judge = binary("judge");
    judge
        .current_dir(&scratch.0)
        .env("CARGO_MANIFEST_DIR", &scratch.0);
    run(judge.args(["start", "--new", name]), samples)
}

/// The name and the text of each file in a folder.
fn files(scratch: &Scratch, folder: &str) -> Vec<(String, String)> {
    let entries = scratch
        .0
        .join(folder)
        .read_dir()
        .unwrap()
        .map(Result::unwrap);
    let mut files = Vec::from_iter(
        entries.map(|file| (file.file_name().into_string().unwrap(), read(file.path()))),
    );
    files.sort();
    files
}

#[test]
#[rustfmt::skip]
fn a_new_problem_gets_its_file_its_line_and_its_samples_and_later_only_samples() {
    let (scratch, name) = (workspace("new problem"), "added_by_a_test");
    new(&scratch, name, "\u{feff}1 2\r\n--- \r\n3\r\n---\r\n---\r\n0").shows(0, &["sample_2.out", "test added_by_a_test"]);
    let said = scratch.judge(&["test", name]).shows(1, &["expected    3", "1 passed, 1 failed", " of 10 s"]);
    assert!(!said.stdout.contains("note"), "{said:?}");
    let manifest = read(scratch.0.join("Cargo.toml"));
    let line = "  { name = \"added_by_a_test\", path = \"problems/added_by_a_test.rs\", test = false },\n";
    assert!(manifest.contains(line) && manifest.replace(line, "") == read("Cargo.toml"));

    let file = scratch.0.join(format!("problems/{name}.rs"));
    let solved = read(&file).replace("Limits:", "Limits: 2 s").replace("= 0;", "= words.iter().flat_map(|word| word.parse::<i32>()).sum::<i32>();");
    scratch.write(file.to_str().unwrap(), &solved);
    let half = new(&scratch, name, "4 5\n---\n9\n---\n6 7\n---\n");
    assert!(half.status == Some(2) && half.stderr.contains("no output, so it was not saved"), "{half:?}");
    assert_eq!((read(&file), read(scratch.0.join("Cargo.toml"))), (solved, manifest));
    let texts = Vec::from_iter(files(&scratch, &format!("testdata/{name}")).into_iter().map(|file| file.1));
    assert_eq!(texts, ["1 2\n", "3\n", "", "0\n", "4 5\n", "9\n"]);
    scratch.judge(&["test", name]).shows(0, &["3 passed", " of 2 s"]);
}

#[test]
#[rustfmt::skip]
fn a_name_that_is_ours_or_not_plain_is_refused_and_nothing_is_written() {
    let scratch = workspace("bad names");
    for (name, message) in [
        ("baekjoon_9663", "one of our problems"), ("judge", "already used"), ("nqueens", "already used"), ("deps", "already used"),
        ("../a", "a name like"), ("a b", "a name like"), ("1000", "a name like"), ("a\"", "a name like"), ("a.rs", "a name like"), ("백준", "a name like"),
    ] {
        new(&scratch, name, "1\n---\n1").refuses(message);
    }
    scratch.judge(&["start", "--new"]).refuses("a value");
    scratch.judge(&["start", "--new", "a", "b"]).refuses("only a name");
    scratch.judge(&["test", "baekjoon_100000"]).refuses("start --new NAME");
    assert_eq!(read(scratch.0.join("Cargo.toml")), read("Cargo.toml"));
    assert_eq!(scratch.0.read_dir().unwrap().count() + scratch.0.join("problems").read_dir().unwrap().count(), 4);
}

#[test]
fn a_sample_that_is_not_utf8_is_not_saved() {
    let scratch = workspace("bad sample");
    new(&scratch, "p", "").shows(0, &["Wrote problems"]);
    new(&scratch, "p", b"1\n---\n\xff\xfe1\0").refuses("UTF-8");
    assert_eq!(files(&scratch, "testdata/p"), []);
}

#[test]
#[ignore = "slow: builds with Cargo; .ci/run runs it"]
fn cargo_runs_a_new_problem() {
    let scratch = Scratch::workspace("new for cargo");
    std::fs::copy(root().join("Cargo.toml"), scratch.0.join("Cargo.toml")).unwrap();
    new(&scratch, "added_by_a_test", "").shows(0, &[]);
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["run", "-q", "--bin", "added_by_a_test"])
        .current_dir(&scratch.0);
    assert_eq!(
        run(cargo.env_remove("CARGO_TARGET_DIR"), "1 2")
            .shows(0, &[])
            .stdout,
        "0\n"
    );
}
