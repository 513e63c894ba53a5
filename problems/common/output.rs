// Writes answers to stdout.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process;

/// Prints `text` and a newline in one write. Where `println!` would panic, on a closed pipe
/// (`| head`), this ends the program quietly.
/// ```
/// nqueens::output::line(92);
/// ```
pub fn line(text: impl Display) {
    match io::stdout().write_all(format!("{}\n", text).as_bytes()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            let _ = writeln!(io::stderr(), "cannot write the answer: {}", error);
            process::exit(1)
        }
    }
}

/// Prints a solution's columns, counted from `first`, with `separator` between them.
/// ```
/// nqueens::output::columns(&[1, 3, 0, 2], 1, " "); // 2 4 1 3
/// ```
pub fn columns(queens: &[usize], first: usize, separator: &str) {
    let words: Vec<_> = queens.iter().map(|c| (first + c).to_string()).collect();
    line(words.join(separator));
}
