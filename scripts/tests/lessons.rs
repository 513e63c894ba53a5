//! The lessons' whole programs, judged as a reader would paste them.

use crate::support::{can_build, judge, names_in, read};

const LADDER: &str = "problems/study/ladder";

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
fn the_java_steps_pass() {
    assert_steps_pass("java", 3);
}
