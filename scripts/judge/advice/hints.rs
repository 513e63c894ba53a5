//! What to do next, one row for each hint. They are guesses, so none changes a verdict.

use super::lesson;
use crate::failure::Verdict::{self, *};
use crate::problem::catalogue::Technique::*;
use crate::verdict::trial::{Call, EARLIER_CALL};
use crate::verdict::{clues::Clues, newer};

type Condition = fn(&Clues) -> bool;
/// The verdicts that it goes with, when it applies, and its text.
type Hint = (&'static [Verdict], Condition, &'static str);

const ERRORS: &[Verdict] = &[CompileError, RuntimeError];

/// The first that applies is given.
#[rustfmt::skip]
const HINTS: &[Hint] = &[
    (
        &[WrongAnswer, RuntimeError], |clues| clues.call == Call::AfterEarlier,
        "this call passes alone, but not after a call with n = {earlier}. The site makes all its\n\
         calls in one process, so reset any global or static state in each call",
    ),
    (
        &[CompileError], |clues| clues.redeclares_a_global(),
        "{site} has declared that name for its own library, so give yours another",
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
        &[TimeLimit, MemoryLimit, RuntimeError], |clues| clues.may_search_in_vain(),
        "no search reaches the largest N in time, but a formula builds the board at once.\n\
         {lesson}",
    ),
    (
        &[TimeLimit], |clues| clues.problem.is_in_catalogue(),
        "it is too slow, or it never ends.\n{lesson}",
    ),
    (
        &[CompileError], |clues| clues.says(&["[-Werror=return-type]", "[-Werror,-Wreturn-type]"]),
        "a path through this function returns nothing, which {site} refuses. End it with a return",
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
        &[RuntimeError], |clues| clues.is_in("javascript") && newer::is_past_the_site(clues),
        "that name is too new for {site}'s Node.js",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["ModuleNotFoundError", "Cannot find module"]),
        "the site gets only this one file, and may have no more than the standard library",
    ),
    (
        ERRORS, |clues| clues.has_main_of_java_25(),
        "{site}'s Java starts only `public static void main(String[] args)`, inside `public class Main`",
    ),
    (
        &[CompileError], |clues| clues.has_rule(|rule| rule.version == "11") && clues.says(&["-source 11", "class record", "toList()"]),
        "{site} has Java 11: no records, text blocks, switch expressions or Stream.toList()",
    ),
    (
        &[CompileError], |clues| clues.says(&["bytes, but has"]),
        "the site counts comments and indentation too, and two bytes for each line ending",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["Could not find or load main class", "Main method not found"]),
        "this site calls no function: the program needs a main that reads stdin and prints",
    ),
    (
        &[MemoryLimit], |clues| clues.has_rule(|rule| rule.counts_garbage),
        "on {site} garbage counts as memory, so reuse one board instead of making new arrays",
    ),
    (
        &[WrongAnswer], |clues| clues.is_silent() && clues.source.is_none() && clues.problem.function.is_some(),
        "this site calls a function, so pass the file instead of --run: {problem} FILE",
    ),
    (
        &[WrongAnswer, RuntimeError], |clues| clues.has_word("freopen") && !clues.problem.site.defines_online_judge,
        "{site} does not define ONLINE_JUDGE, so freopen runs there too. Read from stdin",
    ),
    (
        &[WrongAnswer, RuntimeError], |clues| clues.reads_a_file(),
        "the site has no input file beside your program. Read stdin, which is /dev/stdin or 0",
    ),
    (
        &[RuntimeError], |clues| clues.is_in("c c++") && clues.text().contains("void main()"),
        "the site wants exit status 0, so declare `int main` and return 0",
    ),
    (
        &[WrongAnswer], |clues| clues.is_silent() && clues.function().is_none(),
        "{silence}",
    ),
    (
        &[WrongAnswer], |clues| clues.has_test_call(),
        "your own test call runs first, as on the site; does it leave a global changed?\n{method}",
    ),
    (
        &[WrongAnswer], |clues| matches!(clues.problem.technique, Some(Count | List | Forbidden | Filter)),
        "{method}",
    ),
];

const TWICE: &[&str] = &[
    "multiple times",
    "redefinition",
    "conflicting",
    "ambiguating",
    "redeclared",
];

/// What a site refuses in a text: when it has, the code that shows the line, and what to do there.
#[rustfmt::skip]
const REFUSED: [(Condition, &[&str], &str); 4] = [
    (|clues| clues.says_of("main", TWICE), &[" main(", " main ("], "remove your `main`, since the site has its own"),
    (|clues| clues.says_of("Solution", &["multiple times"]), &["struct Solution"], "remove `struct Solution`, since the site has its own"),
    (|clues| clues.says(&["token 'export'"]), &["export "], "remove `export`, since the site's code is no module"),
    (|clues| clues.says(&["Cannot use import statement"]), &["import "], "use require(...), since the site's code is no module"),
];

/// The lines to change, if the compiler or `REFUSED` names any. Else the first of `HINTS`.
/// It is the same for two cases with one fault, so `{silence}` and `{method}` are left to fill in.
pub fn hint(clues: &Clues) -> Option<String> {
    let mut changes = Vec::new();
    if clues.verdict == CompileError {
        let compilers = clues
            .messages
            .lines()
            .filter(|line| line.starts_with("hint: "));
        changes.extend(compilers.map(String::from));
        for (_, marks, change) in REFUSED.iter().filter(|row| row.0(clues)) {
            let has_mark = |line: &str| {
                !line.trim().starts_with(['/', '*']) && marks.iter().any(|mark| line.contains(mark))
            };
            let place = clues.text().lines().position(has_mark);
            changes.extend(place.map(|index| format!("hint: line {}: {change}", index + 1)));
        }
    }
    if !changes.is_empty() {
        return Some(changes.join("\n"));
    }

    let applies = |hint: &&Hint| hint.0.contains(&clues.verdict) && hint.1(clues);
    let call = clues.source.and_then(|source| source.call.as_deref());
    let place = call
        .filter(|call| call.contains("Solution"))
        .map_or("", |_| " of Solution");
    let text = (HINTS.iter().find(applies)?.2)
        .replace("{earlier}", EARLIER_CALL)
        .replace(
            "{function}",
            &format!("{}{place}", clues.function().unwrap_or_default()),
        )
        .replace("{site}", clues.problem.site.name)
        .replace(
            "{lesson}",
            &lesson::how_to_speed_up(clues.problem, clues.source).unwrap_or_default(),
        )
        .replace("{problem}", &clues.problem.name);
    Some(format!("hint: {}", text.replace('\n', "\n      ")))
}

impl Clues<'_> {
    fn may_search_in_vain(&self) -> bool {
        self.problem.technique == Some(Formula)
            && (self.verdict != RuntimeError || self.recurses_too_deep())
    }

    fn has_main_of_java_25(&self) -> bool {
        let is_bare = self.text().contains("void main()") || self.says(&["stands in a class"]);
        let is_refused = is_bare || self.says(&["Main method not found"]) && self.has_word("main");
        let has_site = !self.problem.site.name.is_empty();
        is_refused && has_site && self.is_in("java") && self.function().is_none()
    }

    fn redeclares_a_global(&self) -> bool {
        let patterns = [
            "*'{}' has already been*",
            "*Duplicate identifier '{}'*",
            "*redeclare*'{}'*",
        ];
        self.source
            .is_some_and(|source| self.has_line(&patterns, source.rule.libraries.iter().copied()))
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

    /// Whether the file calls its own function, outside any other.
    fn has_test_call(&self) -> bool {
        let starts = ["print(", "console.log(", "solution(", "Solution("];
        let is_call = |line: &&str| starts.iter().any(|start| line.starts_with(start));
        let mut calls = self.text().lines().filter(is_call);
        self.function()
            .is_some_and(|name| calls.any(|line| line.contains(name)))
    }
}
