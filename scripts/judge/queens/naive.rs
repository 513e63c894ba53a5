//! Slow and obvious solvers.

use super::board::{all_squares, Queens, Square};
use super::random::Random;
use std::sync::OnceLock;

pub fn attack((r1, c1): Square, (r2, c2): Square) -> bool {
    r1 == r2 || c1 == c2 || r1.abs_diff(r2) == c1.abs_diff(c2)
}

/// The first two of `queens` that share a line.
pub fn attacking_pair(queens: &[Square]) -> Option<[Square; 2]> {
    let mut n = 0;
    for &(row, column) in queens {
        n = n.max(row + 1).max(column + 1);
    }
    // The rows, the columns, and the diagonals each way, one after another.
    let is_taken = &mut vec![false; 6 * n][..];
    for (index, &queen @ (row, column)) in queens.iter().enumerate() {
        for &line in &[row, n + column, 2 * n + row + column, 5 * n + row - column] {
            if is_taken[line] {
                let mut earlier = queens[..index].iter().copied();
                return Some([earlier.rfind(|&other| attack(other, queen))?, queen]);
            }
            is_taken[line] = true;
        }
    }
    None
}

/// Every solution that avoids the `holes`, in lexicographic order.
pub fn solutions(n: usize, holes: &[Square]) -> Vec<Queens> {
    let mut found = Vec::new();
    let is_taken = &mut vec![false; 5 * n];
    extend(n, &is_hole(n, holes), is_taken, &mut Vec::new(), &mut found);
    found
}

/// `is_taken` has the columns, and then the diagonals each way.
fn extend(
    n: usize,
    is_hole: &[bool],
    is_taken: &mut [bool],
    queens: &mut Queens,
    found: &mut Vec<Queens>,
) {
    let row = queens.len();
    if row == n {
        return found.push(queens.clone());
    }
    for column in 0..n {
        let (rising, falling) = (n + row + column, 4 * n + row - column);
        if is_hole[n * row + column] || is_taken[column] || is_taken[rising] || is_taken[falling] {
            continue;
        }
        (is_taken[column], is_taken[rising], is_taken[falling]) = (true, true, true);
        queens.push(column);
        extend(n, is_hole, is_taken, queens, found);
        queens.pop();
        (is_taken[column], is_taken[rising], is_taken[falling]) = (false, false, false);
    }
}

fn is_hole(n: usize, holes: &[Square]) -> Vec<bool> {
    let mut is_hole = vec![false; n * n];
    for (row, column) in holes {
        is_hole[n * row + column] = true;
    }
    is_hole
}

/// `solutions` of an open board up to n = 12, which are found only once.
pub fn open_solutions(n: usize) -> &'static [Queens] {
    static LISTS: OnceLock<[OnceLock<Vec<Queens>>; 13]> = OnceLock::new();
    LISTS.get_or_init(Default::default)[n].get_or_init(|| solutions(n, &[]))
}

pub fn count(n: usize, holes: &[Square]) -> usize {
    if n > 12 {
        return solutions(n, holes).len();
    }
    let is_hole = is_hole(n, holes);
    let avoids = |queens: &&Queens| (0..n).all(|row| !is_hole[n * row + queens[row]]);
    open_solutions(n).iter().filter(avoids).count()
}

/// The solutions of the 8 x 8 board that hold the `given` queens.
pub fn completions_of_8(given: &[Square]) -> impl Iterator<Item = &'static Queens> + '_ {
    let holds = |queens: &&Queens| given.iter().all(|&(row, column)| queens[row] == column);
    open_solutions(8).iter().filter(holds)
}

/// A completion, or `Some(None)` if there is none, or `None` if this is too hard to tell.
pub fn complete(n: usize, given: &[Square]) -> Option<Option<Queens>> {
    if attacking_pair(given).is_some() {
        return Some(None);
    }
    fill(&mut Random(0), n, given).map(|found| found.map(by_row))
}

/// The `given` queens, who may attack each other, and after them random ones who attack nobody, n
/// in all. The two kinds of failure are those of `complete`.
pub fn fill(random: &mut Random, n: usize, given: &[Square]) -> Option<Option<Vec<Square>>> {
    let swapped = (n > 10).then(|| by_swaps(random, n, given)).flatten();
    if swapped.is_some() || n > 100 {
        return swapped.map(Some);
    }
    let is_free = |&square: &Square| !given.iter().any(|&queen| attack(queen, square));
    let mut free = random.shuffled(all_squares(n).filter(is_free));
    free.sort_by_key(|&(row, _)| row);
    let added = by_search(&free, n - given.len(), &mut 20_000)?;
    Some(added.map(|added| [given, &random.shuffled(added)].concat()))
}

/// A random solution, if there is any.
pub fn any_solution(random: &mut Random, n: usize) -> Option<Queens> {
    if n <= 10 {
        let all = open_solutions(n);
        return all.get(random.below(all.len().max(1))).cloned();
    }
    std::iter::repeat_with(|| by_swaps(random, n, &[])).find_map(|found| found.map(by_row))
}

fn by_row(mut queens: Vec<Square>) -> Queens {
    queens.sort_unstable();
    queens.into_iter().map(|(_, column)| column).collect()
}

/// Puts `open` queens on the `free` squares, which come row by row. It tries each square of the
/// row that has the fewest, and then none of them. It gives up when it runs out of `nodes`.
fn by_search(free: &[Square], open: usize, nodes: &mut u32) -> Option<Option<Vec<Square>>> {
    if open == 0 {
        return Some(Some(Vec::new()));
    }
    *nodes = nodes.checked_sub(1)?;
    let (mut rows, mut rest) = (Vec::new(), free);
    while let Some(first) = rest.first() {
        let row;
        (row, rest) = rest.split_at(rest.partition_point(|square| square.0 == first.0));
        rows.push(row);
    }
    if rows.len() < open {
        return Some(None);
    }
    let tightest = rows.iter().min_by_key(|row| row.len())?;
    for &queen in *tightest {
        let mut still_free = free.to_vec();
        still_free.retain(|&square| !attack(queen, square));
        if let Some(mut queens) = by_search(&still_free, open - 1, nodes)? {
            queens.push(queen);
            return Some(Some(queens));
        }
    }
    if rows.len() == open {
        return Some(None);
    }
    let mut elsewhere = free.to_vec();
    elsewhere.retain(|square| !tightest.contains(square));
    by_search(&elsewhere, open, nodes)
}

/// Deals out the spare rows and columns at random, and swaps columns until no queen that it added
/// shares a diagonal, or gives up.
fn by_swaps(random: &mut Random, n: usize, given: &[Square]) -> Option<Vec<Square>> {
    let open = n - given.len();
    let rows = (0..n).filter(|&row| given.iter().all(|queen| queen.0 != row));
    let columns = (0..n).filter(|&column| given.iter().all(|queen| queen.1 != column));
    let (rows, columns) = (random.some(open, rows), random.some(open, columns));
    let mut queens: Vec<Square> = rows.into_iter().zip(columns).collect();

    let mut diagonals = Diagonals(vec![0; 4 * n]);
    for &queen in given.iter().chain(&queens) {
        diagonals.add(queen, 1);
    }
    for _ in 0..60 {
        let mut is_solved = true;
        for a in 0..open {
            for _ in 0..n.min(200) {
                let is_alone = diagonals.add(queens[a], 0) == 2;
                if is_alone {
                    break;
                }
                is_solved = false;
                let b = random.below(open);
                if diagonals.swap(&mut queens, a, b) > 0 {
                    diagonals.swap(&mut queens, a, b);
                }
            }
        }
        if is_solved {
            return Some([given, &queens].concat());
        }
    }
    None
}

/// The number of queens on each diagonal: the rising ones, and then the falling ones.
struct Diagonals(Vec<i32>);

impl Diagonals {
    /// Adds to both diagonals of a square, and returns the sum of their counts.
    fn add(&mut self, (row, column): Square, change: i32) -> i32 {
        let (rising, falling) = (row + column, self.0.len() / 4 * 3 + row - column);
        self.0[rising] += change;
        self.0[falling] += change;
        self.0[rising] + self.0[falling]
    }

    /// Swaps the columns of two queens, and returns how many more attacks there are now.
    fn swap(&mut self, queens: &mut [Square], a: usize, b: usize) -> i32 {
        let before = self.add(queens[a], -1) + self.add(queens[b], -1);
        (queens[a].1, queens[b].1) = (queens[b].1, queens[a].1);
        // Each of the two counts herself twice.
        self.add(queens[a], 1) + self.add(queens[b], 1) - 4 - before
    }
}
