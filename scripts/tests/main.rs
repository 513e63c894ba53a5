//! The test suite. Expected values come from `naive` and `published`, never from the solutions.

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
mod fixtures;
mod input;
mod mistakes;
mod single_boards;
#[cfg(unix)]
mod test_script;
