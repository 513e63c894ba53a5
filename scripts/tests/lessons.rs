//! The lessons' whole programs, judged as a reader would paste them, and what the lesson on
//! construction claims.

use crate::naive;
use crate::support::{can_build, judge, names_in, read, root, run};
use nqueens::bitmask::Board;
use std::ops::ControlFlow;
use std::process::Command;

const LADDER: &str = "problems/study/ladder";
const LESSON: &str = "problems/study/construction.md";
const PROGRAM: &str = "problems/study/construction.py";

/// An interpreter is slow to start. These are the smallest N, one with no solution, an odd one and
/// an even one.
const FEW_CASES: [&str; 4] = ["--case=01", "--case=03", "--case=07", "--case=08"];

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
        let command = format!("scripts/test.sh 9663 {path}");
        assert!(read(&path).contains(&command), "{file}");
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
fn the_cpp_steps_pass() {
    assert_steps_pass("cpp", 3);
}

#[test]
#[ignore = "slow: judges every step; .ci/run runs it"]
fn the_java_steps_pass() {
    assert_steps_pass("java", 3);
}

#[test]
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
    let mut python = Command::new("python3");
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
fn the_staircases_collide_just_when_n_mod_6_is_2_or_3_and_the_mend_cures_that() {
    if !can_build(PROGRAM) {
        return;
    }
    let plain = lists_from("(sum(staircases(n), []) for n in range(1, 301))");
    let mended = lists_from("map(solution, range(4, 301))");
    assert!(plain.iter().map(Vec::len).eq(1..=300));
    assert!(mended.iter().map(Vec::len).eq(4..=300));
    for board in &plain {
        let collides = matches!(board.len() % 6, 2 | 3);
        assert_eq!(is_solution(board), !collides, "{board:?}");
    }
    for board in &mended {
        assert!(is_solution(board), "{board:?}");
        assert_eq!(*board, nqueens::construction::solution(board.len()));
    }
}

#[test]
fn the_mend_leaves_the_remainders_that_the_lesson_names() {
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
