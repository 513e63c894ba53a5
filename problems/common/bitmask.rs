use std::ops::ControlFlow;

/// Counts the ways to fill the rest of an n x n board, one row at a time.
/// Bit `c` of a mask is column `c`. The three masks hold the squares of the next row that
/// the queens above attack, straight down and along each diagonal. They start at 0.
/// ```
/// // In a file of your own, write this `use`, and submit what `scripts/bundle.sh FILE`
/// // prints. To paste by hand, take this one function: it needs nothing else.
/// use nqueens::bitmask;
/// assert_eq!(bitmask::count(8, 0, 0, 0), 92);
/// // From n = 15 on, that takes seconds. For speed, go to `symmetry.rs` and `fast.rs`:
/// assert_eq!(nqueens::symmetry::count(15), 2_279_184);
/// ```
pub fn count(n: usize, columns: u32, rightward: u32, leftward: u32) -> u64 {
    assert!((1..=32).contains(&n), "n must be from 1 to 32");
    let whole_row = u32::MAX >> (32 - n); // n ones
    if columns == whole_row {
        return 1; // every column has its queen
    }
    let mut solutions = 0;
    let mut free = whole_row & !(columns | rightward | leftward); // the rest is pruned
    while free != 0 {
        let square = free & free.wrapping_neg(); // x & -x keeps only the lowest bit
        free ^= square;
        // One row down, a diagonal has moved one column. These are copies: nothing to undo.
        let (right, left) = ((rightward | square) << 1, (leftward | square) >> 1);
        solutions += count(n, columns | square, right, left);
    }
    solutions
}

/// Every solution of the n x n board, as the column of each row's queen, smallest first.
/// ```
/// assert_eq!(nqueens::bitmask::solutions(4), [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// // There are millions from n = 15 on. `Board::visit` shows them without keeping them.
/// ```
pub fn solutions(n: usize) -> Vec<Vec<usize>> {
    assert!((1..=32).contains(&n), "n must be from 1 to 32");
    let mut found = Vec::new();
    collect(n, 0, 0, 0, &mut Vec::new(), &mut found);
    found
}

/// Adds to `found` every solution that starts with `queens`.
/// Bit `c` of a mask is column `c`. The three masks hold the squares of the next row that
/// the queens above attack, straight down and along each diagonal.
fn collect(
    n: usize,
    columns: u32,
    rightward: u32,
    leftward: u32,
    queens: &mut Vec<usize>,
    found: &mut Vec<Vec<usize>>,
) {
    if queens.len() == n {
        found.push(queens.clone());
        return;
    }
    let whole_row = u32::MAX >> (32 - n); // n ones
    let mut free = whole_row & !(columns | rightward | leftward); // the rest is pruned
    while free != 0 {
        let column = free.trailing_zeros() as usize; // the lowest free one
        let square = 1 << column;
        free ^= square;
        // One row down, a diagonal has moved one column. The masks are copies, but
        // `queens` is shared, so each push needs its pop.
        let (right, left) = ((rightward | square) << 1, (leftward | square) >> 1);
        queens.push(column);
        collect(n, columns | square, right, left, queens, found);
        queens.pop();
    }
}

/// An n x n board, as a mask of the allowed squares for each row. Bit `c` is column `c`.
/// Rows and columns count from 0, and one off the board panics. A search is O(n!) at worst.
/// ```
/// let mut board = nqueens::bitmask::Board::open(4);
/// assert_eq!(board.count(), 2);
/// board.forbid(0, 1);
/// assert!(!board.allows(0, 1) && board.count() == 1);
/// board.fix(3, 0);
/// assert_eq!(board.count(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) rows: Vec<u32>,
}

impl Board {
    /// A board with every square allowed. Panics unless `n` is from 1 to 32.
    pub fn open(n: usize) -> Self {
        assert!((1..=32).contains(&n), "n must be from 1 to 32");
        let rows = vec![u32::MAX >> (32 - n); n];
        Self { rows }
    }

    /// Whether a queen may stand on a square.
    pub fn allows(&self, row: usize, column: usize) -> bool {
        self.rows[row] & self.square(column) != 0
    }

    /// Keeps queens off a square. Attacks still pass through it.
    pub fn forbid(&mut self, row: usize, column: usize) {
        self.rows[row] &= !self.square(column);
    }

    /// Demands a queen on a square, by forbidding all that it attacks, above and below.
    pub fn fix(&mut self, row: usize, column: usize) {
        let square = self.square(column);
        let own_row = self.rows[row] & square;
        for (other, allowed) in self.rows.iter_mut().enumerate() {
            let distance = other.max(row) - other.min(row); // Rust 1.56 has no `abs_diff`
            *allowed &= !(square | (square << distance) | (square >> distance));
        }
        self.rows[row] = own_row;
    }

    /// The number of solutions.
    pub fn count(&self) -> u64 {
        if self.has_empty_line() {
            return 0;
        }
        count_below(&self.rows, Attacks::default())
    }

    /// The solution (a column per row) that comes first in lexicographic order, if any.
    /// ```
    /// assert_eq!(nqueens::bitmask::Board::open(4).first(), Some(vec![1, 3, 0, 2]));
    /// assert_eq!(nqueens::bitmask::Board::open(3).first(), None);
    /// // Past n = 20 it may take very long. For any one solution, go to `completion.rs`:
    /// assert!(nqueens::completion::complete(50, &[(49, 0)]).is_some());
    /// ```
    pub fn first(&self) -> Option<Vec<usize>> {
        let mut first = None;
        self.visit(|queens| {
            first = Some(queens.to_vec());
            ControlFlow::Break(())
        });
        first
    }

    /// Shows `visitor` each solution (a column per row), smallest first, until it breaks.
    /// ```
    /// let mut all = Vec::new();
    /// nqueens::bitmask::Board::open(4).visit(|queens| {
    ///     all.push(queens.to_vec());
    ///     std::ops::ControlFlow::Continue(())
    /// });
    /// assert_eq!(all, [[1, 3, 0, 2], [2, 0, 3, 1]]);
    /// ```
    pub fn visit(&self, mut visitor: impl FnMut(&[usize]) -> ControlFlow<()>) {
        if self.has_empty_line() {
            return;
        }
        self.walk(|queens, _| {
            if queens.len() == self.rows.len() {
                visitor(queens)
            } else {
                ControlFlow::Continue(())
            }
        });
    }

    /// Like `visit`, but shows every node of the search, from the empty board on, even
    /// where it is plain that there is no solution.
    /// ```
    /// let mut nodes = 0;
    /// nqueens::bitmask::Board::open(4).walk(|_queens, _attacks| {
    ///     nodes += 1;
    ///     std::ops::ControlFlow::Continue(())
    /// });
    /// assert_eq!(nodes, 17);
    /// ```
    pub fn walk(&self, mut visitor: impl FnMut(&[usize], Attacks) -> ControlFlow<()>) {
        let _ = walk_below(&self.rows, Attacks::default(), &mut vec![], &mut visitor);
    }

    /// Whether a row or a column has no allowed square. The search would learn that only
    /// on getting there, and again for every way to fill the rows above.
    fn has_empty_line(&self) -> bool {
        let columns = self.rows.iter().fold(0, |columns, row| columns | row);
        self.rows.contains(&0) || (columns.count_ones() as usize) < self.rows.len()
    }

    fn square(&self, column: usize) -> u32 {
        assert!(column < self.rows.len(), "the column is off the board");
        1 << column
    }
}

/// The squares of the next row that the queens above attack: straight down, and diagonally.
/// ```
/// nqueens::bitmask::Board::open(4).walk(|queens, attacks| {
///     if queens == [1] {
///         let masks = [attacks.columns, attacks.rightward, attacks.leftward];
///         assert_eq!(masks, [1 << 1, 1 << 2, 1 << 0]);
///     }
///     std::ops::ControlFlow::Continue(())
/// });
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Attacks {
    pub columns: u32,
    pub rightward: u32,
    pub leftward: u32,
}

impl Attacks {
    /// The promising squares of `allowed`. The others are pruned without a look.
    fn free(self, allowed: u32) -> u32 {
        allowed & !(self.columns | self.rightward | self.leftward)
    }

    /// Puts a queen on `square` and steps down a row, which moves each diagonal one column.
    /// `self` is a copy, so backtracking has nothing to undo.
    fn place(self, square: u32) -> Self {
        Self {
            columns: self.columns | square,
            rightward: (self.rightward | square) << 1,
            leftward: (self.leftward | square) >> 1,
        }
    }
}

/// Counts the ways to fill `rows`, the rows that have no queen yet.
fn count_below(rows: &[u32], attacks: Attacks) -> u64 {
    if rows.is_empty() {
        return 1;
    }
    let mut solutions = 0;
    let mut free = attacks.free(rows[0]);
    while free != 0 {
        let square = free & free.wrapping_neg(); // x & -x keeps only the lowest bit
        free ^= square;
        solutions += count_below(&rows[1..], attacks.place(square));
    }
    solutions
}

/// Fills `rows` in every way, with the path in `queens`. Each `?` passes a break upwards.
fn walk_below(
    rows: &[u32],
    attacks: Attacks,
    queens: &mut Vec<usize>,
    visitor: &mut impl FnMut(&[usize], Attacks) -> ControlFlow<()>,
) -> ControlFlow<()> {
    visitor(queens, attacks)?;
    if rows.is_empty() {
        return ControlFlow::Continue(());
    }
    let mut free = attacks.free(rows[0]);
    while free != 0 {
        let column = free.trailing_zeros();
        free ^= 1 << column;
        queens.push(column as usize);
        walk_below(&rows[1..], attacks.place(1 << column), queens, visitor)?;
        queens.pop();
    }
    ControlFlow::Continue(())
}
