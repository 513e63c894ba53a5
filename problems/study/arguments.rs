//! The command line.

use crate::boards::Listing;
use std::thread;

pub const HELP: &str = "\
Usage: study COMMAND N [OPTION...]

  page N         print a web page that replays the search (N up to 8)
  compare N      measure every step of the ladder (N up to 27; slow steps are skipped)
  trace N        show the search move by move (N up to 8; best from 4 to 6)
  boards N       draw the solutions in lexicographic order, as they are found (N up to 27)
    --limit K    stop after K of them
    --distinct   keep only the first of each symmetry class
    --json       print {\"count\": ..., \"answer\": [[column of each row, from 0], ...]},
                 where count is the number listed; needs --limit above N = 16
  count N        count the solutions with the fast search, on all cores (N up to 27)
    --threads T  use T threads (up to 1024)
  tree N         print the pruned search tree as SVG (N up to 6)

Example: cargo run -q --release --bin study -- page 4 > queens.html";

pub enum Request {
    Help,
    Compare(usize),
    Trace(usize),
    Boards(Listing),
    Count { n: usize, threads: usize },
    Page(usize),
    Tree(usize),
}

pub fn parse(words: &[String]) -> Result<Request, String> {
    let asks_for_help = words.iter().any(|word| word == "--help" || word == "-h");
    if asks_for_help || words.first().map_or(true, |command| command == "help") {
        return Ok(Request::Help);
    }
    // `--limit=3` means `--limit 3`.
    let has_value = |word: &str| word.starts_with("--limit=") || word.starts_with("--threads=");
    let pieces = |word: &str| if has_value(word) { 2 } else { 1 };
    let mut words = words.iter().flat_map(|word| word.splitn(pieces(word), '='));
    let command = words.next().unwrap_or_default();
    let largest = match command {
        "compare" | "boards" | "count" => 27,
        "page" | "trace" => 8,
        "tree" => 6,
        _ => {
            return Err(expected(
                "page, compare, trace, boards, count or tree",
                command,
            ))
        }
    };

    let (mut n, mut limit, mut threads) = (None, None, None);
    let (mut distinct, mut json) = (false, false);
    while let Some(word) = words.next() {
        match (command, word) {
            ("boards", "--distinct") => distinct = true,
            ("boards", "--json") => json = true,
            ("boards", "--limit") => limit = Some(number("K", words.next(), 0, usize::MAX)?),
            ("count", "--threads") => threads = Some(number("T", words.next(), 1, 1024)?),
            _ if n.is_none() && !word.starts_with("--") => {
                n = Some(number("N", Some(word), 1, largest)?);
            }
            _ => {
                return Err(expected(
                    &format!("an option of {command} (see --help)"),
                    word,
                ))
            }
        }
    }
    let n = n.map_or_else(|| number("N", None, 1, largest), Ok)?;
    if json && n > 16 && limit.is_none() {
        return Err(expected("--limit with --json above N = 16", ""));
    }
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    Ok(match command {
        "compare" => Request::Compare(n),
        "trace" => Request::Trace(n),
        "page" => Request::Page(n),
        "tree" => Request::Tree(n),
        "count" => Request::Count {
            n,
            threads: threads.unwrap_or_else(cores),
        },
        _ => Request::Boards(Listing {
            n,
            limit: limit.unwrap_or(usize::MAX),
            distinct,
            json,
        }),
    })
}

fn number(name: &str, word: Option<&str>, least: usize, most: usize) -> Result<usize, String> {
    let word = word.unwrap_or_default();
    let number = word.parse().ok().filter(|n| (least..=most).contains(n));
    number.ok_or_else(|| match most {
        usize::MAX => expected(&format!("{name} from {least} up"), word),
        _ => expected(&format!("{name} from {least} to {most}"), word),
    })
}

fn expected(what: &str, got: &str) -> String {
    match got {
        "" => format!("expected {what}, got nothing"),
        _ => format!("expected {what}, got {got:?}"),
    }
}
