use std::io::{self, ErrorKind, Write};

/// Like `println!`, but in one write, and a closed pipe (`| head`) is a quiet end.
pub fn line(text: impl std::fmt::Display) {
    match io::stdout().write_all(format!("{}\n", text).as_bytes()) {
        Ok(()) => return,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => eprintln!("cannot write the answer: {}", error),
    }
    std::process::exit(1)
}

/// Prints a solution's columns, counted from `first`, with `separator` between them.
pub fn columns(queens: &[usize], first: usize, separator: &str) {
    let words: Vec<_> = queens.iter().map(|c| (first + c).to_string()).collect();
    line(words.join(separator));
}
