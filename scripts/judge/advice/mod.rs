//! What to tell about a failure: explanations, hints, mistakes and lessons. Nothing here can change
//! a verdict, because `verdict/` does not use this folder.

pub mod compile_error;
mod crash;
pub mod explain;
mod growth;
mod hints;
pub mod history;
mod lesson;
mod method;
mod miscount;
pub mod slowness;
mod small_boards;
