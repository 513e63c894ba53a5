//! From a run to a verdict: compare or check, explain, and hint.

mod check;
pub mod compare;
pub mod explain;
pub mod failure;
mod judge;

pub use judge::{Failed, Judge, Outcome};
