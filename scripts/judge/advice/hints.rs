//! What to do next, one row for each hint. They are guesses, so none changes a verdict.

use super::{growth::Speed, lesson};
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
        "Your function is right when it is called once, but not after an earlier call with n = {earlier}.\n\
         The site makes all its calls in one process, so reset each global or static variable in every call.",
    ),
    (
        &[CompileError], |clues| clues.redeclares_a_global(),
        "{site} already uses this name for its own library. Give yours another name.",
    ),
    (
        ERRORS, |clues| clues.lacks_function(),
        "The site calls {function}, but your file does not have it. Keep the names of the site's template.",
    ),
    (
        &[CompileError, RuntimeError, WrongAnswer], |clues| clues.returns_nothing(),
        "The site uses only the value that {function} returns. Return the answer instead of printing it.",
    ),
    (
        &[RuntimeError], |clues| clues.function().is_some() && clues.says(&["EOFError"]),
        "The site calls {function}, and gives you no stdin. Remove the lines that read input.",
    ),
    (
        &[CompileError], |clues| clues.function().is_some() && clues.says(&["is private", "private access", "private member"]),
        "The site calls {function} from outside the class, so it must be public.",
    ),
    (
        &[CompileError], |clues| clues.function().is_some() && clues.says(&["use super::Solution", "use crate::Solution"]),
        "The site puts its own Solution in the same file. Remove the line that imports it.",
    ),
    (
        &[CompileError], |clues| clues.starts_in_driver() && clues.says(&["to match this"]),
        "A bracket in your file is never closed, so the errors appear in the site's code after it.\n\
         Look for a missing `}`.",
    ),
    (
        &[CompileError], |clues| clues.function().is_some() && clues.starts_in_driver(),
        "The site's own code calls {function}. Keep the parameters and types of the site's template.",
    ),
    (
        &[TimeLimit, MemoryLimit, RuntimeError], |clues| clues.may_search_in_vain(),
        "No search is fast enough for the largest N, but a formula builds the board at once.\n{lesson}",
    ),
    (
        &[TimeLimit], |clues| clues.problem.is_in_catalogue(),
        "Your program is too slow, or it never ends.\n{lesson}",
    ),
    (
        &[CompileError], |clues| clues.says(&["[-Werror=return-type]", "[-Werror,-Wreturn-type]"]),
        "This function can end without returning a value, and {site} does not allow that. End it with a return.",
    ),
    (
        ERRORS, |clues| clues.says(&["call to 'print'", "'raw_input' is not", "'xrange' is not"]),
        "This is Python 2 code. In Python 3, write print(...), input() and range().",
    ),
    (
        ERRORS, |clues| clues.says(&["UnboundLocalError", "no binding for nonlocal"]),
        "A function must declare a variable from outside before it can change it.\n\
         Write `nonlocal NAME` if an outer function made it, or `global NAME` if the top level of the file did.",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["NameError"]) && clues.has_word("global"),
        "`global` means the top level of the file. For a variable of an outer function, use `nonlocal`.",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["NameError"]),
        "This name has a typo, or its import is missing.",
    ),
    (
        &[RuntimeError], |clues| clues.is_in("javascript") && newer::is_past_the_site(clues),
        "This name is too new for {site}'s Node.js.",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["ModuleNotFoundError", "Cannot find module"]),
        "The site gets only this one file, and it may have only the standard library.",
    ),
    (
        ERRORS, |clues| clues.has_main_of_java_25(),
        "On {site}, a Java program must have `public static void main(String[] args)` inside `public class Main`.",
    ),
    (
        &[CompileError], |clues| clues.has_rule(|rule| rule.version == "11") && clues.says(&["-source 11", "class record", "toList()"]),
        "{site} has Java 11, which has no records, text blocks, switch expressions or Stream.toList().",
    ),
    (
        &[CompileError], |clues| clues.says(&["bytes, but has"]),
        "The site also counts comments and indentation, and two bytes for each line ending.",
    ),
    (
        &[RuntimeError], |clues| clues.says(&["Could not find or load main class", "Main method not found"]),
        "This site runs your whole program, so it needs a main that reads stdin and prints.",
    ),
    (
        &[MemoryLimit], |clues| clues.has_rule(|rule| rule.counts_garbage),
        "On {site}, objects that you no longer use still count as memory. Reuse one board instead of making new arrays.",
    ),
    (
        &[WrongAnswer], |clues| clues.is_silent() && clues.source.is_none() && clues.problem.function.is_some(),
        "This site calls a function, so give your file instead of --run: {problem} FILE",
    ),
    (
        &[WrongAnswer, RuntimeError], |clues| clues.has_word("freopen") && !clues.problem.site.defines_online_judge,
        "{site} does not define ONLINE_JUDGE, so freopen runs there too. Read from stdin.",
    ),
    (
        &[WrongAnswer, RuntimeError], |clues| clues.reads_a_file(),
        "The site has no input file next to your program. Read from stdin instead. If you need a file name, use /dev/stdin.",
    ),
    (
        &[RuntimeError], |clues| clues.is_in("c c++") && clues.text().contains("void main()"),
        "The site needs exit status 0. Declare `int main`, and return 0.",
    ),
    (
        &[WrongAnswer], |clues| clues.is_silent() && clues.function().is_none(),
        "{silence}",
    ),
    (
        &[WrongAnswer], |clues| clues.has_test_call(),
        "Your file calls the function itself, and that line runs first, here and on the site.\nCheck whether that call changes a global variable.\n{method}",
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
    (|clues| clues.says_of("main", TWICE), &[" main(", " main ("], "remove your `main`, because the site has its own"),
    (|clues| clues.says_of("Solution", &["multiple times"]), &["struct Solution"], "remove `struct Solution`, because the site has its own"),
    (|clues| clues.says(&["token 'export'"]), &["export "], "remove `export`, because the site does not run your file as a module"),
    (|clues| clues.says(&["Cannot use import statement"]), &["import "], "use require(...), because the site does not run your file as a module"),
];

/// Its further lines are indented.
pub fn as_hint(text: &str) -> String {
    format!("hint: {}", text.replace('\n', "\n      "))
}

/// For a compile error: the lines to change, if the compiler or `REFUSED` names any.
pub fn lines_to_change(clues: &Clues) -> Option<String> {
    let compilers = clues
        .messages
        .lines()
        .filter(|line| line.starts_with("hint: "));
    let mut changes = Vec::from_iter(compilers.map(String::from));
    for (_, marks, change) in REFUSED.iter().filter(|row| row.0(clues)) {
        let has_mark = |line: &str| {
            !line.trim().starts_with(['/', '*']) && marks.iter().any(|mark| line.contains(mark))
        };
        let place = clues.text().lines().position(has_mark);
        changes.extend(place.map(|index| format!("hint: line {}: {change}", index + 1)));
    }
    (!changes.is_empty()).then(|| changes.join("\n"))
}

/// The first of `HINTS` that applies. It is the same for two cases with one fault, so `{silence}`
/// and `{method}` are left to fill in.
pub fn text(clues: &Clues) -> Option<String> {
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
            &lesson::how_to_speed_up(clues.problem, clues.source, Speed::Unknown)
                .unwrap_or_default(),
        )
        .replace("{problem}", &clues.problem.name);
    Some(text)
}

impl Clues<'_> {
    fn may_search_in_vain(&self) -> bool {
        self.problem.technique == Some(Formula)
            && (self.verdict != RuntimeError || self.recurses_too_deep())
    }

    fn has_main_of_java_25(&self) -> bool {
        let is_bare = self.text().contains("void main()") || self.says(&["must be inside a class"]);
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
