//! The modules that the solutions share. `scripts/bundle.sh` pastes what a problem uses of
//! them, so each is ASCII, builds on Rust 1.56 in every edition, and reaches the others
//! through `super::`.

pub mod bitmask;
pub mod completion;
pub mod construction;
pub mod drawing;
pub mod fast;
pub mod grid;
pub mod input;
pub mod output;
pub mod symmetry;
pub mod verification;

// The insides of `fast`.
mod avx2;
mod batch;

// The insides of `completion`.
mod best_first;
mod endgame;
mod lines;
mod shares;
mod swaps;
