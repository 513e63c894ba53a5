//! `n`. The answer is a JSON list of all the drawn solutions, in any order and any spacing.

use super::{Checked, Format};
use crate::queens::board::{drawn, Board};
use crate::queens::picture::{Picture, Style};
use crate::queens::{naive, placement, words::Words};
use crate::verdict::failure::Failure;
use std::collections::HashMap;

pub struct AllBoards;

impl Format for AllBoards {
    fn style(&self) -> Style {
        Style::new(None, 1)
    }

    fn solve(&self, board: &Board) -> Option<String> {
        let all = naive::solutions(board.n, &[]).into_iter();
        let rows = |text: String| text.lines().map(String::from).collect::<Vec<_>>();
        let all: Vec<_> = all.map(|queens| rows(drawn(&queens))).collect();
        Some(format!("{all:?}\n").replace(' ', ""))
    }

    fn takes_any_answer(&self) -> bool {
        true
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        let text = std::mem::take(&mut answer.0);
        let boards = parse(text).ok_or_else(|| {
            let start = Words(text).take(40).collect::<Vec<_>>().join(" ");
            let wanted = "a JSON list of boards, each a list of strings";
            Failure::wrong(format!("expected {wanted}, got \"{start:.40}\""))
        })?;
        let (mut found, mut seen) = (Vec::new(), HashMap::new());
        for (number, rows) in (1..).zip(boards) {
            let queens = placement::drawing(&rows, board, 1).map_err(|failure| Failure {
                reason: format!("board {number}: {}", failure.reason),
                ..failure
            })?;
            if let Some(twin) = seen.insert(rows, number) {
                let reason = format!("boards {twin} and {number} are the same");
                let picture = Picture::of_solution("the repeated board", &queens);
                return Err(Failure::wrong(reason).with_picture(picture));
            }
            found.push(queens);
        }
        Ok(found)
    }
}

/// A list of lists of strings.
fn parse(text: &str) -> Option<Vec<Vec<&str>>> {
    let (boards, rest) = list(text, |text| {
        list(text, |text| text.strip_prefix('"')?.split_once('"'))
    })?;
    rest.trim().is_empty().then_some(boards)
}

/// The items of the list with which `text` starts, and the text after it.
fn list<'a, T>(
    text: &'a str,
    item: fn(&'a str) -> Option<(T, &'a str)>,
) -> Option<(Vec<T>, &'a str)> {
    let (mut items, mut rest) = (Vec::new(), text.trim_start().strip_prefix('[')?);
    while !rest.trim_start().starts_with(']') {
        if !items.is_empty() {
            rest = rest.trim_start().strip_prefix(',')?;
        }
        let (found, after) = item(rest.trim_start())?;
        items.push(found);
        rest = after;
    }
    Some((items, &rest.trim_start()[1..]))
}
