//! One board of an input, and the steps that make it smaller.

/// (row, column), from 0.
pub type Square = (usize, usize);

/// The column of each row's queen.
pub type Queens = Vec<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub n: usize,
    /// The holes or the given queens.
    pub squares: Vec<Square>,
    /// Row by row, if each square has one.
    pub numbers: Vec<usize>,
}

impl Board {
    pub fn empty(n: usize) -> Self {
        Self::with(n, Vec::new())
    }

    pub fn with(n: usize, squares: Vec<Square>) -> Self {
        let numbers = Vec::new();
        Self {
            n,
            squares,
            numbers,
        }
    }

    /// One line for each row, with `marked` on the squares and `plain` elsewhere.
    pub fn grid(&self, marked: char, plain: char) -> String {
        let mut rows = vec![plain.to_string().repeat(self.n) + "\n"; self.n];
        for &(row, column) in &self.squares {
            rows[row].replace_range(column..=column, &marked.to_string());
        }
        rows.concat()
    }

    /// One line for each square.
    pub fn pairs(&self) -> String {
        let lines = self.squares.iter().map(|(a, b)| format!("{a} {b}\n"));
        lines.collect::<Vec<_>>().concat()
    }

    /// This board cut to a smaller size, or with a row and a column less, or with fewer squares.
    pub fn smaller(&self) -> impl Iterator<Item = Self> + '_ {
        let (n, last) = (self.n, self.n.saturating_sub(1));
        // Small sizes first, then ever closer to n, and in the end all of them.
        let halves = (1..usize::BITS).map(move |halvings| n - (n >> halvings));
        let sizes = (1..n.min(16)).chain(halves.take_while(move |&size| size < n));
        let sizes = sizes.chain(n.saturating_sub(12).max(1)..n);

        let corners = [(0, 0), (0, last), (last, 0), (last, last)];
        let crossings = corners.into_iter().chain(self.squares.iter().copied());
        let fewer = parts_of(&self.squares).map(move |squares| Self::with(n, squares));
        (sizes.map(|size| self.cut_to(size)).chain(fewer))
            .chain(
                crossings
                    .filter(move |_| n > 1)
                    .map(|square| self.without_lines_of(square)),
            )
            .chain((1..n).map(|size| self.cut_to(size)))
    }

    fn cut_to(&self, n: usize) -> Self {
        let inside = self
            .squares
            .iter()
            .filter(|(row, column)| *row.max(column) < n);
        Self::with(n, inside.copied().collect())
    }

    fn without_lines_of(&self, (row, column): Square) -> Self {
        let others = self
            .squares
            .iter()
            .filter(|&&(r, c)| r != row && c != column);
        let closed_up = |&(r, c): &Square| (r - usize::from(r > row), c - usize::from(c > column));
        Self::with(self.n - 1, others.map(closed_up).collect())
    }
}

/// `items` without all of them, then without each half, each quarter, and so on to each item.
pub fn parts_of<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    std::iter::successors(Some(items.len().max(1)), halved).flat_map(move |length| {
        let without =
            move |at: usize| [&items[..at], &items[items.len().min(at + length)..]].concat();
        (0..items.len()).step_by(length).map(without)
    })
}

pub fn squares_of(queens: &[usize]) -> Vec<Square> {
    queens.iter().copied().enumerate().collect()
}

pub fn all_squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |index| (index / n, index % n))
}

/// Rows of `Q` and `.`, each with its newline.
pub fn drawn(queens: &[usize]) -> String {
    Board::with(queens.len(), squares_of(queens)).grid('Q', '.')
}

/// The columns, counted from `first`, and a newline.
pub fn numbered(queens: &[usize], first: usize, separator: &str) -> String {
    let numbers = queens.iter().map(|column| (first + column).to_string());
    numbers.collect::<Vec<_>>().join(separator) + "\n"
}
