//! The docs against the code: excerpts, printed output, numbers and links.

use crate::ladder::{Work, STEPS};
use crate::published;
use crate::study::study;
use crate::support::{names_in, read, root};

const GUIDE: &str = "problems/study/README.md";

fn blocks(language: &str) -> Vec<String> {
    let guide = read(GUIDE);
    let fenced = guide.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(&format!("{language}\n")));
    let blocks: Vec<String> = blocks.map(String::from).collect();
    assert!(!blocks.is_empty());
    blocks
}

fn work_of(step: usize, n: usize) -> (u64, Work) {
    let mut work = Work::default();
    (STEPS[step - 1].1(n, &mut work), work)
}

#[test]
fn code_excerpts_are_in_the_source() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let mut source = String::new();
    for folder in ["problems/common", "problems/study/ladder"] {
        for name in names_in(folder, "rs") {
            source += &unindented(&read(format!("{folder}/{name}.rs")));
        }
    }
    source += &unindented(&read("problems/baekjoon_9663.py"));
    for excerpt in [blocks("rust"), blocks("python")].concat() {
        assert!(
            source.contains(&unindented(&excerpt)),
            "out of date:\n{excerpt}"
        );
    }
}

#[test]
fn printed_output_and_numbers_are_true() {
    // For N = 14, steps 2 to 4 try every square below each unfinished node of step 5.
    let nodes = work_of(5, 14).1.nodes;
    let ordered: u64 = (57..=64).product();
    let mut known = vec![nodes, 14 * (nodes - published::SOLUTIONS[14])];
    known.extend([ordered, ordered / 40320, 8u64.pow(8), 14u64.pow(14)]);
    known.extend([1, 2].map(|step| work_of(step, 8).1.nodes));

    for block in blocks("text") {
        let Some((command, shown)) = block
            .strip_prefix("$ study ")
            .and_then(|b| b.split_once('\n'))
        else {
            continue;
        };
        let Some(n) = command.strip_prefix("compare ") else {
            assert_eq!(study(command).stdout, shown);
            continue;
        };
        assert_eq!(shown.lines().count(), 1 + STEPS.len());
        for (step, row) in shown.lines().enumerate().skip(1) {
            if !row.ends_with("skipped") {
                let (solutions, work) = work_of(step, n.parse().unwrap());
                let counts = [solutions, work.tried, work.nodes];
                let expected =
                    format!("{} {counts:?} ", STEPS[step - 1].0).replace(['[', ',', ']'], "");
                let row = row
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
                    .replace(',', "");
                assert!(row.starts_with(&expected), "{row} should be {expected}");
                known.extend(counts);
            }
        }
    }

    let guide = read(GUIDE);
    for word in guide.split(|c: char| !c.is_ascii_digit() && c != ',') {
        if word.trim_matches(',').contains(',') {
            assert!(
                known.contains(&word.replace(',', "").parse().unwrap()),
                "what is {word}?"
            );
        }
    }
    let (pruned, whole) = (work_of(2, 4).1.nodes, work_of(1, 4).1.nodes);
    assert!(guide.contains(&format!(
        "{pruned} nodes, where the tree without pruning has {whole}."
    )));
}

#[test]
fn links_between_pages_lead_somewhere() {
    for folder in [
        ".",
        "problems",
        "problems/common",
        "problems/study",
        "problems/study/exercises",
        "scripts",
    ] {
        let page = read(format!("{folder}/README.md"));
        let links = page
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = root().join(folder).join(file);
            assert!(file.exists(), "{folder}/README.md: {link}");
            if !anchor.is_empty() {
                let heading = format!("# {}\n", anchor.replace('-', " "));
                assert!(
                    read(file).to_lowercase().contains(&heading),
                    "{folder}: {link}"
                );
            }
        }
    }
}
