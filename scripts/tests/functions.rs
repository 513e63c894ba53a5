//! The drivers, for the sites that call a function.

use crate::support::{can_build, judge, read, Scratch};

/// An extension, the imports that only LeetCode supplies, and a file for Programmers, LeetCode 52
/// and LeetCode 51 at once. Each prints, has a test call where the site takes one, and is right for n = 4, wrong for 8, and
/// right for 5 only if no call with 4 came before.
#[rustfmt::skip]
const FILES: [(&str, &str, &str); 7] = [
    ("rs", "struct Solution;", r#"
static FOURS: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
fn solution(n: i32) -> i32 {
    println!("debug");
    let fours = FOURS.fetch_add((n == 4) as i32, std::sync::atomic::Ordering::Relaxed);
    if n == 5 { 10 + fours } else { n / 2 }
}
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 { crate::solution(n) }
    pub fn solve_n_queens(_: i32) -> Vec<Vec<String>> {
        [BOARDS].iter().map(|rows: &[&str; 4]| rows.map(String::from).to_vec()).collect()
    }
}"#),
    ("c", "#include <stdio.h>", r#"
int fours = 0;
int solution(int n) { fputs("debug\n", stdout); fours += n == 4; return n == 5 ? 10 + fours : n / 2; }
int totalNQueens(int n) { return solution(n); }
char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    static char *rows[2][4] = {BRACED}, **boards[] = {rows[0], rows[1]};
    static int sizes[] = {4, 4};
    *returnSize = 2, *returnColumnSizes = sizes;
    return boards;
}"#),
    ("cpp", "#include <iostream>\n#include <vector>\nusing namespace std;", r#"
int fours = 0;
int solution(int n) { cout << "debug" << endl; fours += n == 4; return n == 5 ? 10 + fours : n / 2; }
class Solution {
public:
    int totalNQueens(int n) { return solution(n); }
    vector<vector<string>> solveNQueens(int n) { return {BRACED}; }
};"#),
    ("py", "from collections import *\nfrom typing import *", r#"
calls = defaultdict(int)
def solution(n: int) -> int:
    print("debug")
    calls[n] += 1
    return 10 + calls[4] if n == 5 else n / 2
class Solution:
    def totalNQueens(self, n): return solution(n)
    def solveNQueens(self, n: int) -> List[List[str]]: return [BOARDS]
print(Solution().solveNQueens(8))
if __name__ == "__main__":
    exit(1)"#),
    ("js", "", r#"
const fs = "mine", JSON = null;
let fours = 0;
const solution = (n) => { console.log("debug"); fours += n == 4; return n == 5 ? 10 + fours : n / 2; };
var totalNQueens = function (n) { return solution(n); };
var solveNQueens = function (n) { return [BOARDS]; };
console.log(solveNQueens(8)) // no semicolon"#),
    ("ts", "", r#"
enum Half { Two = 2 }
let fours: number = 0;
function solution(n: number): number { console.log("debug"); fours += +(n == 4); return n == 5 ? 10 + fours : n / Half.Two; }
function totalNQueens(n: number): number { return solution(n); }
function solveNQueens(n: number): string[][] { return [BOARDS]; }
console.log(solveNQueens(8));"#),
    ("java", "import java.util.*; import java.util.stream.*;", r#"public class Solution {
    static int fours = 0;
    public int solution(int n) { System.out.println("debug"); fours += n == 4 ? 1 : 0; return n == 5 ? 10 + fours : n / 2; }
    public int totalNQueens(int n) { return solution(n); }
    public List<List<String>> solveNQueens(int n) {
        return Arrays.stream(new String[][] {BRACED}).map(Arrays::asList).collect(Collectors.toList());
    }
    public static void main(String[] a) { System.out.println(new Solution().solution(8)); }
}"#),
];

fn is_called_as_its_site_calls_it(extensions: &[&str]) {
    let boards = r#"[".Q..","...Q","Q...","..Q."], ["..Q.","Q...","...Q",".Q.."]"#;
    let braced = boards.replace('[', "{").replace(']', "}");
    let scratch = Scratch::new(&format!("functions in {}", extensions[0]));
    for (extension, imports, text) in FILES {
        if !extensions.contains(&extension) || !can_build(extension) {
            continue;
        }
        let (file, text) = (
            format!("mine.{extension}"),
            text.replace("BOARDS", boards).replace("BRACED", &braced),
        );
        scratch
            .judge_file(&file, &text, &["51", "--case=04", "--time-limit=60"])
            .shows(0, &[]);
        let told = [
            "got         11",
            "hint: Your function is right when it is called once",
            "got         4",
            "      debug",
            "1 passed, 2 failed",
        ];
        let counted = scratch.judge_file(
            &file,
            &text,
            &[
                "52",
                "--case=04",
                "--case=05",
                "--case=08",
                "--time-limit=60",
            ],
        );
        let counted = counted.shows(1, &told).stdout;
        assert_eq!(
            counted.matches("when it is called once").count(),
            1,
            "{counted}"
        );
        // Programmers supplies nothing, and starts a process for each call.
        let whole = format!("{imports}\n{text}");
        scratch
            .judge_file(&file, &whole, &["12952", "--case=04", "--case=05"])
            .shows(0, &[]);
        if !imports.is_empty() {
            scratch
                .judge_file(&file, &text, &["12952", "--case=04"])
                .shows(1, &[" error: mine."]);
        }
    }
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn c_and_cpp_are_called_as_their_sites_call_them() {
    is_called_as_its_site_calls_it(&["c", "cpp"]);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn node_is_called_as_its_sites_call_it() {
    is_called_as_its_site_calls_it(&["js", "ts"]);
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn the_other_languages_are_called_as_their_sites_call_them() {
    is_called_as_its_site_calls_it(&["rs", "py", "java"]);
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn a_crash_in_a_function_names_the_users_line() {
    let scratch = Scratch::new("function crashes");
    for (file, text) in [
        (
            "a.rs",
            "fn solution(n: i32) -> i32 {\nvec![1][n as usize] }",
        ),
        (
            "a.cpp",
            "int solution(int n) {\nint* volatile p = 0; return *p; }",
        ),
        ("a.py", "def solution(n):\n    return n // 0"),
        ("a.js", "function solution(n) {\nreturn i; }"),
        (
            "a.ts",
            "function solution(n: number): number {\nthrow new Error(); }",
        ),
        (
            "a.java",
            "class Solution { int solution(int n) {\nreturn n / 0; } }",
        ),
    ] {
        if can_build(file) {
            let outcome = scratch.judge_file(file, text, &["programmers_12952", "--case=04"]);
            outcome.shows(1, &["runtime error", &format!("{file}, line 2: ")]);
        }
    }
}

#[test]
#[rustfmt::skip]
fn what_is_printed_before_any_call_is_not_what_is_returned() {
    let scratch = Scratch::new("never called");
    for (file, text) in [
        ("a.cpp", "#include <cstdio>\n#include <cstdlib>\nint early = (puts(\"2\"), exit(0), 0);\nint solution(int n) { return 0; }"),
        ("a.js", "console.log(2); process.exit();\nfunction solution(n) { return 0; }"),
        ("a.py", "print(2); exit()\ndef solution(n): return 0"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &["12952", "--case=4"]).shows(1, &["wrong answer", "printed:"]);
        }
    }
}

#[test]
fn supplied_names_give_way_to_the_users() {
    let scratch = Scratch::new("clashes");
    if can_build("cpp") {
        let text = "#include <vector>\nusing namespace std;\nint count = 2;\nint solution(int) { return count; }";
        scratch
            .judge_file("a.cpp", text, &["programmers_12952", "--case=04"])
            .shows(0, &[]);
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn what_is_pasted_passes_as_a_users_file() {
    let scratch = Scratch::new("pasted functions");
    for problem in ["codewars_mandatory_queen", "leetcode_51"] {
        for text in [
            judge(&["bundle", problem]).stdout,
            read(format!("problems/{problem}.rs")),
        ] {
            scratch
                .judge_file("a.rs", &text, &[problem, "--time-limit=60"])
                .shows(0, &[]);
        }
    }
    let unfinished = "pub fn solve_n_queens(_: usize, _: (usize, usize)) -> Option<String> { Some(\"Q\".into()) }";
    let outcome = scratch.judge_file(
        "a.rs",
        unfinished,
        &["codewars_mandatory_queen", "--case=0001*"],
    );
    outcome.shows(1, &["wrong answer", "without its last newline"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs sh")]
fn a_program_of_the_wrong_kind_gets_a_hint() {
    let scratch = Scratch::new("wrong kind");
    judge(&["test", "leetcode_52", "--run", "true", "--case=04"])
        .shows(1, &["give your file instead"]);
    let outcome = scratch.judge_file("a.rs", "fn solve() {}", &["leetcode_52"]);
    outcome.shows(
        1,
        &[
            "compile error",
            "calls total_n_queens of Solution, but your file does not have it",
        ],
    );
    scratch
        .judge_file("a.py", "", &["codewars_mandatory_queen"])
        .refuses("cannot do that in Python");
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn a_slip_is_told_in_the_users_terms() {
    let scratch = Scratch::new("slips");
    for (file, problem, text, shown) in [
        ("a.rs", "leetcode_52", "impl Solution {\nfn total_n_queens(n: i32) -> i32 { n }", "a.rs:2:"),
        ("a.js", "leetcode_52", "function totalNQueens(n) {", "a.js (past its end)"),
        ("a.js", "programmers_12952", "// my solution\nfunction solve(n) {}", "calls solution, but your file does not have it"),
        ("a.js", "programmers_12952", "function solution(n) { return NaN; }", "got         NaN"),
        ("a.py", "programmers_12952", "def solution(n): print(2)", "got         None"),
        ("a.py", "programmers_12952", "def solution(n): print(2)", "Return the answer instead"),
        ("a.js", "programmers_12952", "function solution(n) { console.log(2) }", "Return the answer instead"),
        ("a.c", "programmers_12952", "void solution(int n) {}", "Return the answer instead"),
        ("a.c", "programmers_12952", "int solve(int n) { return 2; }", "calls solution, but your file does not have it"),
        ("a.cpp", "programmers_12952", "int solution(int n) {\nif (n > 0) {\nreturn 2;\n}", "Look for a missing `}`"),
        ("a.cpp", "leetcode_52", "class Solution {\npublic: int totalNQueens(int n) {\nreturn 2;\n};", "Look for a missing `}`"),
        ("a.cpp", "programmers_12952", "int solution(int n, int m) { return 2; }", "Keep the parameters and types"),
        ("a.py", "programmers_12952", "def solution(n):\n    print 2", "This is Python 2"),
        ("a.py", "baekjoon_9663", "n = int(open('input.txt').read())", "Read from stdin"),
        ("a.c", "baekjoon_9663", "void main() { exit(3); }", "Declare `int main`"),
        ("a.rs", "leetcode_52", "use super::Solution;\nimpl Solution { pub fn total_n_queens(n: i32) -> i32 { n } }", "Remove the line that imports it"),
        ("a.py", "baekjoon_9663", "n = raw_input()", "This is Python 2"),
        ("a.py", "programmers_12952", "def solution(n):\n    c = 0\n    def go(): c += 1\n    go()", "`nonlocal NAME`"),
        ("a.py", "programmers_12952", "def solution(n):\n    c = 0\n    def go():\n        global c\n        c += 1\n    go()", "use `nonlocal`"),
        ("a.py", "leetcode_52", "def totalNQueens(n): return 2", "calls totalNQueens of Solution"),
        ("a.py", "baekjoon_9663", "def solution(n): return 2", "must read stdin"),
        ("a.py", "programmers_12952", "a = []\ndef solution(n): a.append(n); return 2 * len(a)\nprint(solution(4))", "calls the function itself"),
        ("a.java", "leetcode_52", "class Solution { int totalNQueens(int n) { return x; } }", "location: class Solution\n    class Solution {"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &[problem, "--fail-fast", if problem.starts_with("atcoder") { "--case=*" } else { "--case=04" }]).shows(1, &[shown]);
        }
    }
}
