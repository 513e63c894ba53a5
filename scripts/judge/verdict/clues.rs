//! What is known of a failure, and the questions that hints and doubts ask of it.

use super::trial::Call;
use crate::failure::Verdict;
use crate::problem::{pattern::fits, Problem};
use crate::program::{debug, rule::Rule, source::Source, supervisor::Run};

pub struct Clues<'a> {
    pub problem: &'a Problem,
    /// A command has none.
    pub source: Option<&'a Source>,
    pub verdict: Verdict,
    /// The compiler's, or the run's stderr.
    pub messages: &'a str,
    pub run: Option<&'a Run>,
    pub call: Call,
}

impl<'a> Clues<'a> {
    pub fn of_compile_error(problem: &'a Problem, source: &'a Source, messages: &'a str) -> Self {
        Self {
            problem,
            source: Some(source),
            verdict: Verdict::CompileError,
            messages,
            run: None,
            call: Call::Alone,
        }
    }

    pub fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.messages.contains(phrase))
    }

    /// Whether one line of the messages has `word` and one of the `phrases`.
    pub fn says_of(&self, word: &str, phrases: &[&str]) -> bool {
        self.messages.lines().any(|line| {
            phrases.iter().any(|phrase| line.contains(phrase)) && words(line).any(|own| own == word)
        })
    }

    /// Whether a line of the messages fits one of the `patterns`, with one of the `names` for `{}`.
    pub fn has_line<'n>(
        &self,
        patterns: &[&str],
        mut names: impl Iterator<Item = &'n str>,
    ) -> bool {
        // javac says on a line of its own where it has looked for a symbol.
        let messages = self
            .messages
            .replace(['‘', '’'], "'")
            .replace("\n  location:", " in");
        names.any(|name| {
            let mut patterns = patterns.iter().map(|pattern| pattern.replace("{}", name));
            patterns.any(|pattern| messages.lines().any(|line| fits(&pattern, line.trim())))
        })
    }

    pub fn text(&self) -> &str {
        self.source.map_or("", |source| &source.text)
    }

    pub fn has_word(&self, word: &str) -> bool {
        words(self.text()).any(|own| own == word)
    }

    /// Whether the file's language is of one of these families.
    pub fn is_in(&self, families: &str) -> bool {
        let own = self.source.map(|source| source.language.family);
        families.split(' ').any(|family| Some(family) == own)
    }

    /// Whether this is true of the site's rule for the file's language.
    pub fn has_rule(&self, is_true: fn(&Rule) -> bool) -> bool {
        self.source.is_some_and(|source| is_true(source.rule))
    }

    /// Its name in the file's language, if the site calls one.
    pub fn function(&self) -> Option<&str> {
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        let name = plain(self.problem.function?.name);
        words(self.source?.call.as_ref()?)
            .filter(|word| plain(word) == name)
            .last()
    }

    pub fn is_silent(&self) -> bool {
        self.run.is_some_and(|run| run.stdout.trim().is_empty())
    }

    pub fn recurses_too_deep(&self) -> bool {
        debug::reports_deep_recursion(self.messages)
            || self.run.is_some_and(Run::may_be_out_of_stack)
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}
