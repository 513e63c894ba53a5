//! What the README and the Korean quick start show is true.

use crate::guide::blocks;
use crate::support::{can_build, read, run, Scratch};
use std::process::Command;

#[test]
fn the_readme_shows_the_bitmask_function_as_it_is() {
    let shown = &blocks(&read("README.md"), "rust")[0];
    assert!(shown.starts_with("pub fn count(") && shown.ends_with("\n}\n"));
    assert!(read("problems/common/bitmask.rs").contains(shown));
}

#[test]
fn the_reference_lists_each_word_that_a_limit_may_have() {
    let (source, reference) = (
        read("scripts/judge/problem/clause.rs"),
        read("scripts/reference.md"),
    );
    let (_, table) = source.split_once("const WORDS").unwrap();
    let rows = table
        .split("];\n")
        .next()
        .unwrap()
        .split('"')
        .skip(1)
        .step_by(2);
    let words = Vec::from_iter(rows.flat_map(|row| row.split(' ')));
    assert!(words.contains(&"memory"));
    for word in words {
        assert!(reference.contains(&format!("`{word}`")), "{word}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: builds the workspace again; .ci/run runs it"]
fn each_command_works_in_a_fresh_copy() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::workspace("commands of the docs");
    scratch.write("Cargo.toml", read("Cargo.toml"));
    let shell = |line: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&scratch.0);
        run(shell.env_remove("CARGO_TARGET_DIR"), "")
            .shows(0, &[])
            .stdout
    };
    let [readme, korean] = ["README.md", "problems/study/quickstart.ko.md"].map(read);
    for line in [blocks(&readme, "sh"), blocks(&korean, "sh")]
        .concat()
        .concat()
        .lines()
    {
        let (command, remark) = line.split_once(" # ").unwrap_or((line, ""));
        // `.ci/run` runs these two itself.
        if ["scripts/test.sh", "cargo test"].contains(&command.trim()) {
            continue;
        }
        let printed = shell(command);
        let result = remark
            .rsplit(' ')
            .next()
            .filter(|word| word.parse::<u32>().is_ok());
        assert!(
            result.map_or(true, |result| printed.trim() == result),
            "{line}\n{printed}"
        );
        if command.starts_with("scripts/start.sh") {
            scratch.write("mine.py", read("problems/baekjoon_9663.py"));
        }
    }
    let (_, session) = readme.split_once("$ cargo run").unwrap();
    let (arguments, shown) = session
        .split("```")
        .next()
        .unwrap()
        .split_once('\n')
        .unwrap();
    assert_eq!(shell(&format!("cargo run{arguments}")), shown);
}

#[test]
fn a_module_of_ones_own_is_bundled_as_the_manual_says() {
    let scratch = Scratch::new("own module");
    let module = "pub fn first() -> u32 { 2 }\npub fn unused() {}";
    scratch
        .write("problems/common/primes.rs", module)
        .write("problems/common/lib.rs", "pub mod primes;");
    scratch.write(
        "problems/p.rs",
        "use nqueens::primes;\nfn main() { println!(\"{}\", primes::first()) }",
    );
    scratch
        .write("testdata/p/1.in", "")
        .write("testdata/p/1.out", "2");
    scratch.judge(&["test", "p"]).shows(0, &[]);
    let bundle = scratch.judge(&["bundle", "p"]).shows(0, &["pub fn first"]);
    assert!(!bundle.stdout.contains("unused()"), "{bundle:?}");
}
