//! Why a failure here may not be one on the site. These are guesses, so all that they can do is to
//! turn it into "not judged".

use super::{clues::Clues, newer::older_tool, other_system};
use crate::failure::Verdict::*;
use crate::program::{languages::Language, source::Source};
use crate::workspace::scratch;

/// What tools say before and after the name of a library that they cannot find.
#[rustfmt::skip]
const NOT_FOUND: [(&str, &str); 10] = [
    ("No module named '", "'"), ("Cannot find module '", "'"),
    ("fatal error: '", "' file not found"), ("fatal error: ", ": No such file"),
    ("unlinked crate `", "`"), ("undeclared crate or module `", "`"), ("missing crate `", "`"),
    ("external crate `", "`"), ("find crate for `", "`"),
    (" does not exist\nimport ", ";"),
];
/// What they say of a name `{}` that a site supplies with no import.
#[rustfmt::skip]
const NOT_SUPPLIED: [&str; 7] = [
    "ReferenceError: {} is not defined", "ReferenceError: Cannot access '{}'*", "*error: Cannot find name '{}'*",
    "*error: '{}' refers to a value*", "*error: *'{}' used before*", "*error: unknown type name '{}'*", "*new {}<*",
];

/// What is missing here, and what to do.
pub fn about(clues: &Clues) -> Option<String> {
    let source = clues.source?;
    let all = [
        full_folder,
        missing_library,
        stand_in,
        other_system::doubt,
        older_tool,
        unknown_function,
    ];
    all.iter().find_map(|doubt| doubt(clues, source))
}

/// A compiler writes its files there, and so does the driver of a function.
fn full_folder(clues: &Clues, source: &Source) -> Option<String> {
    let has_written = clues.verdict == CompileError || source.call.is_some();
    (has_written && scratch::is_full()).then(|| {
        let folder = scratch::parent();
        format!(
            "the temporary folder {} is full: delete some files on that disk",
            folder.display()
        )
    })
}

/// Where the site has the standard library alone, it would not find the library either.
fn missing_library(clues: &Clues, source: &Source) -> Option<String> {
    let (site, known) = (clues.problem.site.name, source.rule.libraries);
    let has_more = site.is_empty() || !known.is_empty();
    let named = |&(before, after): &(&str, &str)| {
        let (_, rest) = clues.messages.split_once(before)?;
        let (name, _) = rest.lines().next()?.split_once(after)?;
        // The messages may show that it is only a typo in the name of something standard.
        let typos = [
            &format!("use std::{name};"),
            "similar name",
            "package java.",
        ];
        (!clues.says(&typos)).then_some(name)
    };
    let mut supplied = known
        .iter()
        .filter(|names| clues.has_line(&NOT_SUPPLIED, names.split(' ')));
    let name = NOT_FOUND.iter().find_map(named);
    let name = name.or_else(|| supplied.next()?.split(' ').next())?;
    let site = if site.is_empty() { "your site" } else { site };
    let fix =
        "if it is a package or a header file, install it. Otherwise, write your program without it";
    (has_more && matches!(clues.verdict, CompileError | RuntimeError)).then(|| {
        format!(
            "your program needs {name}. It is not on this computer, but {site} may have it: {fix}"
        )
    })
}

fn stand_in(clues: &Clues, source: &Source) -> Option<String> {
    let Language { title, tools, .. } = source.language;
    let may_differ = matches!(clues.verdict, TimeLimit | MemoryLimit)
        || clues.recurses_too_deep()
        || clues.says(&["__pypy__", "pypyjit"]);
    let doubt = format!(
        "the site runs {title}, which is not installed here. That may be the cause: install {}",
        tools[0]
    );
    (source.has_stand_in && may_differ).then_some(doubt)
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
    is_called.then(|| format!("{site} calls a function, but the local judge does not know the function of this problem: add a main that reads stdin and prints"))
}
