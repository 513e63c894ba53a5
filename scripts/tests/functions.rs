//! The drivers, for the judges that call a function.

use crate::support::{can_build, judge, read, Scratch};

/// An extension, and a file for Programmers, LeetCode 52 and LeetCode 51 at once. Each is right
/// for n = 4, lacks its imports, prints, and has a test call. With `STATE` as 1, a call differs
/// from the one before.
#[rustfmt::skip]
const FILES: [(&str, &str); 6] = [
    ("rs", r#"
static CALLS: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new(0);
fn solution(n: i32) -> i32 {
    println!("debug {:?}", HashSet::from([n]));
    n / 2 + STATE * CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 { solution(n) }
    pub fn solve_n_queens(_: i32) -> Vec<Vec<String>> {
        [BOARDS].iter().map(|rows: &[&str; 4]| rows.map(String::from).to_vec()).collect()
    }
}
fn main() { println!("{}", Solution::total_n_queens(8)); }"#),
    ("cpp", r#"
int calls = 0;
int solution(int n) { cout << "debug" << endl; return n / 2 + STATE * calls++; }
class Solution {
public:
    int totalNQueens(int n) { return solution(n); }
    vector<vector<string>> solveNQueens(int n) { return {BRACED}; }
};
int main() { cout << solution(8); }"#),
    ("py", r#"
calls = defaultdict(int)
def solution(n: int) -> int:
    print("debug")
    calls[0] += 1
    return n / 2 + STATE * (calls[0] - 1)
class Solution:
    def totalNQueens(self, n): return solution(n)
    def solveNQueens(self, n: int) -> List[List[str]]: return [BOARDS]
print(Solution().solveNQueens(8))
if __name__ == "__main__":
    exit(1)"#),
    ("js", r#"
const fs = "mine";
let calls = 0;
const solution = (n) => { console.log("debug"); return n / 2 + STATE * calls++; };
var totalNQueens = function (n) { return solution(n); };
var solveNQueens = function (n) { return [BOARDS]; };
console.log(solveNQueens(8)) // no semicolon"#),
    ("ts", r#"
enum Half { Two = 2 }
let calls: number = 0;
export function solution(n: number): number { console.log("debug"); return n / Half.Two + STATE * calls++; }
function totalNQueens(n: number): number { return solution(n); }
function solveNQueens(n: number): string[][] { return [BOARDS]; }
console.log(solveNQueens(8));"#),
    ("java", r#"public class Solution {
    static int calls = 0;
    public int solution(int n) { System.out.println("debug"); return n / 2 + STATE * calls++; }
    public int totalNQueens(int n) { return solution(n); }
    public List<List<String>> solveNQueens(int n) {
        return Arrays.stream(new String[][] {BRACED}).map(Arrays::asList).collect(Collectors.toList());
    }
    public static void main(String[] a) { System.out.println(new Solution().solution(8)); }
}"#),
];

#[test]
fn every_language_is_called_as_its_judge_calls_it() {
    let boards = r#"[".Q..","...Q","Q...","..Q."], ["..Q.","Q...","...Q",".Q.."]"#;
    let braced = boards.replace('[', "{").replace(']', "}");
    let scratch = Scratch::new("functions");
    for (extension, text) in FILES
        .into_iter()
        .filter(|(extension, _)| can_build(extension))
    {
        let text = text.replace("BOARDS", boards).replace("BRACED", &braced);
        let on = |problem, case, state| {
            let (file, text) = (format!("mine.{extension}"), text.replace("STATE", state));
            scratch.judge_file(&file, &text, &[problem, "--case", case, "--time-limit=60"])
        };
        on("leetcode_51", "04", "0").shows(0, &[]);
        on("leetcode_52", "04", "0").shows(0, &[]);
        let wrong = on("leetcode_52", "08", "0").shows(1, &["got         4", "      debug"]);
        assert!(!wrong.stdout.contains("passes alone"));
        on("leetcode_52", "04", "1").shows(1, &["got         3", "hint: this call passes alone"]);
        // Programmers starts a process for each call.
        on("programmers_12952", "04", "1").shows(0, &[]);
    }
}

#[test]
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
fn supplied_names_give_way_to_the_users() {
    let scratch = Scratch::new("clashes");
    let rust = "use std::collections::HashSet;\npub struct Solution;
        impl Solution { pub fn total_n_queens(_: i32) -> i32 { HashSet::from([1, 2]).len() as i32 } }";
    scratch
        .judge_file("a.rs", rust, &["leetcode_52", "--case=04"])
        .shows(0, &[]);
    if can_build("cpp") {
        let text = "#include <vector>\nusing namespace std;\nint count = 2;\nint solution(int) { return count; }";
        scratch
            .judge_file("a.cpp", text, &["programmers_12952", "--case=04"])
            .shows(0, &[]);
    }
}

#[test]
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
    outcome.shows(1, &["wrong answer", "lacks its last newline"]);
}

#[test]
fn a_program_of_the_wrong_kind_gets_a_hint() {
    let scratch = Scratch::new("wrong kind");
    judge(&["test", "leetcode_52", "--run", "true", "--case=04"]).shows(1, &["pass the file"]);
    let outcome = scratch.judge_file("a.rs", "fn main() {}", &["leetcode_52"]);
    outcome.shows(1, &["compile error", "calls total_n_queens", "--run"]);
    scratch
        .judge_file("a.c", "", &["leetcode_52"])
        .refuses("no driver for C");
    scratch
        .judge_file("a.py", "", &["codewars_mandatory_queen"])
        .refuses("no driver for Python");
}

#[test]
#[rustfmt::skip]
fn a_slip_is_told_in_the_users_terms() {
    let scratch = Scratch::new("slips");
    for (file, problem, text, shown) in [
        ("a.rs", "leetcode_52", "impl Solution {\nfn total_n_queens(n: i32) -> i32 { n }", "a.rs (past its end)"),
        ("a.js", "programmers_12952", "// my solution\nfunction solve(n) {}", "calls solution, which is not there"),
        ("a.js", "programmers_12952", "function solution(n) { return NaN; }", "got         NaN"),
        ("a.py", "programmers_12952", "def solution(n): print(2)", "got         None"),
        ("a.py", "leetcode_52", "def totalNQueens(n): return 2", "calls totalNQueens of Solution"),
        ("a.py", "baekjoon_9663", "def solution(n): return 2", "must read stdin"),
        ("a.py", "programmers_12952", "a = []\ndef solution(n): a.append(n); return 2 * len(a)\nprint(solution(4))", "test call"),
        ("a.java", "leetcode_52", "class Solution { int totalNQueens(int n) { return x; } }", "\n    class Solution {"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &[problem, "--case=04"]).shows(1, &[shown]);
        }
    }
}
