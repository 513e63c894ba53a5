//! The naive search on a small board, with each of its parts open to change.

use super::board::{all_squares, Board, Queens, Square};
use super::naive::attack;
use std::collections::HashMap;

/// Up to this N, a set of squares fits in a `u64`.
pub const LARGEST: usize = 8;

#[derive(Clone, Copy)]
pub struct Search {
    /// Whether a queen keeps others off a square.
    pub attacks: fn(Square, Square) -> bool,
    /// What stays marked when a queen is taken back, from the marks now and her own. With none,
    /// it is what was marked before she came.
    pub undo: Option<fn(u64, u64) -> u64>,
    /// The squares that it keeps off, from the forbidden ones.
    pub avoids: fn(u64) -> u64,
    /// How often a solution counts, from n and its first queen's column.
    pub weight: fn(usize, usize) -> u64,
    /// How many rows it leaves empty at the end.
    pub empty_rows: usize,
    /// How many of a row's free squares it tries.
    pub tries: usize,
}

pub const RIGHT: Search = Search {
    attacks: attack,
    undo: None,
    avoids: |holes| holes,
    weight: |_, _| 1,
    empty_rows: 0,
    tries: LARGEST,
};

/// A search under way.
pub struct Walk {
    search: Search,
    n: usize,
    avoided: u64,
    /// By a queen on each square, row by row.
    attacked: Vec<u64>,
    marked: u64,
    queens: Queens,
    /// From a row and its marks to the count and the marks that they lead to. A search that refuses
    /// little has millions of solutions, but few such states.
    known: HashMap<(usize, u64), (u64, u64)>,
}

impl Walk {
    pub fn new(search: Search, board: &Board) -> Self {
        let squares = || all_squares(board.n);
        let attacked = |queen| set_of(squares().filter(|&square| (search.attacks)(queen, square)));
        Self {
            search,
            n: board.n,
            avoided: (search.avoids)(set_of(board.squares.iter().copied())),
            attacked: Vec::from_iter(squares().map(attacked)),
            marked: 0,
            queens: Vec::new(),
            known: HashMap::new(),
        }
    }

    /// What it counts, or some number above `most`.
    pub fn count(&mut self, most: u64) -> u64 {
        let row = self.queens.len();
        if self.is_finished() {
            return 1;
        }
        // Only a faulty undo brings the marks of the rows above back into play.
        let state = (
            row,
            self.marked >> self.search.undo.map_or(LARGEST * row, |_| 0),
        );
        if let Some(&(count, marked)) = self.known.get(&state) {
            self.marked = marked;
            return count;
        }
        let mut count = 0;
        self.any_square(|walk| {
            let weight = if row == 0 {
                (walk.search.weight)(walk.n, walk.queens[0])
            } else {
                1
            };
            count += weight * walk.count(most);
            count > most
        });
        self.known.insert(state, (count, self.marked));
        count
    }

    /// The first board that it takes for a solution, and that `is_wanted`.
    pub fn find(&mut self, is_wanted: &dyn Fn(&[usize]) -> bool) -> Option<Queens> {
        if self.is_finished() {
            return is_wanted(&self.queens).then(|| self.queens.clone());
        }
        let mut found = None;
        self.any_square(|walk| {
            found = walk.find(is_wanted);
            found.is_some()
        });
        found
    }

    fn is_finished(&self) -> bool {
        self.queens.len() + self.search.empty_rows == self.n
    }

    /// Puts a queen on each free square of the next row in turn, until it `is_done`.
    fn any_square(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let (row, mut tries) = (self.queens.len(), 0);
        for column in 0..self.n {
            if (self.marked | self.avoided) & bit((row, column)) != 0 {
                continue;
            }
            let (before, own) = (self.marked, self.attacked[self.n * row + column]);
            self.marked |= own;
            self.queens.push(column);
            let is_done = is_done(self);
            self.queens.pop();
            self.marked = self
                .search
                .undo
                .map_or(before, |undo| undo(self.marked, own));
            tries += 1;
            if is_done || tries == self.search.tries {
                return;
            }
        }
    }
}

fn bit((row, column): Square) -> u64 {
    1 << (LARGEST * row + column)
}

fn set_of(squares: impl Iterator<Item = Square>) -> u64 {
    squares.fold(0, |set, square| set | bit(square))
}
