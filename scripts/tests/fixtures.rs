//! The fixtures, and the parts that every problem must have.

use crate::catalogue::CATALOGUE;
use crate::queens::{answer, board::Board, inputs::Inputs};
use crate::support::{can_build, fixtures, judge, names_in, problems, read, root, run};
use std::process::Command;

pub struct Case {
    pub name: String,
    pub input: String,
    pub boards: Vec<Board>,
    pub expected: String,
}

pub fn inputs_of(problem: &str) -> Inputs {
    let entry = CATALOGUE.iter().find(|entry| entry.name == problem);
    entry.expect(problem).inputs
}

fn cases(problem: &str) -> Vec<Case> {
    let case = |(path, input): (String, String)| Case {
        name: path.rsplit('/').next().unwrap().to_string(),
        boards: inputs_of(problem).format.read_input(&input).unwrap(),
        expected: read(path + ".out"),
        input,
    };
    fixtures(problem).into_iter().map(case).collect()
}

fn extreme_names(problem: &str) -> Vec<String> {
    let path = root().join(format!("testdata/{problem}/extreme.txt"));
    let list = std::fs::read_to_string(path).unwrap_or_default();
    let names = list.lines().filter(|line| !line.starts_with('#'));
    names.map(String::from).collect()
}

/// The cases that a user's program meets without asking for more.
pub fn ordinary_cases(problem: &str) -> Vec<Case> {
    let (mut cases, extreme) = (cases(problem), extreme_names(problem));
    cases.retain(|case| !extreme.contains(&case.name));
    cases
}

pub fn accepts(problem: &str, boards: &[Board], expected: &str, got: &str) -> bool {
    match inputs_of(problem).format {
        format if format.takes_any_answer() => answer::check(format, boards, expected, got).is_ok(),
        _ => got == expected,
    }
}

#[test]
#[ignore = "slow: runs every submission; .ci/run runs it"]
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
    let mut beyond = Vec::new();
    for problem in problems().iter().filter(|name| !name.ends_with("_plain")) {
        let (inputs, extreme) = (inputs_of(problem), extreme_names(problem));
        for Case {
            name,
            input,
            boards,
            expected,
        } in cases(problem)
        {
            assert!(inputs.is_legal(&boards), "{problem} {name} is not legal");
            let written = inputs.format.write_input(&boards);
            let is_same = written.split_whitespace().eq(input.split_whitespace());
            assert!(is_same, "{problem} {name}");

            // An extreme case, or a count in the tens of thousands, takes too long.
            let count = expected.lines().last().unwrap().parse().unwrap_or(0);
            let is_quick = !extreme.contains(&name) && (count < 20_000 || boards[0].n > 14);
            let naive = is_quick.then(|| inputs.solve(&boards)).flatten();
            let right = naive.as_ref().unwrap_or(&expected);
            assert!(
                accepts(problem, &boards, right, &expected),
                "{problem} {name}"
            );
            if naive.is_none() && !extreme.contains(&name) {
                beyond.push(format!("{problem} {name}"));
            }
        }
    }
    let published = [
        "baekjoon_9663 13",
        "baekjoon_9663 14",
        "luogu_p1219 13",
        "luogu_p1562 13_open",
        "luogu_p1562 14_nearly_open",
        "luogu_p1562 14_open",
    ];
    assert_eq!(beyond, published);
}

#[test]
fn each_extreme_case_exists_and_an_ordinary_one_is_as_large() {
    for problem in problems() {
        let (all, ordinary) = (cases(&problem), ordinary_cases(&problem));
        assert_eq!(
            all.len(),
            ordinary.len() + extreme_names(&problem).len(),
            "{problem}"
        );
        let largest = |cases: Vec<Case>| {
            cases
                .into_iter()
                .flat_map(|case| case.boards)
                .map(|board| board.n)
                .max()
        };
        assert_eq!(largest(ordinary), largest(all), "{problem}");
    }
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

/// The file names of a problem's ports.
fn ports(problem: &str) -> Vec<String> {
    let has_port = |extension: &&str| names_in("problems", extension).contains(&problem.into());
    let extensions = ["py", "js", "cpp", "java"].into_iter().filter(has_port);
    extensions.map(|end| format!("{problem}.{end}")).collect()
}

#[test]
fn every_port_is_ascii_and_in_its_problems_row() {
    let page = read("problems/README.md");
    for problem in problems() {
        let start = format!("| [`{problem}`]");
        let row = page.lines().find(|line| line.starts_with(&start));
        for port in ports(&problem) {
            assert!(read(format!("problems/{port}")).is_ascii(), "{port}");
            assert!(row.expect(&port).contains(&format!("]({port})")), "{port}");
        }
    }
}

#[test]
fn the_python_ports_take_untidy_input_and_refuse_bad_input() {
    if !can_build("py") {
        return;
    }
    let open_board = "........\n".repeat(8);
    let odd_square = open_board.replacen('.', "Q", 1);
    for (problem, input, output, bad) in [
        ("kattis_queens", "2\n0 0\n1 1", "INCORRECT\n", "2 0 0 1 2"),
        ("baekjoon_9663", "4", "2\n", "15"),
        ("cses_1624", &open_board, "92\n", &odd_square),
        ("kattis_holeynqueensbatman", "4 1\n0 1\n0 0", "1\n", "4 1 0"),
        ("baekjoon_30242", "4\n2 0 0 0", "2 4 1 3\n", "4 2 0 0 x"),
        // The site sends no given queens that attack, but they must not pass for a solution.
        ("baekjoon_30242", "4\n1 2 3 4", "-1\n", "21"),
    ] {
        let port = root().join(format!("problems/{problem}.py"));
        let on = |input: &str| run(Command::new(crate::support::PYTHON).arg(&port), input);
        let untidy = format!("\u{feff}\n{input} end").replace('\n', " \r\n\r\n\t");
        assert_eq!(on(&untidy).shows(0, &[]).stdout, output, "{problem}");
        on(bad).refuses("expected ");
        // Its first 20 digits alone would be a legal N.
        on(&format!("{:0>20}0{}", &input[..1], &input[1..])).refuses("expected ");
    }
}

#[test]
fn every_header_has_the_same_fields() {
    let files = |problem: &String| [ports(problem), vec![format!("{problem}.rs")]].concat();
    for file in problems().iter().flat_map(files) {
        let source = read(format!("problems/{file}"));
        let comment = if file.ends_with(".py") { "# " } else { "// " };
        let header = source.lines().map_while(|line| line.strip_prefix(comment));
        let labels = header.filter(|line| !line.starts_with(' '));
        let labels: Vec<&str> = labels.filter_map(|line| line.split(':').next()).collect();
        let fields = ["Title", "Link", "Input", "Output", "Limits", "Idea", "Cost"];
        assert_eq!(labels, fields, "the header of {file}");
    }
}
