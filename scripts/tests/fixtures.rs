//! The fixtures, and the parts that every problem must have.

use crate::support::{judge, names_in, problems, read, root};

#[test]
fn every_submission_passes_its_fixtures() {
    // A busy machine must not fail a test: speed is the benchmark's business.
    judge(&["test", "--time-limit", "60"]).shows(0, &[" passed, 0 failed"]);
}

#[test]
fn every_problem_has_all_its_parts() {
    let (manifest, catalogue) = (read("Cargo.toml"), read("problems/README.md"));
    let mut names = problems();
    names.extend(names_in("testdata", ""));
    for (text, before) in [(&manifest, "path = \"problems/"), (&catalogue, "`](")] {
        let files = text
            .split(before)
            .skip(1)
            .filter_map(|rest| rest.split_once(".rs"));
        let plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
        names.extend(files.map(|(name, _)| name).filter(plain).map(String::from));
    }
    names.sort();
    names.dedup();

    let mut missing = Vec::new();
    for name in names {
        let file = format!("problems/{name}.rs");
        let entry = format!("name = \"{name}\", path = \"{file}\"");
        let has_cases = !names_in(
            &format!("testdata/{}", name.trim_end_matches("_plain")),
            "in",
        )
        .is_empty();
        let has_row = catalogue.contains(&format!("| [`{name}`]({name}.rs)"));
        for (present, part) in [
            (root().join(&file).is_file(), "its file in problems/"),
            (manifest.contains(&entry), "its bin entry in Cargo.toml"),
            (has_cases, "its fixtures in testdata/"),
            (has_row, "its row in problems/README.md"),
        ] {
            missing.extend((!present).then(|| format!("{name} lacks {part}")));
        }
    }
    assert!(missing.is_empty(), "\n{}", missing.join("\n"));
}

#[test]
fn every_header_has_the_same_fields() {
    for problem in problems() {
        let source = read(format!("problems/{problem}.rs"));
        let header = source.lines().map_while(|line| line.strip_prefix("// "));
        let labels = header.filter(|line| !line.starts_with(' '));
        let labels: Vec<&str> = labels.filter_map(|line| line.split(':').next()).collect();
        let fields = ["Title", "Link", "Input", "Output", "Limits", "Idea", "Cost"];
        assert_eq!(labels, fields, "the header of {problem}");
    }
}
