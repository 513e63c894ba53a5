//! Why a failure here may not be one on the site. These are guesses, so all that they can do is to
//! turn it into "not judged".

use super::Clues;
use crate::failure::Verdict::{self, *};
use crate::program::{languages::Language, source::Source, tools::version_number};

const INSTALL: &str = "install it";
const DO_WITHOUT: &str = "write it with the standard library, or try it on the site";

/// A library as the sites' rules name it, how an error names it, and the cure.
#[rustfmt::skip]
const LIBRARIES: [(&str, &[&str], &str); 10] = [
    ("lodash", &["'lodash", ": _ is not", "find name '_'"], DO_WITHOUT),
    ("numpy", &["'numpy'"], INSTALL),
    ("sortedcontainers", &["'sortedcontainers'"], INSTALL),
    ("uthash", &["UT_hash_handle", "uthash.h"], INSTALL),
    ("ac-library", &["atcoder/"], INSTALL),
    ("Boost", &["boost/"], INSTALL),
    ("itertools", &["`itertools"], DO_WITHOUT),
    ("proconio", &["`proconio"], DO_WITHOUT),
    ("rand", &["`rand`", "`rand:"], DO_WITHOUT),
    ("regex", &["`regex"], DO_WITHOUT),
];
#[rustfmt::skip]
const NOT_FOUND: [&str; 9] = [
    "unresolved", "undeclared crate", "t find ", "is not defined", "No module named",
    "No such file", "file not found", "unknown type", "does not name a type",
];

/// A language, the version that brought something, and what an older tool says of it. Of a tool
/// that is far behind, any compile error is doubted. An empty version stands for the site's.
#[rustfmt::skip]
const NEWER: &[(&str, &str, Verdict, &[&str])] = &[
    ("python", "3.8", CompileError, &[""]),
    ("python", "3.9", RuntimeError, &["'type' object is not subscriptable", "'cache'", "'lcm'", "'removeprefix'", "'removesuffix'"]),
    ("python", "3.10", CompileError, &["    match ", "with ("]),
    ("python", "3.10", RuntimeError, &["type(s) for |", "'bit_count'", "'pairwise'", "no keyword arguments"]),
    ("python", "3.11", CompileError, &["except*", "[*"]),
    ("python", "3.11", RuntimeError, &["'Self'", "'cbrt'", "'exp2'", "'StrEnum'"]),
    ("python", "3.12", CompileError, &["    type ", "f-string: unmatched", "f-string expression part", "[T]", "[T,", "[T:"]),
    ("python", "3.12", RuntimeError, &["'batched'", "'sumprod'", "'override'"]),
    ("c++", "10", CompileError, &[""]),
    ("c++", "13", CompileError, &["<format>", "std::format", "'format' was", "‘format’ was", "views::", "ranges::fold", "ranges::contains"]),
    ("c++", "14", CompileError, &["(this auto", "(this const", "<print>", "<generator>", "std::print", "println", "ranges::to", "insert_range", "append_range"]),
    ("java", "17", CompileError, &[""]),
    ("java", "21", CompileError, &["preview", "instanceof ", "case null", " when ", "method getFirst(", "method getLast(", "method addFirst(", "method addLast(",
                                   "method removeFirst(", "method removeLast(", "method reversed(", "method clamp(", "method repeat("]),
    ("javascript", "16", CompileError, &[""]),
    ("javascript", "20", RuntimeError, &[".at is", ".with is", "findLast", "toSorted is", "toReversed is", "toSpliced is", "structuredClone is"]),
    ("javascript", "22", RuntimeError, &[".union is", ".intersection is", "ifference is", "setOf is", "isDisjointFrom is", "groupBy is", "keys(...).", "values(...).", "entries(...)."]),
    ("rust", "", CompileError, &["E0658", "E0599", "E0432", "edition", "expected one of", "expected expression", "format string", "argument named"]),
];

/// What is missing here, and the cure.
pub fn about(clues: &Clues) -> Option<String> {
    let source = clues.source?;
    let all = [
        missing_library,
        stand_in,
        older_tool,
        unknown_function,
        other_system,
    ];
    all.iter().find_map(|doubt| doubt(clues, source))
}

fn missing_library(clues: &Clues, source: &Source) -> Option<String> {
    let (site, messages) = (
        clues.problem.site.name,
        clues.messages.replace(&source.name, " "),
    );
    let has_any = |line: &str, phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let (name, _, cure) = LIBRARIES.iter().find(|(name, marks, _)| {
        let is_missed = |line: &str| has_any(line, marks) && has_any(line, &NOT_FOUND);
        (site.is_empty() || source.rule.libraries.contains(name)) && messages.lines().any(is_missed)
    })?;
    let has = if site.is_empty() {
        "your site may have".to_string()
    } else {
        format!("{site} has")
    };
    let is_error = matches!(clues.verdict, CompileError | RuntimeError);
    is_error.then(|| format!("it needs {name}, which {has} and this machine lacks: {cure}"))
}

fn stand_in(clues: &Clues, source: &Source) -> Option<String> {
    let Language { title, tools, .. } = source.language;
    let may_differ = matches!(clues.verdict, TimeLimit | MemoryLimit)
        || clues.recurses_too_deep()
        || clues.says(&["__pypy__", "pypyjit"]);
    let doubt = format!(
        "the site runs {title}, and its stand-in here may be to blame: install {}",
        tools[0]
    );
    (source.has_stand_in && may_differ).then_some(doubt)
}

fn older_tool(clues: &Clues, source: &Source) -> Option<String> {
    let (language, own) = (source.language, source.tool.as_ref()?.number()?);
    let sites = version_number(source.rule.version);
    let mut rows = NEWER.iter().filter(|(name, _, verdict, marks)| {
        // A row is also for the languages that share its tool's versions: C, PyPy and TypeScript.
        let is_its = |named: &Language| named.ladder == language.ladder;
        Language::named(name).is_some_and(is_its) && *verdict == clues.verdict && clues.says(marks)
    });
    let (major, minor) = rows.find_map(|row| {
        let needed = version_number(row.1).or(sites)?;
        (own < needed && sites.map_or(true, |sites| needed <= sites)).then_some(needed)
    })?;
    let tool = language.tools[0];
    Some(format!(
        "it may need a newer {tool}, as the site has: install version {major}.{minor} or later"
    ))
}

fn unknown_function(clues: &Clues, source: &Source) -> Option<String> {
    let site = clues.problem.site.name;
    let has_no_main = clues.says(&[
        "`main'",
        "`main` function",
        "\"_main\"",
        "main class",
        "Main method",
    ]) || clues.verdict == WrongAnswer && clues.is_silent();
    let is_called = source.call.is_none() && !source.rule.call.is_empty() && has_no_main;
    is_called.then(|| format!("{site} calls a function, and the judge knows none for this problem: add a main that reads stdin and prints"))
}

fn other_system(clues: &Clues, _: &Source) -> Option<String> {
    let doubt = "it opens a file, which it may do only off Linux: read stdin on every system";
    (!cfg!(target_os = "linux") && clues.says(&["FileNotFound", "ENOENT"]))
        .then(|| doubt.to_string())
}
