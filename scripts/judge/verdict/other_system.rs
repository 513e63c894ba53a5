//! Why a failure may be due to this machine's not being like a site's: Linux with GCC on x86-64.

use super::Clues;
use crate::program::{source::Source, system};
use std::ffi::c_long;
use std::mem::size_of;

pub const SMALL_STACK: &str = "it runs out of stack, of which it has less here than on the site: recurse less deeply, or try it on Linux";

/// What a compiler or an interpreter says of a name `{}` that it does not know.
#[rustfmt::skip]
const UNKNOWN: [&str; 5] = ["*error: *'{}'*", "*error: '{}*' file not found", "*error: {}*: No such file*", "*note: *::{}<*", "*Error: *'{}'*"];

/// When it applies, and the doubt.
type Row = (fn(&Clues, &Source) -> bool, &'static str);

#[rustfmt::skip]
const DOUBTS: &[Row] = &[
    (
        |clues, _| !system::IS_LINUX && clues.says(&["FileNotFound", "ENOENT"]),
        "it opens a file, which it may do only off Linux: read stdin on every system",
    ),
    (
        |clues, _| !system::IS_LINUX && clues.has_line(&UNKNOWN, "sys/ getchar_unlocked putchar_unlocked resource SIGALRM".split(' ')),
        "it uses a part of Linux that this system lacks: do without it",
    ),
    (
        |clues, _| !cfg!(target_arch = "x86_64") && clues.says(&["intrin.h"]),
        "it uses instructions that the site's CPU has and this one lacks: do without them",
    ),
    (
        |clues, source| source.is_clang() && clues.has_line(&UNKNOWN, "__lg __gcd _Find_first _Find_next __gnu_pbds __gnu_cxx ext/ bits/ tr1/".split(' ')),
        "it uses a name of GCC's own library, which the site has and this clang lacks: use a standard one, such as std::gcd, or install GCC",
    ),
    (
        |clues, source| source.is_clang() && !clues.has_flag("-Wvla") && source.language.family == "c++" && clues.says(&["variable-sized object"]),
        "the site's GCC lets an array of variable length have values, and this clang does not: use a vector",
    ),
    (
        |clues, _| clues.says(&["[-Wvla]"]) && clues.says(&["~<lambda>", "sorry, unimplemented: capture"]),
        "the site's clang lets a lambda capture an array of variable length, and this GCC does not: use a vector",
    ),
    (
        |clues, _| clues.says(&["variable-sized object"]) && clues.messages.replace(' ', "").contains("]={}"),
        "the site's clang may take `{}` for an array of variable length, and an older one does not: use a vector",
    ),
    (
        |clues, source| size_of::<c_long>() == 4 && clues.run.is_some() && ["c", "c++"].contains(&source.language.family) && has_plain_long(&source.text),
        "`long` has 32 bits here, and 64 on the site: write `long long`, and 1LL for 1L",
    ),
    (
        |clues, source| source.rule.run_flags.contains("{stack}") && system::usable_stack() < system::NODES_STACK && clues.says(&["call stack size"]),
        SMALL_STACK,
    ),
];

pub fn doubt(clues: &Clues, source: &Source) -> Option<String> {
    Some(
        DOUBTS
            .iter()
            .find(|row| row.0(clues, source))?
            .1
            .to_string(),
    )
}

/// Whether C code has a `long` that is neither `long long` nor `long double`, or a number like `1L`.
fn has_plain_long(text: &str) -> bool {
    let code = text.lines().filter_map(|line| line.split("//").next());
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let code = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    let is_long_number = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit()) && word.matches(['l', 'L']).count() == 1
    };
    let code = code.replace("long long", "").replace("long double", "");
    code.split(' ')
        .any(|word| word == "long" || is_long_number(word))
}
