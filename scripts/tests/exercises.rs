//! Each exercise fails as the guide says, and its solution passes.

use crate::support::{can_build, judge, read, root};

const FOLDER: &str = "problems/study/exercises";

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

#[test]
fn each_fails_as_the_guide_says_and_its_solution_passes() {
    let (guide, index) = (
        read("problems/study/README.md"),
        read(format!("{FOLDER}/README.md")),
    );
    let hints = read(format!("{FOLDER}/hints.md"));
    let rows: Vec<&str> = index
        .lines()
        .filter(|line| line.starts_with("| [`"))
        .collect();
    assert_eq!(
        rows.len(),
        root()
            .join(FOLDER)
            .join("solutions")
            .read_dir()
            .unwrap()
            .count()
    );
    for row in rows {
        let cells: Vec<&str> = row.split('`').collect();
        let (file, problem) = (cells[1], cells[3]);
        let text = read(format!("{FOLDER}/{file}"));
        assert!(
            text.contains(&format!("scripts/test.sh {problem} mine/{file}"))
                && hints.contains(file)
        );
        if !can_build(file) {
            continue;
        }
        let on = |path: String| judge(&["test", problem, &path, "--fail-fast", "--time-limit=60"]);
        on(format!("{FOLDER}/solutions/{file}")).shows(0, &[]);
        let failed = on(format!("{FOLDER}/{file}"));
        assert_eq!(
            failed.status,
            Some(1),
            "{file} must fail: solve a copy of it, and restore it with git"
        );
        if text.contains("todo!") {
            failed.shows(1, &["not yet implemented"]);
        } else {
            let mistake = guide
                .lines()
                .find(|line| line.starts_with('|') && line.contains(file));
            let symptom = symptom(&failed.stdout);
            assert!(mistake.expect(file).contains(&symptom), "{file}: {symptom}");
        }
    }
}
