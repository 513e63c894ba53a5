//! `scripts/bench.sh`: measures the submissions that have something to be fast at.

mod completion;
mod counting;

use crate::program::{languages::Language, tools::Tool};
use crate::terminal::print;
use crate::Result;
use std::process::Command;
use std::{env, fs};

pub const HELP: &str = "\
Usage: scripts/bench.sh [N...]
       scripts/bench.sh completion [BOARDS]

The first form times three programs, built with rustc -O, on each N from 1 to 18 (default: 12 14 16):

  baseline  the textbook bitmask recursion
  portable  the submission for baekjoon_9663, with its test for AVX2 turned off
  vector    the submission as it is, if it is seen to run vector code on this CPU

A time is the best of 100 whole-process runs, or of as many as fit in two seconds. The baseline
takes about a minute for N = 17, and seven for N = 18.

The second form times the submissions that complete a board, at N = 20, 30 and 50, on BOARDS seeded
boards (default 100) of each of five families. A run is stopped at its site's limit. Each completion
is checked. A board that is called impossible goes to a naive search, and counts as unconfirmed if
that gives up. The last family is cut from solutions, so there \"impossible\" is always wrong.

Exit status: 0 if the answers are right, 1 if not, 2 for a wrong call.";

pub fn main(arguments: &[String]) -> Result<bool> {
    match arguments.split_first() {
        Some((first, rest)) if first == "completion" => completion::main(rest),
        _ => counting::main(arguments),
    }
}

fn print_machine() -> Result<()> {
    let compiler = Tool::of(Language::rust()).map_or(String::new(), |tool| tool.version);
    print(&format!("CPU:      {}\nCompiler: {compiler}\n", cpu()));
    Ok(())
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
