//! Each exercise and each other usual mistake fails as the guide says, and each cure passes.

use crate::mistakes::UP_TO_7;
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
        (Some(got), Some(expected)) => format!("N = {n}: expected {expected}, got {got}"),
        _ if report.starts_with("runtime error") => format!("N = {n}: runtime error"),
        _ => format!("N = {n}: wrong boards"),
    }
}

/// Asserts that the row of the usual mistakes that holds `words` tells of the judge's `report` on
/// `file`. Its first cell is the counts, or may start with the symptom, and what it quotes is in the report.
fn assert_row_tells(words: &str, file: &str, report: &str) {
    let guide = read("problems/study/README.md");
    let (_, mistakes) = guide.split_once("\n## The usual mistakes\n").unwrap();
    let row = mistakes.lines().find(|line| line.contains(words));
    let cells = Vec::from_iter(row.expect(words).split('|').map(str::trim));
    let (shown, languages) = (cells[1], cells[2]);
    if shown.starts_with(char::is_numeric) {
        return assert!(
            report.contains(&format!("Your program counts {shown} for")),
            "{report}"
        );
    }

    let quotes = Vec::from_iter(shown.split('`').skip(1).step_by(2));
    for quote in &quotes {
        assert!(report.contains(quote), "no {quote:?} in:\n{report}");
    }
    if shown.starts_with("N = ") || quotes.is_empty() {
        assert_eq!(
            shown.split(", `").next().unwrap(),
            symptom(report),
            "{file}"
        );
    }
    let language = match file.rsplit('.').next().unwrap() {
        "py" => "Python",
        "js" => "JavaScript",
        "cpp" => "C++",
        "java" => "Java",
        _ => "Rust",
    };
    let mut named = languages.split(", ");
    assert!(
        named.any(|name| name == language || name == "Any"),
        "{file}"
    );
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
        assert_row_tells(file, file, &judged.stdout);
    }
}

/// The judge needs seven cases to show the counts of a mistake that it names.
fn cases_for(file: &str) -> &'static [&'static str] {
    let guide = read("problems/study/README.md");
    let row = guide.lines().find(|line| line.contains(file));
    match row.is_some_and(|row| row[2..].starts_with(char::is_numeric)) {
        true => &UP_TO_7,
        false => &["--case=0*", "--fail-fast"],
    }
}

/// Judges the file itself, on the problem that it names.
fn assert_file_fails(file: &str) {
    let (problem, path) = (problem_of(file), format!("{FOLDER}/{file}"));
    assert_fails_as_the_guide_says(
        file,
        judge(&[&["test", &problem, &path], cases_for(file)].concat()),
    );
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
#[ignore = "slow: starts many programs; .ci/run runs it"]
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
        let cases = files
            .get(index)
            .map_or(&["--case=0*"][..], |file| cases_for(file));
        let judged = judge(&[&["test", "baekjoon_9663", "--run", &command], cases].concat());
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

/// A usual mistake that has no exercise: one edit to a right program.
struct Mistake {
    /// Words that only its row of the guide has.
    row: &'static str,
    problem: &'static str,
    program: String,
    right: &'static str,
    wrong: &'static str,
    /// Those that the wrong program is run on.
    cases: &'static str,
}

fn mistake(row: &'static str, program: String, [right, wrong]: [&'static str; 2]) -> Mistake {
    Mistake {
        row,
        problem: "baekjoon_9663",
        program,
        right,
        wrong,
        cases: "0*",
    }
}

fn edited(mut text: String, edits: &[[&str; 2]]) -> String {
    for [old, new] in edits {
        assert!(text.contains(old), "no {old:?} in:\n{text}");
        text = text.replace(old, new);
    }
    text
}

/// A file of the ladder, rewritten in the style that invites a mistake.
fn step(file: &str, edits: &[[&str; 2]]) -> String {
    edited(read(format!("problems/study/ladder/{file}")), edits)
}

fn assert_mistakes_fail_as_the_guide_says(extension: &str, mistakes: &[Mistake]) {
    if !can_build(extension) {
        return;
    }
    let scratch = Scratch::new(&format!("{extension} mistakes"));
    let file = format!("mine.{extension}");
    let path = scratch.0.join(&file);
    for mistake in mistakes {
        let on = |text: &str, cases: &str| {
            scratch.write(&file, text);
            let (problem, path) = (mistake.problem, path.to_str().unwrap());
            judge(&["test", problem, path, "--fail-fast", "--case", cases])
        };
        on(&mistake.program, "05").shows(0, &[]);
        let wrong = edited(mistake.program.clone(), &[[mistake.right, mistake.wrong]]);
        let judged = on(&wrong, mistake.cases).shows(1, &[]);
        assert_row_tells(mistake.row, &file, &judged.stdout);
    }
}

/// Step 5 as one who tries each square writes it, and that writer's mistake.
const EACH_SQUARE: [[&str; 2]; 2] = [
    ["& ~(columns", ", taken = (columns"],
    ["solutions +=", "if ((taken & square) == 0) solutions +="],
];
const NO_BRACKETS: [&str; 2] = ["(taken & square) == 0", "taken & square == 0"];

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn the_other_javascript_mistakes_fail_as_the_guide_says() {
    let (own_rows, one_row) = (
        "Array.from({ length: n }, () => Array(n).fill(0))",
        "Array(n).fill(Array(n).fill(0))",
    );
    let grid = format!("const grid = {own_rows}, answer");
    let with_grid = [
        ["const answer", &grid],
        [
            "board[above] === column || Math.abs(board[above] - column) === row - above",
            "grid[above].some((has, c) => has && [0, row - above].includes(Math.abs(c - column)))",
        ],
        [
            "search(row + 1);",
            "grid[row][column] = 1; search(row + 1); grid[row][column] = 0;",
        ],
    ];
    let scan = |edits| step("step3_board.js", edits);
    let masks = step("step5_bitmasks.js", &EACH_SQUARE);
    let lists = "const solveNQueens = (n, queens = []) => queens.length == n
        ? [queens.map((queen) => queens.map((_, c) => c == queen ? 'Q' : '.').join(\"\"))]
        : [...Array(n).keys()].filter((c) => queens.every((q, r) => q != c && Math.abs(q - c) != queens.length - r))
            .flatMap((c) => solveNQueens(n, [...queens, c]));".to_string();
    let mistakes = [
        mistake("as a string", scan(&[]), ["Number(input)", "input.trim()"]),
        mistake("without `let`", scan(&[]), ["(let column", "(column"]),
        mistake(one_row, scan(&with_grid), [own_rows, one_row]),
        mistake(NO_BRACKETS[1], masks, NO_BRACKETS),
        Mistake {
            problem: "51",
            ..mistake("puts commas", lists, ["join(\"\")", "join()"])
        },
    ];
    assert_mistakes_fail_as_the_guide_says("js", &mistakes);
}

#[test]
#[ignore = "slow: judges each mistake; .ci/run runs it"]
fn the_other_python_mistakes_fail_as_the_guide_says() {
    let function = read("problems/programmers_12952.py");
    let with_counter = function.clone()
        + "total = 0\nclass Solution:\n  def totalNQueens(self, n):\n    \
           global total; total = 0; total += solution(n); return total\n";
    let on = |problem, mistake| Mistake { problem, ..mistake };
    let prints = ["return count_below(0, 0, 0)", "print(count_below(0, 0, 0))"];
    let flags = || step("step4_flags.py", &[]);
    let late_check = [
        " or leftward[left]:\n                continue\n",
        ":\n                continue\n            columns[column] = True\n            if leftward[left]:\n                continue\n",
    ];
    let (no_reset, no_global) = (["total = 0; ", ""], ["global total; total = 0; ", ""]);
    let mistakes = [
        mistake("its prompt", flags(), ["input()", "input(\"N: \")"]),
        mistake("`continue` between", flags(), late_check),
        on("12952", mistake("prints the count", function, prints)),
        on("52", mistake("last call's", with_counter.clone(), no_reset)),
        on("52", mistake("`nonlocal`", with_counter, no_global)),
    ];
    assert_mistakes_fail_as_the_guide_says("py", &mistakes);
}

#[test]
#[ignore = "slow: builds each mistake, also with the sanitizers; .ci/run runs it"]
fn the_cpp_mistakes_fail_as_the_guide_says() {
    let flags = |edits| step("step4_flags.cpp", edits);
    let with_arrays = [
        [
            "std::vector<char> columns, rightward, leftward;",
            "bool columns[14] = {}, rightward[27] = {}, leftward[27] = {}, rest[27] = {};",
        ],
        [
            ": columns(n), rightward(2 * n - 1), leftward(2 * n - 1)",
            "",
        ],
    ];
    let masks = step("step5_bitmasks.cpp", &EACH_SQUARE);
    let with_total = "#include <iostream>
        void search(int all, int down, int right, int left, int& total) {
            total += down == all;
            for (int bit = 1; bit <= all; bit *= 2)
                if (!(bit & (down | right | left))) search(all, down | bit, (right | bit) * 2, (left | bit) / 2, total);
        }
        int main() { int n, total = 0; std::cin >> n; search((1 << n) - 1, 0, 0, 0, total); std::cout << total; }".to_string();
    let mistakes = [
        mistake(NO_BRACKETS[1], masks, NO_BRACKETS),
        mistake(
            "as long as a row",
            flags(&with_arrays),
            ["ward[27]", "ward[14]"],
        ),
        mistake("by value", with_total, ["int& total", "int total"]),
        mistake("not `void`", flags(&[]), ["return solutions;", ""]),
    ];
    assert_mistakes_fail_as_the_guide_says("cpp", &mistakes);
}

#[test]
#[ignore = "slow: builds each mistake; .ci/run runs it"]
fn the_java_mistakes_fail_as_the_guide_says() {
    const WITH_GRID: &str = r#"import java.util.*;
        class Solution {
            List<List<String>> answer = new ArrayList<>();
            List<String> rows = new ArrayList<>();
            int[][] grid;
            public int totalNQueens(int n) { return solveNQueens(n).size(); }
            public List<List<String>> solveNQueens(int n) {
                grid = new int[n][n];
                search(n, 0);
                return answer;
            }
            void search(int n, int row) {
                if (row == n) answer.add(new ArrayList<>(rows));
                for (int column = 0; row < n && column < n; column++) {
                    int attackers = 0;
                    for (int r = 0; r < row; r++)
                        for (int c = 0; c < n; c++)
                            if (c == column || Math.abs(c - column) == row - r)
                                attackers += grid[r][c];
                    if (attackers > 0) continue;
                    grid[row][column] = 1;
                    char[] line = new char[n];
                    Arrays.fill(line, '.');
                    line[column] = 'Q';
                    rows.add(new String(line));
                    search(n, row + 1);
                    rows.remove(row);
                    grid[row][column] = 0;
                }
            }
        }"#;
    let on = |problem, row, edit| Mistake {
        problem,
        ..mistake(row, WITH_GRID.into(), edit)
    };
    let one_row = ["[n][n];", "[n][]; Arrays.fill(grid, new int[n]);"];
    let copies = ["row + 1, board,", "row + 1, board.clone(),"];
    let flags = || step("step4_flags.java", &[]);
    let mistakes = [
        on("52", "Arrays.fill(grid", one_row),
        on("51", "holds zeros", ["Arrays.fill(line, '.');", ""]),
        on("51", "then empties", ["new ArrayList<>(rows)", "rows"]),
        mistake("goes negative", flags(), ["n - 1 + column", "column"]),
        mistake("`package`", flags(), ["class Main", "class Queens"]),
        mistake("`package`", flags(), ["import", "package queens; import"]),
        Mistake {
            cases: "14",
            ..mistake("garbage", step("step3_board.java", &[]), copies)
        },
    ];
    assert_mistakes_fail_as_the_guide_says("java", &mistakes);
}
