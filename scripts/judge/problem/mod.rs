//! A problem file, and what its header tells the scripts.

pub mod cases;
pub mod compare;

use crate::formats::{self, Checker};
use crate::{workspace, Result};
use std::time::Duration;

pub struct Problem {
    pub name: String,
    pub source: String,
    /// The JavaScript file of the same name, for a judge that takes no Rust.
    pub port: Option<String>,
    pub time_limit: Duration,
    /// In bytes.
    pub source_limit: Option<usize>,
    /// For a judge that takes any valid answer.
    pub checker: Option<Checker>,
}

/// The name of every problem.
pub fn names() -> Result<Vec<String>> {
    workspace::names_in(&workspace::root()?.join("problems"), "rs")
}

impl Problem {
    /// Finds a problem by its name, or by the path of its file as a shell completes it.
    pub fn load(wanted: &str) -> Result<Self> {
        let file = wanted.rsplit(['/', '\\']).next().unwrap_or(wanted);
        let name = file.strip_suffix(".rs").unwrap_or(file).to_string();
        let names = names()?;
        if !names.contains(&name) {
            let names = names.join(", ");
            return Err(format!(
                "unknown problem {wanted:?}; expected one of {names}"
            ));
        }
        let path = workspace::root()?.join(format!("problems/{name}.rs"));
        let source = workspace::read_text(&path)?;
        let port = Some(path.with_extension("js")).filter(|port| port.exists());

        let limits = field(&source, "Limits");
        let expected = |what: &str| {
            format!("problems/{name}.rs: expected {what} after \"// Limits:\", got {limits:?}")
        };
        let time_limit = (limits.split_once(" s").and_then(|(time, _)| seconds(time)))
            .ok_or_else(|| expected("a time such as \"2 s\""))?;
        let source_limit = (limits.split_once(" bytes of source"))
            .map(|(before, _)| before.rsplit(' ').next().unwrap_or(before))
            .map(|bytes| bytes.replace(',', "").parse())
            .transpose()
            .map_err(|_| expected("a number before \"bytes of source\""))?;
        let header = source.lines().take_while(|line| line.starts_with("//"));
        let checker = (header.filter_map(|line| line.split_once("Checker:")))
            .map(|(_, name)| formats::find(name.trim().trim_end_matches('.')))
            .next();
        Ok(Self {
            checker: checker.transpose()?,
            port: port.map(|port| workspace::read_text(&port)).transpose()?,
            name,
            source,
            time_limit,
            source_limit,
        })
    }
}

/// Parses a positive number of seconds.
pub fn seconds(text: &str) -> Option<Duration> {
    let time = Duration::try_from_secs_f64(text.parse().ok()?).ok()?;
    (!time.is_zero()).then_some(time)
}

/// The text after the first `// Label:`, or nothing.
fn field<'a>(source: &'a str, label: &str) -> &'a str {
    let value = |line: &'a str| {
        let comment = line.strip_prefix("//")?.trim_start();
        comment.strip_prefix(label)?.strip_prefix(':')
    };
    source.lines().find_map(value).unwrap_or("").trim()
}
