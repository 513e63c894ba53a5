//! The lessons' whole programs, judged as a reader would paste them, and what the lessons on
//! construction and on constraints claim.

use crate::guide::blocks;
use crate::support::{can_build, judge, names_in, read, root, run, Scratch};
use crate::{naive, published};
use nqueens::bitmask::Board;
use std::ops::ControlFlow;
use std::process::Command;

const LADDER: &str = "problems/study/ladder";
const LESSON: &str = "problems/study/construction.md";
const PROGRAM: &str = "problems/study/construction.py";
const CONSTRAINTS: &str = "problems/study/constraints.md";

/// An interpreter is slow to start. These are the smallest N, one with no solution, an even one and
/// an odd one. At N = 8, step 1 would pass or fail by the speed of the machine.
const FEW_CASES: [&str; 4] = ["--case=01", "--case=03", "--case=06", "--case=07"];

/// Asserts that a language has each step from `first` to 6, linked from that step of the guide,
/// and that each passes with nothing to change before it is pasted.
fn assert_steps_pass(extension: &str, first: usize) {
    let names = names_in(LADDER, extension);
    assert_eq!(names, names_in(LADDER, "py")[first - 1..]);

    let guide = read("problems/study/README.md");
    let sections = guide.split("\n### Step ").skip(first);
    for (name, section) in names.iter().zip(sections) {
        let file = format!("{name}.{extension}");
        assert!(section.contains(&format!("](ladder/{file})")), "{file}");

        let path = format!("{LADDER}/{file}");
        if can_build(extension) {
            let judged = judge(&[&["test", "9663", &path], &FEW_CASES[..]].concat());
            let said = judged.shows(0, &["4 passed"]).stdout;
            assert!(!said.contains("note:"), "{said}");
        }
    }
}

#[test]
#[ignore = "slow: judges every step; .ci/run runs it"]
fn the_python_steps_pass() {
    assert_steps_pass("py", 1);
}

#[test]
fn the_javascript_steps_pass() {
    assert_steps_pass("js", 2);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn the_cpp_steps_pass() {
    assert_steps_pass("cpp", 3);
}

#[test]
#[ignore = "slow: judges every step; .ci/run runs it"]
fn the_java_steps_pass() {
    assert_steps_pass("java", 3);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn the_construction_passes() {
    if can_build(PROGRAM) {
        // The site gives 21133 a tenth of a second, in which a busy machine may not start Python.
        for problem in ["3344", "21133"] {
            judge(&["test", problem, PROGRAM, "--time-limit=10"]).shows(0, &[]);
        }
    }
}

/// The lists of numbers that a Python expression yields, with the lesson's functions in scope.
fn lists_from(expression: &str) -> Vec<Vec<usize>> {
    let script = format!(
        "from construction import *\nfrom itertools import product\n\
         for numbers in {expression}: print(*numbers)"
    );
    let mut python = Command::new(crate::support::PYTHON);
    python.current_dir(root().join("problems/study"));
    let printed = run(python.args(["-B", "-c", &script]), "").shows(0, &[]);
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    printed.stdout.lines().map(numbers).collect()
}

/// Compares every pair of queens, and numbers no diagonal.
fn is_solution(board: &[usize]) -> bool {
    board.iter().enumerate().all(|(row, &column)| {
        let attacks = |above| naive::attack((above, board[above]), (row, column));
        column < board.len() && !(0..row).any(attacks)
    })
}

#[test]
fn the_staircases_collide_just_when_n_mod_6_is_2_or_3_and_the_fix_solves_that() {
    if !can_build(PROGRAM) {
        return;
    }
    let plain = lists_from("(sum(staircases(n), []) for n in range(1, 301))");
    let fixed = lists_from("map(solution, range(4, 301))");
    assert!(plain.iter().map(Vec::len).eq(1..=300));
    assert!(fixed.iter().map(Vec::len).eq(4..=300));
    for board in &plain {
        let collides = matches!(board.len() % 6, 2 | 3);
        assert_eq!(is_solution(board), !collides, "{board:?}");
    }
    for board in &fixed {
        assert!(is_solution(board), "{board:?}");
        assert_eq!(*board, nqueens::construction::solution(board.len()));
    }
}

#[test]
fn the_fix_leaves_the_remainders_that_the_lesson_names() {
    if !can_build(PROGRAM) {
        return;
    }
    for board in lists_from("(solution(n) for n in range(4, 100) if n % 6 in (2, 3))") {
        let n = board.len();
        for (row, column) in board.iter().enumerate() {
            let (is_upper, remainder) = (row < n / 2, (column + row) % 3);
            match (n % 6, column) {
                (2, _) => assert_eq!(remainder == 1, is_upper, "{board:?}"),
                (_, 0..=2) => assert_eq!(remainder, 1, "{board:?}"),
                _ => assert_eq!(remainder, if is_upper { 0 } else { 2 }, "{board:?}"),
            }
        }
    }
}

#[test]
fn the_check_by_sets_agrees_with_comparing_every_pair() {
    if !can_build(PROGRAM) {
        return;
    }
    // Every list of up to five columns, one past the edge included, after the check's answer.
    let answers = lists_from(
        "([int(is_solution(board)), *board] \
          for n in range(1, 6) for board in product(range(n + 1), repeat=n))",
    );
    assert!(answers.iter().any(|answer| answer[0] == 1));
    for answer in answers {
        assert_eq!(answer[0] == 1, is_solution(&answer[1..]), "{answer:?}");
    }
}

#[test]
fn the_lessons_pictures_are_the_programs_boards() {
    if !can_build(PROGRAM) {
        return;
    }
    for board in lists_from("[solution(6), sum(staircases(8), []), solution(8)]") {
        let mut picture = String::new();
        for (row, &column) in board.iter().enumerate() {
            let mut squares = vec!["."; board.len()];
            squares[column] = "Q";
            picture += &format!("{}{:5}\n", squares.join(" "), column + row);
        }
        assert!(read(LESSON).contains(&picture), "not shown:\n{picture}");
    }
}

#[test]
fn the_lessons_counts_of_nodes_are_true() {
    let lesson = read(LESSON).replace(',', "");
    for n in [8, 20, 30] {
        let mut nodes = 0;
        Board::open(n).walk(|queens, _| {
            nodes += 1;
            if queens.len() == n {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        assert!(lesson.contains(&format!("| {n} | {nodes} |")), "{nodes}");
    }
}

#[test]
fn the_loop_for_pypy_can_take_the_place_of_the_ports_count() {
    let lesson = read(CONSTRAINTS);
    let (_, section) = lesson.split_once("\n### ").unwrap();
    let with_loop = blocks(section, "python")[0].clone() + "def recursive_count(";
    let text = read("problems/cses_1624.py").replace("def count(", &with_loop);
    assert!(text.contains(&with_loop));
    if can_build("py") {
        let arguments = [
            "cses_1624",
            "--case=open",
            "--case=lopsided",
            "--time-limit=10",
        ];
        let scratch = Scratch::new("the loop for pypy");
        let file = scratch.write("loop.py", text).0.join("loop.py");
        let file = [file.to_str().unwrap()];
        judge(&[&["test"], &arguments[..], &file].concat()).shows(0, &["2 passed"]);
    }
}

#[test]
fn the_stored_lists_are_as_long_as_the_lesson_says() {
    let lesson = read(CONSTRAINTS).replace(',', "");
    assert!(lesson.contains(&format!("at most {}.", published::SOLUTIONS[12])));
    assert!(lesson.contains(&format!("only {} solutions", published::SOLUTIONS[8])));
}

/// A search with flags that fills the rows in a fixed order, up to its first solution.
struct RowsInOrder {
    given: Vec<Option<usize>>,
    is_taken: Vec<bool>,
    nodes: u64,
}

impl RowsInOrder {
    fn nodes(input: &str, places_given_first: bool) -> u64 {
        let column = |word: &str| word.parse::<usize>().unwrap().checked_sub(1);
        let given = Vec::from_iter(input.split_whitespace().skip(1).map(column));
        let mut rows = Vec::from_iter(0..given.len());
        if places_given_first {
            rows.sort_by_key(|&row| given[row].is_none());
        }
        let placed = given
            .iter()
            .flatten()
            .filter(|_| places_given_first)
            .count();
        let mut search = Self {
            is_taken: vec![false; 5 * given.len()],
            given,
            nodes: 0,
        };
        search.fill(&rows);
        // What is placed before the search starts makes no node.
        search.nodes - placed as u64
    }

    fn fill(&mut self, rows: &[usize]) -> bool {
        self.nodes += 1;
        let Some((&row, rest)) = rows.split_first() else {
            return true;
        };
        let n = self.given.len();
        for column in self.given[row].map_or(0..n, |column| column..column + 1) {
            let lines = [column, n + column + row, 4 * n + column - row];
            if lines.iter().all(|&line| !self.is_taken[line]) {
                lines.iter().for_each(|&line| self.is_taken[line] = true);
                if self.fill(rest) {
                    return true;
                }
                lines.iter().for_each(|&line| self.is_taken[line] = false);
            }
        }
        false
    }
}

#[test]
fn the_nodes_of_each_way_to_complete_a_board_are_true() {
    let lesson = read(CONSTRAINTS).replace(',', "");
    let inputs = ["20_empty", "20_none_due_to_rising_r1c2_r2c1"]
        .map(|case| read(format!("testdata/baekjoon_30242/{case}.in")));
    let assert_row = |end: &str, nodes: &dyn Fn(&str) -> u64| {
        let row = format!("{end} | {} | {} |", nodes(&inputs[0]), nodes(&inputs[1]));
        assert!(lesson.contains(&row), "{row}");
    };
    assert_row("her row comes", &|input| RowsInOrder::nodes(input, false));
    assert_row("placed first", &|input| RowsInOrder::nodes(input, true));
    if can_build("py") {
        let start = "    if not free:";
        let port = read("problems/baekjoon_30242.py");
        let telling = port.replace(start, &format!("    print('node')\n{start}"));
        assert_row("tightest row first", &|input| {
            let printed = run(
                Command::new(crate::support::PYTHON).args(["-c", &telling]),
                input,
            );
            printed.shows(0, &[]).stdout.matches("node").count() as u64
        });
    }
}
