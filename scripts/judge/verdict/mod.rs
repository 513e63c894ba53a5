//! From a run to a verdict: compare or check, explain, and hint.

mod check;
pub mod compare;
mod crash;
pub mod explain;
pub mod failure;
pub mod hints;
mod judge;

pub use judge::{Failed, Judge, Outcome};
