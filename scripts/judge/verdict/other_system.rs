//! Why a failure may be due to this machine's not being like a site's: Linux with GCC on x86-64.

use super::clues::{words, Clues};
use crate::paste;
use crate::program::{debug, source::Source, supervisor::Run, system, Program, Request};
use std::ffi::c_long;
use std::mem::size_of;

pub const SMALL_STACK: &str = "your program runs out of stack, and this computer gives it less stack than the site does: use less recursion, or try it on Linux";

/// What a compiler or an interpreter says of a name `{}` that it does not know.
#[rustfmt::skip]
const UNKNOWN: [&str; 6] = [
    "*error: *'{}'*", "*error: '{}*' file not found", "*error: {}*: No such file*", "*note: *::{}<*", "*Error: *'{}'*",
    "*undefined reference to `{}'",
];
/// Headers, types, functions and modules that Windows or macOS lacks.
const NAMES_OF_LINUX: &str = "sys/ malloc.h alloca.h endian.h byteswap.h \
    uint ushort ulong u_char u_short u_int u_long u_int8_t u_int16_t u_int32_t u_int64_t \
    __int64_t __uint64_t __int32_t __uint32_t M_PIl bzero strndup srandom drand48 \
    getchar_unlocked putchar_unlocked getc_unlocked putc_unlocked fread_unlocked fwrite_unlocked \
    resource SIGALRM";

/// When it applies, and the doubt.
type Row = (fn(&Clues, &Source) -> bool, &'static str);

#[rustfmt::skip]
const DOUBTS: &[Row] = &[
    (
        |clues, _| !system::IS_LINUX && clues.says(&["FileNotFound", "ENOENT"]),
        "your program opens a file by its path, and that may work differently on Linux: read stdin instead, which works everywhere",
    ),
    (
        |clues, _| !system::IS_LINUX && (clues.says(&["size not valid", "only works in main thread"])
            || clues.has_line(&UNKNOWN, NAMES_OF_LINUX.split(' '))),
        "your program uses something that Linux has and this system does not: do not use it",
    ),
    (
        |clues, _| system::IS_WINDOWS && clues.says(&["RecursionError"]) && clues.has_word("setrecursionlimit"),
        "Python on Windows allows less recursion than the site's Python, for example with lru_cache: if your recursion is not endless, keep the results in a dict, or try it on Linux",
    ),
    (
        |clues, _| !cfg!(target_arch = "x86_64") && clues.says(&["intrin.h"]),
        "your program uses instructions that the site's CPU has and this one does not: do not use them",
    ),
    (
        |clues, source| source.is_clang() && clues.has_line(&UNKNOWN, "__lg __gcd random_shuffle _Find_first _Find_next __gnu_pbds __gnu_cxx ext/ bits/ tr1/".split(' ')),
        "your program uses a name from GCC's own library. The site has it, but this clang does not: use a standard name, such as std::gcd, or install GCC",
    ),
    (
        |clues, source| source.is_clang() && !source.rule.is_clang && source.language.family == "c++"
            && clues.says(&["variable-sized object", "[-Wc++11-narrowing]", "[-Wregister]"]),
        "the site's GCC may accept code that this clang rejects: fix it as the error says, or install GCC",
    ),
    (
        |clues, source| source.rule.is_clang && clues.says(&["~<lambda>", "sorry, unimplemented: capture"]),
        "the site's clang lets a lambda capture an array of variable length, and this GCC does not: use a vector",
    ),
    (
        |clues, _| clues.says(&["variable-sized object"]) && clues.messages.replace(' ', "").contains("]={}"),
        "the site's clang may accept `{}` for an array of variable length, and an older one does not: use a vector",
    ),
    (
        |clues, source| size_of::<c_long>() == 4 && clues.run.is_some() && has_plain_long(source),
        "`long` has 32 bits here, and 64 on the site: write `long long`, with 1LL and %lld",
    ),
    (
        |clues, source| system::IS_WINDOWS && clues.run.is_some() && words_of_c(source).iter().any(|word| ["_WIN32", "system"].contains(&&**word)),
        "with _WIN32 or system(), your program behaves differently on Windows than on the site: remove that code",
    ),
    (
        |clues, source| source.rule.is_told_its_stack && system::usable_stack() < system::NODES_STACK && clues.says(&["call stack size"]),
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

/// Whether a crash may be for want of stack that this system cannot give, but the site does.
pub fn lacks_stack(program: &Program, run: &Run, request: &Request) -> bool {
    let has_own = program
        .source
        .as_ref()
        .is_some_and(|source| source.language.has_own_stack);
    let has_other_fault = || {
        let messages = debug::messages(program, request).unwrap_or_default();
        debug::fault(&messages).is_some_and(|fault| fault != debug::STACK_OVERFLOW)
    };
    let wanted = request.limits.stack;
    system::stack(wanted, has_own) < wanted && run.may_be_out_of_stack() && !has_other_fault()
}

/// A pass on Windows may rest on one of its own names, which the site's compiler would refuse.
pub fn doubt_of_a_pass(source: &Source) -> Option<String> {
    if !system::IS_WINDOWS {
        return None;
    }
    let names = "conio windows __int64 scanf_s printf_s gets_s fopen_s strcpy_s itoa strrev";
    let is_used = |word: &String| names.split(' ').any(|name| name == word);
    let name = words_of_c(source).into_iter().find(is_used)?;
    Some(format!(
        "your program uses the name {name}, which exists on Windows but not on the site: do not use it"
    ))
}

/// Whether there is a `long` that is neither `long long` nor `long double`, or what stands for one.
fn has_plain_long(source: &Source) -> bool {
    let code = words_of_c(source)
        .join(" ")
        .replace("long long", "")
        .replace("long double", "");
    let is_long = |word: &str| {
        let has_suffix = word.starts_with(char::is_numeric) || word.starts_with("__builtin_");
        word == "long" || has_suffix && word.len() - word.trim_end_matches(['l', 'L']).len() == 1
    };
    !code.is_empty() && (code.split(' ').any(is_long) || source.text.contains("%ld"))
}

/// Outside its comments and strings, which are written as in Rust. Another language has none.
fn words_of_c(source: &Source) -> Vec<String> {
    let is_c = ["c", "c++"].contains(&source.language.family);
    let code = paste::bare(if is_c { &source.text } else { "" });
    words(&code).map(String::from).collect()
}
