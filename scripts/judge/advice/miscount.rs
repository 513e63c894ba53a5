//! Names the mistake that explains what a program counts on small boards.

use super::small_boards::{Sample, SmallBoards};
use crate::queens::board::{squares_of, Board, Queens};
use crate::queens::mistakes::{explains, suspects, Counts};
use crate::queens::picture::{Picture, ATTACKER, HOLE, ON_A_HOLE};
use crate::queens::variant::{Search, Walk, RIGHT};
use crate::queens::{formats::Format, naive};

/// How many counts of open boards are shown.
const SHOWN: usize = 7;

const NO_COPY: &str = "\
Your program finds the right number of boards, but they are all the same.
That usually means that it stores the board without a copy, and the search then changes it.
Store a copy: board[:] in Python, [...board] in JavaScript, or new ArrayList<>(board) in Java.";

/// The text of a hint, if just one mistake explains the `sample`, and no other count speaks against it.
pub fn mistake(format: &dyn Format, sample: &Sample, others: &SmallBoards) -> Option<String> {
    let counts = &sample.counts;
    if explains(RIGHT, counts) {
        return sample.are_alike.then(|| NO_COPY.to_string());
    }
    // A template that has not been filled in prints one small number for all.
    let is_always = |number| counts.iter().all(|count| count.1 == Some(number));
    let (suspects, others) = (suspects(counts), others.all_counts());
    let [(mistake, searches)] = &suspects[..] else {
        return None;
    };
    if is_always(0) || is_always(1) || !searches.iter().any(|&search| explains(search, &others)) {
        return None;
    }

    let (seen, name, fix) = (seen(format, counts), mistake.name, mistake.fix);
    let mut text = format!("{seen}\nThat usually means that it {name}.\n{fix}.");
    // The counts of open boards cannot tell which diagonal is missing.
    let boards = Vec::from_iter(
        searches
            .iter()
            .flat_map(|&search| illegal_board(search, counts)),
    );
    if let Some(first @ (board, queens)) = boards.first() {
        let or = match boards.iter().all(|other| other == first) {
            true => "",
            false => ", or its mirror image",
        };
        let picture = picture(
            &format!("Your program accepts wrong boards like this one{or}"),
            board,
            queens,
        );
        text += &format!("\n{}", picture.draw(format.style()));
    }
    Some(text.replace("{hole}", &format.hole().unwrap_or_default()))
}

fn seen(format: &dyn Format, counts: &Counts) -> String {
    if format.hole().is_some() {
        return "Your program gives the same wrong counts on small boards as a common mistake does.".to_string();
    }
    let sizes = Vec::from_iter(counts.iter().take(SHOWN).map(|count| count.0.n));
    let numbers = counts.iter().take(SHOWN).flat_map(|count| count.1);
    let numbers = Vec::from_iter(numbers.map(|number| number.to_string())).join(", ");
    let sizes = match sizes[..] {
        [first, .., last] if last - first < sizes.len() => format!("{first} to {last}"),
        _ => Vec::from_iter(sizes.iter().map(usize::to_string)).join(", "),
    };
    format!("Your program counts {numbers} for N = {sizes}.")
}

/// The smallest that a `search` accepts as a solution.
fn illegal_board(search: Search, counts: &Counts) -> Option<(&Board, Queens)> {
    let mut solved = counts.iter().filter(|count| count.1 != Some(0));
    solved.find_map(|(board, _)| {
        let is_illegal = |queens: &[usize]| {
            let queens = squares_of(queens);
            naive::attacking_pair(&queens).is_some()
                || queens.iter().any(|queen| board.squares.contains(queen))
        };
        Some((board, Walk::new(search, board).find(&is_illegal)?))
    })
}

fn picture(caption: &str, board: &Board, queens: &[usize]) -> Picture {
    let picture = Picture::of_solution(caption, queens).mark(&board.squares, (HOLE.0, ""));
    let mut queens = squares_of(queens);
    if let Some(pair) = naive::attacking_pair(&queens) {
        return picture.mark(&pair, ATTACKER);
    }
    queens.retain(|queen| board.squares.contains(queen));
    picture.mark(&queens, ON_A_HOLE)
}
