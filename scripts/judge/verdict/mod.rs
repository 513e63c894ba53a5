//! From a candidate and a case to an outcome: run, compare or check, doubt, explain, and hint.

pub mod candidate;
pub mod checker;
mod clues;
mod compare;
mod crash;
pub mod doubts;
pub mod explain;
mod growth;
pub mod helper;
mod hints;
mod history;
mod judge;
mod lesson;
pub mod miscount;
mod newer;
mod other_system;
pub mod outcome;
mod pace;
pub mod reference;
mod slowness;
mod wrong_outputs;

pub use clues::Clues;
pub use history::History;
pub use judge::{bad_end, Judge, Trial};
pub use pace::Pace;
