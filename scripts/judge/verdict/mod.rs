//! From a run to a verdict: compare or check, explain, and hint.

pub mod candidate;
mod checker;
mod compare;
mod crash;
pub mod explain;
pub mod generated;
mod growth;
pub mod helper;
pub mod hints;
mod judge;
mod slowdown;

pub use judge::{bad_end, FailedRun, Judge, Outcome};
pub use slowdown::Slowdown;
