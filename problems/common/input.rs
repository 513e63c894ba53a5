use std::io::{self, BufRead, BufReader, Read};
use std::{ops::RangeInclusive, process};

/// The first word of stdin, as a number in `range`. Anything else ends the program.
/// ```no_run
/// // For an input of one number. It reads ahead, so nothing can be read after it.
/// let n = nqueens::input::first_number("N", 1..=14);
/// ```
pub fn first_number(name: &str, range: RangeInclusive<usize>) -> usize {
    let mut stdin = BufReader::new(io::stdin()).take(1 << 20); // input may be endless
    let (mut line, mut word) = (Vec::new(), String::new());
    while word.is_empty() && stdin.read_until(b'\n', &mut line).unwrap_or(0) > 0 {
        let text = String::from_utf8_lossy(&line).replace('\u{feff}', ""); // Notepad's BOM
        word = text.split_whitespace().take(1).collect();
        line.clear();
    }
    let got = match word.parse() {
        _ if stdin.limit() == 0 => "over 1 MB".to_string(),
        Ok(number) if range.contains(&number) => return number,
        _ => format!("{:?}", word),
    };
    let expected = format!("{} from {} to {}", name, range.start(), range.end());
    eprintln!("expected {}, got {:.80}", expected, got);
    process::exit(2)
}

/// Hands out the words of stdin. It reads a line at a time, so typing needs no Ctrl-D.
/// ```no_run
/// // Call it once: each `Input` keeps the line that it has read.
/// let mut input = nqueens::input::Input::stdin();
/// // Anything else ends the program, with one line on stderr and exit status 2.
/// let n = input.number("N", 1..=14);
/// if input.queens(n).is_empty() {
///     input.refuse("a queen", "none"); // "line 2: expected a queen, got none"
/// }
/// ```
#[derive(Default)]
pub struct Input {
    /// What is left of the current line, with the next word last.
    pub(super) words: Vec<String>,
    line: usize,
}

impl Input {
    pub fn stdin() -> Self {
        Self::default()
    }

    /// The next word, as a number in `range`. A word of 100 digits is none.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let expected = format!("{} from {} to {}", name, range.start(), range.end());
        let word = self.word(&expected);
        match word.parse() {
            Ok(number) if range.contains(&number) && word.len() < 100 => number,
            _ => self.refuse(&expected, &format!("{:?}", word)),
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

    pub(super) fn word(&mut self, expected: &str) -> String {
        if self.at_end() {
            self.refuse(expected, "the end of the input");
        }
        self.words.pop().unwrap_or_default()
    }

    /// Whether only white space is left. To find out, it reads on to a line with a word.
    pub fn at_end(&mut self) -> bool {
        while self.words.is_empty() {
            self.line += 1;
            let (stdin, mut bytes) = (io::stdin(), Vec::new());
            match stdin.lock().take(1 << 20).read_until(b'\n', &mut bytes) {
                Ok(0) | Err(_) => return true,
                Ok(length) if length == 1 << 20 => self.refuse("a line", "over 1 MB"),
                Ok(_) => {}
            }
            let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', ""); // a BOM
            self.words = text.split_whitespace().rev().map(String::from).collect();
        }
        false
    }

    /// Ends the program, because the input is not what it should be.
    pub fn refuse(&self, expected: &str, got: &str) -> ! {
        eprintln!("line {}: expected {}, got {:.80}", self.line, expected, got);
        process::exit(2)
    }
}
