use std::io::{self, BufReader, Bytes, Read, Stdin};
use std::{iter, ops::RangeInclusive, process};

/// Reads stdin a word at a time, so spacing is free and a typed answer needs no Ctrl-D.
/// ```no_run
/// // Call it once: each `Input` keeps what it has buffered.
/// let mut input = nqueens::input::Input::stdin();
/// // Anything else ends the program, with one line on stderr and exit status 2.
/// let n = input.number("N", 1..=14);
/// if input.queens(n).is_empty() {
///     input.refuse("a queen", "none"); // "line 2: expected a queen, got none"
/// }
/// ```
pub struct Input {
    bytes: iter::Peekable<Bytes<BufReader<Stdin>>>,
    line: usize,
}

impl Input {
    pub fn stdin() -> Self {
        let bytes = BufReader::new(io::stdin()).bytes().peekable();
        Self { bytes, line: 1 }
    }

    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let expected = format!("{} from {} to {}", name, range.start(), range.end());
        let word = self.word(&expected);
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.unwrap_or_else(|| self.refuse(&expected, &format!("{:?}", word)))
    }

    /// The next `n` numbers: each row's column from 1, or 0 for no queen. Returns the
    /// queens as (row, column), both from 0.
    pub fn queens(&mut self, n: usize) -> Vec<(usize, usize)> {
        let queen = |row| Some((row, self.number("a column", 0..=n).checked_sub(1)?));
        (0..n).filter_map(queen).collect()
    }

    /// Whether only white space is left.
    pub fn at_end(&mut self) -> bool {
        while self.next_if(u8::is_ascii_whitespace).is_some() {}
        self.bytes.peek().is_none()
    }

    /// Whether only white space is left on this line.
    pub(super) fn at_end_of_line(&mut self) -> bool {
        while self.next_if(|byte| b" \t".contains(byte)).is_some() {}
        matches!(self.bytes.peek(), None | Some(Ok(b'\r' | b'\n')))
    }

    pub fn refuse(&self, expected: &str, got: &str) -> ! {
        eprintln!("line {}: expected {}, got {}", self.line, expected, got);
        process::exit(2)
    }

    pub(super) fn word(&mut self, due: &str) -> String {
        while self.next_if(u8::is_ascii_whitespace).is_some() {}
        let word = iter::from_fn(|| self.next_if(|byte| !byte.is_ascii_whitespace()));
        match &*String::from_utf8_lossy(&word.take(100).collect::<Vec<_>>()) {
            "" => self.refuse(due, "the end of the input"),
            "\u{feff}" => self.word(due), // a byte-order mark is no text
            word if word.len() >= 100 => format!("{:.12}...", word), // too long for a value
            word if word.contains('\u{fffd}') => self.refuse(due, "text that is not UTF-8"),
            word => word.replace('\u{feff}', ""),
        }
    }

    fn next_if(&mut self, wanted: fn(&u8) -> bool) -> Option<u8> {
        let byte = self.bytes.next_if(|byte| byte.iter().any(wanted))?.ok()?;
        self.line += usize::from(byte == b'\n');
        Some(byte)
    }
}
