//! The docs against the code: excerpts, printed output, numbers, mistakes and links.

use crate::ladder::{Work, STEPS};
use crate::study::study;
use crate::support::{names_in, read, root, run, Scratch};
use crate::{naive, published};
use std::process::Command;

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
    for excerpt in blocks("rust") {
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

/// Asserts that the guide's row for `mistake` names the first N at which `wrong` fails, and how.
fn assert_exposed(mistake: &str, wrong: impl Fn(usize) -> Option<u64>) {
    let n = (1..=8)
        .find(|&n| wrong(n) != Some(published::SOLUTIONS[n]))
        .expect("a failure");
    let symptom = match wrong(n) {
        Some(count) => format!("| N = {n} gives {count}, not {}", published::SOLUTIONS[n]),
        None => format!("| N = {n} crashes"),
    };
    let guide = read(GUIDE);
    let row = guide
        .lines()
        .find(|row| row.starts_with(&format!("| {mistake}")));
    assert!(
        row.expect(mistake).contains(&symptom),
        "{mistake}: {symptom}"
    );
}

#[test]
#[rustfmt::skip]
fn mistakes_in_the_ladder_show_as_the_guide_says() {
    let scratch = Scratch::new("guide");
    for (mistake, file, right, wrong) in [
        ("No pop", "step2_stack", "visited.pop();", ""),
        ("A pop outside", "step2_stack", "visited.pop();", "} { visited.pop();"),
        ("Numbering a diagonal", "step4_flags", "= n - 1 + column - row", "= column - row"),
        ("Numbering it", "step4_flags", "= n - 1 + column - row", "= column.abs_diff(row)"),
        ("Doubling the middle", "step6_mirror", "{ 1 } else", "{ 2 } else"),
        ("Leaving out the middle", "step6_mirror", "n.div_ceil(2)", "n / 2"),
    ] {
        let step = read(format!("problems/study/ladder/{file}.rs")).replace(right, wrong);
        let program = format!(
            "mod step {{\n{} }} mod bitmask {{\n{} }}
            #[derive(Default)] pub struct Work {{ tried: u64, nodes: u64 }}
            impl Work {{ fn tally(&self, _: &bitmask::Board) {{}} }}
            fn main() {{
                let n = std::env::args().nth(1).unwrap().parse().unwrap();
                print!(\"{{}}\", step::solve(n, &mut Work::default()));
            }}",
            step.replace("nqueens::", "crate::"),
            read("problems/common/bitmask.rs"),
        );
        let mut rustc = Command::new("rustc");
        rustc.args(["-", "-O", "--crate-name=wrong"]).current_dir(&scratch.0);
        run(&mut rustc, program).shows(0, &[]);
        assert_exposed(mistake, |n| {
            run(Command::new(scratch.0.join("wrong")).arg(n.to_string()), "").stdout.parse().ok()
        });
    }
}

#[test]
fn a_grid_of_booleans_fails_as_the_guide_says() {
    fn search(n: usize, row: usize, attacked: &mut [bool]) -> u64 {
        let mut solutions = u64::from(row == n);
        for column in (0..n).filter(|_| row < n) {
            let mark = |attacked: &mut [bool], mark: bool| {
                let squares = (row + 1) * n..n * n;
                let hit = squares.filter(|s| naive::attack((row, column), (s / n, s % n)));
                hit.for_each(|square| attacked[square] = mark);
            };
            if !attacked[row * n + column] {
                mark(attacked, true);
                solutions += search(n, row + 1, attacked);
                mark(attacked, false);
            }
        }
        solutions
    }
    assert_exposed("Marking attacked", |n| {
        Some(search(n, 0, &mut vec![false; n * n]))
    });
}

#[test]
fn links_between_pages_lead_somewhere() {
    for folder in [
        ".",
        "problems",
        "problems/common",
        "problems/study",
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
