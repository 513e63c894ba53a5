//! The test suite. Expected values come from the naive solvers and the published counts. Where
//! those are too slow, one search is compared with another that is checked against them.

#[path = "../../problems/study/ladder/mod.rs"]
mod ladder;
mod naive;
mod published;
mod random;
mod support;

mod bench;
mod bitmask;
mod bundle;
#[cfg(unix)]
mod checkers;
mod completion;
mod fast;
mod figures;
mod fixtures;
mod guide;
mod input;
mod mistakes;
mod single_boards;
mod study;
#[cfg(unix)]
mod test_script;
