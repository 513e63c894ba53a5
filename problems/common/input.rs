use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::{ops::RangeInclusive, process};

/// The first word of stdin, as a number in `range`. Anything else ends the program.
/// ```no_run
/// // For an input of one number. It reads ahead, so nothing can be read after it.
/// let n = nqueens::input::first_number("N", 1..=14);
/// ```
pub fn first_number(name: &str, range: RangeInclusive<usize>) -> usize {
    let mut stdin = BufReader::new(io::stdin()).take(1 << 20); // input may be endless
    let (mut line, mut got) = (1, "the end of the input".to_string());
    while let Some(Ok(bytes)) = stdin.by_ref().split(b'\n').next() {
        let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', ""); // Notepad's BOM
        if let Some(word) = text.split_whitespace().next() {
            got = match word.parse() {
                _ if stdin.limit() == 0 => "over 1 MB of text".to_string(),
                Ok(number) if range.contains(&number) => return number,
                _ if word.contains('\u{fffd}') => "text that is not UTF-8".to_string(),
                _ if word.len() >= 100 => format!("{:?}", format!("{:.12}...", word)),
                _ => format!("{:?}", word),
            };
            break;
        }
        line += 1;
    }
    let expected = format!("{} from {} to {}", name, range.start(), range.end());
    eprintln!("line {}: expected {}, got {}", line, expected, got);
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
pub struct Input {
    /// What is left of the current line.
    words: VecDeque<String>,
    line: usize,
    next_line: usize,
}

impl Input {
    pub fn stdin() -> Self {
        Self {
            words: VecDeque::new(),
            line: 1,
            next_line: 1,
        }
    }

    /// The next word, as a number in `range`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let expected = format!("{} from {} to {}", name, range.start(), range.end());
        let word = self.word(&expected);
        match word.parse() {
            Ok(number) if range.contains(&number) => number,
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

    /// Whether only white space is left.
    pub fn at_end(&mut self) -> bool {
        while self.words.is_empty() {
            if !self.read_line() {
                return true;
            }
        }
        false
    }

    /// Whether only white space is left on this line.
    pub(super) fn at_end_of_line(&self) -> bool {
        self.words.is_empty()
    }

    /// Ends the program, because the input is not what it should be.
    pub fn refuse(&self, expected: &str, got: &str) -> ! {
        eprintln!("line {}: expected {}, got {}", self.line, expected, got);
        process::exit(2)
    }

    pub(super) fn word(&mut self, expected: &str) -> String {
        if self.at_end() {
            self.refuse(expected, "the end of the input");
        }
        let word = self.words.pop_front().unwrap_or_default();
        if word.contains(char::REPLACEMENT_CHARACTER) {
            self.refuse(expected, "text that is not UTF-8")
        } else if word.len() >= 100 {
            format!("{:.12}...", word) // too long for a value, or for a message
        } else {
            word
        }
    }

    /// Moves on to the next line, if there is one. The cap keeps memory from running out.
    fn read_line(&mut self) -> bool {
        self.line = self.next_line;
        let (stdin, mut bytes) = (io::stdin(), Vec::new());
        match stdin.lock().take(1 << 20).read_until(b'\n', &mut bytes) {
            Ok(0) | Err(_) => return false,
            Ok(length) if length == 1 << 20 => self.refuse("a line", "over 1 MB of text"),
            Ok(_) => {}
        }
        if bytes.ends_with(b"\n") {
            self.next_line += 1;
        }
        // Bad bytes turn into the replacement character, and a byte-order mark goes.
        let text = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
        self.words = text.split_whitespace().map(String::from).collect();
        true
    }
}
