//! `scripts/bench.sh`: measures the submissions that have something to be fast at.

mod completion;
mod counting;

use crate::program::{languages::Language, tools::Tool};
use crate::terminal::print;
use crate::Result;

pub const HELP: &str = "\
Usage: scripts/bench.sh [N...]
       scripts/bench.sh completion [BOARDS]

The first form times three programs, built with rustc -O, on each N from 1 to 18 (default: 12 14 16):

  baseline  the textbook bitmask recursion
  portable  the submission for baekjoon_9663, with its test for AVX2 turned off
  vector    the submission as it is, if this CPU has AVX2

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

fn print_compiler() {
    let compiler = Tool::of(Language::rust()).map_or(String::new(), |tool| tool.version);
    print(&format!("Compiler: {compiler}\n"));
}
