//! The bundler: a bundle does what its source does.

use crate::support::{judge, Scratch};

fn modules(submission: &str) -> Vec<&str> {
    let opened = submission
        .lines()
        .filter_map(|line| line.strip_prefix("    pub mod "));
    opened.map(|rest| rest.trim_end_matches(" {")).collect()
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
