//! `scripts/bench.sh`: what it checks, not what it measures.

use crate::support::{judge, read, Scratch};

#[test]
fn the_counts_are_compared() {
    let scratch = Scratch::workspace("bench");
    let agreed = [
        "rustc 1.",
        "baseline",
        "portable",
        " 92 ",
        "The counts agree.",
    ];
    scratch.judge(&["bench", "8"]).shows(0, &agreed);

    // A fault in the portable pass alone also shows that this pass is the one timed.
    let module = "problems/common/batch.rs";
    scratch.write(module, read(module).replace("parent.untried != 0", "false"));
    scratch
        .judge(&["bench", "8"])
        .shows(1, &["disagree: portable"]);
}

#[test]
fn wrong_sizes_are_refused() {
    for size in ["0", "19", "x"] {
        judge(&["bench", "8", size]).refuses("from 1 to 18");
    }
}

#[test]
fn completions_are_checked() {
    let scratch = Scratch::workspace("bench completion");
    let table = [
        "30     5 s  two corners",
        "over the limit",
        "Every completion is valid.",
    ];
    scratch
        .judge(&["bench", "completion", "1"])
        .shows(0, &table);
    let file = "problems/baekjoon_30242.rs";
    scratch.write(
        file,
        read(file)
            .replace("&queens, 1", "&queens, 0")
            .replace("-1", "-2"),
    );
    scratch
        .judge(&["bench", "completion", "1"])
        .shows(1, &["Wrong answers: 4"]);
    judge(&["bench", "completion", "0"]).refuses("from 1 to 100000 boards");
}
