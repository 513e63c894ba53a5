//! From a run to a verdict: compare or check, explain, and hint.

pub mod candidate;
mod check;
mod compare;
mod crash;
pub mod explain;
pub mod generated;
mod growth;
pub mod helper;
pub mod hints;
mod judge;
mod slowdown;

pub use judge::{bad_end, Failed, Judge, Outcome};
pub use slowdown::Slowdown;
