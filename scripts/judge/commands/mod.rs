//! One file for each script. This folder uses the others, and none of them uses it.

pub mod bench;
pub mod bundle;
pub mod options;
pub mod report;
pub mod test;
