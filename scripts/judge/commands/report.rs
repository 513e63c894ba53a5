//! The text of what `test.sh` and `stress.sh` print.

use crate::failure::Verdict;
use crate::program::{supervisor::Run, Limits};
use crate::terminal::{paint, printable, Colour};
use std::time::Duration;

/// Counts of cases.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
}

impl Score {
    pub fn of(passed: usize, failed: usize) -> Self {
        let skipped = 0;
        Self {
            passed,
            failed,
            skipped,
        }
    }

    pub fn skipping(skipped: usize) -> Self {
        Self {
            skipped,
            ..Self::default()
        }
    }

    pub fn add(&mut self, other: Self) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
    }

    /// One program's result.
    pub fn row(&self, name: &str, remark: &str) -> String {
        let mark = match (self.failed, self.skipped) {
            (0, 0) => paint(Colour::Green, "ok  "),
            (0, _) => paint(Colour::Yellow, "skip"),
            _ => paint(Colour::Red, "FAIL"),
        };
        let score = format!(
            "{}/{}",
            self.passed,
            self.passed + self.failed + self.skipped
        );
        format!(
            "{mark}  {}",
            printable(&format!("{name:<26} {score:>5}  {remark}"))
        )
    }

    /// The last line.
    pub fn summary(&self) -> String {
        let skipped = (self.skipped > 0).then(|| format!(", {} skipped", self.skipped));
        format!(
            "{} passed, {} failed{}",
            self.passed,
            self.failed,
            skipped.unwrap_or_default()
        )
    }
}

/// The most that a program has taken in any of its runs.
#[derive(Default)]
pub struct Peaks {
    slowest: (Duration, String),
    memory: u64,
}

impl Peaks {
    pub fn add(&mut self, case: &str, run: &Run) {
        if run.time >= self.slowest.0 {
            self.slowest = (run.time, case.to_string());
        }
        self.memory = self.memory.max(run.memory);
    }

    pub fn against(&self, limits: Limits) -> String {
        let (time, case) = (self.slowest.0.as_secs_f64(), &self.slowest.1);
        let peak = self.memory as f64 / f64::from(1 << 20);
        let memory = format!("peak {peak:.0} MB of {} MB", limits.memory >> 20);
        format!(
            "slowest {time:.3} s of {} s (case {case}), {memory}",
            limits.time.as_secs_f64()
        )
    }
}

pub fn failure(verdict: Verdict, heading: &str, details: &[String]) -> String {
    let mut text = format!(
        "{}: {}",
        paint(Colour::Red, &verdict.to_string()),
        printable(heading)
    );
    for line in details.iter().flat_map(|detail| detail.lines()) {
        text += &format!("\n{}", format!("    {}", printable(line)).trim_end());
    }
    text
}

/// Says how many extreme cases were not run, and gives the `line` that runs them too.
pub fn left_out(count: usize, line: &str) -> Option<String> {
    let cases = if count == 1 { "case was" } else { "cases were" };
    (count > 0).then(|| {
        note(&format!(
            "{count} extreme {cases} left out. To run all: {line}"
        ))
    })
}

/// What is no failure, but is worth knowing.
pub fn note(text: &str) -> String {
    format!("{}: {}", paint(Colour::Yellow, "note"), printable(text))
}
