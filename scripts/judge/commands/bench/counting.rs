//! The submission for Baekjoon 9663 beside the textbook search.

use crate::program::build::{build, Compilation};
use crate::program::Program;
use crate::program::{languages::Language, source::Source};
use crate::terminal::print;
use crate::workspace::cannot;
use crate::{paste, problem::Problem, Result};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

/// The one test by which the submission chooses its path.
const AVX2_TEST: &str = "is_x86_feature_detected!(\"avx2\")";
/// A program is run again until it has had this many runs, or this much time.
const MOST_RUNS: usize = 100;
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

    super::print_compiler();
    let mut heading = format!("{:>2} {:>10}", "N", "solutions");
    for (name, _) in &programs {
        heading += &format!(" {name:>13} {:>7}", "ratio");
    }
    print(&heading);

    let mut all_agree = true;
    for n in sizes {
        let measure = |(_, program): &(_, Box<Program>)| best_run(program, n);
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
    if programs.len() < 3 {
        print("\nThe submission runs no vector code on this CPU, so that path is left out.");
    }
    if all_agree {
        print("\nThe counts agree.");
    }
    Ok(all_agree)
}

fn build_programs() -> Result<Vec<(&'static str, Box<Program>)>> {
    let problem = Problem::load("baekjoon_9663")?;
    let file = crate::problem::folder()?.join(&problem.name);
    let submission = paste::submission(&file, &problem.source, None)?;
    let built = |name: &'static str, text: String| match build(Source::new(
        name,
        text,
        problem.site.rule(Language::rust()),
        Language::rust(),
    ))? {
        Compilation::Done(program) => Ok((name, program)),
        _ => Err(format!(
            "the {name} program does not compile; test it to see why"
        )),
    };
    let mut programs = vec![
        built("baseline", include_str!("baseline.rs").to_string())?,
        built("portable", submission.replace(AVX2_TEST, "false"))?,
    ];
    if has_avx2() && submission.contains(AVX2_TEST) {
        programs.push(built("vector", submission)?);
    }
    Ok(programs)
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// What `program` prints for `n`, and its best time in seconds.
fn best_run(program: &Program, n: u32) -> Result<(String, f64)> {
    let start = Instant::now();
    let (count, mut best) = run(program, n)?;
    for _ in (1..MOST_RUNS).take_while(|_| start.elapsed() < TIME_FOR_RUNS) {
        best = best.min(run(program, n)?.1);
    }
    Ok((count, best))
}

/// Starts the program itself, since a supervisor would take longer than a small count does.
fn run(program: &Program, n: u32) -> Result<(String, f64)> {
    let (path, start) = (Path::new(&program.words[0]), Instant::now());
    let output = || -> io::Result<Output> {
        let mut command = Command::new(path);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        writeln!(child.stdin.take().expect("piped"), "{n}")?;
        child.wait_with_output()
    };
    let output = output().map_err(cannot("run", path))?;
    let count = match output.status.success() {
        true => String::from_utf8_lossy(&output.stdout).trim().to_string(),
        false => output.status.to_string(),
    };
    Ok((count, start.elapsed().as_secs_f64()))
}
