use std::io::{self, ErrorKind, Write};
use std::{fmt::Display, process};

/// Like `println!`, but a closed pipe (`| head`) is a quiet end, and not a panic.
pub fn line(text: impl Display) {
    if let Err(error) = writeln!(io::stdout(), "{}", text) {
        if error.kind() == ErrorKind::BrokenPipe {
            process::exit(0);
        }
        eprintln!("cannot write the answer: {}", error);
        process::exit(1);
    }
}

/// Prints a solution's columns, counted from `first`, with `separator` between them.
pub fn columns(queens: &[usize], first: usize, separator: &str) {
    let words: Vec<_> = queens.iter().map(|c| (first + c).to_string()).collect();
    line(words.join(separator)); // a write for each word would be slow
}
