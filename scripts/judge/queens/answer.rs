//! Goes through an answer board by board, and shows where it goes wrong.

use super::board::{Board, Queens};
use super::formats::{Format, Framing};
use super::naive;
use super::picture::{Picture, Style};
use super::words::Words;
use crate::failure::{Failure, Verdict};

/// A valid answer must also hold as many solutions as the expected one, which catches a false
/// "none". The reason for a bad fixture is worded to follow the name of its `.out` file.
pub fn check(
    format: &dyn Format,
    boards: &[Board],
    expected: &str,
    got: &str,
) -> Result<(), Failure> {
    let invalid = |failure: Failure| {
        let reason = format!("is not a valid answer: {}", failure.reason);
        Failure::new(Verdict::InDoubt, reason)
    };
    let (mut expected, mut got) = (Words(expected), Words(got));
    for (index, board) in boards.iter().enumerate() {
        let wanted = format.check(board, &mut expected).map_err(invalid)?;
        let found = format.check(board, &mut got);
        if let Err(mut failure) =
            found.and_then(|found| check_count(&wanted, &found, format.style()))
        {
            if format.framing() != Framing::One && failure.verdict == Verdict::WrongAnswer {
                failure.reason = format!("board {}: {}", index + 1, failure.reason);
            }
            failure.board = Some(index);
            return Err(failure);
        }
    }
    check_end(format, expected).map_err(invalid)?;
    check_end(format, got)
}

fn check_count(wanted: &[Queens], found: &[Queens], style: Style) -> Result<(), Failure> {
    let (due, count) = (wanted.len(), found.len());
    if count > due {
        let reason = format!("has {due} solutions, but the program found {count}");
        return Err(Failure::new(Verdict::InDoubt, reason));
    }
    let is_missing = |queens: &&Queens| count < due && !found.contains(queens);
    let Some(missing) = wanted.iter().find(is_missing) else {
        return Ok(());
    };
    Err(match count {
        0 => Failure::wrong("your program says that there is no solution, but there is one".into())
            .with_picture(Picture::of_solution("a solution", missing).draw(style)),
        _ => Failure::wrong(format!("expected {due} solutions, got {count}"))
            .with_picture(Picture::of_solution("a missing board", missing).draw(style)),
    })
}

fn check_end(format: &dyn Format, mut answer: Words) -> Result<(), Failure> {
    let Some(extra) = answer.next().filter(|_| format.takes_any_answer()) else {
        return Ok(());
    };
    let reason = format!("expected the end of the output, got \"{extra:.20}\"");
    Err(Failure::wrong(reason))
}

/// Where only the expected text is right: adds to its diff the board that differs, and a picture.
pub fn locate(
    format: &dyn Format,
    boards: &[Board],
    expected: &str,
    got: &str,
    diff: String,
) -> Failure {
    let mut failure = Failure::wrong(diff);
    match check(format, boards, expected, got) {
        Err(found) if found.verdict == Verdict::WrongAnswer => {
            (failure.board, failure.picture) = (found.board, found.picture)
        }
        // Each of several boards has one word for its answer.
        _ if format.framing() != Framing::One => {
            let mut got = Words(got);
            failure.board = Words(expected).position(|word| got.next() != Some(word));
        }
        _ => {}
    }
    failure
}

/// The board of the input on which `failure` lies, and what else there is to see.
pub fn illustrate(format: &dyn Format, boards: &[Board], failure: &Failure) -> Vec<String> {
    let index = failure.board.or((boards.len() == 1).then_some(0));
    let Some((index, board)) = index.and_then(|index| Some((index, boards.get(index)?))) else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    if boards.len() > 1 {
        let place = format!("board {} of {}", index + 1, boards.len());
        lines.push(format!(
            "your program fails on {place}, where N = {}",
            board.n
        ));
    }
    let style = format.style();
    lines.extend(Picture::of_input("the input", board, style).map(|input| input.draw(style)));
    lines.extend(match &failure.picture {
        Some(picture) => Some(picture.clone()),
        None => format.evidence(board).map(|evidence| evidence.draw(style)),
    });
    lines
}

/// The first board of a statement's example, and a solution of it, as far as there are any.
pub fn draw_example(format: &dyn Format, input: &str, output: &str) -> Vec<String> {
    let (boards, style) = (format.read_input(input).unwrap_or_default(), format.style());
    let Some(board) = boards.first() else {
        return Vec::new();
    };
    let caption = if boards.len() > 1 {
        "Its first board"
    } else {
        "Its board"
    };
    let mut solutions = format.check(board, &mut Words(output)).unwrap_or_default();
    // A count shows no board, so one of those that it counts is found.
    if solutions.is_empty() && style.squares.is_none() && board.numbers.is_empty() {
        solutions = naive::solutions(board.n, &[]);
    }
    let solution = solutions
        .first()
        .map(|queens| Picture::of_solution("A solution", queens));
    let pictures = Picture::of_input(caption, board, style)
        .into_iter()
        .chain(solution);
    pictures.map(|picture| picture.draw(style)).collect()
}
