//! The text that is judged is the one that will be pasted, unchanged.

use crate::support::{can_build, judge, Scratch};

#[rustfmt::skip]
const FILES: [(&str, &str, &str, i32, &[&str]); 12] = [
    ("ide_project.java", "9663", "8", 1, &["line 1: remove `package study.week3;`", "line 3: rename the class Queens to Main"]),
    ("own_main.cpp", "52", "8", 1, &["compile error", "hint: line 6: remove your `main`"]),
    ("own_struct.rs", "52", "8", 1, &["compile error", "hint: line 1: remove `struct Solution`"]),
    ("broken_test.rs", "9663", "8", 1, &["compile error", "broken_test.rs:8:"]),
    ("wrong_type.ts", "52", "8", 1, &["compile error", "not assignable", "hint: line 2: "]),
    ("exported.js", "12952", "8", 1, &["compile error", "hint: line 1: remove `export`"]),
    ("member_index.cpp", "52", "8", 1, &["runtime error", "index -1", "member_index.cpp, line 8: "]),
    ("no_return.cpp", "52", "8", 1, &["compile error", "can end without returning a value"]),
    ("pragma.cpp", "P1219", "6", 1, &["compile error", "hint: line 1: "]),
    ("leetgo.py", "52", "8", 0, &[]),
    ("lodash.js", "52", "8", 2, &["lodash.js, your program needs lodash. It is not on this computer, but LeetCode may have it"]),
    ("first_call.py", "52", "1", 1, &["runtime error", "input       4 (we call your function with this n first", "first_call.py, line 3: "]),
];

fn get_their_sites_verdicts(extensions: &[&str]) {
    for (file, problem, case, status, texts) in FILES {
        if extensions.iter().any(|end| file.ends_with(end)) && can_build(file) {
            let path = format!("scripts/tests/cases/pasted/{file}");
            let said = judge(&["test", problem, &path, "--case", case]).shows(status, texts);
            assert!(!said.stdout.contains("global"), "{said:?}");
        }
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn cpp_is_judged_as_pasted() {
    get_their_sites_verdicts(&[".cpp"]);
}

#[test]
fn node_is_judged_as_pasted() {
    get_their_sites_verdicts(&[".js", ".ts"]);
}

#[test]
fn the_other_languages_are_judged_as_pasted() {
    get_their_sites_verdicts(&[".rs", ".py", ".java"]);
}

#[test]
#[rustfmt::skip]
fn each_refusal_names_its_line() {
    let scratch = Scratch::new("refusals");
    for (file, problem, text, hint) in [
        ("a.rs", "52", "impl Solution { pub fn total_n_queens(n: i32) -> i32 { n } }\nfn main() {}", "remove your `main`"),
        ("a.c", "12952", "int solution(int n) { return n; } /* no\n * main() */ \nint main(void) {}", "line 3: remove your `main`"),
        ("a.java", "9663", "\nclass Boj { public static void main(String[] a) {} }", "line 2: rename the class Boj to Main"),
        ("a.java", "12952", "class Solution { int solution(int n) { return n; } }\npublic class Main {}", "line 2: remove `public`"),
        ("a.c", "P1219", "#define FAST _Pragma(\"GCC optimize(2)\")\nFAST\nint main() {}", "line 2: remove that"),
        ("a.c", "P1219", "#include <stdio.h>\n__attribute__((noinline, optimize(\"O3\"))) int main() {}", "line 2: remove that"),
    ] {
        if can_build(file) {
            scratch.judge_file(file, text, &[problem]).shows(1, &["compile error", hint]);
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a GCC as new as the sites'")]
fn cpp_for_a_site_with_clang_gives_no_values_to_an_array_of_variable_length() {
    if can_build("cpp") {
        let scratch = Scratch::new("variable length");
        let on = |arrays: &str| {
            let text = format!("int solution(int n) {{\n{arrays}; return 2; }}");
            scratch.judge_file("a.cpp", &text, &["12952", "--case=4"])
        };
        on("bool a[n], b[9] = {false}").shows(0, &[]);
        on("bool a[9], b[2 * n] = {false}").shows(1, &["a.cpp:2:", "may not be initialized"]);
    }
}

#[test]
fn rust_is_bundled_only_where_it_must_be() {
    let scratch = Scratch::new("bundled or not");
    scratch.write("other.rs", "");
    let main = "fn main() { println!(\"92\") }\n";
    for (more, is_bundled) in [
        ("// nqueens::bitmask, mod other;", false),
        ("#[cfg(test)]\nmod tests {}", false),
        ("mod other;", true),
        ("use nqueens::bitmask;", true),
        ("// Local driver\nnot Rust", true),
    ] {
        let said = scratch.judge_file("a.rs", &format!("{main}{more}"), &["9663", "--case=8"]);
        let said = said.shows(0, &[]).stdout;
        assert_eq!(said.contains("judge bundle a.rs\n"), is_bundled, "{more}");
    }
}
