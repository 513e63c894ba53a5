//! The tree of the bitmask search, recorded so that it can be told and drawn.

use nqueens::bitmask::{Attacks, Board};
use std::ops::ControlFlow;

/// A promising board.
#[derive(Default)]
pub struct Node {
    pub queens: Vec<usize>,
    pub attacks: Attacks,
    /// For each column of the next row, the board that it leads to, or `None` if it is pruned.
    /// A solution has no next row.
    pub children: Vec<Option<Node>>,
}

impl Node {
    /// The empty n x n board, with the whole search below it.
    pub fn root(n: usize) -> Self {
        let mut root = Self::default();
        Board::open(n).walk(|queens, attacks| {
            let node = queens.iter().fold(&mut root, |node, &column| {
                node.children[column].get_or_insert_with(Self::default)
            });
            (node.queens, node.attacks) = (queens.to_vec(), attacks);
            if queens.len() < n {
                node.children.resize_with(n, || None);
            }
            ControlFlow::Continue(())
        });
        root
    }

    pub fn is_solution(&self) -> bool {
        self.children.is_empty()
    }

    /// The row of the first queen that attacks a square below the queens.
    pub fn attacker(&self, row: usize, column: usize) -> Option<usize> {
        let attacks = |&above: &usize| {
            let apart = self.queens[above].abs_diff(column);
            apart == 0 || apart == row - above
        };
        (0..self.queens.len()).find(attacks)
    }
}
