//! Whether an error looks like code that is newer than the local tool, but not than the site's.

use super::Clues;
use crate::program::{source::Source, tools::version_number};

/// What tools say of a name `{}` that they do not know. A pattern fits a whole line.
#[rustfmt::skip]
const IN_PYTHON: &[&str] = &["*Error: *has no attribute '{}'*", "*Error: *name '{}'*"];
#[rustfmt::skip]
const IN_CPP: &[&str] = &[
    "*error: '{}' is not a member of 'std*", "*error: *member named '{}' in *'std*", "*error: '*std::*' has no member named '{}'*",
    "*error: {}: No such file*", "*error: '{}' file not found",
];
const UNDECLARED: &[&str] = &[
    "*error: '{}' was not declared*",
    "*undeclared identifier '{}'*",
];
const IN_JAVA: &[&str] = &["symbol:*method {}(*"];
const IN_NODE: &[&str] = &[
    "TypeError: *.{} is not a function*",
    "ReferenceError: {} is not*",
];
/// Of a tool that is far behind, any error of a build is doubted.
const ANY_BUILD: &[&str] = &["*error: *", "*SyntaxError: *"];

/// A family of tools, the version that brought something, what an older one says, and the names
/// for `{}`. An empty version stands for the site's.
#[rustfmt::skip]
const NEWER: &[(&str, &str, &[&str], &str)] = &[
    ("python", "3.8", ANY_BUILD, ""),
    ("python", "3.9", &["TypeError: 'type' object is not subscriptable"], ""),
    ("python", "3.9", IN_PYTHON, "cache lcm removeprefix removesuffix"),
    ("python", "3.10", &["match *:", "with (", "TypeError: *type(s) for |: 'type'*", "TypeError: * takes no keyword arguments"], ""),
    ("python", "3.10", IN_PYTHON, "bit_count pairwise"),
    ("python", "3.11", IN_PYTHON, "Self cbrt exp2 StrEnum"),
    ("python", "3.12", &["SyntaxError: f-string expression part*", "*f{}*{*{}*{}*}*{}*"], "\" '"),
    ("python", "3.12", &["type * = *", "def *[*](*:", "class *[*]:"], ""),
    ("python", "3.12", IN_PYTHON, "batched sumprod override"),
    ("c++", "10", ANY_BUILD, ""),
    ("c++", "9", ANY_BUILD, ""),
    ("c++", "13", IN_CPP, "format zip enumerate pairwise adjacent chunk slide stride repeat cartesian_product fold_left contains"),
    ("c++", "13", UNDECLARED, "format"),
    ("c++", "14", IN_CPP, "print println generator to insert_range append_range"),
    ("c++", "14", UNDECLARED, "println"),
    ("c++", "14", &["*(this auto*", "*(this const auto*"], ""),
    ("java", "17", ANY_BUILD, ""),
    ("java", "21", &["*error: * a preview feature*", "case * when * ->*"], ""),
    ("java", "21", IN_JAVA, "getFirst getLast addFirst addLast removeFirst removeLast reversed clamp repeat"),
    ("javascript", "16", ANY_BUILD, ""),
    ("javascript", "18", IN_NODE, "at findLast findLastIndex structuredClone"),
    ("javascript", "20", IN_NODE, "with toSorted toReversed toSpliced"),
    ("javascript", "22", IN_NODE, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom groupBy"),
    ("javascript", "22", &["TypeError: *.{}(...).* is not a function*"], "keys values entries"),
    ("rust", "", &["error[E0658]*", "error[E0599]*", "error*edition*", "error: there is no argument named*"], ""),
];

pub fn older_tool(clues: &Clues, source: &Source) -> Option<String> {
    let (own, sites) = (
        source.tool.as_ref()?.number()?,
        version_number(source.rule.version),
    );
    let rows = NEWER.iter().filter(|&&(family, _, patterns, names)| {
        let may_apply = patterns != ANY_BUILD || clues.run.is_none();
        family == source.language.family && may_apply && clues.has_line(patterns, names.split(' '))
    });
    let mut versions = rows.filter_map(|row| version_number(row.1).or(sites));
    let (major, minor) =
        versions.find(|&needed| own < needed && needed <= sites.unwrap_or(needed))?;
    let tool = source.language.tools[0];
    Some(format!(
        "it may need a newer {tool}, as the site has: install version {major}.{minor} or later"
    ))
}
