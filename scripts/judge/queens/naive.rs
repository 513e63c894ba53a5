//! Slow and obvious solvers.

use super::board::{all_squares, Queens, Square};
use super::random::Random;
use std::sync::OnceLock;

pub fn attack((r1, c1): Square, (r2, c2): Square) -> bool {
    r1 == r2 || c1 == c2 || r1.abs_diff(r2) == c1.abs_diff(c2)
}

/// The first two of `queens` that share a line.
pub fn attacking_pair(queens: &[Square]) -> Option<[Square; 2]> {
    let mut owners = std::collections::HashMap::new();
    queens.iter().find_map(|&(row, column)| {
        let lines = [row, column, row + column, row.wrapping_sub(column)];
        let mut lines = lines.into_iter().enumerate();
        let other = lines.find_map(|line| owners.insert(line, (row, column)))?;
        Some([other, (row, column)])
    })
}

/// Every solution that avoids the `holes`, in lexicographic order.
pub fn solutions(n: usize, holes: &[Square]) -> Vec<Queens> {
    let mut found = Vec::new();
    extend(n, &is_hole(n, holes), &mut Vec::new(), &mut found);
    found
}

fn extend(n: usize, is_hole: &[bool], queens: &mut Queens, found: &mut Vec<Queens>) {
    let row = queens.len();
    if row == n {
        return found.push(queens.clone());
    }
    for column in (0..n).filter(|column| !is_hole[n * row + column]) {
        if (0..row).all(|above| !attack((above, queens[above]), (row, column))) {
            queens.push(column);
            extend(n, is_hole, queens, found);
            queens.pop();
        }
    }
}

fn is_hole(n: usize, holes: &[Square]) -> Vec<bool> {
    all_squares(n)
        .map(|square| holes.contains(&square))
        .collect()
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
    let open = n - given.len();
    if open > 14 {
        if let Some(queens) = by_swaps(&mut Random(0), n, given) {
            return Some(Some(queens));
        }
    }
    if n > 100 {
        return None;
    }
    let is_free = |&square: &Square| !given.iter().any(|&queen| attack(queen, square));
    let free: Vec<Square> = all_squares(n).filter(is_free).collect();
    let added = by_search(n, &free, open, &mut 20_000)?;
    Some(added.map(|added| {
        let mut queens = [given, &added].concat();
        queens.sort_unstable();
        queens.into_iter().map(|(_, column)| column).collect()
    }))
}

/// Tries each `free` square of the row that has the fewest, for at most `nodes` nodes.
fn by_search(
    n: usize,
    free: &[Square],
    open: usize,
    nodes: &mut u32,
) -> Option<Option<Vec<Square>>> {
    if open == 0 {
        return Some(Some(Vec::new()));
    }
    *nodes = nodes.checked_sub(1)?;
    let mut rows = vec![Vec::new(); n];
    free.iter().for_each(|&square| rows[square.0].push(square));
    rows.retain(|row| !row.is_empty());
    if rows.len() == open {
        for &queen in rows.iter().min_by_key(|row| row.len())? {
            let rest = free
                .iter()
                .copied()
                .filter(|&square| !attack(queen, square));
            if let Some(queens) = by_search(n, &rest.collect::<Vec<_>>(), open - 1, nodes)? {
                return Some(Some([queens, vec![queen]].concat()));
            }
        }
    }
    Some(None)
}

/// A random solution, if there is any.
pub fn any_solution(random: &mut Random, n: usize) -> Option<Queens> {
    if n <= 10 {
        let all = open_solutions(n);
        return all.get(random.below(all.len().max(1))).cloned();
    }
    std::iter::repeat_with(|| by_swaps(random, n, &[])).find_map(|queens| queens)
}

/// Deals out the columns at random, and swaps them until no diagonal is shared, or gives up.
fn by_swaps(random: &mut Random, n: usize, given: &[Square]) -> Option<Queens> {
    let spare = (0..n).filter(|&column| given.iter().all(|queen| queen.1 != column));
    let rows: Vec<usize> = (0..n)
        .filter(|&row| given.iter().all(|queen| queen.0 != row))
        .collect();
    let mut queens = vec![0; n];
    let dealt = rows.iter().copied().zip(random.shuffled(spare));
    for (row, column) in dealt.chain(given.iter().copied()) {
        queens[row] = column;
    }

    let diagonals = |row: usize, column: usize| [row + column, 3 * n + row - column];
    let mut on_diagonal = vec![0; 4 * n];
    let mut mark = |row: usize, column: usize, change: i32| -> i32 {
        let [rising, falling] = diagonals(row, column);
        on_diagonal[rising] += change;
        on_diagonal[falling] += change;
        on_diagonal[rising] + on_diagonal[falling]
    };
    for (row, &column) in queens.iter().enumerate() {
        mark(row, column, 1);
    }
    for _ in 0..60 {
        let mut is_solved = true;
        for &a in &rows {
            for _ in 0..n.min(200) {
                if mark(a, queens[a], 0) == 2 {
                    break;
                }
                is_solved = false;
                let b = rows[random.below(rows.len())];
                let before = mark(a, queens[a], -1) + mark(b, queens[b], -1);
                queens.swap(a, b);
                if mark(a, queens[a], 1) + mark(b, queens[b], 1) - 4 > before {
                    mark(a, queens[a], -1);
                    mark(b, queens[b], -1);
                    queens.swap(a, b);
                    mark(a, queens[a], 1);
                    mark(b, queens[b], 1);
                }
            }
        }
        if is_solved {
            return Some(queens);
        }
    }
    None
}
