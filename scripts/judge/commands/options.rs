//! The command line that `test.sh` and `stress.sh` share, and the commands that repeat it.

use crate::problem::cases::{self, Case};
use crate::problem::{header, Problem};
use crate::terminal::quoted;
use crate::{workspace, Result};
use std::env;
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Options {
    /// The problems and the file, as typed.
    pub names: Vec<String>,
    pub case_patterns: Vec<String>,
    pub cases: Option<String>,
    pub checker: Option<String>,
    pub count: Option<usize>,
    pub fail_fast: bool,
    /// In MB.
    pub memory_limit: Option<u32>,
    pub run: Option<String>,
    pub rustc: Option<String>,
    pub save: Option<String>,
    pub seed: Option<u64>,
    pub time_limit: Option<Duration>,
}

impl Options {
    /// Takes only the `known` flags.
    pub fn parse(arguments: &[String], known: &[&str]) -> Result<Self> {
        let mut options = Self::default();
        let mut words = arguments.iter().map(String::as_str);
        while let Some(word) = words.next() {
            let (flag, value) = word
                .split_once('=')
                .map_or((word, None), |(flag, value)| (flag, Some(value)));
            if word == "--" {
                options.names.extend(words.by_ref().map(String::from));
            } else if !known.contains(&flag) {
                if word.starts_with('-') && !Path::new(word).is_file() {
                    return Err(format!(
                        "unknown option {flag:?}; expected one of {}",
                        known.join(", ")
                    ));
                }
                options.names.push(word.to_string());
            } else if word == "--fail-fast" {
                options.fail_fast = true;
            } else {
                let value = value
                    .or_else(|| words.next())
                    .filter(|value| !value.trim().is_empty());
                options.set(flag, value.ok_or(format!("expected a value after {flag}"))?)?;
            }
        }
        if options.run.is_some() && options.rustc.is_some() {
            return Err("expected --run or --rustc, got both: --run compiles nothing".to_string());
        }
        Ok(options)
    }

    fn set(&mut self, flag: &str, value: &str) -> Result<()> {
        let expected = |what: &str| format!("expected {what} after {flag}, got {value:?}");
        let was_set = match flag {
            "--case" => {
                self.case_patterns.push(value.into());
                false
            }
            "--cases" => self.cases.replace(value.into()).is_some(),
            "--checker" => self.checker.replace(value.into()).is_some(),
            "--run" => self.run.replace(value.into()).is_some(),
            "--rustc" => self.rustc.replace(value.into()).is_some(),
            "--save" => self.save.replace(value.into()).is_some(),
            "--count" => {
                let count = value.parse().map_err(|_| expected("a whole number"))?;
                self.count.replace(count).is_some()
            }
            "--seed" => {
                let seed = value.parse().map_err(|_| expected("a whole number"))?;
                self.seed.replace(seed).is_some()
            }
            "--memory-limit" => {
                let limit = value.parse().ok().filter(|&limit| limit > 0);
                self.memory_limit
                    .replace(limit.ok_or(expected("a whole number of MB above 0"))?)
                    .is_some()
            }
            "--time-limit" => {
                let limit = value.parse().ok().and_then(header::seconds);
                self.time_limit
                    .replace(limit.ok_or(expected("seconds above 0"))?)
                    .is_some()
            }
            _ => return Err(expected("nothing")),
        };
        match was_set {
            true => Err(format!("expected {flag} only once")),
            false => Ok(()),
        }
    }

    pub fn cases_of(&self, problem: &Problem) -> Result<Vec<Case>> {
        match &self.cases {
            Some(folder) => cases::load(folder.as_ref(), &self.case_patterns),
            None => cases::load(&problem.fixtures()?, &self.case_patterns),
        }
    }

    /// The line that runs the script for `command` with these options, from the same folder.
    /// It neither saves again nor stops early.
    pub fn command_line(&self, command: &str) -> String {
        let patterns = self
            .case_patterns
            .iter()
            .map(|pattern| ("--case", Some(pattern.clone())));
        let values = [
            ("--cases", self.cases.clone()),
            ("--checker", self.checker.clone()),
            ("--count", self.count.map(|count| count.to_string())),
            (
                "--memory-limit",
                self.memory_limit.map(|limit| limit.to_string()),
            ),
            ("--run", self.run.clone()),
            ("--rustc", self.rustc.clone()),
            ("--seed", self.seed.map(|seed| seed.to_string())),
            (
                "--time-limit",
                self.time_limit.map(|limit| limit.as_secs_f64().to_string()),
            ),
        ];
        let mut line = script(command);
        for name in &self.names {
            let here = if name.starts_with('-') { "./" } else { "" };
            line += &format!(" {}", quoted(&format!("{here}{name}")));
        }
        for (flag, value) in patterns.chain(values) {
            line.extend(value.map(|value| format!(" {flag} {}", quoted(&value))));
        }
        line
    }
}

/// How to start `command`, in the way that this run was started.
fn script(command: &str) -> String {
    let Ok(started) = env::var("JUDGE_SCRIPT") else {
        return format!(
            "{} {command}",
            quoted(&env::args().next().unwrap_or_default())
        );
    };
    let file = format!("{command}.sh");
    let real = workspace::root()
        .unwrap_or_default()
        .join("scripts")
        .join(&file);
    let is_real = |path: &&Path| path.canonicalize().ok() == real.canonicalize().ok();
    // A link to one script need not have the other beside it.
    let (started, sibling) = (
        Path::new(&started),
        Path::new(&started).with_file_name(file),
    );
    let path = [started, &sibling]
        .into_iter()
        .find(is_real)
        .unwrap_or(&real)
        .to_string_lossy();
    match path.contains('/') {
        true => quoted(&path),
        false => format!("sh {}", quoted(&path)),
    }
}
