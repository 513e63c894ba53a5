//! The fixtures, and the parts that every problem must have.

use crate::catalogue::CATALOGUE;
use crate::queens::answer;
use crate::support::{fixtures, judge, problems, read, root};

#[test]
fn every_submission_and_port_passes_its_fixtures() {
    // A busy machine must not fail a test: speed is the benchmark's business.
    let mut arguments = vec!["test", "--time-limit", "120"];
    arguments.extend(CATALOGUE.iter().map(|entry| entry.name));
    let rows = [
        "ok    luogu_p1562/no-O2",
        "baekjoon_9663.py",
        " passed, 0 failed",
    ];
    judge(&arguments).shows(0, &rows);
}

#[test]
fn every_fixture_is_legal_and_agrees_with_the_naive_solver() {
    let mut compared = 0;
    for entry in CATALOGUE {
        let (inputs, format) = (entry.inputs, entry.inputs.format);
        for (path, input) in fixtures(entry.name) {
            let (boards, stored) = (
                format.read_input(&input).unwrap(),
                read(format!("{path}.out")),
            );
            assert!(inputs.is_legal(&boards), "{path} is not legal");
            let written = format.write_input(&boards);
            assert!(
                written.split_whitespace().eq(input.split_whitespace()),
                "{path}"
            );

            // Counting a larger board naively takes too long.
            let is_count =
                stored.lines().last().unwrap().parse::<u32>().is_ok() && !format.takes_any_answer();
            let naive = (!is_count || boards[0].n <= 12).then(|| inputs.solve(&boards));
            match naive.flatten() {
                Some(naive) if format.takes_any_answer() => {
                    assert!(
                        answer::check(format, &boards, &naive, &stored).is_ok(),
                        "{path}"
                    );
                }
                Some(naive) => assert_eq!(stored, naive, "{path}"),
                None => continue,
            }
            compared += 1;
        }
    }
    assert!(compared >= 170, "only {compared} fixtures were compared");
}

#[test]
fn every_problem_has_all_its_parts() {
    let (manifest, page) = (read("Cargo.toml"), read("problems/README.md"));
    let mut missing = Vec::new();
    for name in problems() {
        let file = format!("problems/{name}.rs");
        let entry = format!("name = \"{name}\", path = \"{file}\"");
        for (present, part) in [
            (root().join(&file).is_file(), "its file in problems/"),
            (manifest.contains(&entry), "its bin entry in Cargo.toml"),
            (!fixtures(&name).is_empty(), "its fixtures in testdata/"),
            (
                page.contains(&format!("| [`{name}`]({name}.rs)")),
                "its row in problems/README.md",
            ),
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
