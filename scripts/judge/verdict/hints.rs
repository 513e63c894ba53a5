//! What to do next, one row for each hint. They are guesses, so none changes a verdict.

use super::judge::EARLIER_CALL;
use crate::failure::Verdict::{self, *};
use crate::paste;
use crate::problem::Problem;
use crate::program::{source::Source, supervisor::Run};

/// What is known of a failure.
pub struct Clues<'a> {
    pub problem: &'a Problem,
    /// A command has none.
    pub source: Option<&'a Source>,
    pub verdict: Verdict,
    /// The compiler's, or the run's stderr.
    pub messages: &'a str,
    pub run: Option<&'a Run>,
    pub is_from_state: bool,
}

/// The verdicts that it goes with, when it applies, and its text.
type Hint = (&'static [Verdict], fn(&Clues) -> bool, &'static str);

const ERRORS: &[Verdict] = &[CompileError, RuntimeError];

/// The first that applies is given.
#[rustfmt::skip]
const HINTS: &[Hint] = &[
    (
        &[WrongAnswer, RuntimeError], |clues| clues.is_from_state,
        "this call passes alone, but not after a call with n = {earlier}. The site makes all its\n\
         calls in one process, so reset any global or static state in each call",
    ),
    (
        ERRORS, |clues| clues.lacks_function(),
        "the site calls {function}, which is not there. Keep the names of its template",
    ),
    (
        &[CompileError, RuntimeError, WrongAnswer], |clues| clues.returns_nothing(),
        "the site takes only what {function} returns: return the answer instead of printing it",
    ),
    (
        &[RuntimeError], |clues| clues.function().is_some() && clues.says(&["EOFError"]),
        "the site calls {function} and has no stdin for you, so remove the lines that read it",
    ),
    (
        &[CompileError], |clues| clues.function().is_some() && clues.says(&["is private", "private access", "private member"]),
        "the site calls {function} from outside the class, so it must be public",
    ),
    (
        &[CompileError], |clues| clues.function().is_some() && clues.says(&["use super::Solution", "use crate::Solution"]),
        "the site puts its own Solution in the same file, so remove the line that imports it",
    ),
    (
        &[CompileError], |clues| clues.function().is_some() && clues.starts_in_driver(),
        "the site's own code calls {function}.\n\
         Keep the parameters and types of its template",
    ),
    (
        ERRORS, |clues| clues.lacks_library(),
        "{site} has this library, but the judge cannot supply it, so it may well pass there",
    ),
    (
        ERRORS, |clues| clues.says(&["call to 'print'", "'raw_input' is not", "'xrange' is not"]),
        "this is Python 2. In Python 3, write print(...), input() and range()",
    ),
    (
        ERRORS, |clues| clues.says(&["UnboundLocalError", "no binding for nonlocal"]),
        "to change a variable from outside, a function declares it first: `nonlocal NAME` if an\n\
         outer function made it, or `global NAME` if the file's top level did",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["NameError"]) && clues.has_word("global"),
        "`global` means the file's top level. For a variable of an outer function, use `nonlocal`",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["NameError"]),
        "the name is misspelt, or lacks its import",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["ModuleNotFoundError", "Cannot find module"]),
        "the site gets only this one file, and may have no more than the standard library",
    ),
    (
        ERRORS, |clues| clues.says(&["Cannot use import statement", "token 'export'"]),
        "the site runs CommonJS: use require(...) for import, and leave export out",
    ),
    (
        &[CompileError], |clues| clues.says(&["is ambiguous"]) && clues.may_choose("c++17"),
        "a name of yours may be taken in C++20. If you submit as C++17, add --language c++17",
    ),
    (
        &[CompileError], |clues| clues.has_flag("--release=11") && clues.says(&["-source 11", "class record", "toList()"]),
        "{site} has Java 11: no records, text blocks, switch expressions or Stream.toList()",
    ),
    (
        &[CompileError], |clues| clues.says(&["bytes, but has"]),
        "the site counts comments and indentation too, and two bytes for each line ending",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["Could not find or load main class"]),
        "this site calls no function: the program needs a main that reads stdin and prints",
    ),
    (
        &[MemoryLimit], |clues| clues.source.is_some_and(|source| source.rule.run_flags.contains("-Xms")),
        "on {site} garbage counts as memory, so reuse one board instead of making new arrays.\n\
         An endless recursion ends here too",
    ),
    (
        &[WrongAnswer], |clues| clues.is_silent() && clues.source.is_none() && clues.problem.function.is_some(),
        "this site calls a function, so pass the file instead of --run: {problem} FILE",
    ),
    (
        &[WrongAnswer, RuntimeError], |clues| clues.has_word("freopen") && !clues.has_flag("-DONLINE_JUDGE"),
        "{site} does not define ONLINE_JUDGE, so freopen runs there too. Read from stdin",
    ),
    (
        &[WrongAnswer, RuntimeError], |clues| clues.reads_a_file(),
        "the site has no input file beside your program. Read stdin, which is /dev/stdin or 0",
    ),
    (
        &[RuntimeError], |clues| clues.text().contains("void main()"),
        "the site wants exit status 0, so declare `int main` and return 0",
    ),
    (
        &[WrongAnswer], |clues| clues.is_silent() && clues.source.is_some() && clues.function().is_none(),
        "this site calls no function: the program must read stdin and print",
    ),
    (
        &[WrongAnswer], |clues| clues.has_test_call(),
        "your own test call runs first, as on the site; does it leave a global changed?",
    ),
];

/// What a function's site has itself: two words of code, and what to do with them.
const LEFTOVERS: [([&str; 2], &str); 4] = [
    (["struct", "Solution"], "remove `struct Solution`"),
    (["fn", "main"], "remove your `main`"),
    (["int", "main"], "remove your `main`"),
    (["void", "main"], "remove your `main`"),
];

pub fn hint(clues: &Clues) -> Option<String> {
    let applies = |hint: &&Hint| hint.0.contains(&clues.verdict) && hint.1(clues);
    let place = clues.call().contains("Solution").then_some(" of Solution");
    let function = format!(
        "{}{}",
        clues.function().unwrap_or_default(),
        place.unwrap_or_default()
    );
    let text = (HINTS.iter().find(applies)?.2)
        .replace("{earlier}", EARLIER_CALL)
        .replace("{function}", &function)
        .replace("{site}", clues.problem.site.name)
        .replace("{problem}", &clues.problem.name);
    Some(format!("hint: {}", text.replace('\n', "\n      ")))
}

/// An error that has no hint may come from a language or a library that is older than the site's.
pub fn older_tool(clues: &Clues) -> Option<String> {
    let lacks_something = clues.says(&["AttributeError", "ImportError", "type(s) for |"]);
    let source = clues
        .source
        .filter(|_| clues.verdict == CompileError || lacks_something)?;
    let own = source.tool.as_ref()?.older_than(source.rule.version)?;
    let (site, language, theirs) = (
        clues.problem.site.name,
        source.language.title,
        source.rule.version,
    );
    Some(format!(
        "note: {site} has version {theirs} for {language}, and this machine only {own}"
    ))
}

/// What passes here, but has to be changed before the text is pasted.
pub fn before_pasting(problem: &Problem, source: &Source) -> Option<String> {
    let mut changes = source.changes.clone();
    if source.call.is_some() {
        let own: Vec<&str> = source.text.lines().take(source.own_lines).collect();
        let code = paste::bare(&own.join("\n"));
        let words: Vec<&str> = words(&code).collect();
        for (pair, change) in LEFTOVERS {
            // `struct Solution { ... }` is a way to write the class, where the site has none.
            let is_sites = pair[1] == "main"
                || source
                    .rule
                    .supplies
                    .iter()
                    .any(|file| file.1.contains(pair[1]));
            if is_sites && words.windows(2).any(|two| two == pair) {
                changes.push(change.to_string());
            }
        }
    }
    changes.dedup();
    let is_pasted = !changes.is_empty() && !problem.site.name.is_empty();
    is_pasted.then(|| format!("before you paste it, {}", changes.join(", and ")))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}

impl Clues<'_> {
    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.messages.contains(phrase))
    }

    /// Whether one line of the messages has `word` and one of the `phrases`.
    fn says_of(&self, word: &str, phrases: &[&str]) -> bool {
        self.messages.lines().any(|line| {
            phrases.iter().any(|phrase| line.contains(phrase)) && words(line).any(|own| own == word)
        })
    }

    fn text(&self) -> &str {
        self.source.map_or("", |source| &source.text)
    }

    fn has_word(&self, word: &str) -> bool {
        words(self.text()).any(|own| own == word)
    }

    fn has_flag(&self, flag: &str) -> bool {
        self.source
            .is_some_and(|source| source.flags.contains(flag))
    }

    fn may_choose(&self, language: &str) -> bool {
        self.source.is_some_and(|source| {
            source.language.name != language && self.problem.site.takes(language)
        })
    }

    fn call(&self) -> &str {
        self.source
            .and_then(|source| source.call.as_deref())
            .unwrap_or_default()
    }

    /// Its name in the file's language.
    fn function(&self) -> Option<&str> {
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        let name = plain(self.problem.function?.name);
        words(self.call()).filter(|word| plain(word) == name).last()
    }

    fn lacks_function(&self) -> bool {
        const UNKNOWN: [&str; 5] = [
            "not defined",
            "not declared",
            "undeclared",
            "undefined ref",
            "symbol:",
        ];
        const NO_MEMBER: [&str; 4] = ["no attribute", "no member", "no function", "cannot find"];
        self.function().is_some_and(|name| {
            self.says_of(name, &UNKNOWN)
                || self.says_of(name, &NO_MEMBER)
                || self.says_of("Solution", &UNKNOWN)
        })
    }

    fn lacks_library(&self) -> bool {
        const UNKNOWN: [&str; 5] = [
            "unresolved",
            "undeclared crate",
            "find crate",
            "find module",
            "not defined",
        ];
        let mut libraries = self
            .source
            .into_iter()
            .flat_map(|source| source.rule.libraries);
        libraries.any(|library| self.says_of(library, &UNKNOWN))
    }

    fn starts_in_driver(&self) -> bool {
        let mut places = self
            .messages
            .lines()
            .filter(|line| line.contains("-->") || line.contains(": error"));
        places.next().is_some_and(|line| {
            line.trim_start_matches([' ', '-', '>'])
                .starts_with("driver.")
        })
    }

    fn reads_a_file(&self) -> bool {
        let is_unguarded = self.has_word("freopen") && !self.text().contains("#if");
        is_unguarded || self.says(&["FileNotFound", "ENOENT"])
    }

    fn returns_nothing(&self) -> bool {
        self.function().is_some_and(|name| match self.run {
            Some(run) => {
                ["None", "undefined"].contains(&&*run.stdout)
                    || self.verdict == RuntimeError && self.never_returns()
            }
            None => self.text().contains(&format!("void {name}(")) || self.says(&["-> () {"]),
        })
    }

    fn never_returns(&self) -> bool {
        !self.has_word("return") && ["cout", "printf"].iter().any(|word| self.has_word(word))
    }

    fn is_silent(&self) -> bool {
        self.run.is_some_and(|run| run.stdout.trim().is_empty())
    }

    /// Whether the file calls its own function, outside any other.
    fn has_test_call(&self) -> bool {
        let starts = ["print(", "console.log(", "solution(", "Solution("];
        let is_call = |line: &&str| starts.iter().any(|start| line.starts_with(start));
        let mut calls = self.text().lines().filter(is_call);
        self.function()
            .is_some_and(|name| calls.any(|line| line.contains(name)))
    }
}
