//! `scripts/bench.sh`: the submission for Baekjoon 9663 beside the textbook search.

use crate::problem::Problem;
use crate::program::compile::{Build, Compiler};
use crate::workspace::cannot;
use crate::{note, paste, print, Result};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

pub const HELP: &str = "\
Usage: scripts/bench.sh [N...]

Times three programs, built with rustc -O, on each N from 1 to 18 (default: 12 14 16):

  baseline  the textbook bitmask recursion
  portable  the submission for baekjoon_9663, with its test for AVX2 turned off
  vector    the submission as it is, if this CPU has AVX2

A time is the best whole-process run in about two seconds. The baseline takes about a minute for
N = 17, and seven for N = 18.

Exit status: 0 if the counts agree, 1 if not, 2 for a wrong call.";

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
    let compiler = Compiler::find(None)?;
    let programs = build_programs(&compiler)?;

    print(&format!(
        "CPU:      {}\nCompiler: {}\n",
        cpu(),
        compiler.version
    ));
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
        let measure = |(_, path): &(_, PathBuf)| best_run(path, n).map_err(cannot("run", path));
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

fn build_programs(compiler: &Compiler) -> Result<Vec<(&'static str, PathBuf)>> {
    let submission = paste::submission(&Problem::load("baekjoon_9663")?.source, None)?;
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
    let build = |(name, source): (&'static str, String)| match compiler.build(&source)? {
        Build::Program(path) => Ok((name, path)),
        Build::Failed(_) => Err(format!("the {name} program does not compile; see test.sh")),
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

/// The CPU's name, as Linux, Windows or macOS gives it.
fn cpu() -> String {
    let on_linux = || {
        let info = fs::read_to_string("/proc/cpuinfo").ok()?;
        let line = info.lines().find(|line| line.starts_with("model name"))?;
        Some(line.split_once(':')?.1.to_string())
    };
    let on_windows = || env::var("PROCESSOR_IDENTIFIER").ok();
    let on_macos = || {
        let mut sysctl = Command::new("sysctl");
        let name = sysctl.args(["-n", "machdep.cpu.brand_string"]).output();
        String::from_utf8(name.ok()?.stdout).ok()
    };
    let name = on_linux().or_else(on_windows).or_else(on_macos);
    let name = format!(
        "{} ({})",
        name.unwrap_or_default().trim(),
        env::consts::ARCH
    );
    name.trim().to_string()
}
