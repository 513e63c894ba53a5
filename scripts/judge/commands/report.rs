//! What `scripts/test.sh` prints.

use crate::formats::Failure;
use crate::print;
use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

const RED: u8 = 31;
const GREEN: u8 = 32;
const YELLOW: u8 = 33;

/// Prints results as they come, and counts the cases.
#[derive(Default)]
pub struct Report {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Report {
    pub fn failure(&self, subject: &str, failure: &Failure, repeat: &str) {
        print(&format!(
            "{}: {}",
            paint(RED, failure.verdict),
            printable(subject)
        ));
        for line in failure.detail.lines() {
            print(format!("    {}", printable(line)).trim_end());
        }
        print(&format!("    repeat: {}", printable(repeat)));
    }

    /// Closes one program's results, with a `remark` after its score.
    pub fn score(&mut self, name: &str, passed: usize, cases: usize, remark: &str) {
        self.passed += passed;
        self.failed += cases - passed;
        let (colour, mark) = if passed == cases {
            (GREEN, "ok  ")
        } else {
            (RED, "FAIL")
        };
        row(
            &paint(colour, mark),
            name,
            &format!("{passed}/{cases}"),
            remark,
        );
    }

    pub fn skip(&mut self, name: &str, cases: usize, reason: &str) {
        self.skipped += cases;
        row(&paint(YELLOW, "skip"), name, &format!("0/{cases}"), reason);
    }

    /// Prints the last line, and says whether all passed.
    pub fn finish(self) -> bool {
        let mut line = format!("{} passed, {} failed", self.passed, self.failed);
        if self.skipped > 0 {
            line += &format!(", {} skipped", self.skipped);
        }
        print(&line);
        self.failed == 0
    }
}

pub fn slowest(case: &str, time: Duration, limit: Duration) -> String {
    let (time, limit) = (time.as_secs_f64(), limit.as_secs_f64());
    format!("slowest {time:.3} s of {limit} s (case {case})")
}

/// `text` with its invisible characters spelled out, so that none can steer the terminal.
pub fn printable(text: &str) -> String {
    let spell = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

fn row(mark: &str, name: &str, score: &str, remark: &str) {
    let text = printable(&format!("{name:<26} {score:>5}  {remark}"));
    print(&format!("{mark}  {text}"));
}

fn paint(colour: u8, text: &str) -> String {
    if io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{colour}m{text}\x1b[0m")
    } else {
        text.to_string()
    }
}
