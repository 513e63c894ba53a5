//! From a run to a verdict: compare or check, explain, and hint.

mod check;
pub mod compare;
mod crash;
pub mod explain;
mod growth;
pub mod hints;
mod judge;
mod slowdown;

pub use judge::{bad_end, Failed, Judge, Outcome};
pub use slowdown::Slowdown;
