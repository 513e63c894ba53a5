//! The usual mistakes in counting, one row each, and which of them explains a program's counts.
//! A mistake counts the same in any language, so the naive search is run with it.

use super::board::Board;
use super::naive::attack;
use super::variant::{Search, Walk, RIGHT};
use std::collections::BTreeSet;

pub struct Mistake {
    /// It follows "That usually means that it". `{hole}` is how the input shows a forbidden square.
    pub name: &'static str,
    pub fix: &'static str,
    /// The ways to make it. Any one will do.
    searches: &'static [Search],
}

const CLEARS: Search = Search {
    undo: Some(|now, own| now & !own),
    ..RIGHT
};

#[rustfmt::skip]
static MISTAKES: [Mistake; 18] = [
    Mistake {
        name: "checks only one of the two diagonals",
        fix: "Compare abs(column - other_column) with the distance between the rows, or keep flags for both directions",
        searches: &[
            Search { attacks: |(r, c), (row, column)| c == column || row + c == r + column, ..RIGHT },
            Search { attacks: |(r, c), (row, column)| c == column || r + c == row + column, ..RIGHT },
        ],
    },
    Mistake {
        name: "checks no diagonal",
        fix: "Also reject a square if abs(column - other_column) equals the distance between the rows",
        searches: &[Search { attacks: |(_, c), (_, column)| c == column, ..RIGHT }],
    },
    Mistake {
        name: "does not check the column",
        fix: "Also reject a column that already has a queen",
        searches: &[Search { attacks: |(r, c), (row, column)| r.abs_diff(row) == c.abs_diff(column), ..RIGHT }],
    },
    Mistake {
        name: "accepts every square",
        fix: "One attack is enough to reject a square. Join the tests with `or`, and check that their result is used",
        searches: &[Search { attacks: |_, _| false, ..RIGHT }],
    },
    Mistake {
        name: "checks only the row just above",
        fix: "Compare with the queen in every row above. A square is safe only after that loop has ended",
        searches: &[Search { attacks: |queen, square| square.0 == queen.0 + 1 && attack(queen, square), ..RIGHT }],
    },
    Mistake {
        name: "checks only the queen in the first row",
        fix: "Look for a `return` inside the loop over the rows above. A square is safe only after that loop",
        searches: &[Search { attacks: |queen, square| queen.0 == 0 && attack(queen, square), ..RIGHT }],
    },
    Mistake {
        name: "shifts the masks before it adds the new queen",
        fix: "Add the queen first, and then shift: (rightward | square) << 1",
        searches: &[Search { attacks: |(r, c), (row, column)| c == column || r + 1 + c.abs_diff(column) == row, ..RIGHT }],
    },
    Mistake {
        name: "checks only the first square of each diagonal",
        fix: "Compare abs(column - other_column) with the distance between the rows, not with 1",
        searches: &[Search { attacks: |(r, c), (row, column)| c == column || row == r + 1 && c.abs_diff(column) == 1, ..RIGHT }],
    },
    Mistake {
        name: "does not check the queen in the first row",
        fix: "Make the loop over the rows above include the first row",
        searches: &[Search { attacks: |queen, square| queen.0 > 0 && attack(queen, square), ..RIGHT }],
    },
    Mistake {
        name: "numbers a diagonal with abs(row - column), so two diagonals get the same number",
        fix: "Use n - 1 + column - row",
        searches: &[Search { attacks: |(r, c), (row, column)| attack((r, c), (row, column)) || r.abs_diff(c) == row.abs_diff(column), ..RIGHT }],
    },
    Mistake {
        name: "never undoes a choice, or returns inside the loop over the columns",
        fix: "Right after the recursive call, remove the queen or reset its flags. Return only after the loop has ended.\n\
              In JavaScript, a loop variable without `let` gives these counts too",
        searches: &[Search { attacks: |queen, square| queen.0 != square.0 && attack(queen, square), undo: Some(|now, _| now), ..RIGHT }, Search { tries: 1, ..RIGHT }],
    },
    Mistake {
        name: "frees too many squares when it removes a queen: another queen still attacks some of them",
        fix: "Keep a flag for each column and diagonal, or count the attacks on each square",
        searches: &[Search { attacks: |queen, square| square.0 > queen.0 && attack(queen, square), ..CLEARS }, CLEARS],
    },
    Mistake {
        name: "stops one row early",
        fix: "Count a board only when all N rows have a queen. If rows count from 0, that is when row == n",
        searches: &[Search { empty_rows: 1, ..RIGHT }],
    },
    Mistake {
        name: "counts each board again for every order of its queens",
        fix: "Put one queen in each row, and fill the rows in order",
        searches: &[Search { weight: |n, _| (1..=n as u64).product(), ..RIGHT }],
    },
    Mistake {
        name: "doubles the count for half of the first row, but also doubles the middle column of an odd N",
        fix: "Count the middle column once. Double the count only if no square is forbidden",
        searches: &[Search { weight: |n, column| if column < n.div_ceil(2) { 2 } else { 0 }, ..RIGHT }],
    },
    Mistake {
        name: "doubles the count for half of the first row, but leaves out the middle column of an odd N",
        fix: "Count the middle column once. Double the count only if no square is forbidden",
        searches: &[Search { weight: |n, column| if column < n / 2 { 2 } else { 0 }, ..RIGHT }],
    },
    Mistake {
        name: "reads {hole} as a free square, and all the other squares as forbidden",
        fix: "It is the opposite: {hole} is forbidden",
        searches: &[Search { avoids: |holes| !holes, ..RIGHT }],
    },
    Mistake {
        name: "ignores the forbidden squares",
        fix: "Put no queen on {hole}",
        searches: &[Search { avoids: |_| 0, ..RIGHT }],
    },
];

/// Small boards, from the smallest on, with what a program has counted, if it gave a number.
pub type Counts = BTreeSet<(Board, Option<u64>)>;

/// It stops at the first count that is not the search's.
pub fn explains(search: Search, counts: &Counts) -> bool {
    counts.iter().all(|(board, printed)| {
        printed.is_some_and(|printed| Walk::new(search, board).count(printed) == printed)
    })
}

/// Each mistake that explains all the `counts`, with those of its searches that do.
pub fn suspects(counts: &Counts) -> Vec<(&'static Mistake, Vec<Search>)> {
    let mut suspects = Vec::from_iter(MISTAKES.iter().map(|row| (row, row.searches.to_vec())));
    suspects.retain_mut(|(_, searches)| {
        searches.retain(|&search| explains(search, counts));
        !searches.is_empty()
    });
    suspects
}
