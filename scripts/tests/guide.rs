//! The docs against the code: excerpts, printed output, numbers and links.

use crate::ladder::{Work, STEPS};
use crate::language_table::Language;
use crate::published;
use crate::study::study;
use crate::support::{names_in, read, root};

const LADDER: &str = "problems/study/ladder";

/// Both pages of the guide.
fn guide() -> String {
    read("problems/study/README.md") + &read("problems/study/further.md")
}

pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(&format!("{language}\n")));
    let blocks: Vec<String> = blocks.map(String::from).collect();
    assert!(!blocks.is_empty(), "no {language} in:\n{page}");
    blocks
}

fn assert_excerpts_are_in(source: &str, page: &str, language: &str) {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    for excerpt in blocks(page, language) {
        assert!(
            unindented(source).contains(&unindented(&excerpt)),
            "out of date:\n{excerpt}"
        );
    }
}

fn work_of(step: usize, n: usize) -> (u64, Work) {
    let mut work = Work::default();
    (STEPS[step - 1].1(n, &mut work), work)
}

#[test]
fn each_of_the_first_six_steps_is_shown_from_its_python_file_and_links_to_its_rust() {
    let page = read("problems/study/README.md");
    let steps: Vec<&str> = page.split("\n### Step ").skip(1).collect();
    let names = names_in(LADDER, "py");
    assert_eq!((steps.len(), names.len()), (6, 6));
    for (step, name) in steps.iter().zip(names) {
        assert_excerpts_are_in(&read(format!("{LADDER}/{name}.py")), step, "python");
        assert!(step.contains(&format!("](ladder/{name}.rs)")), "{name}");
    }
}

#[test]
fn the_second_page_is_shown_from_the_source() {
    let mut source = String::new();
    for folder in ["problems", "problems/common", LADDER] {
        for name in names_in(folder, "rs") {
            source += &read(format!("{folder}/{name}.rs"));
        }
    }
    assert_excerpts_are_in(&source, &read("problems/study/further.md"), "rust");
}

#[test]
fn the_lesson_on_construction_is_shown_from_its_program() {
    let source = read("problems/study/construction.py");
    assert_excerpts_are_in(&source, &read("problems/study/construction.md"), "python");
}

/// The judge links to these headings. The code under a lesser heading is run in `lessons.rs`.
#[test]
fn each_section_of_the_lesson_on_constraints_is_shown_from_its_port() {
    let page = read("problems/study/constraints.md");
    for (heading, port) in [
        ("Forbidden squares", "cses_1624"),
        ("Filtering a stored list", "kattis_holeynqueensbatman"),
        ("Given queens", "baekjoon_30242"),
        ("The tightest row first", "baekjoon_30242"),
    ] {
        let (_, rest) = page
            .split_once(&format!("\n## {heading}\n"))
            .expect(heading);
        let section = rest.split("\n##").next().unwrap();
        assert_excerpts_are_in(&read(format!("problems/{port}.py")), section, "python");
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

    let guide = guide();
    for block in blocks(&guide, "text") {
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
fn the_judge_has_the_guides_times_for_each_language() {
    let guide = read("problems/study/README.md");
    let (_, table) = guide
        .split_once("| Step | CPython | PyPy | JavaScript | Java | C++ | Rust |")
        .unwrap();
    for (column, name) in ["python", "pypy", "js", "java", "c++", "rust"]
        .into_iter()
        .enumerate()
    {
        let seconds = |row: &str| match row.split('|').nth(2 + column).unwrap().trim() {
            "" => f64::INFINITY,
            cell => cell.trim_start_matches("about ").parse().unwrap(),
        };
        let shown = Vec::from_iter(table.lines().skip(2).take(5).map(seconds));
        assert_eq!(
            shown,
            Language::named(name).unwrap().ladder_seconds,
            "{name}"
        );
    }
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
        words.trim().to_lowercase().replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn links_between_pages_lead_somewhere() {
    for page in [
        "README.md",
        "problems/README.md",
        "problems/common/README.md",
        "problems/study/README.md",
        "problems/study/further.md",
        "problems/study/construction.md",
        "problems/study/constraints.md",
        "problems/study/exercises/README.md",
        "scripts/README.md",
        "problems/study/quickstart.ko.md",
        "scripts/CHANGELOG.md",
        "scripts/reference.md",
        "scripts/sites.md",
        "scripts/judge/README.md",
        "testdata/README.md",
    ] {
        let text = read(page);
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = match file {
                "" => root().join(page),
                _ => root().join(page).parent().unwrap().join(file),
            };
            assert!(file.exists(), "{page}: {link}");
            if !anchor.is_empty() {
                assert!(
                    anchors(&read(file)).contains(&anchor.into()),
                    "{page}: {link}"
                );
            }
        }
    }
}
