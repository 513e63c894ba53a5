//! From a candidate and a case to an outcome: run, compare or check, and doubt.

pub mod candidate;
pub mod checker;
pub mod clues;
mod compare;
pub mod doubts;
pub mod helper;
pub mod judge;
pub mod newer;
mod other_system;
pub mod outcome;
pub mod pace;
pub mod reference;
pub mod side_by_side;
pub mod trial;
mod wrong_outputs;
