// The careful method, for given queens that huddle and use up a whole band of diagonals.
//
// On such a board every line keeps some room long after the board is lost, so a depth-first
// search spends its time below one early mistake. This search is never tied to one path.
// Boards wait in one queue for each number of queens, ranked by `shares`. A sweep goes down
// the queues, and takes only the best board of each:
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

/// Rounds of `shares::fit` for the first board, for each row that `endgame` cannot take.
/// Every later board starts from those weights, so they are worth many rounds.
const FIRST_ROUNDS: usize = 50;

/// Rounds for a later board, which its parent's weights nearly fit.
const LATER_ROUNDS: usize = 2;

/// The memory is bounded by about this many rows, in all the waiting boards together.
const MOST_ROWS: usize = 5_000_000;

/// Boards by (score, queens), the best last, each with its parent's weights.
type Queue = BTreeMap<(i64, Vec<Square>), Rc<Vec<f64>>>;

pub struct BestFirst {
    n: usize,
    /// The squares that the given queens leave free.
    squares: Vec<Square>,
    /// By the number of queens on a board.
    queues: Vec<Queue>,
}

impl BestFirst {
    /// The `given` queens must be at peace.
    pub fn new(n: usize, given: &[Square]) -> Self {
        let all = (0..n * n).map(|i| lines::square(n, i / n, i % n));
        let squares = lines::free(all, &lines::queens_on(n, given));
        let mut queues = vec![Queue::new(); n + 1];
        let rounds = FIRST_ROUNDS * (n - given.len()).saturating_sub(endgame::ROWS);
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
        let mut top = 0;
        let waiting: usize = self.queues.iter().map(Queue::len).sum();
        if waiting * self.n > MOST_ROWS {
            // Go on with the fullest boards only, which is depth first.
            top = self.queues.iter().rposition(|queue| !queue.is_empty())?;
        }
        (top..=self.n).find_map(|level| self.visit_best(level))
    }

    /// Completes a queue's best board, or rules it out, or puts its children in the next.
    fn visit_best(&mut self, level: usize) -> Option<Vec<Square>> {
        let best = self.queues[level].keys().next_back()?.clone();
        let parents_weights = self.queues[level].remove(&best)?;
        let (_, queens) = best;

        let n = self.n;
        let queens_on = lines::queens_on(n, &queens);
        let open: Vec<_> = (0..2 * n).filter(|&line| queens_on[line] == 0).collect();
        let free = lines::free(self.squares.iter().copied(), &queens_on);
        if n - queens.len() <= endgame::ROWS {
            let added = endgame::solve(n, &open, &free)?;
            return Some([queens, added].concat());
        }

        let weights = Rc::new(shares::fit(&parents_weights, &free, LATER_ROUNDS)?);
        let evenness = shares::evenness(&weights);
        let line = tightest_line(n, &open, &free, &weights);
        for square in free.iter().filter(|square| square.contains(&line)) {
            // A child gets about its square's share of the solutions, and the score is in
            // logarithms. A float cannot be the key of a map, but its millionths can.
            let score = evenness + shares::share(square, &weights).ln();
            let millionths = (1e6 * score) as i64;
            let child = [queens.as_slice(), &[*square]].concat();
            self.queues[level + 1].insert((millionths, child), Rc::clone(&weights));
        }
        None
    }
}

/// Of the `open` rows and columns, the one with the fewest likely squares. A square counts
/// as the fourth root of its share: a likely one nearly as 1, a hopeless one as nothing.
fn tightest_line(n: usize, open: &[usize], free: &[Square], weights: &[f64]) -> usize {
    let mut likely = vec![0.0; 2 * n];
    for square in free {
        let fourth_root = shares::share(square, weights).sqrt().sqrt();
        for &line in &square[..2] {
            likely[line] += fourth_root; // its row and its column
        }
    }
    let mut tightest = open[0];
    for &line in open {
        if likely[line] < likely[tightest] {
            tightest = line;
        }
    }
    tightest
}
