// Completes a board that has some queens on it, or proves that this cannot be done.
//
// Row-by-row search is hopeless on a large board: it meets the result of an early mistake
// only
// far below. Three ideas cure that.
//
// Fail first. Every row and every column needs a queen, so branch on the line with the
// fewest free
// squares. A line with one is a forced move, and a line with none ends the branch at once.
//
// Restart. Most orders of trying the squares succeed quickly, and a few take very long. So
// try
// them in random order within a budget of nodes, and start again with twice the budget when
// it
// runs out. The seed is fixed, so the answer is repeatable. Only a run that ends within its
// budget
// has tried everything, and may say "none".
//
// Look ahead. A few queens huddled in the centre can doom a board on which every line still
// has
// room. So the last run has no budget, and asks `shares` at each choice: costly, but far-
// sighted.

use super::shares::{self, Lines};

/// The column of each row's queen in a solution that keeps the `given` (row, column)
/// queens, or
/// `None` if there is no such solution. A square given twice holds two queens, which
/// attack.
/// Panics if a queen is off the board.
/// It mostly takes O(n^2) time, though the problem is NP-complete, and it recurses n deep.
pub fn complete(n: usize, given: &[(usize, usize)]) -> Option<Vec<usize>> {
    let mut search = Search {
        n,
        queens: vec![0; n],
        taken: vec![false; 6 * n],
        room: vec![n as isize; 2 * n],
        budget: 0,
        random: 1,
    };
    for &(row, column) in given {
        assert!(row < n && column < n, "off the board");
        search.place(search.free(row, column)?);
    }
    let mut budget = 2 * n as u64;
    loop {
        let is_last = budget > (n * n) as u64;
        search.budget = if is_last { u64::MAX } else { budget };
        if search.fill(is_last.then(|| vec![1.0; 6 * n])) {
            return Some(search.queens);
        } else if search.budget > 0 {
            return None;
        }
        budget *= 2;
    }
}

struct Search {
    n: usize,
    queens: Vec<usize>,
    /// Whether each line has a queen.
    taken: Vec<bool>,
    /// For each row and column without a queen, its number of free squares.
    room: Vec<isize>,
    /// How many more nodes this run may visit.
    budget: u64,
    random: u64,
}

impl Search {
    /// Tries to fill the rest of the board within the budget. A failure leaves it as it
    /// was.
    /// With `weights`, it looks ahead.
    fn fill(&mut self, mut weights: Option<Vec<f64>>) -> bool {
        let open_lines = (0..2 * self.n).filter(|&line| !self.taken[line]);
        let mut choices = match open_lines.min_by_key(|&line| self.room[line]) {
            Some(line) => self.free_squares(line),
            None => return true,
        };
        self.budget -= 1;
        self.shuffle(&mut choices);
        if let Some(weights) = weights.as_mut().filter(|_| choices.len() > 1) {
            let free: Vec<_> = (0..self.n).flat_map(|row| self.free_squares(row)).collect();
            choices = shares::choices(&free, weights);
        }
        for square in choices {
            if self.budget == 0 {
                break;
            }
            self.place(square);
            if self.fill(weights.clone()) {
                return true;
            }
            self.lift(square);
        }
        false
    }

    /// The lines through a square, if none of them has a queen.
    fn free(&self, row: usize, column: usize) -> Option<Lines> {
        let (n, taken) = (self.n, &self.taken);
        let [a, b, c, d] = [row, n + column, 2 * n + row + column, 5 * n + row - column];
        Some([a, b, c, d]).filter(|_| !(taken[a] | taken[b] | taken[c] | taken[d]))
    }

    /// The free squares of a row or a column.
    fn free_squares(&self, line: usize) -> Vec<Lines> {
        let n = self.n;
        let squares = (0..n).map(|i| if line < n { (line, i) } else { (i, line - n) });
        squares.filter_map(|(r, c)| self.free(r, c)).collect()
    }

    fn place(&mut self, square: Lines) {
        self.queens[square[0]] = square[1] - self.n;
        self.change_room(square, -1);
        square.iter().for_each(|&line| self.taken[line] = true);
    }

    fn lift(&mut self, square: Lines) {
        square.iter().for_each(|&line| self.taken[line] = false);
        self.change_room(square, 1);
    }

    /// Adds `change` to the row and the column of each free square that `square` attacks.
    fn change_room(&mut self, square: Lines, change: isize) {
        let (n, row, column) = (self.n, square[0], square[1] - self.n);
        for i in 0..n {
            // A column left of the board wraps round to one far right of it.
            let leftward = (column + row).wrapping_sub(i);
            let rightward = (column + i).wrapping_sub(row);
            for &(r, c) in &[(row, i), (i, column), (i, leftward), (i, rightward)] {
                if c < n && self.free(r, c).is_some() {
                    self.room[r] += change;
                    self.room[n + c] += change;
                }
            }
        }
    }

    /// Fisher-Yates, on the high bits of a multiplicative congruential generator.
    fn shuffle(&mut self, squares: &mut [Lines]) {
        for i in 1..squares.len() {
            self.random = self.random.wrapping_mul(6364136223846793005);
            squares.swap(i, (self.random >> 33) as usize % (i + 1));
        }
    }
}
