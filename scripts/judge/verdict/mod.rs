//! From a run to a verdict.

pub mod compare;
pub mod failure;
