//! A text, with all that its site does to build it.

use super::languages::{Language, Recipe};
use super::rule::Rule;
use super::tools::Tool;

#[derive(Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// How many lines of `text` are the user's. The rest is the library.
    pub own_lines: usize,
    pub language: &'static Language,
    pub rule: &'static Rule,
    pub recipe: &'static Recipe,
    pub flags: String,
    pub variables: Vec<(&'static str, &'static str)>,
    /// The expression by which a driver reaches the function, if the site calls one.
    pub call: Option<String>,
    /// `None` if it is not installed.
    pub tool: Option<Tool>,
    /// Only the workspace's own submissions are kept, each under a name of its own.
    pub cache_slot: Option<String>,
    /// What this machine does otherwise than the site.
    pub notes: Vec<String>,
    /// What to change before pasting.
    pub changes: Vec<String>,
}

impl Source {
    /// A program that reads stdin, as a site's `rule` builds it.
    pub fn new(name: &str, text: String, rule: &'static Rule, language: &'static Language) -> Self {
        let (mut tool, mut notes) = (Tool::of(language), Vec::new());
        if let Some(other) = language
            .stand_in
            .and_then(Language::named)
            .filter(|_| tool.is_none())
        {
            tool = Tool::of(other);
            let (missing, other) = (language.title, other.title);
            notes.push(format!(
                "{missing} is not installed, so {other} runs it, which may be much slower"
            ));
        }
        Self {
            name: name.to_string(),
            own_lines: text.lines().count(),
            text,
            language,
            rule,
            recipe: &language.program,
            flags: rule.flags.to_string(),
            variables: language.variables.to_vec(),
            call: None,
            tool,
            cache_slot: None,
            notes,
            changes: Vec::new(),
        }
    }

    /// The name of the text's copy.
    pub fn copy(&self) -> String {
        format!("submission.{}", self.language.extensions[0])
    }

    /// The files to build, as (name, text). Of two with one name, the later counts.
    pub fn files(&self) -> Vec<(String, String)> {
        let fill_in = |text: &str| {
            let text = text.replace("{call}", self.call.as_deref().unwrap_or_default());
            text.replace("{class}", self.rule.class)
        };
        let others = self.recipe.files.iter().chain(self.rule.supplies);
        let others = others.map(|(name, text)| (name.to_string(), fill_in(text)));
        let copy = (self.copy(), self.text.clone() + &fill_in(self.recipe.after));
        others.chain([copy]).collect()
    }
}
