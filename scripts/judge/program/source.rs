//! A text, with all that its site does to build it.

use super::languages::{Language, Recipe};
use super::rule::Rule;
use super::tools::Tool;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// How many lines of `text` are the user's. The rest is the library.
    pub own_lines: usize,
    pub language: &'static Language,
    pub rule: &'static Rule,
    pub flags: String,
    pub run_flags: String,
    /// What its problem promises, in bytes.
    pub stack: u64,
    pub variables: Vec<(&'static str, &'static str)>,
    /// The expression by which a driver reaches the function, if the site calls one.
    pub call: Option<String>,
    /// The whole path of a file that is pasted nowhere, and so may use the files beside it.
    pub home: Option<PathBuf>,
    /// `None` if it is not installed.
    pub tool: Option<Tool>,
    /// Whether the tool is that of the language's `stand_in`.
    pub has_stand_in: bool,
    /// Only the workspace's own submissions are kept, each under a name of its own.
    pub cache_slot: Option<String>,
    /// Whether it is worth the time to precompile a header for its flags.
    pub may_precompile: bool,
    /// What is worth knowing, and settles nothing.
    pub notes: Vec<String>,
    /// The site's checks that this machine cannot make, each with what to do.
    pub skipped_checks: Vec<String>,
}

impl Source {
    /// A program that reads stdin, as a site's `rule` builds it.
    pub fn new(name: &str, text: String, rule: &'static Rule, language: &'static Language) -> Self {
        let own_tool = Tool::of(language);
        let stand_in = language
            .stand_in
            .filter(|_| own_tool.is_none())
            .and_then(Language::named);
        let note = |other: &Language| {
            format!(
                "{} is not installed, so {} runs it",
                language.title, other.title
            )
        };
        Self {
            name: name.to_string(),
            own_lines: text.lines().count(),
            text,
            language,
            rule,
            flags: match rule.flags.split_once("++").zip(language.standard) {
                Some(((start, rest), year)) => format!("{start}++{year}{}", &rest[2..]),
                None => rule.flags.to_string(),
            },
            run_flags: rule.run_flags.to_string(),
            variables: language.variables.to_vec(),
            stack: super::Limits::default().stack,
            call: None,
            home: None,
            tool: stand_in.map_or(own_tool, Tool::of),
            has_stand_in: stand_in.is_some(),
            cache_slot: None,
            may_precompile: true,
            notes: Vec::from_iter(stand_in.map(note)),
            skipped_checks: Vec::new(),
        }
    }

    pub fn is_clang(&self) -> bool {
        self.tool.as_ref().is_some_and(Tool::is_clang)
    }

    pub fn recipe(&self) -> &'static Recipe {
        match self.call {
            Some(_) => &self.language.function,
            None => &self.language.program,
        }
    }

    /// The name of the text's copy.
    pub fn copy(&self) -> String {
        format!("submission.{}", self.language.extensions[0])
    }

    /// The name and the text of the file that is compiled: the site's own around a function, or the copy.
    pub fn unit(&self) -> (String, &str) {
        let is_around = |file: &&(&str, &str)| self.call.is_some() && file.0.starts_with("around.");
        let around = self.rule.supplies.iter().find(is_around);
        around.map_or((self.copy(), &self.text), |(name, text)| {
            (name.to_string(), text)
        })
    }

    /// The files to build, as (name, text). Of two with one name, the later counts.
    pub fn files(&self) -> Vec<(String, String)> {
        let fill_in = |text: &str| {
            text.replace("{call}", self.call.as_deref().unwrap_or_default())
                .replace("{class}", self.rule.class)
                .replace("{version}", self.rule.version)
                .replace("{libraries}", &self.rule.libraries.join(" "))
        };
        let others = self.recipe().files.iter().chain(self.rule.supplies);
        let others = others.map(|(name, text)| (name.to_string(), fill_in(text)));
        let after = self.call.as_ref().map_or("", |_| self.rule.after);
        let text = self.text.clone() + &fill_in(self.recipe().after) + after;
        others.chain([(self.copy(), text)]).collect()
    }
}
