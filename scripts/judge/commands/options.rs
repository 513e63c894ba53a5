//! The command line of `scripts/test.sh`.

use crate::{problem, Result};
use std::collections::BTreeMap;
use std::env;
use std::time::Duration;

pub const HELP: &str = "\
Usage: scripts/test.sh [OPTION...] [PROBLEM...]

Bundles each problem (all, if none is named), compiles it with rustc -O, and runs it on the
fixtures in testdata/PROBLEM/ under the problem's time limit.

  --run 'COMMAND'       judge your own program, in any language, on one problem
  --cases DIR           take one problem's NAME.in and NAME.out files from DIR
  --case NAME           run only this case of one problem
  --time-limit SECONDS  override the time limit
  --rustc PATH          compile with this rustc

Exit status: 0 if all pass, 1 if any fail, 2 for a wrong call.

Example: scripts/test.sh baekjoon_9663 --run 'python3 mine.py'";

const FOR_ONE_PROBLEM: [&str; 3] = ["--run", "--cases", "--case"];
const FOR_ANY_PROBLEMS: [&str; 2] = ["--time-limit", "--rustc"];

#[derive(Default)]
pub struct Options {
    pub problems: Vec<String>,
    values: BTreeMap<String, String>,
}

impl Options {
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let known = [&FOR_ONE_PROBLEM[..], &FOR_ANY_PROBLEMS].concat();
        let mut options = Self::default();
        let mut words = arguments.iter().map(String::as_str);
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                options.problems.push(word.to_string());
                continue;
            }
            let (flag, value) =
                (word.split_once('=')).unwrap_or_else(|| (word, words.next().unwrap_or_default()));
            if !known.contains(&flag) {
                let known = known.join(", ");
                return Err(format!("unknown option {flag:?}; expected one of {known}"));
            }
            if value.trim().is_empty() {
                return Err(format!("expected a value after {flag}"));
            }
            if options.values.insert(flag.into(), value.into()).is_some() {
                return Err(format!("expected {flag} only once"));
            }
        }

        let count = options.problems.len();
        for flag in FOR_ONE_PROBLEM {
            if options.get(flag).is_some() && count != 1 {
                return Err(format!("expected one problem with {flag}, got {count}"));
            }
        }
        if options.get("--run").is_some() && options.get("--rustc").is_some() {
            return Err("expected --run or --rustc, got both: --run compiles nothing".to_string());
        }
        Ok(options)
    }

    pub fn get(&self, flag: &str) -> Option<&str> {
        self.values.get(flag).map(String::as_str)
    }

    pub fn time_limit(&self) -> Result<Option<Duration>> {
        let parse = |text: &str| {
            let error = format!("expected seconds above 0 after --time-limit, got {text:?}");
            problem::seconds(text).ok_or(error)
        };
        self.get("--time-limit").map(parse).transpose()
    }

    /// The command that, in the same folder, repeats this run for one problem or one `case` of it.
    pub fn repeat(&self, problem: &str, case: Option<&str>) -> String {
        let mut values = self.values.clone();
        values.extend(case.map(|case| ("--case".to_string(), case.to_string())));
        let mut command = match env::var("JUDGE_SCRIPT") {
            Ok(script) if script.contains('/') => quoted(&script),
            Ok(script) => format!("sh {}", quoted(&script)),
            Err(_) => format!("{} test", quoted(&env::args().next().unwrap_or_default())),
        };
        command += &format!(" {}", quoted(problem));
        for (flag, value) in values {
            command += &format!(" {flag} {}", quoted(&value));
        }
        command
    }
}

/// `word`, written so that the shell reads it back as one word of plain text.
fn quoted(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-./:".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(plain) && !word.is_empty() {
        word.to_string()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
