//! The submission for Baekjoon 9663 beside the textbook search.

use crate::program::build::{build, Build};
use crate::program::Program;
use crate::program::{languages::Language, source::Source};
use crate::terminal::{note, print};
use crate::workspace::cannot;
use crate::{paste, problem::Problem, Result};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const AVX2_TEST: &str = "is_x86_feature_detected!(\"avx2\")";
/// A program is run again until it has had this many runs, or this much time.
const MOST_RUNS: usize = 500;
const TIME_FOR_RUNS: Duration = Duration::from_secs(2);

pub fn main(arguments: &[String]) -> Result<bool> {
    let size = |word: &String| {
        let n = word.parse().ok().filter(|n| (1..=18).contains(n));
        n.ok_or(format!("expected N from 1 to 18, got {word:?}"))
    };
    let mut sizes = arguments.iter().map(size).collect::<Result<Vec<u32>>>()?;
    if sizes.is_empty() {
        sizes = vec![12, 14, 16];
    }
    let programs = build_programs()?;

    super::print_machine()?;
    let mut heading = format!("{:>2} {:>10}", "N", "solutions");
    for (name, _) in &programs {
        heading += &format!(" {name:>13} {:>7}", "ratio");
    }
    print(&heading);
    if !has_avx2() {
        note("This CPU has no AVX2, so the vector path is left out.");
    }

    let mut all_agree = true;
    for n in sizes {
        let measure = |(_, program): &(_, Box<Program>)| {
            let path = Path::new(&program.words[0]);
            best_run(path, n).map_err(cannot("run", path))
        };
        let runs = programs.iter().map(measure).collect::<Result<Vec<_>>>()?;
        let (expected, baseline) = &runs[0];
        let mut row = format!("{n:>2} {expected:>10}");
        for (_, time) in &runs {
            row += &format!(" {:>10.2} ms {:>6.1}x", time * 1e3, baseline / time);
        }
        print(&row);
        for ((name, _), (count, _)) in programs.iter().zip(&runs) {
            if count != expected {
                print(&format!("   the counts disagree: {name} gave {count:?}"));
                all_agree = false;
            }
        }
    }
    if all_agree {
        print("\nThe counts agree.");
    }
    Ok(all_agree)
}

fn build_programs() -> Result<Vec<(&'static str, Box<Program>)>> {
    let problem = Problem::load("baekjoon_9663")?;
    let submission = paste::submission(
        &crate::problem::folder()?.join(&problem.name),
        &problem.source,
        None,
    )?;
    if !submission.contains(AVX2_TEST) {
        return Err(
            "expected baekjoon_9663 to use the fast search, but it has no AVX2 path".into(),
        );
    }
    let mut sources = vec![
        ("baseline", include_str!("baseline.rs").to_string()),
        ("portable", submission.replace(AVX2_TEST, "false")),
    ];
    if has_avx2() {
        sources.push(("vector", submission));
    }
    let build = |(name, text): (&'static str, String)| match build(Source::new(
        name,
        text,
        problem.site,
        Language::rust(),
    ))? {
        Build::Done(program) => Ok((name, program)),
        _ => Err(format!("the {name} program does not compile; see test.sh")),
    };
    sources.into_iter().map(build).collect()
}

/// What `program` prints for `n`, and its best time in seconds.
fn best_run(program: &Path, n: u32) -> io::Result<(String, f64)> {
    let (mut count, mut best) = (String::new(), f64::INFINITY);
    let first_start = Instant::now();
    for _ in (0..MOST_RUNS).take_while(|_| first_start.elapsed() < TIME_FOR_RUNS) {
        let mut command = Command::new(program);
        let start = Instant::now();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        (child.stdin.take().expect("piped")).write_all(format!("{n}\n").as_bytes())?;
        let output = child.wait_with_output()?;
        best = best.min(start.elapsed().as_secs_f64());
        count = String::from_utf8_lossy(&output.stdout).trim().to_string();
        if !output.status.success() {
            return Ok((output.status.to_string(), best));
        }
    }
    Ok((count, best))
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}
