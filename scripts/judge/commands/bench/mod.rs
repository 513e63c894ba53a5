//! `scripts/bench.sh`: measures the submissions that have something to be fast at.

mod completion;
mod counting;
mod judge;

use crate::program::{languages::Language, tools::Tool};
use crate::terminal::print;
use crate::Result;

pub const HELP: &str = "\
Usage: scripts/bench.sh [N...]                time our fast count for Baekjoon 9663
       scripts/bench.sh completion [BOARDS]   time our solutions that complete a board
       scripts/bench.sh judge [ROUNDS]        time the local judge, from an edit to its verdict

The first form builds three programs with rustc -O. It times them on each N, from 1 to 18
(default: 12 14 16):

  baseline  the textbook bitmask recursion
  portable  our solution for baekjoon_9663, with AVX2 turned off
  vector    the same solution as it is, if this CPU has AVX2

Each time is the best of 100 runs of the whole program, or of as many runs as fit in two seconds.
The baseline needs about one minute for N = 17, and seven minutes for N = 18.

The second form uses N = 20, 30 and 50. It makes BOARDS random boards (default 100) of each of five
kinds, and stops a run at the site's time limit. Every completed board is checked. If a solution
says that a board is impossible, a simple search checks that too. If that search gives up, the
board counts as unconfirmed. Boards of the last kind always have a solution.

The third form times the local judge beside the plain commands: the compiler, and then the program
on each case. Each time is the median of ROUNDS runs (default 5).

Exit status: 0 if the answers are right, 1 if not, 2 for a mistake in the command.";

pub fn main(arguments: &[String]) -> Result<bool> {
    match arguments.split_first() {
        Some((first, rest)) if first == "completion" => completion::main(rest),
        Some((first, rest)) if first == "judge" => judge::main(rest),
        _ => counting::main(arguments),
    }
}

/// The one argument, which says how many of `what` to take, or else the `usual` number.
fn number(arguments: &[String], usual: usize, most: usize, what: &str) -> Result<usize> {
    if arguments.is_empty() {
        return Ok(usual);
    }
    let word = arguments.join(" ");
    let number = word.parse().ok().filter(|n| (1..=most).contains(n));
    number.ok_or(format!("expected from 1 to {most} {what}, got {word:?}"))
}

fn print_compiler() {
    let compiler = Tool::of(Language::rust()).map_or(String::new(), |tool| tool.version);
    print(&format!("Compiler: {compiler}\n"));
}
