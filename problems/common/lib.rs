//! The modules that the solutions share. `scripts/bundle.sh` pastes them as they stand, so each
//! is ASCII, builds on Rust 1.56 in every edition, and reaches the others through `super::`.

pub mod bitmask;
pub mod fast;
pub mod input;
pub mod output;
pub mod symmetry;

// The insides of `fast`.
mod avx2;
mod batch;
