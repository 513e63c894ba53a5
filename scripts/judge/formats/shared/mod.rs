//! What the formats have in common.

pub mod board;
pub mod families;
pub mod framing;
pub mod naive;
pub mod picture;
pub mod placement;
pub mod random;
pub mod review;
pub mod task;
pub mod words;
