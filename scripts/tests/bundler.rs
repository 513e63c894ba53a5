//! The bundler: a bundle does what its source does.
//!
//! Compiling is what takes time here, so one program holds many variants of a kind.

use crate::support::{judge, read, run, Outcome, Scratch};
use crate::{layout, tokens, Random};
use std::process::Command;

/// The library of a test that does not need the real one.
const SMALL: &str = "pub fn one() -> u32 {\n    1\n}\n\npub fn idle() {}\n";

fn modules(submission: &str) -> Vec<&str> {
    let opened = submission
        .lines()
        .filter_map(|line| line.strip_prefix("    pub mod "));
    opened.map(|rest| rest.trim_end_matches(" {")).collect()
}

/// A workspace with these modules, and a problem `p` to judge a file by.
/// Its `lib.rs` lists them all, unless it is one of them.
fn workspace(name: &str, library: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new(name);
    let list = |(module, _): &(&str, &str)| format!("pub mod {module};\n");
    let lib: String = library.iter().map(list).collect();
    scratch.write("problems/common/lib.rs", lib);
    for (module, text) in library {
        scratch.write(&format!("problems/common/{module}.rs"), text);
    }
    scratch.write("problems/p.rs", "// Limits: 60 s\nfn main() {}");
    scratch
}

/// What `text` prints, when it is built with no other file in reach.
#[track_caller]
fn output(scratch: &Scratch, text: &str) -> String {
    scratch.write("alone/main.rs", text);
    let (folder, mut rustc) = (scratch.0.join("alone"), Command::new("rustc"));
    rustc.args(["--edition=2021", "main.rs"]);
    run(rustc.current_dir(&folder), "").shows(0, &[]);
    run(&mut Command::new(folder.join("main")), "").stdout
}

/// Asserts that `main.rs` prints `expected`, when it is pasted and when it is judged.
/// Returns what is pasted.
#[track_caller]
fn prints(scratch: &Scratch, expected: &str) -> String {
    let bundled = scratch.judge(&["bundle", "main.rs"]).shows(0, &[]);
    assert_eq!(bundled.stderr, "");
    assert_eq!(output(scratch, &bundled.stdout).trim_end(), expected);
    scratch
        .write("testdata/p/1.in", "")
        .write("testdata/p/1.out", expected);
    scratch
        .judge(&["test", "main.rs", "p"])
        .shows(0, &["1 passed"]);
    bundled.stdout
}

#[track_caller]
fn fails_with(bundled: Outcome, error: &str) {
    let bundled = bundled.shows(1, &["fn "]);
    assert_eq!(bundled.stderr.lines().count(), 1, "{bundled:?}");
    assert!(
        bundled.stderr.contains(error),
        "no {error:?} in {bundled:?}"
    );
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn the_programs_that_once_came_out_broken_work() {
    let scratch = Scratch::workspace("once broken");
    let case = |file: &str| read(format!("scripts/tests/cases/bundles/{file}.rs"));
    scratch
        .write("problems/p.rs", "// Limits: 60 s\nfn main() {}")
        .write("helper.rs", case("sibling/helper"));
    for (main, mine, expected) in [
        ("alias", None, "92"),
        ("mod_prefix", None, "92"),
        ("debug_only", None, "8"),
        ("unit_test", None, "92"),
        ("sibling/main", None, "92"),
        ("cut_main", Some("cut_mine"), "92"),
        ("macro_main", Some("macro_mine"), "92"),
    ] {
        if let Some(mine) = mine {
            let lib = read("problems/common/lib.rs") + "pub mod mine;\n";
            scratch
                .write("problems/common/lib.rs", lib)
                .write("problems/common/mine.rs", case(mine));
        }
        let text = prints(scratch.write("main.rs", case(main)), expected);
        for idle in ["fn unused", "mod symmetry", "mod tests"] {
            assert!(!text.contains(idle), "{main} has {idle}");
        }
    }
}

#[test]
fn only_the_unused_is_cut_whatever_the_layout() {
    let module = r##"
use std::{fmt::{self, Write as _}, collections::{BTreeMap as Map, HashSet}};
pub struct Out(pub String); pub fn gone_1(_: HashSet<u8>) -> char {
'}' } impl Drop for Out { fn drop(&mut self) { println!("{}", self.0) } }
pub trait Marker { fn mark(&self) -> u8 { 2 } fn idle(&self) -> u8; }
impl Marker for Out { fn idle(&self) -> u8 { for_idle() } }
fn for_idle() -> u8 { 0 }
pub trait Empty { fn empty(&self) -> u8 { 3 } }
impl Empty for Out {
}
pub struct Size<const N: usize>;
pub const fn gone_2() -> Size<{ 1 + 1 }> { Size } // about gone_2
pub const GONE_3: u8 = if true { 1 } else { 2 };
#[derive(
    Clone,
)]
/** About gone_4. */ pub(crate) struct Gone4<T>(T) where T: Copy;
impl<T: Copy> fmt::Debug for Gone4<T> { fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result { Ok(()) } }
pub mod inner { pub struct Out; impl Out { pub fn gone_5() {} } }
macro_rules! make { ($name:ident) => { pub fn $name() -> u8 { for_made() } } }
make!(made);
fn for_made() -> u8 { 0 }
pub struct Tag;
pub fn text(_: Option<Tag>) -> String {
    let mut text = r#"é
/// ```
  }"#.to_string();
    write!(text, "{}", Map::<u8, u8>::new().len()).unwrap();
    text
}
pub fn only_imported() {}
"##;
    let main = r#"#![allow(warnings)]
use nqueens::a::{self, only_imported, Empty, Marker};
fn main() {
    let out = a::Out(a::text(None));
    print!("{}{}", out.mark(), out.empty());
}"#;
    let scratch = workspace("any layout", &[("a", module)]);
    let text = prints(scratch.write("main.rs", main), "23é\n/// ```\n  }0");
    assert!(!text.to_lowercase().contains("gone"), "{text}");
    assert!(!text.contains("HashSet"), "{text}");
}

#[test]
fn what_another_build_needs_is_not_cut() {
    let module = r#"
#[allow(unused_imports)]
use std::mem;
use std::fmt::Write;
pub fn in_debug() -> u8 { below_debug() }
fn below_debug() -> u8 { 1 }
pub fn in_release() -> u8 { 2 }
pub fn for_feature() {}
fn for_mips(_: &mut String) {}
pub fn gone() {}
pub fn portable() {
    #[cfg(target_arch = "mips")]
    { let mut text = String::new(); text.write_char('a'); for_mips(&mut text); }
}"#;
    let main = r#"use nqueens::a;
#[cfg(debug_assertions)]
macro_rules! pick { ($debug:expr, $release:expr) => { $debug } }
#[cfg(not(debug_assertions))]
macro_rules! pick { ($debug:expr, $release:expr) => { $release } }
fn main() {
    a::portable();
    println!("{}", pick!(a::in_debug(), a::in_release()));
}"#;
    let scratch = workspace("other builds", &[("a", module)]);
    let bundle = |main: &str| scratch.write("main.rs", main).judge(&["bundle", "main.rs"]);
    let text = bundle(main)
        .shows(0, &["fn in_release", "fn for_mips", "fmt::Write"])
        .stdout;
    assert!(!text.contains("gone") && !text.contains("for_feature"));
    assert_eq!(output(&scratch, &text), "1\n");

    let main = "fn main() {\n#[cfg(feature = \"local\")]\nnqueens::a::for_feature();\n}";
    assert!(!bundle(main)
        .shows(0, &["fn for_feature"])
        .stdout
        .contains("gone"));
}

#[test]
fn the_library_is_found_under_any_name_and_from_any_module() {
    let library = ["a", "b", "c", "d", "e", "f", "idle"].map(|name| (name, SMALL));
    let scratch = workspace("any name", &library);
    let main = "use nqueens;
use {nqueens as nq, std::convert::identity};
macro_rules! one { () => { nqueens::a::one() } }
mod by_macro { pub fn n() -> u32 { one!() } }
mod by_alias { use nqueens as other; pub fn n() -> u32 { other::b::one() } }
mod by_glob { use nqueens::*; pub fn n() -> u32 { c::one() } }
mod by_self { use nqueens::{self, d}; pub fn n() -> u32 { d::one() } }
mod global { pub fn n() -> u32 { return ::nqueens::e::one(); } }
fn main() {
    let idle = by_macro::n() + by_alias::n() + by_glob::n() + by_self::n() + global::n();
    println!(\"{}\", identity(idle) + nq :: f :: one());
}";
    let text = prints(scratch.write("main.rs", main), "6");
    assert_eq!(modules(&text), ["a", "b", "c", "d", "e", "f"]);
    assert!(!text.contains("fn idle"));
}

#[test]
fn a_text_that_needs_nothing_comes_out_as_it_is() {
    let scratch = workspace("as it is", &[("a", SMALL)]);
    let own = "// nqueens::a\nmod inner {\n    pub fn nqueens<T>(nqueens: u8) -> bool {\n        nqueens as u32 != 0\n    }\n}
const TEXT: &str = \"\n// Local driver\nmod gone; nqueens::a\";\nfn main() {\n    inner::nqueens::<u8>(1);\n}\n";
    let bundle = |text: &str| {
        let bundled = scratch.write("main.rs", text).judge(&["bundle", "main.rs"]);
        bundled.shows(0, &[]).stdout
    };
    assert_eq!(bundle(own), own);
    let bundled = bundle("fn main() {\n    nqueens::a::one();\n}\n");
    assert_eq!(bundle(&bundled), bundled);
    assert!(modules(&bundle("use nqueens::*;\nfn main() {}")).is_empty());
}

#[test]
fn the_library_may_be_any_crate() {
    let lib = "//! Docs.
#[macro_use]
mod twice;
pub mod base;
mod extension;
pub mod folder;
pub mod show;
pub mod broken;
#[cfg(test)]
mod tests;
pub use base::{Number, one as first};
pub fn at_the_root() -> u32 { base::one() }";
    let base = "pub struct Number(pub u32);\npub(in crate::base) fn own() -> u32 { 1 }\npub fn one() -> u32 { own() }";
    let extension = "impl crate::Number { pub fn double(&self) -> u32 { twice!(self.0) } }
impl Drop for super::base::Number { fn drop(&mut self) { println!(\"dropped\") } }";
    let show = "pub fn show(n: u32) { print!(\"{n} \") }
/// Shows.
#[macro_export]
macro_rules! show { ($n:expr) => { $crate::show::show($crate::plus!($n)) }; }
#[macro_export]
macro_rules! plus { ($n:expr) => { $n + $crate::first() }; }
#[macro_export]
macro_rules! gone { () => {}; }";
    let library = [
        ("lib", lib),
        ("twice", "macro_rules! twice { ($n:expr) => { 2 * $n } }"),
        ("base", base),
        ("extension", extension),
        ("folder/mod", "pub mod deep;"),
        (
            "folder/deep",
            "pub fn n() -> u32 { super::super::at_the_root() }",
        ),
        ("show", show),
        ("broken", "fn half( {"),
        ("tests", "impl Clone for crate::Number { gone }"),
    ];
    let main =
        "mod inner { use nqueens::show; pub fn run() { show!(nqueens::folder::deep::n()); } }
fn main() {
    inner::run();
    nqueens::show!(nqueens::Number(3).double());
}";
    let scratch = workspace("any crate", &library);
    let text = prints(scratch.write("main.rs", main), "2 7 dropped");
    assert!(!text.contains("gone"), "{text}");
}

#[test]
fn sibling_modules_are_inlined_and_unit_tests_left_out() {
    let scratch = workspace("siblings", &[("a", SMALL), ("for_tests", SMALL)]);
    let main = r#"pub mod helper; // mod gone;
mod inline {
    pub mod r#loop;
}
#[path = "far away/other.rs"]
mod moved;
#[cfg(test)]
mod tests;
#[cfg(test)]
use nqueens::for_tests;
#[cfg(not(test))]
fn main() {
    println!("{} {:?}", helper::deep::n() + inline::r#loop::N + moved::near::N, helper::TEXTS);
}
#[test]
fn checks() { nqueens::for_tests::one(); }
"#;
    let helper = "\u{feff}//! Docs.\r\npub mod deep;\r\npub const TEXTS: [&str; 2] = [\"a\n b\\\n   c\\\\\n\", r#\"\"d\\\n// e\"#]; // end";
    let deep = "pub fn n() -> u32 {\n    nqueens::a::one()\n}\n#[cfg(test)]\nmod tests { use nqueens::for_tests; }";
    scratch
        .write("main.rs", main)
        .write("helper.rs", helper)
        .write("helper/deep.rs", deep)
        .write("inline/loop/mod.rs", "pub const N: u32 = 10;")
        .write("far away/other.rs", "pub mod near;")
        .write("far away/near.rs", "pub const N: u32 = 100;")
        .write("tests.rs", "use nqueens::for_tests;");
    let expected = format!("111 {:?}", ["a\n bc\\\n", "\"d\\\n// e"]);
    let text = prints(&scratch, &expected);
    assert!(text
        .contains("mod inline {\n    pub mod r#loop {\n        pub const N: u32 = 10;\n    }\n}"));
    assert!(!text.contains("tests"), "{text}");

    scratch.write("main.rs", format!("{main}const WRONG: u8 = \"\";"));
    scratch
        .judge(&["test", "main.rs", "p"])
        .shows(1, &["main.rs:17"]);
    scratch.write("main.rs", "#[path = \"main.rs\"] mod again;");
    scratch
        .judge(&["bundle", "main.rs"])
        .refuses("a module of itself");
}

#[test]
fn a_text_that_does_not_build_is_printed_with_its_first_error() {
    let scratch = Scratch::workspace("errors");
    let bundle = |file: &str, text: &str| scratch.write(file, text).judge(&["bundle", file]);
    for (file, text, error) in [
        (
            "a.rs",
            "fn main() {\n    nqueens::bitmask::nothing();\n}",
            "line 2: error[E0425]",
        ),
        ("a.rs", "mod missing;\nfn main() {}", "E0583"),
        ("a.rs", "fn main() { \"", "unterminated"),
        ("a.rs", "fn main() { [1, 2][2]; }", "will panic"),
        (
            "a.rs",
            "fn main() { #[cfg(debug_assertions)] nothing(); }",
            "`nothing`",
        ),
        (
            "a.rs",
            "fn main() { #[cfg(not(debug_assertions))] nothing(); }",
            "`nothing`",
        ),
        ("baekjoon_9663.rs", "fn solution() {}", "`main`"),
        (
            "aizu_alds1_13_a.rs",
            "fn main() { u8::try_from(1u32); }",
            "`try_from`",
        ),
        // A crate that this site lacks, or that none has, or a slip beside a supplied one.
        ("baekjoon_9663.rs", "use rand::Rng;\nfn main() {}", "`rand`"),
        (
            "leetcode_52.rs",
            "use std::colections::*;\nfn f() {}",
            "colections",
        ),
        (
            "a.rs",
            "use rand::Rng;\nuse serde::de;\nfn main() {}",
            "`serde`",
        ),
        (
            "a.rs",
            "use rand::*;\nfn main() { let _: u8 = \"\"; }",
            "mismatched types",
        ),
    ] {
        fails_with(bundle(file, text), error);
    }
}

#[test]
fn what_the_site_supplies_is_no_error() {
    let scratch = Scratch::workspace("supplied");
    for (file, text) in [
        (
            "leetcode_52.rs",
            "use rand::prelude::*;\nimpl Solution { fn f() -> u8 { thread_rng().random() } }",
        ),
        ("atcoder_arc001_c.rs", "use superslice::Ext;\nfn main() {}"),
        (
            "codewars_mandatory_queen.rs",
            "use itertools::Itertools;\nfn f() { (0..3).permutations(2); }",
        ),
        (
            "atcoder_arc001_c.rs",
            "use proconio::input;\nfn main() { input! { n: usize } println!(\"{}\", n); }",
        ),
        (
            "a.rs",
            "#[macro_use] extern crate itertools;\nfn f() { iproduct!(regex::escape(\"\")); }",
        ),
    ] {
        let bundled = scratch.write(file, text).judge(&["bundle", file]);
        let said = bundled.shows(0, &[text]).stderr;
        assert!(
            said.contains("is not checked, because it needs the crate"),
            "{said}"
        );
    }
    let plain = scratch.write("leetcode_52.rs", "impl Solution {}");
    assert_eq!(
        plain
            .judge(&["bundle", "leetcode_52.rs"])
            .shows(0, &[])
            .stderr,
        ""
    );
}

#[test]
fn shortening_changes_no_string_and_no_meaning() {
    let code = r###"
macro_rules! name { ($($token:tt)*) => { 0 $(+ { let _ = $token; 1 })* } }
fn first<'a>(text: &'a str, _: &'a u8) -> &'a str { &text[..1] }
fn main() {
    /* gone /* gone " */ gone */
    let (a, b): (i32, Vec<u8>) = (3, vec![b' ', b'\'']); // gone
    let c: Option<&i32> = Some(& &a).copied();
    let (queens, r#in) = (['♛','"', '\\', '/'], 1. as i32);
    let text = "x  /* y
// z {

 \" w";
    let raw = r##"a "# // b
    /// c\"##;
    print!("{} {} {} ", a - -1, a < -1 || a > 2, b[0] as i32 / *c.unwrap());
    print!("{queens:?} {} {} {}|{text}|{raw}", r#in, name!(1/**/2 'a' "b"), first("yz", &0));
}"###;
    let expected =
        "4 true 10 ['♛', '\"', '\\\\', '/'] 1 4 y|x  /* y\n// z {\n\n \" w|a \"# // b\n    /// c\\";
    let scratch = workspace("shortening", &[("a", SMALL)]);
    let bundle = |limit: usize| {
        let source = format!("// Limits: 9 s, {limit:04} bytes of source{code}");
        let bundled = scratch
            .write("problems/p.rs", source)
            .judge(&["bundle", "p"]);
        bundled.shows(0, &["// Limits"]).stdout
    };
    let size = |text: &str| text.replace('\n', "\r\n").len();
    let mut text = bundle(9999);
    for has_layout in [true, false] {
        text = bundle(size(&text) - 1);
        assert!(!text.contains("gone"));
        assert_eq!(text.contains("\n    let c"), has_layout);
        assert_eq!(output(&scratch, &text), expected);
    }
    let spelled = "stringify!(a + b, c+d)";
    assert_eq!(layout::without_layout(spelled).trim_end(), spelled);
}

#[test]
fn shortening_renames_only_the_variables_of_the_library() {
    let module = r#"
#[derive(Debug)]
pub struct Pair { pub first: usize }
fn double(long_name: usize) -> usize { 2 * long_name }
pub fn text(length: usize) -> String {
    let (a, first, shown) = (1, 2, 3);
    let double = double(length);
    let len = "length".len();
    let vec = vec![length; len];
    let mut std = std::cmp::max(a, vec.len());
    for step in 0..length { if std != step { std += step } }
    let width: usize = 3;
    format!("{:?} {shown:width$} {} {}", Pair { first }, double, std)
}"#;
    let scratch = workspace("short names", &[("m", module)]);
    let bundle = |limit: usize| {
        let main = "fn main() { let own_name = 4; print!(\"{}\", nqueens::m::text(own_name)) }";
        let source = format!("// Limits: 9 s, {limit:04} bytes of source\n{main}");
        let bundled = scratch
            .write("problems/p.rs", source)
            .judge(&["bundle", "p"]);
        bundled.shows(0, &["own_name"]).stdout
    };
    let mut text = bundle(9999);
    while text.contains("long_name") {
        text = bundle(text.replace('\n', "\r\n").len() - 1);
    }
    assert_eq!(text.matches("length").count(), 1, "{text}");
    assert_eq!(output(&scratch, &text), "Pair { first: 2 }   3 8 12");
}

/// Random scraps of Rust, C and Java, most of them broken.
#[test]
fn any_text_splits_into_tokens_that_shortening_keeps() {
    let scraps: Vec<&str> = "/*|*/|//|\n| |\"|'|\\|r|#|b|♛|é|a|1|.|:|=|<|-|/|*|{|}|'x'|\"y\""
        .split('|')
        .collect();
    let code = |text: &str| -> Vec<String> {
        let tokens = tokens::split(text)
            .into_iter()
            .filter(|token| token.is_code());
        tokens
            .map(|token| token.text.trim_end().to_string())
            .collect()
    };
    let mut random = Random(1);
    for _ in 0..20_000 {
        let text: String = (0..8).map(|_| scraps[random.below(scraps.len())]).collect();
        let bare = tokens::bare(&text);
        assert_eq!(bare.len(), text.len(), "{text:?}");
        assert!(bare.match_indices('\n').eq(text.match_indices('\n')));
        assert!(!bare.contains('"'), "{text:?}");
        if code(&text).contains(&"'".to_string()) {
            continue; // no Rust, and it would pair with any quote that comes near
        }
        for shorten in [layout::without_comments, layout::without_layout] {
            assert_eq!(code(&shorten(&text)), code(&text), "{text:?}");
        }
    }
}

#[test]
fn an_edit_to_the_library_is_never_missed() {
    let scratch = workspace("edits", &[("a", SMALL)]);
    scratch.write("main.rs", "fn main() { nqueens::a::one(); }");
    for body in ["1 + 1", "2 + 2"] {
        scratch.write("problems/common/a.rs", SMALL.replace('1', body));
        scratch.judge(&["bundle", "main.rs"]).shows(0, &[body]);
    }
}

#[test]
fn a_module_that_the_library_does_not_list_is_not_there() {
    let scratch = workspace("unlisted", &[("a", SMALL)]);
    scratch
        .write("problems/common/b.rs", SMALL)
        .write("main.rs", "fn main() { nqueens::b::one(); }");
    fails_with(scratch.judge(&["bundle", "main.rs"]), "`b`");
}

#[test]
fn items_and_imports_are_cut_whole() {
    let scratch = Scratch::new("cuts");
    let module = "\
// The idea.

use super::b::only_for_long as far;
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
    far()
}
";
    let solution = "// Limits: 1 s\nfn main() {\n    nqueens::a::used();\n}\n";
    scratch
        .write("problems/common/lib.rs", "pub mod a;\nmod b;")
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
fn an_inner_module_imports_the_library_once() {
    let scratch = workspace("inner modules", &[("a", SMALL)]);
    let main = "mod outer {
    const BRACE: char = '}';
    pub mod inner {
        //! Docs.
        #![allow(unused)]
        use nqueens::a::one;
        pub fn n() -> u32 { one() + super::BRACE as u32 }
    }
}
mod own { use super::nqueens; pub use nqueens::a::one; }
mod short { pub fn n() -> u32 { nqueens::a::one() } }
fn main() { println!(\"{}\", outer::inner::n() + short::n()); }";
    let text = prints(scratch.write("main.rs", main), "127");
    assert_eq!(text.matches("use crate::nqueens;").count(), 2);
    assert!(!text.contains("fn idle"));
}

#[test]
fn a_judge_without_rust_gets_a_note() {
    let bundled = judge(&["bundle", "programmers_12952"]).shows(0, &["pub fn solution"]);
    assert!(bundled
        .stderr
        .contains("judge bundle programmers_12952.cpp\n"));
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
fn a_module_comes_after_those_that_it_builds_on() {
    let a = "use super::{b::one};\n// super::d\npub fn n() -> u32 { one() }";
    let scratch = workspace(
        "imports",
        &[("a", a), ("b", SMALL), ("c", SMALL), ("d", SMALL)],
    );
    let code =
        "use nqueens::{\n    a::{self, n},\n    c,\n};\nfn d() { n(); c::one(); }\nfn main() {}";
    scratch.write("problems/p.rs", format!("\u{feff}// Limits: 1 s\r\n{code}"));
    let bundled = scratch.judge(&["bundle", "p"]).shows(0, &[code]);
    assert_eq!(modules(&bundled.stdout), ["b", "a", "c"]);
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
    judge(&["bundle", "Cargo"]).refuses("baekjoon_9663");
    judge(&["bundle", "baekjoon_9663", "programmers_12952"]).refuses("one problem");
}
