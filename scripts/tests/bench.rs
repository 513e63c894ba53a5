//! `scripts/bench.sh`: what it checks, not what it measures.

use crate::support::{judge, Scratch};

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
    scratch
        .write("problems/baekjoon_30242.rs", "fn main() {}")
        .judge(&["bench", "completion", "1"])
        .shows(1, &["Wrong answers: 5"]);
    judge(&["bench", "completion", "0"]).refuses("from 1 to 100000 boards");
}
