// Counts the solutions of any board by searching many nodes at once.
//
// It is backtracking in another order. Each row has a buffer of the nodes that wait there,
// and a pass (see `batch`) moves a batch of them one row down. A buffer that holds a full
// batch is served before the one above it, so passes stay long and memory stays small:
//
//     row 0   #
//     row 1   ######
//     row 2   ###########|##     a full batch: serve this row next
//     row 3   ####       |
//
// It also visits fewer nodes. A row whose queen is already settled is jumped over, and a
// node is dropped as soon as any of the next three rows has no free square.

use super::batch::{self, Ahead, Buffer, Node, Row, BATCH};
use super::bitmask::Board;

/// The fast search. It keeps its buffers, 4 kB a row, from one board to the next.
/// ```
/// let mut board = nqueens::bitmask::Board::open(8);
/// board.forbid(0, 0);
/// assert_eq!(nqueens::fast::Search::new().count(&board), 88);
/// ```
#[derive(Default)]
pub struct Search {
    is_portable: bool,
    buffers: Vec<Buffer>,
    // These two only measure the search: squares, and nodes.
    tried: u64,
    visited: u64,
}

impl Search {
    /// A search with AVX2 if this CPU has it, and the portable one if not.
    pub fn new() -> Self {
        Self::default()
    }

    /// A search without vector instructions.
    pub fn portable() -> Self {
        Self {
            is_portable: true,
            ..Self::default()
        }
    }

    /// How many squares this search has tried so far, and how many nodes it has visited.
    pub fn work(&self) -> (u64, u64) {
        (self.tried, self.visited)
    }

    /// The number of solutions of `board`.
    pub fn count(&mut self, board: &Board) -> u64 {
        self.visited += 1;
        let rows = unsettled_rows(board);
        if rows.is_empty() {
            return 1;
        }
        if rows.iter().any(|&(_, allowed)| allowed == 0) {
            return 0;
        }
        // For each row but the last, the rows that its pass looks ahead to.
        let plan: Vec<Ahead> = (1..rows.len()).map(|i| ahead(&rows[i - 1..])).collect();

        self.buffers.resize_with(rows.len(), Buffer::new);
        let root = Node {
            untried: rows[0].1,
            ..Node::default()
        };
        self.buffers[0].set(0, root);
        self.buffers[0].len = 1;
        // Empty the buffers from the top down, so that none fills again once it is done.
        let mut solutions = 0;
        for depth in 0..rows.len() {
            solutions += self.serve(&plan, depth, 1);
        }
        solutions
    }

    /// Works on the buffer at `depth` until it has fewer than `least` nodes, and returns
    /// the solutions found. Every buffer below it has less than a batch, before and after.
    fn serve(&mut self, plan: &[Ahead], depth: usize, least: usize) -> u64 {
        if depth == plan.len() {
            // One column is left for the last row, so a node with a square there is solved.
            let solutions = std::mem::take(&mut self.buffers[depth].len) as u64;
            self.tried += solutions;
            self.visited += solutions;
            return solutions;
        }
        let pass = self.pass();
        let mut solutions = 0;
        while self.buffers[depth].len >= least {
            let (above, below) = self.buffers.split_at_mut(depth + 1);
            let (parents, children) = (&mut above[depth], &mut below[0]);
            debug_assert!(parents.len < 2 * BATCH && children.len < BATCH);
            let (batch, waiting) = (parents.len.min(BATCH), children.len);
            pass(parents, children, &plan[depth]);
            self.tried += batch as u64;
            self.visited += (children.len - waiting) as u64;
            if children.len >= BATCH {
                solutions += self.serve(plan, depth + 1, BATCH);
            }
        }
        solutions
    }

    /// The vector pass where it is wanted and the CPU can run it, or else the portable one.
    fn pass(&self) -> fn(&mut Buffer, &mut Buffer, &Ahead) {
        match self.is_portable {
            #[cfg(target_arch = "x86_64")]
            false => super::avx2::detect().unwrap_or(batch::pass),
            _ => batch::pass,
        }
    }
}

/// Fixes the queen of each row that allows just one square, and returns the other rows as
/// (index, allowed squares).
fn unsettled_rows(board: &Board) -> Vec<(usize, u32)> {
    let mut board = board.clone();
    let mut unsettled = Vec::with_capacity(board.rows.len());
    for row in 0..board.rows.len() {
        match board.rows[row].count_ones() {
            1 => board.fix(row, board.rows[row].trailing_zeros() as usize),
            _ => unsettled.push(row),
        }
    }
    let with_mask = |row: usize| (row, board.rows[row]);
    unsettled.into_iter().map(with_mask).collect()
}

/// The three rows after the first of `rows`. Near the bottom, the last row fills the gaps.
fn ahead(rows: &[(usize, u32)]) -> Ahead {
    [1, 2, 3].map(|step| {
        let (index, allowed) = rows[step.min(rows.len() - 1)];
        let distance = (index - rows[0].0) as u32;
        Row { distance, allowed }
    })
}
