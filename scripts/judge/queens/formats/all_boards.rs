//! `n`. The answer is a JSON list of all the drawn solutions, in any order and any spacing.

use super::Format;
use crate::failure::Failure;
use crate::queens::board::{drawn, Board};
use crate::queens::picture::Picture;
use crate::queens::placement::{self, Checked};
use crate::queens::{naive, words::Words};
use std::collections::HashMap;

pub struct AllBoards;

impl Format for AllBoards {
    fn solve(&self, board: &Board) -> Option<String> {
        let all = naive::solutions(board.n, &[]).into_iter();
        let rows = |text: String| text.lines().map(String::from).collect::<Vec<_>>();
        let all: Vec<_> = all.map(|queens| rows(drawn(&queens))).collect();
        Some(format!("{all:?}\n").replace(' ', ""))
    }

    fn shows_count(&self) -> bool {
        true
    }

    fn count_in(&self, answer: &str) -> Option<u64> {
        Some(items(answer, ']')?.count() as u64)
    }

    fn solutions_in<'a>(&self, answer: &'a str) -> Vec<&'a str> {
        Vec::from_iter(items(answer, ']').into_iter().flatten())
    }

    fn takes_any_answer(&self) -> bool {
        true
    }

    fn check(&self, board: &Board, answer: &mut Words) -> Checked {
        let text = std::mem::take(&mut answer.0);
        let boards = items(text, ']').filter(|boards| boards.clone().all(is_board));
        let Some(boards) = boards else {
            let start = text.trim_start().chars().take(400).collect::<String>();
            let start = Words(&start).collect::<Vec<_>>().join(" ");
            let wanted = "a JSON list of boards, each a list of strings";
            let reason = format!("expected {wanted}, got \"{start:.40}\"");
            return Err(Failure::wrong(reason));
        };
        let mut numbers = HashMap::new();
        let mut found = Vec::new();
        for (number, text) in (1..).zip(boards) {
            let rows = text.split('"').skip(1).step_by(2);
            let queens = placement::drawing(rows, board, 1).map_err(|failure| Failure {
                reason: format!("board {number}: {}", failure.reason),
                ..failure
            })?;
            if let Some(twin) = numbers.insert(queens.clone(), number) {
                let reason = format!("boards {twin} and {number} are the same");
                let picture = Picture::of_solution("the repeated board", &queens);
                return Err(Failure::wrong(reason).with_picture(picture.draw(self.style())));
            }
            found.push(queens);
        }
        Ok(found)
    }
}

fn is_board(text: &str) -> bool {
    let is_string = |row: &str| {
        let inside = row.strip_prefix('"').and_then(|row| row.strip_suffix('"'));
        inside.is_some_and(|inside| !inside.contains('"'))
    };
    items(text, '"').is_some_and(|mut rows| rows.all(is_string))
}

/// The items of the JSON list `text`, if it is one. Each ends with `closer`.
fn items(text: &str, closer: char) -> Option<impl Iterator<Item = &str> + Clone> {
    let inside = text.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    let mut rest = Some(inside).filter(|inside| !inside.is_empty());
    Some(std::iter::from_fn(move || {
        let text = rest?;
        let mut commas = text.match_indices(',').map(|(index, _)| index);
        let end = commas.find(|&index| text[..index].trim_end().ends_with(closer));
        rest = end.map(|end| &text[end + 1..]);
        Some(text[..end.unwrap_or(text.len())].trim())
    }))
}
