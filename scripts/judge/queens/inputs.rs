//! A format with one problem's bounds: which inputs are legal, and where to find failing ones.

use super::board::{parts_of, Board};
use super::formats::Format;
use super::random::Random;
use std::collections::{hash_map::DefaultHasher, HashSet};
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub struct Inputs {
    pub format: &'static dyn Format,
    /// The legal values of n, in order.
    pub sizes: &'static [RangeInclusive<usize>],
}

impl Inputs {
    pub fn is_legal(&self, boards: &[Board]) -> bool {
        let is_legal = |board: &Board| {
            self.sizes.iter().any(|sizes| sizes.contains(&board.n))
                && board
                    .squares
                    .iter()
                    .all(|(row, column)| *row.max(column) < board.n)
                && self.format.is_legal(board)
        };
        (1..=self.format.framing().most()).contains(&boards.len()) && boards.iter().all(is_legal)
    }

    pub fn solve(&self, boards: &[Board]) -> Option<String> {
        boards
            .iter()
            .map(|board| self.format.solve(board))
            .collect()
    }

    /// `count` different legal inputs, or as many as it finds, from small to large and none above
    /// `largest`.
    pub fn generate(
        self,
        seed: u64,
        count: usize,
        largest: usize,
    ) -> impl Iterator<Item = Vec<Board>> {
        let sizes = self.sizes.iter().cloned().flatten();
        let sizes: Vec<usize> = sizes.take_while(|&n| n <= largest).collect();
        let is_just_n = self.format.style().squares.is_none() && self.format.framing().most() == 1;
        let count = if is_just_n || sizes.is_empty() {
            count.min(sizes.len())
        } else {
            count
        };
        let (mut random, mut seen) = (Random(seed), HashSet::new());
        (0..count).filter_map(move |index| {
            let progress = (index + 1) as f64 / count as f64;
            // Each doubling of the size takes as long as the one before.
            let steep = (sizes.len() as f64 + 1.0).powf(progress) as usize - 1;
            let least = if is_just_n {
                index
            } else {
                (12.0 * progress) as usize
            };
            // The smallest sizes soon run out of new inputs.
            let attempt = |number: usize| {
                let last = (steep.max(least) + number / 4).min(sizes.len() - 1);
                self.input(&mut random, &sizes[..=last], progress)
            };
            (0..60).map(attempt).find(|boards| {
                self.is_legal(boards) && seen.insert(fingerprint(self.format.write_input(boards)))
            })
        })
    }

    /// One board of the last of the `sizes`, among others if the format takes several.
    fn input(&self, random: &mut Random, sizes: &[usize], progress: f64) -> Vec<Board> {
        let most = self
            .format
            .framing()
            .most()
            .min(3 + (5.0 * progress) as usize);
        let mut boards = Vec::new();
        for index in 0..=random.below(most) {
            let is_largest = index == 0 || random.below(3) == 0;
            let n = sizes[if is_largest {
                sizes.len() - 1
            } else {
                random.below(sizes.len())
            }];
            boards.push(self.format.generate(random, n));
        }
        random.shuffled(boards)
    }

    /// The legal inputs that are one step simpler: with fewer boards, or one board shrunk.
    pub fn simpler<'a>(&'a self, boards: &'a [Board]) -> impl Iterator<Item = Vec<Board>> + 'a {
        let shrunk = (0..boards.len()).flat_map(move |index| {
            let put_in =
                move |board: Board| [&boards[..index], &[board], &boards[index + 1..]].concat();
            self.format.shrink(&boards[index]).map(put_in)
        });
        parts_of(boards)
            .chain(shrunk)
            .filter(|boards| self.is_legal(boards))
    }
}

pub fn fingerprint(input: impl AsRef<[u8]>) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.as_ref().hash(&mut hasher);
    hasher.finish()
}
