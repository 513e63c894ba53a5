// The careful method, for given queens that huddle and use up a whole band of diagonals.
//
// On such a board every line keeps some room long after the board is lost, so a depth-first
// search spends its time below one early mistake. This search is never tied to one path.
// Boards wait in one queue for each number of queens, ranked by `shares`. A sweep goes down
// the queues, and takes only the most hopeful board of each:
//
//     19 rows open   A b c       A's children join the next queue, and compete there
//     18 rows open   D e f g     with the children of earlier sweeps
//     17 rows open   H i
//     16 rows open   J k l       few enough for `endgame`
//
// No board is dropped without a proof, so empty queues mean that there is no completion.

use super::lines::{self, Square};
use super::{endgame, shares};
use std::{collections::BTreeMap, rc::Rc};

/// Boards by (hope, queens), each with its parent's weights, which nearly fit it too.
type Queue = BTreeMap<(i64, Vec<Square>), Rc<Vec<f64>>>;

pub struct BestFirst {
    n: usize,
    /// The squares that the given queens leave free.
    squares: Vec<Square>,
    queues: Vec<Queue>,
}

impl BestFirst {
    /// The `given` queens must be at peace.
    pub fn new(n: usize, given: &[Square]) -> Self {
        let crowds = lines::crowds(n, given);
        let all = (0..n * n).map(|i| lines::square(n, i / n, i % n));
        let squares = lines::free(all, &crowds);
        let mut queues = vec![Queue::new(); n + 1];
        // Every later board starts from these weights, so they are worth many rounds.
        let rounds = 50 * (n - given.len()).saturating_sub(endgame::ROWS);
        if let Some(weights) = shares::fit(&vec![1.0; 6 * n], &squares, rounds) {
            queues[given.len()].insert((0, given.to_vec()), Rc::new(weights));
        }
        Self { n, squares, queues }
    }

    pub fn is_exhausted(&self) -> bool {
        self.queues.iter().all(Queue::is_empty)
    }

    /// Visits the best board of each queue, and stops at a completion.
    pub fn sweep(&mut self) -> Option<Vec<Square>> {
        // To bound the memory, a crowded search only goes on with its fullest boards.
        let waiting: usize = self.queues.iter().map(Queue::len).sum();
        let top = match waiting * self.n > 5_000_000 {
            true => self.queues.iter().rposition(|queue| !queue.is_empty())?,
            false => 0,
        };
        (top..=self.n).find_map(|level| {
            let best = self.queues[level].keys().next_back()?.clone();
            let weights = self.queues[level].remove(&best)?;
            self.visit(best.1, &weights)
        })
    }

    /// Completes a board, or rules it out, or puts its children in the next queue.
    fn visit(&mut self, queens: Vec<Square>, weights: &[f64]) -> Option<Vec<Square>> {
        let (n, crowds) = (self.n, lines::crowds(self.n, &queens));
        let open: Vec<_> = (0..2 * n).filter(|&line| crowds[line] == 0).collect();
        let free = lines::free(self.squares.iter().copied(), &crowds);
        if n - queens.len() <= endgame::ROWS {
            return Some([queens, endgame::solve(n, &open, &free)?].concat());
        }
        let weights = shares::fit(weights, &free, 2)?;

        // Branch on the line with the fewest likely squares. Each square counts as the
        // fourth root of its share: a likely one nearly as 1, a hopeless one as nothing.
        let mut spread = vec![0.0; 2 * n];
        for square in &free {
            for &line in &square[..2] {
                spread[line] += shares::share(square, &weights).sqrt().sqrt();
            }
        }
        let narrower = |a, b| if spread[b] < spread[a] { b } else { a };
        let line = open.into_iter().reduce(narrower)?; // Rust 1.56 has no `total_cmp`

        let (evenness, weights) = (-shares::log_product(&weights), Rc::new(weights));
        for square in free.into_iter().filter(|square| square.contains(&line)) {
            // A child gets about its square's share of the solutions. Floats cannot be keys
            // of a map, so the hope is in millionths.
            let hope = (1e6 * (evenness + shares::share(&square, &weights).ln())) as i64;
            let child = [&queens[..], &[square]].concat();
            self.queues[child.len()].insert((hope, child), Rc::clone(&weights));
        }
        None
    }
}
