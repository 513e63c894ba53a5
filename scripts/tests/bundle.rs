//! What a submission must be. `OLD_RUSTC` names a judge's old compiler to use instead of `rustc`.

use crate::support::{is_installed, judge, problems, read, run, Scratch};
use std::process::Command;

fn submission(problem: &str) -> String {
    judge(&["bundle", problem]).shows(0, &[]).stdout
}

fn modules(submission: &str) -> Vec<&str> {
    let opened = submission
        .lines()
        .filter_map(|line| line.strip_prefix("    pub mod "));
    opened.map(|rest| rest.trim_end_matches(" {")).collect()
}

#[test]
fn submissions_build_without_warnings_in_every_edition() {
    let (rustc, editions) = match std::env::var("OLD_RUSTC") {
        Ok(rustc) => (rustc, &["2015", "2018", "2021"][..]),
        Err(_) => ("rustc".to_string(), &["2015", "2018", "2021", "2024"][..]),
    };
    let scratch = Scratch::new("editions");
    for problem in problems() {
        let mut text = submission(&problem);
        assert!(text.is_ascii(), "{problem} is not ASCII");
        assert!(!text.contains("thread::"), "{problem} starts a thread");
        if read(format!("problems/{problem}.rs")).contains("\n// Local driver") {
            // The judge's own code comes before and after, and clashes with any copy of it.
            text = format!("pub struct Solution;\n{text}\npub fn judges_own() {{}}\n");
        }
        for edition in editions {
            let mut rustc = Command::new(&rustc);
            rustc.args([
                "-",
                "-O",
                "-Dwarnings",
                "--emit=metadata",
                if text.contains("fn main") {
                    "--crate-type=bin"
                } else {
                    "--crate-type=lib"
                },
                "--edition",
                edition,
            ]);
            let built = run(rustc.current_dir(&scratch.0), &text);
            assert_eq!(
                built.status,
                Some(0),
                "{problem}, {edition}: {}",
                built.stderr
            );
        }
    }
}

#[test]
fn the_problem_comes_first_then_the_algorithm_then_input_and_output() {
    let bundled = judge(&["bundle", "baekjoon_9663"]).stdout;
    assert!(bundled.starts_with(&read("problems/baekjoon_9663.rs")));
    let order = "bitmask batch avx2 fast symmetry input output";
    assert_eq!(modules(&bundled).join(" "), order);
    assert!(bundled.contains("        // Eightfold symmetry"));
}

#[test]
fn submissions_are_short() {
    for (problem, most) in [
        ("leetcode_52", 55),
        ("programmers_12952", 55),
        ("leetcode_51", 110),
        ("baekjoon_9663_plain", 100),
        ("baekjoon_3344", 115),
        ("cses_1624", 185),
        ("baekjoon_9663", 570),
    ] {
        let lines = submission(problem).lines().count();
        assert!(lines <= most, "{problem} has {lines} lines");
    }
    assert!(!submission("baekjoon_9663_plain").contains("unsafe"));
}

/// An unused item would be a warning in the test of the editions.
#[test]
fn submissions_hold_no_clutter_and_are_laid_out_as_rustfmt_has_it() {
    let has_rustfmt = is_installed("rustfmt");
    for problem in problems() {
        let text = submission(&problem);
        for clutter in ["```", "dead_code", "allow(unused", "driver"] {
            assert!(!text.contains(clutter), "{problem} has {clutter}");
        }
        if has_rustfmt && problem != "spoj_nqueen" {
            assert!(text.lines().all(|line| line.len() <= 100), "{problem}");
            let mut rustfmt = Command::new("rustfmt");
            assert_eq!(run(rustfmt.arg("--edition=2021"), &text).stdout, text);
        }
    }
}

/// The compiler that says what is unused does not see `avx2` on an Arm machine.
#[test]
fn nothing_that_avx2_needs_is_cut_on_another_cpu() {
    let scratch = Scratch::workspace("another cpu");
    let (here, there) = ("target_arch = \"x86_64\"", "target_arch = \"mips64\"");
    for module in ["problems/common/avx2.rs", "problems/common/fast.rs"] {
        scratch.write(module, read(module).replace(here, there));
    }
    let bundled = scratch.judge(&["bundle", "baekjoon_9663"]).stdout;
    assert_eq!(bundled.replace(there, here), submission("baekjoon_9663"));
}

#[test]
fn items_and_imports_are_cut_whole() {
    let scratch = Scratch::new("cuts");
    let module = "\
// The idea.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::{self, Display};

/// Goes.
#[derive(Debug)]
pub struct Unused(HashSet<u8>);

impl Unused {
    pub fn new() -> Self {
        Self(HashSet::new())
    }
}

impl Display for Unused {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        Ok(())
    }
}

/// Stays.
/// ```
/// example();
/// ```
pub fn used() -> HashMap<u8, u8> {
    HashMap::new()
}

pub const TABLE: [u8; 2] = [
    1, // one
    2,
];

pub fn long(
    _: BTreeMap<u8, u8>,
) -> u8 {
    super::b::only_for_long()
}
";
    let solution = "// Limits: 1 s\nfn main() {\n    nqueens::a::used();\n}\n";
    scratch
        .write("problems/common/a.rs", module)
        .write(
            "problems/common/b.rs",
            "pub fn only_for_long() -> u8 {\n    1\n}\n",
        )
        .write("problems/p.rs", solution);
    let library = "
mod nqueens {
    pub mod a {
        // The idea.

        use std::collections::HashMap;

        /// Stays.
        pub fn used() -> HashMap<u8, u8> {
            HashMap::new()
        }
    }
}
";
    assert_eq!(
        scratch.judge(&["bundle", "p"]).stdout,
        format!("{solution}{library}")
    );
}

#[test]
fn a_module_that_cannot_be_cut_or_indented_is_kept_as_it_is() {
    let scratch = Scratch::new("uncut");
    scratch
        .write(
            "problems/p.rs",
            "// Limits: 1 s\nfn main() { print!(\"{}\", nqueens::a::text()) }",
        )
        .write("testdata/p/1.in", "")
        .write("testdata/p/1.out", "a\n\nb");
    for module in [
        "pub fn unused() {} pub fn text() -> &'static str { \"a\\n\\nb\" }",
        "pub fn unused() {}\n\npub fn text() -> &'static str {\n    r#\"a\n\nb\"#\n}",
    ] {
        scratch.write("problems/common/a.rs", module);
        scratch.judge(&["test", "p"]).shows(0, &["1 passed"]);
    }
}

#[test]
fn the_library_is_reached_from_inner_modules() {
    let scratch = Scratch::workspace("inner modules");
    let source = "// Limits: 9 s
mod outer {
    const BRACE: char = '}';
    pub mod inner {
        #![allow(unused)]
        use nqueens::bitmask::Board;
        pub fn count(n: usize) -> u64 { Board::open(n).count() + super::BRACE as u64 - 125 }
    }
}
mod own { use super::nqueens; pub use nqueens::bitmask::count; }
mod short { pub fn n() -> usize { nqueens::input::Input::stdin().number(\"N\", 1..=9) } }
fn main() { println!(\"{}\", outer::inner::count(short::n())); }";
    scratch.write("problems/p.rs", source);
    scratch
        .write("testdata/p/8.in", "8")
        .write("testdata/p/8.out", "92");
    scratch.judge(&["test", "p"]).shows(0, &["1 passed"]);
    let bundled = scratch.judge(&["bundle", "p"]).stdout;
    assert_eq!(bundled.matches("use crate::nqueens;").count(), 2);
    assert!(!bundled.contains("fn forbid"));
}

#[test]
fn a_judge_without_rust_gets_a_note() {
    let bundled = judge(&["bundle", "programmers_12952"]).shows(0, &["pub fn solution"]);
    assert!(bundled
        .stderr
        .contains("scripts/bundle.sh programmers_12952.js"));
    assert_eq!(judge(&["bundle", "baekjoon_9663"]).stderr, "");
    assert_eq!(modules(&bundled.stdout), ["bitmask"]);
}

#[test]
fn a_port_is_printed_as_it_is() {
    for problem in ["baekjoon_9663", "programmers_12952"] {
        for port in [format!("{problem}.js"), format!("{problem}.py")] {
            let text = submission(&port);
            assert_eq!(text, read(format!("problems/{port}")));
            assert!(text.is_ascii() && text.lines().count() <= 50, "{port}");
        }
    }
}

#[test]
fn a_users_file_is_bundled_whatever_its_name() {
    let scratch = Scratch::new("own bundle");
    let text = "impl Solution {\n    pub fn f() -> u64 {\n        nqueens::bitmask::count(4, 0, 0, 0)\n    }\n}\n";
    let bundled = scratch
        .write("leetcode_51.rs", text)
        .judge(&["bundle", "leetcode_51.rs"])
        .stdout;
    assert!(
        bundled.starts_with(text) && bundled.contains("pub fn count") && !bundled.contains("Board")
    );
}

#[test]
fn dropping_the_layout_changes_no_token() {
    let scratch = Scratch::new("layout");
    let source = format!(
        "// Limits: 9 s, 330 bytes of source
fn main() {{
    let (a, b): (i32, Vec<u8>) = (3, vec![b' ']);{}
    let c: Option<&i32> = Some(& &a).copied(); /* gone */
    for text in \"x  // y\".split('\"') {{
        println!(\"{{}} {{}} {{}} {{text}}\", a - -1, a < -1 || a > 2, b[0] as i32 / *c.unwrap()); // gone
    }}
}}", " ".repeat(200));
    scratch
        .write("problems/common/lib.rs", "")
        .write("problems/p.rs", source);
    scratch
        .write("testdata/p/1.in", "")
        .write("testdata/p/1.out", "4 true 10 x  // y");
    scratch.judge(&["test", "p"]).shows(0, &["1 passed"]);
    assert!(!scratch.judge(&["bundle", "p"]).stdout.contains("gone"));
}

#[test]
fn a_submission_carries_only_what_it_needs() {
    assert_eq!(modules(&submission("leetcode_52")), ["bitmask"]);
    assert_eq!(
        modules(&submission("cses_1624")),
        ["bitmask", "input", "grid", "output"]
    );
    assert!(submission("spoj_nqueen").replace('\n', "\r\n").len() <= 10_000);
}

#[test]
fn modules_are_found_however_they_are_imported() {
    let scratch = Scratch::new("imports");
    scratch.write("problems/common/a.rs", "use super::{b::B};\n// super::d\n");
    for module in ["b", "c", "d"] {
        scratch.write(&format!("problems/common/{module}.rs"), "");
    }
    for (code, expected) in [
        ("// nqueens::a", &[][..]),
        ("fn main() { nqueens::c::f(); let d = 1; }", &["c"]),
        (
            "use nqueens::{\n    a::{self, A},\n    c,\n};\nfn d() {}",
            &["b", "a", "c"],
        ),
        ("use nqueens::*;\nfn main() { d::f() }", &["d"]),
    ] {
        scratch.write("problems/p.rs", format!("\u{feff}// Limits: 1 s\r\n{code}"));
        let bundled = scratch.judge(&["bundle", "p"]).shows(0, &[code]);
        assert_eq!(modules(&bundled.stdout), expected, "{code}");
    }
}

#[test]
fn a_source_limit_drops_comments_or_refuses() {
    let scratch = Scratch::new("source limit");
    let bundle = |limit: usize| {
        let header = format!("// Limits: 1 s, {limit} bytes of source");
        let source = format!("{header}\n\n// {}\nfn main() {{}}\n", "x".repeat(100));
        scratch
            .write("problems/common/lib.rs", "")
            .write("problems/p.rs", source);
        scratch.judge(&["bundle", "p"])
    };
    bundle(200).shows(0, &["xxx"]);
    bundle(100).shows(0, &["source\n\nfn main"]);
    bundle(40).refuses("may have 40 bytes");
}

#[test]
fn wrong_calls_list_the_problems() {
    judge(&["bundle"]).refuses("baekjoon_9663");
    judge(&["bundle", "./baekjoon_9663.rs"]).refuses("no file");
    judge(&["bundle", "../Cargo"]).refuses("baekjoon_9663");
    judge(&["bundle", "baekjoon_9663", "programmers_12952"]).refuses("one problem");
}
