//! From a source file to a measured run.

pub mod compile;
pub mod process;
pub mod system;
