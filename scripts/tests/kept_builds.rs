//! What is kept between builds only makes them faster, whatever state it is in.

use crate::support::{can_build, run, Outcome, Scratch};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const MAKING: &str = "Precompiling <bits/stdc++.h>";

/// A workspace with a cache of its own, and one case whose answer is 1.
fn workspace(name: &str) -> Scratch {
    let scratch = Scratch::new(name);
    scratch
        .write("problems/common/lib.rs", "")
        .write("one/1.in", "")
        .write("one/1.out", "1");
    scratch
}

fn kept(scratch: &Scratch, pattern: &str) -> Vec<PathBuf> {
    let mut find = Command::new("find");
    find.args(["target", "-name", pattern])
        .current_dir(&scratch.0);
    Vec::from_iter(
        run(&mut find, "")
            .stdout
            .lines()
            .map(|path| scratch.0.join(path)),
    )
}

#[test]
#[ignore = "slow: precompiles a large header; .ci/run runs it"]
fn a_precompiled_header_changes_no_verdict_in_cpp() {
    if !can_build("cpp") {
        return;
    }
    let scratch = workspace("precompiled");
    let on = |text: &str| scratch.judge_file("a.cpp", text, &["--cases=one", "--site=cses"]);
    let right = "#include <bits/stdc++.h>\nint main() { assert(std::cout << 1); }";
    let is_clang = run(Command::new("g++").arg("--version"), "")
        .stdout
        .contains("clang");
    let has_made = |said: Outcome| said.shows(0, &[]).stderr.contains(MAKING);
    assert_eq!([right; 3].map(on).map(has_made), [false, !is_clang, false]);
    let [header] = &kept(&scratch, "*.gch")[..] else {
        return assert!(is_clang);
    };

    on("int main() { std::cout << 1; }").shows(1, &["compile error"]);
    on(&right.replace("cout", "cuot")).shows(1, &["compile error", "a.cpp:2:"]);
    on(&format!("#define size 3\n{right}")).shows(1, &["compile error"]);
    assert!(header.exists());

    // A header that is cut short is made again. One that is damaged inside is given up.
    let whole = fs::read(header).unwrap();
    fs::write(header, &whole[..whole.len() / 2]).unwrap();
    assert!(has_made(on(right)));
    let mut damaged = fs::read(header).unwrap();
    damaged[100_000..].fill(0);
    fs::write(header, damaged).unwrap();
    assert!(!has_made(on(right)) && !header.exists() && !has_made(on(right)));
}

#[test]
fn only_the_headers_that_were_used_last_are_kept() {
    let scratch = workspace("few headers");
    // This compiler writes an empty file, and takes its version from a file.
    let compiler = "[ \"$1\" = --version ] && exec cat version\nfor last; do :; done\ncase $last in *.gch) : > \"$last\"; esac";
    scratch.write_script("bin/g++", compiler);
    let path = format!(
        "{}:{}",
        scratch.0.join("bin").display(),
        std::env::var("PATH").unwrap()
    );
    scratch.write("a.cpp", "#include <bits/stdc++.h>");
    let makes_one = |version: u32| {
        scratch.write("version", format!("g++ {version}"));
        let said = scratch.judge_with(&[("PATH", &path)], &["test", "--cases=one", "a.cpp"]);
        said.stderr.contains(MAKING)
    };
    for version in [11, 12, 13, 14, 15] {
        assert!(!makes_one(version) && makes_one(version) && !makes_one(11));
    }
    assert_eq!(kept(&scratch, "*.gch").len(), 4);
    assert!(!makes_one(12) && makes_one(12));
}

#[test]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn java_is_built_with_a_builder_that_is_kept_damaged_or_cannot_be_kept() {
    if !can_build("java") {
        return;
    }
    let scratch = workspace("kept builder");
    let text = "class A { public static void main(String[] a) { System.out.println(1); } }";
    let on = |text: &str| scratch.judge_file("a.java", text, &["--cases=one"]);
    on(text).shows(0, &[]);
    let builder = &kept(&scratch, "*.exe")[0];
    let whole = fs::read(builder).unwrap();
    on(&text.replace('1', "one")).shows(1, &["compile error"]);
    fs::write(builder, &whole[..100]).unwrap();
    on(text).shows(0, &[]);
    assert!(fs::read(builder).unwrap() == whole);

    fs::remove_dir_all(scratch.0.join("target")).unwrap();
    scratch.write("target", "no folder");
    on(text).shows(0, &[]);
}
