//! Each exercise fails as the guide says, and each solution passes.

use crate::support::{can_build, judge, names_in, read, root, run, Outcome, Scratch};
use std::process::Command;

const FOLDER: &str = "problems/study/exercises";
const SOLUTIONS: &str = "problems/study/exercises/solutions";

/// An interpreter is slow to start. These are the smallest N, an odd one and an even one.
const FEW_CASES: [&str; 3] = ["--case=01", "--case=05", "--case=06"];

/// Edits that cure an exercise, where no solution is the same text without the bug.
const CURES: [(&str, &str, &str); 9] = [
    ("04_renamed.js", "column: i", "column"),
    ("05_all_boards.js", "push(board)", "push([...board])"),
    ("05_all_boards.py", "append(board)", "append(board[:])"),
    ("06_grid.py", "= is_attacked", "+= 1 if is_attacked else -1"),
    ("06_grid.rs", "Vec<bool>", "Vec<i32>"),
    ("06_grid.rs", "vec![false;", "vec![0;"),
    (
        "06_grid.rs",
        "!attacked[row][column]",
        "attacked[row][column] == 0",
    ),
    (
        "06_grid.rs",
        "= is_attacked",
        "+= if is_attacked { 1 } else { -1 }",
    ),
    ("12_shared_rows.py", "* n] * n", "* n for _ in range(n)]"),
];

fn files_in(folder: &str, extension: &str) -> Vec<String> {
    let names = names_in(folder, extension);
    assert!(!names.is_empty(), "no .{extension} in {folder}");
    names
        .iter()
        .map(|name| format!("{name}.{extension}"))
        .collect()
}

fn exercise(file: &str) -> String {
    read(format!("{FOLDER}/{file}"))
}

fn cured(file: &str) -> Option<String> {
    let mut text = None;
    for (_, bug, cure) in CURES.iter().filter(|cure| cure.0 == file) {
        text = Some(text.unwrap_or_else(|| exercise(file)).replace(bug, cure));
    }
    text
}

/// The problem in the command on an exercise's second line.
fn problem_of(file: &str) -> String {
    let text = exercise(file);
    let (_, command) = text
        .lines()
        .nth(1)
        .unwrap()
        .split_once("scripts/test.sh ")
        .expect(file);
    let words: Vec<&str> = command.split(' ').collect();
    assert_eq!(words[1], format!("mine/{file}"));
    words[0].to_string()
}

/// The first failure, in the words of the guide's table.
fn symptom(report: &str) -> String {
    let field = |label: &str| {
        report
            .lines()
            .find_map(|line| Some(line.trim().strip_prefix(label)?.trim()))
    };
    let n = field("input").expect(report);
    match (field("got"), field("expected")) {
        (Some(got), Some(expected)) => format!("N = {n} gives {got}, not {expected}"),
        _ if report.starts_with("runtime error") => format!("N = {n} crashes"),
        _ => format!("N = {n} gives wrong boards"),
    }
}

fn assert_fails_as_the_guide_says(file: &str, judged: Outcome) {
    assert_eq!(
        judged.status,
        Some(1),
        "{file} must fail: solve a copy of it, and restore it with git\n{judged:?}"
    );
    let text = exercise(file);
    if text.contains("todo!") {
        judged.shows(1, &["not yet implemented"]);
    } else if text.contains("todo(") {
        judged.shows(1, &["NotImplementedError"]);
    } else {
        let guide = read("problems/study/README.md");
        let mistake = guide
            .lines()
            .find(|line| line.starts_with('|') && line.contains(file));
        let symptom = symptom(&judged.stdout);
        assert!(mistake.expect(file).contains(&symptom), "{file}: {symptom}");
    }
}

/// Judges the file itself, on the problem that it names.
fn assert_file_fails(file: &str) {
    let (problem, path) = (problem_of(file), format!("{FOLDER}/{file}"));
    assert_fails_as_the_guide_says(file, judge(&["test", &problem, &path, "--fail-fast"]));
}

fn assert_passes(problem: &str, path: &str) {
    judge(&[&["test", problem, path], &FEW_CASES[..]].concat()).shows(0, &[]);
}

#[test]
fn each_is_in_python_and_has_its_row_and_its_hint() {
    let (index, hints) = (exercise("README.md"), exercise("hints.md"));
    for extension in ["py", "rs", "js"] {
        for file in files_in(FOLDER, extension) {
            let (name, _) = file.split_once('.').unwrap();
            assert!(index.contains(&format!("]({file})")), "{file}");
            assert!(hints.contains(&format!("<summary>{name}<")), "{file}");
            assert!(
                root().join(format!("{FOLDER}/{name}.py")).exists(),
                "{file}"
            );
            assert!(
                root().join("testdata").join(problem_of(&file)).exists(),
                "{file}"
            );
        }
    }
    for file in files_in(SOLUTIONS, "rs") {
        assert!(index.contains(&format!("](solutions/{file})")), "{file}");
    }
}

/// The steps of the ladder, which are the other solutions, are judged in `lessons.rs`.
fn assert_exercises_fail_and_cures_pass(extension: &str) {
    if !can_build(extension) {
        return;
    }
    let scratch = Scratch::new(&format!("cured {extension} exercises"));
    for file in files_in(FOLDER, extension) {
        assert_file_fails(&file);
        if let Some(text) = cured(&file) {
            let path = scratch.write(&file, text).0.join(&file);
            assert_passes(&problem_of(&file), path.to_str().unwrap());
        }
    }
}

#[test]
fn the_python_exercises_fail_and_their_cures_pass() {
    assert_exercises_fail_and_cures_pass("py");
}

#[test]
fn the_javascript_exercises_fail_and_their_cures_pass() {
    assert_exercises_fail_and_cures_pass("js");
}

/// Builds all of `texts` with one call of the compiler. The program's argument is the index of the
/// text to run, which reads N and prints the count.
fn build_together(texts: &[String], scratch: &Scratch) {
    const MAIN: &str = "fn main() {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", solution(line.trim().parse().unwrap()));
    }";
    let (mut modules, mut mains) = (String::new(), String::new());
    for (index, text) in texts.iter().enumerate() {
        let main = if text.contains("fn main") { "" } else { MAIN };
        modules += &format!("mod m{index} {{ {text} {main} pub fn run() {{ main() }} }}\n");
        mains += &format!("m{index}::run,");
    }
    let all = format!(
        "{modules} fn main() {{
            std::env::set_var(\"RUST_BACKTRACE\", \"0\");
            let index: usize = std::env::args().nth(1).unwrap().parse().unwrap();
            [{mains}][index]()
        }}"
    );
    scratch.write("all.rs", all);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Cdebug-assertions=off", "all.rs"]);
    run(rustc.current_dir(&scratch.0), "").shows(0, &[]);
}

#[test]
fn the_rust_exercises_fail_and_their_solutions_pass() {
    let files = files_in(FOLDER, "rs");
    let mut texts: Vec<String> = files.iter().map(|file| exercise(file)).collect();
    texts.extend(files.iter().filter_map(|file| cured(file)));
    let solutions = files_in(SOLUTIONS, "rs");
    texts.extend(
        solutions
            .iter()
            .map(|file| read(format!("{SOLUTIONS}/{file}"))),
    );
    let scratch = Scratch::new("rust exercises");
    build_together(&texts, &scratch);

    let program = scratch.0.join("all");
    for index in 0..texts.len() {
        let command = format!("\"{}\" {index}", program.display());
        let judged = judge(&[
            "test",
            "baekjoon_9663",
            "--run",
            &command,
            "--case=0*",
            "--fail-fast",
        ]);
        match files.get(index) {
            Some(file) => assert_fails_as_the_guide_says(file, judged),
            None => drop(judged.shows(0, &[])),
        }
    }
    // The functions share one signature, so one of them shows that it fits the site's.
    assert_passes(
        &problem_of(&files[0]),
        &format!("{SOLUTIONS}/{}", solutions[0]),
    );
}
