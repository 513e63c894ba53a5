//! Checkers, for the judges that take any valid answer. Each knows one input and output format.
//! Spaces around a number are free; a drawn board must be exact.

mod placement;

use crate::problem::cases::Case;
use crate::problem::compare::lines;
use crate::Result;
use placement::{check_drawing, check_numbers, Square};
use std::collections::HashMap;

pub struct Failure {
    pub verdict: &'static str,
    pub detail: String,
}

/// Counts the solutions in an answer, 0 for "none", or says why the answer is not valid.
pub type Checker = fn(input: &str, answer: &str) -> Result<usize>;

const CHECKERS: [(&str, Checker); 7] = [
    ("all_boards", all_boards),
    ("column_per_line", column_per_line),
    ("completed_board", completed_board),
    ("completed_cases", completed_cases),
    ("completed_columns", completed_columns),
    ("mandatory_queen", mandatory_queen),
    ("sized_cases", sized_cases),
];

pub fn find(wanted: &str) -> Result<Checker> {
    let known = CHECKERS.iter().find(|(name, _)| *name == wanted);
    known.map(|&(_, checker)| checker).ok_or_else(|| {
        let names = CHECKERS.map(|(name, _)| name).join(", ");
        format!("unknown checker {wanted:?}; expected one of {names}")
    })
}

/// A valid answer must also hold as many solutions as the fixture's: that catches a false "none".
pub fn judge(checker: Checker, case: &Case, output: &str) -> std::result::Result<(), Failure> {
    let fail = |verdict| move |detail| Failure { verdict, detail };
    let (bad_fixture, wrong_answer) = (fail("bad fixture"), fail("wrong answer"));
    let input = String::from_utf8_lossy(&case.input);
    let expected = checker(&input, &case.expected)
        .map_err(|why| bad_fixture(format!("{}.out is not a valid answer: {why}", case.name)))?;
    match checker(&input, output).map_err(wrong_answer)? {
        got if got == expected => Ok(()),
        got if got > expected => Err(bad_fixture(format!(
            "{}.out has {expected} solutions, but the program found {got}",
            case.name
        ))),
        0 => Err(wrong_answer(
            "it says that there is no solution, but there is one".into(),
        )),
        got => Err(wrong_answer(format!(
            "expected {expected} solutions, got {got}"
        ))),
    }
}

/// `n`; a JSON list of different boards. A space may follow a comma.
fn all_boards(input: &str, answer: &str) -> Result<usize> {
    let n = Numbers::new(input).next()?;
    let list = only_line(answer)?.replace(", ", ",");
    if list == "[]" {
        return Ok(0);
    }
    let boards = list
        .strip_prefix("[[\"")
        .and_then(|rest| rest.strip_suffix("\"]]"));
    let boards = boards.ok_or(format!("expected a JSON list of boards, got {list:.40}"))?;
    let mut seen = HashMap::new();
    for (number, board) in (1..).zip(boards.split("\"],[\"")) {
        let rows: Vec<&str> = board.split("\",\"").collect();
        check_drawing(&rows, n, &[]).map_err(|why| format!("board {number}: {why}"))?;
        if let Some(twin) = seen.insert(board, number) {
            return Err(format!("boards {twin} and {number} are the same"));
        }
    }
    Ok(seen.len())
}

/// `n`; n lines with a column from 1.
fn column_per_line(input: &str, answer: &str) -> Result<usize> {
    let (n, lines) = (Numbers::new(input).next()?, lines(answer));
    if lines.len() != n {
        return Err(format!("expected {n} lines, got {}", lines.len()));
    }
    let columns: Vec<&str> = lines.iter().map(|line| line.trim_start()).collect();
    check_numbers(&columns, 1, n, &[]).map(|()| 1)
}

/// A drawn 8 x 8 board; the same with more queens, or `No Answer`.
fn completed_board(input: &str, answer: &str) -> Result<usize> {
    let squares: String = input.split_whitespace().collect();
    let squares = squares
        .get(..64)
        .ok_or("the input has fewer than 64 squares")?;
    let given: Vec<Square> = (squares.match_indices('Q').map(|(i, _)| (i / 8, i % 8))).collect();
    drawing_or("No Answer", answer, 8, &given)
}

/// `n column row`; a drawn board, or `None`.
fn mandatory_queen(input: &str, answer: &str) -> Result<usize> {
    let mut numbers = Numbers::new(input);
    let (n, column, row) = (numbers.next()?, numbers.next()?, numbers.next()?);
    drawing_or("None", answer, n, &[(row, column)])
}

/// `n` and n columns from 1, 0 for none; a line of n columns, or `-1`.
fn completed_columns(input: &str, answer: &str) -> Result<usize> {
    let (n, given) = Numbers::new(input).partial_board()?;
    match only_line(answer)? {
        "-1" => Ok(0),
        line => check_numbers(&words(line), 1, n, &given).map(|()| 1),
    }
}

/// Inputs of `completed_columns` to the end of the file; a line of columns for each.
fn completed_cases(input: &str, answer: &str) -> Result<usize> {
    let (mut numbers, mut boards, lines) = (Numbers::new(input), Vec::new(), lines(answer));
    while numbers.0.len() > 0 {
        boards.push(numbers.partial_board()?);
    }
    if lines.len() != boards.len() {
        return Err(format!(
            "expected {} lines, got {}",
            boards.len(),
            lines.len()
        ));
    }
    for (number, ((n, given), line)) in (1..).zip(boards.iter().zip(lines)) {
        check_numbers(&words(line), 1, *n, given).map_err(|why| format!("line {number}: {why}"))?;
    }
    Ok(boards.len())
}

/// A count, and that many n; for each, n and then n columns from 0, broken into lines anywhere.
fn sized_cases(input: &str, answer: &str) -> Result<usize> {
    let (mut numbers, mut words) = (Numbers::new(input), answer.split_whitespace());
    let cases = numbers.next()?;
    for number in 1..=cases {
        let (n, size) = (numbers.next()?, words.next().unwrap_or_default());
        if size != n.to_string() {
            return Err(format!(
                "board {number}: expected its size, {n}, got \"{size:.20}\""
            ));
        }
        let columns: Vec<&str> = words.by_ref().take(n).collect();
        check_numbers(&columns, 0, n, &[]).map_err(|why| format!("board {number}: {why}"))?;
    }
    match words.next() {
        Some(extra) => Err(format!(
            "expected the end of the output, got \"{extra:.20}\""
        )),
        None => Ok(cases),
    }
}

fn drawing_or(none: &str, answer: &str, n: usize, given: &[Square]) -> Result<usize> {
    match &lines(answer)[..] {
        [line] if *line == none => Ok(0),
        [line] if n > 1 => Err(format!(
            "expected {n} rows or \"{none}\", got \"{line:.40}\""
        )),
        rows => check_drawing(rows, n, given).map(|()| 1),
    }
}

fn only_line(answer: &str) -> Result<&str> {
    match lines(answer)[..] {
        [line] => Ok(line.trim_start()),
        ref lines => Err(format!("expected 1 line, got {}", lines.len())),
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// The numbers of a fixture's input.
struct Numbers<'a>(std::vec::IntoIter<&'a str>);

impl<'a> Numbers<'a> {
    fn new(input: &'a str) -> Self {
        Self(words(input).into_iter())
    }

    fn next(&mut self) -> Result<usize> {
        let word = self.0.next().unwrap_or_default();
        let number = word.parse::<u32>().map(|number| number as usize);
        number.map_err(|_| format!("expected a number in the input, got \"{word:.20}\""))
    }

    fn partial_board(&mut self) -> Result<(usize, Vec<Square>)> {
        let (n, mut given) = (self.next()?, Vec::new());
        for row in 0..n {
            given.extend(self.next()?.checked_sub(1).map(|column| (row, column)));
        }
        Ok((n, given))
    }
}
