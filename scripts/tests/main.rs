//! The test suite. Expected values come from the naive solvers and the published counts. Where
//! those are too slow, one search is compared with another that is checked against them.

// Parts of the binaries, for what is too slow to test through a process.
#[path = "../judge/program/all_headers.rs"]
mod all_headers;
#[allow(dead_code)]
#[path = "../judge/problem/catalogue.rs"]
mod catalogue;
#[allow(dead_code)]
#[path = "../judge/paste/edit.rs"]
mod edit;
#[allow(dead_code)]
#[path = "../judge/failure.rs"]
mod failure;
#[path = "../../problems/study/ladder/mod.rs"]
mod ladder;
#[allow(dead_code)]
#[path = "../judge/program/languages.rs"]
mod language_table;
#[allow(dead_code)]
#[path = "../judge/paste/layout.rs"]
mod layout;
#[allow(dead_code)]
#[path = "../judge/program/function.rs"]
mod program;
#[allow(dead_code)]
#[path = "../judge/queens/mod.rs"]
mod queens;
#[allow(dead_code)]
#[path = "../judge/program/shell.rs"]
mod shell;
#[allow(dead_code)]
#[path = "../judge/terminal.rs"]
mod terminal;
#[path = "../judge/paste/tokens.rs"]
mod tokens;

#[allow(dead_code)]
#[path = "../judge/advice"]
mod advice {
    pub mod growth;
}

mod published;
mod support;
mod wrong;

mod bench;
mod bitmask;
mod bundle;
mod bundler;
#[cfg(unix)]
mod case_folders;
#[cfg(unix)]
mod checkers;
mod completion;
mod coverage;
mod doc_commands;
mod exercises;
mod fast;
mod figures;
mod fixtures;
mod functions;
mod guide;
#[cfg(unix)]
mod helpers;
mod imports;
mod input;
#[cfg(unix)]
mod isolation;
#[cfg(unix)]
mod kept_builds;
mod languages;
mod lessons;
mod memory;
mod mistakes;
mod new_problem;
#[cfg(unix)]
mod one_input;
#[cfg(unix)]
mod outcomes;
#[cfg(unix)]
mod own_problems;
mod pasted_text;
#[cfg(unix)]
mod rejections;
#[cfg(unix)]
mod shrinking;
#[cfg(unix)]
mod side_by_side;
mod single_boards;
mod sites;
mod start;
#[cfg(unix)]
mod stress;
mod study;
mod systems;
#[cfg(unix)]
mod test_script;
#[cfg(unix)]
mod time_limits;
mod tools;
mod wrong_solutions;

use queens::{naive, random::Random};

type Result<T> = std::result::Result<T, String>;
