//! The test suite. Expected values come from `naive` and `published`, never from the solutions.

mod naive;
mod published;
mod random;
mod support;

mod bench;
mod bitmask;
mod bundle;
mod fast;
mod fixtures;
mod input;
#[cfg(unix)]
mod test_script;
