//! What the comment at the top of a problem file tells the scripts. No text of it is refused.

use super::clause::{is_item, Resource, Resource::*};
use super::limits::Stated;
use crate::program::{languages::Language, rule::Rule, Limits};
use crate::queens::formats::{Format, CHECKERS};
use std::time::Duration;

/// These count wherever they stand in the file.
pub const LABELS_OF_LIMITS: [&str; 3] = ["Limits", "Time limit", "Memory limit"];

#[derive(Default)]
pub struct Header {
    stated: Stated,
    /// Whether slow languages get the same time as the others.
    has_no_extra_time: bool,
    /// These three are files in the problem's folder of fixtures.
    pub checker_file: Option<String>,
    pub generator: Option<String>,
    pub reference: Option<String>,
    pub checker: Option<&'static dyn Format>,
    /// What follows `Checker:`, where that is neither a file nor a format.
    pub unknown_checker: Option<String>,
}

impl Header {
    /// `is_there` tells whether a helper's file is.
    pub fn parse(source: &str, is_there: impl Fn(&str) -> bool) -> Self {
        let mut header = Self::default();
        for label in LABELS_OF_LIMITS {
            // The label is part of the first clause, so that `Memory limit: 64` is in MB.
            let lead = label.replace("Limits", "");
            for lines in fields(source, label) {
                let field = joined(&lines);
                let says = |words: &str| field.to_lowercase().contains(words);
                header.has_no_extra_time |= says("no extra time") || says("추가 시간 없음");
                header.stated.read(&format!("{lead} {field}"));
            }
        }

        let file = |label: &str| {
            // `Reference:` may well be a link to read.
            let is_file = |name: &&str| Language::of_file(name).is_some() && !name.contains("://");
            let files = values(source, label).filter(is_file);
            files.min_by_key(|name| !is_there(name)).map(String::from)
        };
        (header.generator, header.reference) = (file("Generator"), file("Reference"));
        let format = |name: &str| CHECKERS.iter().find(|row| row.0 == name).map(|row| row.1);
        header.checker = values(source, "Checker").find_map(format);
        header.checker_file =
            file("Checker").filter(|name| header.checker.is_none() || is_there(name));
        if header.checker.is_none() && header.checker_file.is_none() {
            header.unknown_checker = values(source, "Checker").next().map(String::from);
        }
        header
    }

    /// In bytes.
    pub fn source_limit(&self) -> Option<usize> {
        self.stated.general(Source).map(|bytes| bytes as usize)
    }

    pub fn states_stack(&self) -> bool {
        self.stated.general(Stack).is_some()
    }

    /// As they are stated.
    pub fn limits(&self) -> Limits {
        changed(Limits::default(), |kind| self.stated.general(kind))
    }

    /// The limits for one language, with the allowance that a site's `rule` gives it.
    pub fn limits_for(&self, language: &Language, rule: &Rule) -> Limits {
        let mut limits = rule.allowance(self.limits());
        if self.has_no_extra_time {
            limits.time = self.limits().time;
        }
        // What is said of Python holds for PyPy too, unless that has a limit of its own.
        for name in [language.stand_in.unwrap_or(language.rule), language.name] {
            limits = changed(limits, |kind| self.stated.only_for(name, kind));
        }
        limits
    }

    pub fn notes(&self) -> Vec<String> {
        self.stated.notes()
    }
}

/// The `lines` of a field as one. A line ends its clause, unless it is wrapped at a joining word.
fn joined(lines: &[&str]) -> String {
    let joins = |word: Option<&str>| matches!(word, Some("of" | "in" | "for"));
    let mut field = String::new();
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let goes_on = joins(field.rsplit(' ').next()) || joins(line.split(' ').next());
        let has_gap = field.is_empty() || field.ends_with(',');
        field += if goes_on || has_gap { " " } else { "; " };
        field += line;
    }
    field
}

fn changed(limits: Limits, stated: impl Fn(Resource) -> Option<f64>) -> Limits {
    let time = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    Limits {
        time: stated(Time).map_or(limits.time, time),
        memory: stated(Memory).map_or(limits.memory, |bytes| bytes as u64),
        stack: stated(Stack).map_or(limits.stack, |bytes| bytes as u64),
    }
}

/// The header: the comments and blank lines with which `source` starts.
pub fn top(source: &str) -> &str {
    let lines = source.split_inclusive('\n');
    let header = lines.take_while(|line| line.starts_with("//") || line.trim().is_empty());
    &source[..header.map(str::len).sum()]
}

/// For each comment that starts with `label:`, its text and the lines that it wraps onto.
pub fn fields<'a>(source: &'a str, label: &str) -> Vec<Vec<&'a str>> {
    let comment = |line: &'a str| Some(line.strip_prefix("//")?.trim_start_matches(['/', '!']));
    let comments = Vec::from_iter(source.lines().map(comment));
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let field = |index: usize| {
        let first = comments[index]?;
        let mut lines = vec![after(label, first.trim_start())?];
        for line in comments[index + 1..].iter().map_while(|line| *line) {
            let is_indented = indent(line) > indent(first).max(1);
            let ends_a_limit = |(start, _): (&str, _)| start.split_whitespace().count() <= 2;
            let goes_on = matches!(lines.last()?.chars().last(), None | Some(','))
                || line.split_once("of source").is_some_and(ends_a_limit);
            let is_listed = lines[0].is_empty() && is_item(line.trim());
            if !is_indented && !is_listed && (line.contains(':') || !goes_on) {
                break;
            }
            lines.push(line.trim());
        }
        Some(lines)
    };
    (0..comments.len()).filter_map(field).collect()
}

/// What follows each `label:` of the header. Spelled just so, it may also end another field's line.
fn values<'a>(source: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    top(source).lines().filter_map(move |line| {
        let start = line.find(&format!("{label}:")).unwrap_or(0);
        let value = after(label, line[start..].trim_start_matches(['/', '!', ' ']))?;
        Some(value.trim_end_matches('.'))
    })
}

/// What follows `label:`, if `text` starts with that in any letter case.
fn after<'a>(label: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_once(':')?;
    (start.trim_end().eq_ignore_ascii_case(label)).then_some(rest.trim())
}
