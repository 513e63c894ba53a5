//! Reads one placement of queens out of an answer, and shows why it is no solution.
//! Messages count rows and columns from `first`. An answer may be a flood, so it is counted, never
//! collected.

use super::board::{squares_of, Board, Queens, Square};
use super::naive;
use super::picture::{Picture, Style, ATTACKER, LARGEST_WHOLE, MOVED};
use super::words::Words;
use crate::failure::Failure;

type Result<T> = std::result::Result<T, Failure>;
/// The solutions in a board's answer, or why it is not valid.
pub type Checked = Result<Vec<Queens>>;

/// What an answer lists the queens by, and what its numbers are.
pub type Axes = [&'static str; 2];
pub const BY_ROW: Axes = ["row", "column"];
pub const BY_COLUMN: Axes = ["column", "row"];

/// Checks `words`, which must be a number for each row, or for each column.
pub fn numbers<'a>(
    mut words: impl Iterator<Item = &'a str>,
    board: &Board,
    first: usize,
    axes: Axes,
) -> Result<Queens> {
    let (n, [line, value]) = (board.n, axes);
    let (mut queens, mut stranger) = (Vec::new(), None);
    for word in words.by_ref() {
        // Rust would also read "+2" and "02", which a site need not.
        let is_plain = !matches!(word.as_bytes(), [b'+', ..] | [b'0', _, ..]);
        match word.parse::<usize>() {
            Ok(number) if is_plain && first <= number && number < first + n && queens.len() < n => {
                queens.push(number - first);
            }
            _ => {
                stranger = Some(word);
                break;
            }
        }
    }
    let count = queens.len() + stranger.into_iter().chain(words).count();
    if count != n {
        return wrong(format!("expected {n} {value}s, got {count}"));
    }
    if let Some(word) = stranger {
        let (index, last) = (first + queens.len(), first + n - 1);
        let wanted = format!("a {value} from {first} to {last}");
        return wrong(format!(
            "{line} {index}: expected {wanted}, got \"{word:.20}\""
        ));
    }
    check(queens, board, first, axes)
}

/// Checks rows of `Q` and `.`.
pub fn drawing<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
    board: &Board,
    first: usize,
) -> Result<Queens> {
    let (n, count) = (board.n, rows.clone().count());
    if count != n {
        return wrong(format!("expected {n} rows, got {count}"));
    }
    let (dots, mut queens) = (".".repeat(n), Vec::new());
    for (row, text) in rows.clone().enumerate() {
        let number = first + row;
        if text.len() != n || !text.split('Q').all(|gap| dots.starts_with(gap)) {
            let wanted = format!("{n} squares of Q and .");
            return wrong(format!(
                "row {number}: expected {wanted}, got \"{text:.40}\""
            ));
        }
        let in_row: Vec<Square> = queens_in((row, text)).collect();
        let [(_, column)] = in_row[..] else {
            let visible = |row| queens_in(row).take(LARGEST_WHOLE);
            let all = rows.enumerate().flat_map(visible).collect();
            let pair = &in_row[..in_row.len().min(2)];
            let picture = Picture::of_queens("the answer", n, all).mark(pair, ATTACKER);
            let reason = format!("row {number} has {} queens", in_row.len());
            return Err(Failure::wrong(reason).with_picture(picture.draw(Style::new(None, first))));
        };
        queens.push(column);
    }
    check(queens, board, first, BY_ROW)
}

/// Checks the rest of `answer`: a drawing, or the line `none`.
pub fn drawing_or(none: &str, answer: &mut Words, board: &Board, first: usize) -> Checked {
    let (n, rows) = (board.n, answer.lines());
    match rows.clone().take(2).collect::<Vec<_>>()[..] {
        [line] if line == none => Ok(Vec::new()),
        [line] if n > 1 => wrong(format!(
            "expected {n} rows or \"{none}\", got \"{line:.40}\""
        )),
        _ => Ok(vec![drawing(rows, board, first)?]),
    }
}

/// The board's queens, with the first two that attack marked, if any do.
pub fn attack_on(board: &Board) -> Option<Picture> {
    let queens = board.holds_its_squares().then(|| board.squares.clone())?;
    let pair = naive::attacking_pair(&queens)?;
    Some(Picture::of_queens("the attack", board.n, queens).mark(&pair, ATTACKER))
}

/// Checks that one queen in each row keeps the given ones, and that no two attack.
fn check(queens: Queens, board: &Board, first: usize, axes: Axes) -> Result<Queens> {
    let upright = |(a, b): Square| if axes == BY_ROW { (a, b) } else { (b, a) };
    let picture = || {
        let squares = queens.iter().copied().enumerate().map(upright);
        Picture::of_queens("the answer", board.n, squares.collect())
    };
    let is_missing = |&&(row, column): &&Square| queens.get(row) != Some(&column);
    if let Some(&given @ (row, column)) = board.squares.iter().find(is_missing) {
        let place = format!("row {}, column {}", first + row, first + column);
        let reason = format!("the given queen in {place} is missing");
        let moved = Vec::from_iter(queens.get(row).map(|&now| (row, now)));
        let picture = picture().mark(&[given], MOVED).mark(&moved, ('X', ""));
        return Err(Failure::wrong(reason).with_picture(picture.draw(Style::new(None, first))));
    }
    let Some([a, b]) = naive::attacking_pair(&squares_of(&queens)) else {
        return Ok(queens);
    };
    let [line, value] = axes;
    let shared = if a.1 == b.1 { value } else { "diagonal" };
    let (one, other) = (first + a.0, first + b.0);
    let reason = format!("{line}s {one} and {other} share a {shared}");
    let picture = picture().mark(&[a, b].map(upright), ATTACKER);
    Err(Failure::wrong(reason).with_picture(picture.draw(Style::new(None, first))))
}

fn queens_in((row, text): (usize, &str)) -> impl Iterator<Item = Square> + '_ {
    let columns = text.match_indices('Q');
    columns.map(move |(column, _)| (row, column))
}

fn wrong<T>(reason: String) -> Result<T> {
    Err(Failure::wrong(reason))
}
