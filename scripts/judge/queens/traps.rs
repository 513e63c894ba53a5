//! What `stress.sh` makes its inputs from: boards on which one square or one attack decides the
//! answer. None of them is slow for a sound search.

use super::board::{all_squares, squares_of, Board, Square};
use super::families::add_peaceful;
use super::naive;
use super::random::Random;

/// A square, which is often on an edge or in a corner.
pub fn square(random: &mut Random, n: usize) -> Square {
    (often_an_end(random, n), often_an_end(random, n))
}

fn often_an_end(random: &mut Random, bound: usize) -> usize {
    let any = random.below(bound);
    random.one_of(&[0, bound - 1, any, any, any])
}

/// A board for each square, with only that one marked.
pub fn each_square(n: usize) -> Vec<Board> {
    let board = |square| Board::with(n, vec![square]);
    all_squares(n).map(board).collect()
}

/// Every solution, and a near miss for every pair of squares that has one.
pub fn each_solution_and_attack(random: &mut Random, n: usize) -> Vec<Board> {
    let solutions = naive::open_solutions(n).iter();
    let mut all: Vec<_> = solutions.map(|queens| squares_of(queens)).collect();
    for a in all_squares(n) {
        for b in all_squares(n).filter(|&b| a < b && naive::attack(a, b)) {
            all.extend(near_miss(random, n, [a, b]));
        }
    }
    let board = |queens| Board::with(n, queens);
    all.into_iter().map(board).collect()
}

/// n queens in any order: a solution, or more often a near miss, whose two attackers come first.
pub fn solved_or_nearly(random: &mut Random, n: usize) -> Vec<Square> {
    if n > 1 && random.below(3) > 0 {
        let pair = two_in_line(random, n);
        if let Some(queens) = near_miss(random, n, pair) {
            return queens;
        }
    }
    // Sizes 2 and 3 have no solution.
    let columns = naive::any_solution(random, n).unwrap_or_else(|| random.shuffled(0..n));
    random.shuffled(squares_of(&columns))
}

/// n queens, of which only the first two attack each other.
fn near_miss(random: &mut Random, n: usize, pair: [Square; 2]) -> Option<Vec<Square>> {
    naive::fill(random, n, &pair).flatten()
}

/// Two squares of any row, column or diagonal: its ends, two neighbours, or any two.
fn two_in_line(random: &mut Random, n: usize) -> [Square; 2] {
    // A line that runs down from the top row, straight or to the right.
    let slope = random.one_of(&[0, 1, 1]);
    let start = often_an_end(random, n - slope);
    let longest = n - 1 - slope * start;
    let any = 1 + random.below(longest);
    let distance = random.one_of(&[longest, longest, 1, any]);
    let top = often_an_end(random, longest - distance + 1);
    let mut pair = [top, top + distance].map(|row| (row, start + slope * row));
    // Turns of the board make it any line.
    for _ in 0..random.below(4) {
        pair = pair.map(|(row, column)| (column, n - 1 - row));
    }
    if random.below(2) == 0 {
        pair.reverse();
    }
    pair
}

/// A drawing has its queens in order, and cannot show two on one square.
pub fn drawable(n: usize, mut queens: Vec<Square>) -> Board {
    queens.sort_unstable();
    queens.dedup();
    Board::with(n, queens)
}

/// Peaceful queens: some of a solution, of a near miss without one of its attackers, or of a
/// random board. They leave so few rows open that even a search of them all is quick.
pub fn given_queens(random: &mut Random, n: usize) -> Vec<Square> {
    let mut queens = match random.below(4) {
        0 => add_peaceful(random, Vec::new(), n, 0, n),
        _ => solved_or_nearly(random, n),
    };
    if naive::attacking_pair(&queens).is_some() {
        queens.remove(0);
    }
    match random.below(6) {
        0 => queens.sort_unstable(),          // the top rows
        1 => queens.sort_by(|a, b| b.cmp(a)), // the bottom rows
        _ => {}
    }
    let most_open = n.min(10 + n / 10);
    queens.truncate(n - random.below(most_open + 1));
    queens
}

/// Holes in any order: few, many, on one side, along a row, or on all but n squares.
pub fn holes(random: &mut Random, n: usize) -> Vec<Square> {
    let (few, many) = (random.below(4), random.below(n * n / 2 + 1));
    let line = often_an_end(random, n);
    let mut holes = match random.below(8) {
        0 | 1 => {
            let open = solved_or_nearly(random, n);
            random.shuffled(all_squares(n).filter(|square| !open.contains(square)))
        }
        // Only many holes make the large boards quick to count.
        _ if n > 12 => random.some(n * n / 2, all_squares(n)),
        _ if n > 9 => random.some(many.max(n * n / 4), all_squares(n)),
        2..=4 => random.some(few, all_squares(n)),
        5 => random.some(many, all_squares(n).filter(|square| square.1 <= line)),
        6 => random.some(n - few.min(n), (0..n).map(|column| (line, column))),
        _ if few == 0 => random.shuffled(all_squares(n)),
        _ => random.some(many, all_squares(n)),
    };
    let extra = square(random, n);
    if random.below(2) == 0 && !holes.contains(&extra) {
        holes.insert(often_an_end(random, holes.len() + 1), extra);
    }
    holes
}
