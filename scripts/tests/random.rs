//! Seeded random boards.

use crate::naive::Square;
use nqueens::bitmask::Board;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// A board, and its forbidden squares: up to `most` percent of them, at times a whole row.
    pub fn board(&mut self, n: usize, most: usize) -> (Board, Vec<Square>) {
        let (percent, empty_row) = (self.below(most + 1), self.below(12 * n));
        let forbidden: Vec<Square> = (0..n * n)
            .map(|square| (square / n, square % n))
            .filter(|&(row, _)| row == empty_row || self.below(100) < percent)
            .collect();
        let mut board = Board::open(n);
        for &(row, column) in &forbidden {
            board.forbid(row, column);
        }
        (board, forbidden)
    }
}
