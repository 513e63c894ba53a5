// Reads stdin a word at a time, and never past the value asked for, so a typed answer needs no
// Ctrl-D. Spacing, line endings and a byte-order mark do not matter. Anything else that is wrong
// ends the program with one line on stderr and exit status 2.

use std::io::{self, BufReader, Bytes, Read, Stdin, Write};
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::process;

const WHITE_SPACE: &[u8] = b" \t\r\n";
/// No value is this many bytes long, so a word is cut short there, and then refused.
const LONGEST_WORD: usize = 100;

/// Standard input.
/// ```no_run
/// let mut input = nqueens::input::Input::stdin();
/// let n = input.number("N", 1..=14);
/// let given = input.queens(n);
/// ```
pub struct Input {
    bytes: Peekable<Bytes<BufReader<Stdin>>>,
    line: usize,
}

impl Input {
    /// Starts reading. Call it once: each `Input` keeps what it has buffered.
    pub fn stdin() -> Self {
        let bytes = BufReader::new(io::stdin()).bytes().peekable();
        Self { bytes, line: 1 }
    }

    /// The next word, as a whole number in `range`. An error message calls it `name`.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let word = self.word();
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.unwrap_or_else(|| {
            let expected = format!("{} from {} to {}", name, range.start(), range.end());
            self.refuse(&expected, &describe(&word))
        })
    }

    /// The next `n` numbers: each row's column from 1, or 0 for no queen. Returns the queens as
    /// (row, column), both from 0.
    pub fn queens(&mut self, n: usize) -> Vec<(usize, usize)> {
        let queen = |row| Some((row, self.number("a column", 0..=n).checked_sub(1)?));
        (0..n).filter_map(queen).collect()
    }

    /// Whether only white space is left.
    pub fn at_end(&mut self) -> bool {
        self.skip(WHITE_SPACE).is_none()
    }

    /// Ends the program: `expected` was due on the current line, and `got` describes what came.
    pub fn refuse(&self, expected: &str, got: &str) -> ! {
        let text = format!("line {}: expected {}, got {}", self.line, expected, got);
        let _ = writeln!(io::stderr(), "{}", text);
        process::exit(2)
    }

    /// The next run of bytes without white space; empty at the end of the input.
    pub(super) fn word(&mut self) -> String {
        let mut word = vec![];
        self.skip(WHITE_SPACE);
        while let Some(byte) = self.peek().filter(|byte| !WHITE_SPACE.contains(byte)) {
            self.bytes.next();
            word.push(byte);
            if word == "\u{feff}".as_bytes() {
                word.clear();
                self.skip(WHITE_SPACE);
            } else if word.len() == LONGEST_WORD {
                return format!("{:.12}...", String::from_utf8_lossy(&word));
            }
        }
        String::from_utf8_lossy(&word).into_owned()
    }

    /// Passes over `blanks`, and peeks at the byte after them.
    pub(super) fn skip(&mut self, blanks: &[u8]) -> Option<u8> {
        while let Some(byte) = self.peek().filter(|byte| blanks.contains(byte)) {
            self.bytes.next();
            self.line += usize::from(byte == b'\n');
        }
        self.peek()
    }

    fn peek(&mut self) -> Option<u8> {
        match self.bytes.peek()? {
            Ok(byte) => Some(*byte),
            Err(_) => self.refuse("text", "a read error"),
        }
    }
}

/// A word of the input, for a message. Quoting it escapes what a terminal would act on.
pub(super) fn describe(word: &str) -> String {
    match word {
        "" => "the end of the input".to_string(),
        _ if word.contains('\u{fffd}') => "text that is not UTF-8".to_string(),
        _ => format!("{:?}", word),
    }
}
