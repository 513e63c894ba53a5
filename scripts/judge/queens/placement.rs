//! Reads one placement of queens out of an answer, and shows why it is no solution.
//! Messages count rows and columns from `first`.

use super::board::{squares_of, Board, Queens, Square};
use super::formats::Checked;
use super::naive;
use super::picture::{Picture, ATTACKER, MOVED};
use super::words::Words;
use crate::verdict::failure::Failure;

type Result<T> = std::result::Result<T, Failure>;

/// What an answer lists the queens by, and what its numbers are.
pub type Axes = [&'static str; 2];
pub const BY_ROW: Axes = ["row", "column"];
pub const BY_COLUMN: Axes = ["column", "row"];

/// Checks `words`, which must be a number for each row, or for each column.
pub fn numbers<'a>(
    words: impl Iterator<Item = &'a str>,
    board: &Board,
    first: usize,
    axes: Axes,
) -> Result<Queens> {
    let (n, words, [line, value]) = (board.n, words.collect::<Vec<_>>(), axes);
    if words.len() != n {
        return Err(Failure::wrong(format!(
            "expected {n} {value}s, got {}",
            words.len()
        )));
    }
    let read = |(index, word): (usize, &str)| {
        // Rust would also read "+2" and "02", which a judge need not.
        let is_valid = |c: &usize| (first..first + n).contains(c) && c.to_string() == word;
        let number = word.parse().ok().filter(is_valid).ok_or_else(|| {
            let last = first + n - 1;
            let wanted = format!("a {value} from {first} to {last}");
            Failure::wrong(format!(
                "{line} {index}: expected {wanted}, got \"{word:.20}\""
            ))
        })?;
        Ok(number - first)
    };
    let queens: Queens = (first..).zip(words).map(read).collect::<Result<_>>()?;
    check(&queens, board, first, axes).map(|()| queens)
}

/// Checks rows of `Q` and `.`.
pub fn drawing(rows: &[&str], board: &Board, first: usize) -> Result<Queens> {
    let n = board.n;
    if rows.len() != n {
        return Err(Failure::wrong(format!(
            "expected {n} rows, got {}",
            rows.len()
        )));
    }
    let column = |(row, text): (usize, &&str)| {
        if text.len() != n || text.contains(|square| square != 'Q' && square != '.') {
            return Err(Failure::wrong(format!(
                "row {row}: expected {n} squares of Q and ., got \"{text:.40}\""
            )));
        }
        let columns: Vec<usize> = text.match_indices('Q').map(|(column, _)| column).collect();
        if let [column] = columns[..] {
            return Ok(column);
        }
        let in_row = |row: usize| {
            rows[row]
                .match_indices('Q')
                .map(move |(column, _)| (row, column))
        };
        let picture = Picture::of_queens(
            "the answer",
            n,
            &(0..n).flat_map(in_row).collect::<Vec<_>>(),
        );
        let pair: Vec<Square> = in_row(row - first).take(2).collect();
        let reason = format!("row {row} has {} queens", columns.len());
        Err(Failure::wrong(reason).with_picture(picture.mark(&pair, ATTACKER)))
    };
    let queens: Queens = (first..).zip(rows).map(column).collect::<Result<_>>()?;
    check(&queens, board, first, BY_ROW).map(|()| queens)
}

/// Checks the rest of `answer`: a drawing, or the line `none`.
pub fn drawing_or(none: &str, answer: &mut Words, board: &Board, first: usize) -> Checked {
    match answer.lines()[..] {
        [line] if line == none => Ok(Vec::new()),
        [line] if board.n > 1 => Err(Failure::wrong(format!(
            "expected {} rows or \"{none}\", got \"{line:.40}\"",
            board.n
        ))),
        ref rows => Ok(vec![drawing(rows, board, first)?]),
    }
}

/// The board's queens, with the first two that attack marked, if any do.
pub fn attack_on(board: &Board) -> Option<Picture> {
    let pair = naive::attacking_pair(&board.squares)?;
    Some(Picture::of_queens("the attack", board.n, &board.squares).mark(&pair, ATTACKER))
}

fn check(queens: &[usize], board: &Board, first: usize, axes: Axes) -> Result<()> {
    let upright = |(a, b): Square| if axes == BY_ROW { (a, b) } else { (b, a) };
    let picture = || {
        let squares: Vec<Square> = squares_of(queens).into_iter().map(upright).collect();
        Picture::of_queens("the answer", board.n, &squares)
    };
    let is_missing = |&&(row, column): &&Square| queens.get(row) != Some(&column);
    let (why, picture) = if let Some(&(row, column)) = board.squares.iter().find(is_missing) {
        let moved = Vec::from_iter(queens.get(row).map(|&now| (row, now)));
        let picture = picture()
            .mark(&[(row, column)], MOVED)
            .mark(&moved, ('X', ""));
        let (row, column) = (first + row, first + column);
        (
            format!("the given queen in row {row}, column {column} is missing"),
            picture,
        )
    } else if let Some([a, b]) = naive::attacking_pair(&squares_of(queens)) {
        let shared = if a.1 == b.1 { axes[1] } else { "diagonal" };
        let why = format!(
            "{}s {} and {} share a {shared}",
            axes[0],
            first + a.0,
            first + b.0
        );
        (why, picture().mark(&[a, b].map(upright), ATTACKER))
    } else {
        return Ok(());
    };
    Err(Failure::wrong(why).with_picture(picture))
}
