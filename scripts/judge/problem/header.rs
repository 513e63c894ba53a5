//! What the comment at the top of a problem file tells the scripts.

use super::limits::{self, Limit, Resource};
use crate::program::{languages::Language, rule::Rule, Limits};
use crate::queens::formats::{Format, CHECKERS};
use crate::Result;
use std::time::Duration;

#[derive(Default)]
pub struct Header {
    pub limits: Limits,
    /// Those that hold for just one language.
    exceptions: Vec<Limit>,
    /// Whether slow languages get the same time as the others.
    has_no_extra_time: bool,
    /// In bytes.
    pub source_limit: Option<usize>,
    pub checker: Option<&'static dyn Format>,
    /// These three are files in the problem's folder of fixtures.
    pub checker_file: Option<String>,
    pub generator: Option<String>,
    pub reference: Option<String>,
}

impl Header {
    pub fn parse(source: &str) -> Result<Self> {
        let mut header = Self::default();
        let comment = || source.lines().take_while(|line| line.starts_with("//"));
        let field = |label: &str| {
            let values = comment().filter_map(|line| line.split_once(label));
            let mut values = values.map(|(_, value)| value.trim().trim_end_matches('.'));
            // `Reference:` may well be a link to read.
            values
                .find(|value| !value.contains("://"))
                .map(String::from)
        };
        (header.generator, header.reference) = (field("Generator:"), field("Reference:"));
        match field("Checker:") {
            Some(file) if Language::of_file(&file).is_some() => header.checker_file = Some(file),
            Some(name) => header.checker = Some(checker(&name)?),
            None => {}
        }
        if let Some(field) = limits_field(source) {
            let refusal = |why| format!("{why}, in \"Limits: {field}\"");
            header.read_limits(&field).map_err(refusal)?;
        }
        Ok(header)
    }

    fn read_limits(&mut self, field: &str) -> Result<()> {
        let all = limits::read(field)?;
        if all.iter().all(|limit| limit.resource != Resource::Time) {
            return Err("expected a time such as \"2 s\"".to_string());
        }
        // Where each value is for one language, the first holds for the others too.
        let general = all.iter().filter(|limit| limit.language.is_none());
        for limit in all.iter().rev().chain(general) {
            apply(limit, &mut self.limits);
        }
        let source = all.iter().find(|limit| limit.resource == Resource::Source);
        self.source_limit = source.map(|limit| limit.amount as usize);
        if source.is_none() && field.contains("of source") {
            return Err("expected a size before \"of source\"".to_string());
        }
        self.exceptions = all;
        self.exceptions.retain(|limit| limit.language.is_some());
        self.has_no_extra_time =
            field.contains("no extra time") || field.contains("추가 시간 없음");
        Ok(())
    }

    /// The limits for one language, with the allowance that a site's `rule` gives it.
    pub fn limits_for(&self, language: &Language, rule: &Rule) -> Limits {
        let mut limits = rule.allowance(self.limits);
        if self.has_no_extra_time {
            limits.time = self.limits.time;
        }
        // What is said of Python holds for PyPy too, unless that has a limit of its own.
        for name in [language.stand_in.unwrap_or(language.rule), language.name] {
            let is_its = |limit: &&Limit| limit.language.is_some_and(|named| named.name == name);
            for limit in self.exceptions.iter().filter(is_its) {
                apply(limit, &mut limits);
            }
        }
        limits
    }
}

fn apply(limit: &Limit, limits: &mut Limits) {
    match limit.resource {
        Resource::Time => limits.time = seconds(limit.amount).unwrap_or(Duration::MAX),
        Resource::Memory => limits.memory = limit.amount as u64,
        Resource::Stack => limits.stack = limit.amount as u64,
        Resource::Source => {}
    }
}

/// A positive number of seconds.
pub fn seconds(number: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(number)
        .ok()
        .filter(|time| !time.is_zero())
}

fn checker(wanted: &str) -> Result<&'static dyn Format> {
    let known = CHECKERS.iter().find(|(name, _)| *name == wanted);
    known.map(|&(_, format)| format).ok_or_else(|| {
        let names = CHECKERS.map(|(name, _)| name).join(", ");
        format!("unknown checker {wanted:?}; expected a source file, or one of {names}")
    })
}

/// The text after the first `// Limits:`, and of the lines that it wraps onto.
fn limits_field(source: &str) -> Option<String> {
    let mut comments = source.lines().map(|line| line.strip_prefix("//"));
    let after_label = |line: &str| {
        let text = line
            .trim_start_matches(['/', '!'])
            .trim()
            .strip_prefix("Limits:")?;
        Some(text.trim().to_string())
    };
    let mut field = comments.find_map(|line| after_label(line?))?;
    for line in comments.map_while(|line| line) {
        if let Some(more) = after_label(line) {
            field += &format!(", {more}");
            continue;
        }
        let word = line.split_whitespace().next().unwrap_or_default();
        let label = word.strip_suffix(':');
        let is_other_field = label.is_some_and(|label| {
            !limits::is_about_a_limit(&label.to_lowercase()) || !line.starts_with("  ")
        });
        let goes_on = line.starts_with("  ")
            || field.ends_with(',')
            || line.contains("of source")
            || line.trim() == "source";
        if is_other_field || !goes_on {
            break;
        }
        // A line that starts with a number or a label starts a clause.
        let starts_clause = label.is_some() || word.starts_with(char::is_numeric);
        field += if starts_clause && !field.ends_with(',') {
            ", "
        } else {
            " "
        };
        field += line.trim();
    }
    Some(field)
}
