//! The modules that the solutions share. `scripts/bundle.sh` pastes them as they stand, so each
//! is ASCII, builds on Rust 1.56 in every edition, and reaches the others through `super::`.

pub mod bitmask;
pub mod construction;
pub mod fast;
pub mod grid;
pub mod input;
pub mod output;
pub mod symmetry;
pub mod verification;

// These two go to Codewars, which builds a submission as a crate under test. An example inside
// them could be run there as a doc test, and would not find `nqueens`.

/// ```
/// use nqueens::completion::complete;
/// assert_eq!(complete(4, &[(0, 2)]), Some(vec![2, 0, 3, 1]));
/// assert_eq!(complete(4, &[(0, 0)]), None);
/// ```
pub mod completion;

/// ```
/// assert_eq!(nqueens::drawing::rows(&[1, 3, 0, 2]), [".Q..", "...Q", "Q...", "..Q."]);
/// ```
pub mod drawing;

// The insides of `fast` and `completion`.
mod avx2;
mod batch;
mod shares;
