//! The text of what `test.sh` and `stress.sh` print.

use crate::failure::Verdict;
use crate::program::{supervisor::Run, Limits, SAFE_PART};
use crate::terminal::{paint, printable, Colour};
use crate::verdict::outcome::{Evidence, Outcome};
use std::time::Duration;

/// Over all the candidates of a run: their outcome, and counts of cases for the last line.
#[derive(Default)]
pub struct Score {
    /// A port that is skipped has none.
    pub outcome: Option<Outcome>,
    passed: usize,
    pub failed: usize,
    not_judged: usize,
    skipped: usize,
}

impl Score {
    pub fn of(evidence: &Evidence) -> Self {
        let outcome = evidence.outcome();
        let (passed, not_judged) = match outcome {
            Outcome::NotJudged(_) if evidence.unsettled == 0 => (0, evidence.asked.max(1)),
            _ => (evidence.passed, evidence.unsettled),
        };
        Self {
            outcome: Some(outcome),
            passed,
            failed: evidence.failed,
            not_judged,
            skipped: 0,
        }
    }

    pub fn skipping(skipped: usize) -> Self {
        Self {
            skipped,
            ..Self::default()
        }
    }

    pub fn add(&mut self, other: Self) {
        let both = self.outcome.take().into_iter().chain(other.outcome);
        self.outcome = both.reduce(Outcome::and);
        self.passed += other.passed;
        self.failed += other.failed;
        self.not_judged += other.not_judged;
        self.skipped += other.skipped;
    }

    /// The last line.
    pub fn summary(&self) -> String {
        let mut summary = format!("{} passed, {} failed", self.passed, self.failed);
        for (count, label) in [(self.not_judged, "not judged"), (self.skipped, "skipped")] {
            summary.extend((count > 0).then(|| format!(", {count} {label}")));
        }
        summary
    }
}

/// One candidate's outcome.
pub fn result(evidence: &Evidence, name: &str, remark: &str) -> String {
    let mark = match evidence.outcome() {
        Outcome::Ok(_) => paint(Colour::Green, "ok  "),
        Outcome::Failure => paint(Colour::Red, "FAIL"),
        Outcome::NotJudged(why) => return not_judged(&format!("{name}, {why}")),
    };
    row(&mark, name, (evidence.passed, evidence.asked), remark)
}

pub fn skipped(name: &str, count: usize, why: &str) -> String {
    row(
        &paint(Colour::Yellow, "skip"),
        name,
        (0, count),
        &format!("skipped: {why}"),
    )
}

fn row(mark: &str, name: &str, (passed, asked): (usize, usize), remark: &str) -> String {
    let score = format!("{passed}/{asked}");
    format!(
        "{mark}  {}",
        printable(format!("{name:<26} {score:>5}  {remark}").trim_end())
    )
}

fn not_judged(text: &str) -> String {
    format!(
        "{}: {}",
        paint(Colour::Yellow, "not judged"),
        printable(text)
    )
}

/// The most that a program has taken in any of its runs.
#[derive(Default)]
pub struct Peaks {
    pub slowest: (Duration, String),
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
        let (time, case) = &self.slowest;
        format!(
            "slowest {}",
            usage(*time, &format!(" (case {case})"), self.memory, limits)
        )
    }
}

pub fn usage(time: Duration, remark: &str, memory: u64, limits: Limits) -> String {
    let (time, peak) = (time.as_secs_f64(), memory as f64 / f64::from(1 << 20));
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory >> 20);
    format!("{time:.3} s of {seconds} s{remark}, peak {peak:.0} MB of {megabytes} MB")
}

/// A failure that `is_doubted` is not called by its verdict.
pub fn failure(verdict: Verdict, is_doubted: bool, heading: &str, details: &[String]) -> String {
    let heading = match is_doubted {
        true => not_judged(heading),
        false => format!(
            "{}: {}",
            paint(Colour::Red, &verdict.to_string()),
            printable(heading)
        ),
    };
    heading + &indented(details)
}

/// Lines to follow a heading.
pub fn indented(details: &[String]) -> String {
    let line = |line: &str| "\n".to_string() + format!("    {}", printable(line)).trim_end();
    details
        .iter()
        .flat_map(|detail| detail.lines())
        .map(line)
        .collect()
}

/// Says how many extreme cases were not run, and gives the `line` that runs them too.
pub fn left_out(count: usize, line: &str) -> Option<String> {
    let cases = if count == 1 { "case was" } else { "cases were" };
    (count > 0).then(|| {
        note(&format!(
            "{count} extreme {cases} left out. The site is unlikely to test anything so hard, so you can ignore this. To run every case: {line}"
        ))
    })
}

/// Warns of a pass that has used more than the safe part of its limit.
pub fn close_call(evidence: &Evidence, time: Duration, limits: Limits) -> Option<String> {
    let part = time.as_secs_f64() / limits.time.as_secs_f64();
    let warning = format!(
        "your program used {:.0}% of the time limit. The site's CPU may be slower, so try to stay under {}%",
        100.0 * part,
        100.0 * SAFE_PART
    );
    (evidence.passed == evidence.asked && part > SAFE_PART).then(|| note(&warning))
}

/// What is no failure, but is worth knowing.
pub fn note(text: &str) -> String {
    format!("{}: {}", paint(Colour::Yellow, "note"), printable(text))
}
