//! Whether an error looks like code that is newer than the local tool, but not than the site's.

use super::clues::Clues;
use crate::problem::sites::NEWER_IN_NODE;
use crate::program::{source::Source, tools::version_number};

/// What tools say of a name `{}` that they do not know. A pattern fits a whole line.
#[rustfmt::skip]
const IN_PYTHON: &[&str] = &["*Error: *has no attribute '{}'*", "*Error: *name '{}'*"];
#[rustfmt::skip]
const IN_STD: &[&str] = &[
    "*error: '{}' is not a member of 'std'*", "*error: no member named '{}' in namespace 'std'*",
    "*error: {}: No such file*", "*error: '{}' file not found",
];
#[rustfmt::skip]
const IN_RANGES: &[&str] = &["*'{}' is not a member of 'std::ranges*", "*'{}' is not a member of 'std::views*", "*named '{}' in namespace 'std::ranges*"];
#[rustfmt::skip]
const UNDECLARED: &[&str] = &["*error: '{}' was not declared*", "*undeclared identifier '{}'*"];
#[rustfmt::skip]
const IN_A_SEQUENCE: &[&str] = &["symbol:*method {}(*List<*", "symbol:*method {}(*Linked*<*", "symbol:*method {}(*Tree*<*"];
#[rustfmt::skip]
const IN_NODE: &[&str] = &["TypeError: *.{} is not a function*", "ReferenceError: {} is not*", "Error: Cannot find module '*{}'"];
/// Arrays have always had these names, so only the call shows that it is an iterator's.
#[rustfmt::skip]
const IN_AN_ITERATOR: &[&str] = &["TypeError: *.keys(...).{} is not*", "TypeError: *.values(...).{} is not*", "TypeError: *.entries(...).{} is not*"];
/// Of a tool that is far behind, any error of a build is doubted.
const ANY_BUILD: &[&str] = &["*error: *", "*SyntaxError: *"];

/// A family of tools, the version that brought something, what an older one says, and the names
/// for `{}`. An empty version stands for the site's.
type Row = (
    &'static str,
    &'static str,
    &'static [&'static str],
    &'static str,
);

#[rustfmt::skip]
const NEWER: &[Row] = &[
    ("python", "3.8", ANY_BUILD, ""),
    ("python", "3.9", &["TypeError: 'type' object is not subscriptable"], ""),
    ("python", "3.9", IN_PYTHON, "cache lcm removeprefix removesuffix"),
    ("python", "3.10", &["match *:", "with (", "TypeError: *for |: 'type*", "TypeError: *for |: *GenericAlias*"], ""),
    ("python", "3.10", &["TypeError: *unexpected keyword argument '{}'", "TypeError: {}*() takes no keyword arguments"], "key slots strict bisect zip"),
    ("python", "3.10", IN_PYTHON, "bit_count pairwise"),
    ("python", "3.11", IN_PYTHON, "Self cbrt exp2 StrEnum"),
    ("python", "3.12", &["SyntaxError: f-string expression part*", "SyntaxError: f-string: unmatched '['", "*{\"*\".join(*)}*", "*{'*'.join(*)}*"], ""),
    ("python", "3.12", &["type * = *", "def *[*](*:", "class *[*]:"], ""),
    ("python", "3.12", IN_PYTHON, "batched sumprod override"),
    ("c++", "10", ANY_BUILD, ""),
    ("c++", "9", ANY_BUILD, ""),
    ("c++", "13", IN_STD, "format"),
    ("c++", "13", UNDECLARED, "format"),
    ("c++", "13", IN_RANGES, "iota zip enumerate pairwise adjacent chunk slide stride repeat cartesian_product fold_left contains"),
    ("c++", "14", IN_STD, "print println generator"),
    ("c++", "14", UNDECLARED, "println"),
    ("c++", "14", IN_RANGES, "to"),
    ("c++", "14", &["*(this auto*", "*(this const auto*", "* print(\"*{}*", "*member named '*_range'*"], "{"),
    ("java", "17", ANY_BUILD, ""),
    ("java", "21", &["*error: * a preview feature*", "case * when * ->*"], ""),
    ("java", "21", IN_A_SEQUENCE, "getFirst getLast addFirst addLast removeFirst removeLast reversed"),
    ("java", "21", &["symbol:*method clamp(*class Math", "symbol:*method repeat(*StringBuilder"], ""),
    ("java", "25", &["*error: unnamed classes*", "void main(*", "Error: Main method is not static*", "symbol:*variable IO"], ""),
    ("javascript", "16", ANY_BUILD, ""),
    ("rust", "", &["error[E0658]*", "error[E0599]*", "error*edition*", "error: there is no argument named*"], ""),
];

/// The rows of the table by which a site's Node.js is made older.
fn rows_of_node() -> impl Iterator<Item = Row> {
    NEWER_IN_NODE.1.lines().filter_map(|line| {
        let (version, rest) = line.split_once(' ')?;
        let (owner, names) = rest.split_once(' ')?;
        let patterns = if owner == "Iterator.prototype" {
            IN_AN_ITERATOR
        } else {
            IN_NODE
        };
        Some(("javascript", version, patterns, names))
    })
}

/// The versions that brought what the messages seem to miss.
fn needed(clues: &Clues, source: &Source) -> Vec<(u32, u32)> {
    let fits = |&(family, _, patterns, names): &Row| {
        let may_apply = patterns != ANY_BUILD || clues.run.is_none();
        family == source.language.family && may_apply && clues.has_line(patterns, names.split(' '))
    };
    let rows = NEWER.iter().copied().chain(rows_of_node()).filter(fits);
    let sites = version_number(source.rule.version);
    rows.filter_map(|row| version_number(row.1).or(sites))
        .collect()
}

pub fn older_tool(clues: &Clues, source: &Source) -> Option<String> {
    let (own, sites) = (
        source.tool.as_ref()?.number()?,
        version_number(source.rule.version),
    );
    let is_between = |&needed: &(u32, u32)| own < needed && needed <= sites.unwrap_or(needed);
    let (major, minor) = needed(clues, source).into_iter().find(is_between)?;
    let tool = source.language.tools[0];
    Some(format!(
        "your program may need a newer {tool}, like the one on the site: install version {major}.{minor} or later"
    ))
}

/// Whether it looks newer than the site's tool too.
pub fn is_past_the_site(clues: &Clues) -> bool {
    let is_past = |source: &Source| {
        let sites = version_number(source.rule.version)?;
        Some(needed(clues, source).into_iter().max()? > sites)
    };
    clues.source.and_then(is_past).unwrap_or(false)
}
