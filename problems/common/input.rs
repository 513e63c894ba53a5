use std::io::{self, BufRead, BufReader, Read};
use std::{ops::RangeInclusive, process};

/// The first word of stdin, as a number in `range`. Anything else ends the program.
/// ```no_run
/// // For an input of one number. It reads ahead, so nothing can be read after it.
/// let n = nqueens::input::first_number("N", 1..=14);
/// ```
pub fn first_number(name: &str, range: RangeInclusive<usize>) -> usize {
    let mut stdin = BufReader::new(io::stdin()).take(1 << 20); // input may be endless
    let mut lines = stdin.by_ref().lines().map(|line| match line {
        Ok(line) => line.replace('\u{feff}', "").trim().to_string(), // Notepad adds a BOM
        Err(error) => error.to_string(),
    });
    let line = lines.find(|line| !line.is_empty()).unwrap_or_default();
    let got = match line.split_whitespace().next().map(str::parse) {
        // A number that reaches the cap may have lost digits.
        Some(Ok(number)) if range.contains(&number) && stdin.limit() > 0 => return number,
        _ => format!("{:?}", line),
    };
    eprintln!("expected {} in {:?}, got {:.80}", name, range, got);
    process::exit(2)
}

/// Hands out the words of stdin. It reads a line at a time, so typing needs no Ctrl-D.
/// ```no_run
/// // Call it once: each `Input` keeps the line that it has read.
/// let mut input = nqueens::input::Input::stdin();
/// // Anything else ends the program, with one line on stderr and exit status 2.
/// let n = input.number("N", 1..=14);
/// if input.queens(n).is_empty() {
///     input.refuse("a queen", "none"); // "expected a queen, got none"
/// }
/// ```
#[derive(Default)]
pub struct Input {
    /// What is left of the current line, with the next word last.
    pub(super) words: Vec<String>,
}

impl Input {
    pub fn stdin() -> Self {
        Self::default()
    }

    /// The next word, as a number in `range`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let word = self.word();
        match word.parse() {
            Ok(number) if range.contains(&number) => number,
            _ => self.refuse(&format!("{} in {:?}", name, range), &format!("{:?}", word)),
        }
    }

    /// The next `n` numbers: each row's column from 1, or 0 for no queen. Returns the
    /// queens as (row, column), both from 0.
    pub fn queens(&mut self, n: usize) -> Vec<(usize, usize)> {
        let mut queens = Vec::new();
        for row in 0..n {
            let column = self.number("a column", 0..=n);
            if column > 0 {
                queens.push((row, column - 1));
            }
        }
        queens
    }

    /// Whether only white space is left. To find out, it reads on to a line with a word.
    pub fn at_end(&mut self) -> bool {
        let word = self.word();
        let is_end = word.is_empty();
        self.words.push(word);
        is_end
    }

    /// The next word, which is empty at the end of the input.
    pub(super) fn word(&mut self) -> String {
        let stdin = io::stdin();
        let mut stdin = stdin.lock().take(1 << 20); // input may be endless
        while self.words.is_empty() {
            let mut line = String::new();
            match stdin.read_line(&mut line) {
                Ok(0) => break,
                Ok(_) if stdin.limit() > 0 => line = line.replace('\u{feff}', ""), // a BOM
                _ => self.refuse("a line of UTF-8 text within 1 MB", "none"),
            }
            self.words = line.split_whitespace().rev().map(String::from).collect();
        }
        self.words.pop().unwrap_or_default()
    }

    /// Ends the program, because the input is not what it should be.
    pub fn refuse(&self, expected: &str, got: &str) -> ! {
        eprintln!("expected {}, got {:.80}", expected, got);
        process::exit(2)
    }
}
