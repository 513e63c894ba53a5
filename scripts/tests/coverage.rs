//! Everything in an input matters in some fixture, and no ordinary input is slow to search.

use crate::fixtures::{accepts, inputs_of, ordinary_cases};
use crate::naive::{self, attack};
use crate::queens::board::{all_squares, squares_of, Board, Queens, Square};
use crate::queens::picture::HOLE;
use std::collections::HashSet;

type Pair = [Square; 2];

/// Along a row, a column and each diagonal.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

fn boards_of(problem: &str) -> Vec<Board> {
    let cases = ordinary_cases(problem).into_iter();
    cases.flat_map(|case| case.boards).collect()
}

fn has_holes(problem: &str) -> bool {
    inputs_of(problem).format.style().squares == Some(HOLE)
}

/// The squares from `start` to the edge.
fn ray(n: usize, start: Square, (down, right): (isize, isize)) -> Vec<Square> {
    let next = |&(row, column): &Square| {
        let square = (row + down as usize, column.checked_add_signed(right)?);
        (square.0 < n && square.1 < n).then_some(square)
    };
    std::iter::successors(Some(start), next).collect()
}

fn attacking_pairs(queens: &[Square]) -> impl Iterator<Item = Pair> + '_ {
    let pairs = (0..queens.len()).flat_map(move |j| (0..j).map(move |i| [queens[i], queens[j]]));
    let pairs = pairs.filter(|&[a, b]| attack(a, b));
    pairs.map(|[a, b]| [a.min(b), a.max(b)])
}

/// Whether the `queens` can be made up to n with others, in rows from `row`, that attack nobody.
fn can_fill(n: usize, queens: &[Square], row: usize) -> bool {
    let is_free = |&square: &Square| queens.iter().all(|&queen| !attack(queen, square));
    let mut free = (0..n).map(|column| (row, column)).filter(is_free);
    queens.len() == n
        || queens.len() >= row
            && row < n
            && (free.any(|square| can_fill(n, &[queens, &[square]].concat(), row + 1))
                || can_fill(n, queens, row + 1))
}

/// The attack of a board that would be right, or could be completed, but for that one.
fn only_attack(board: &Board) -> Option<Pair> {
    let mut pairs = attacking_pairs(&board.squares);
    let pair = pairs.next().filter(|_| pairs.next().is_none())?;
    can_fill(board.n, &board.squares, 0).then_some(pair)
}

/// On 8 x 8, the diagonals of two squares cannot hold the only attack, and some others cannot
/// hold it from end to end. On 10 x 10, every line can.
#[test]
fn each_line_has_the_only_attack_with_the_queens_far_apart_and_neighbours_attack_too() {
    for (problem, n) in [
        ("atcoder_arc001_c", 8),
        ("kattis_8queens", 8),
        ("kattis_queens", 10),
    ] {
        let boards = boards_of(problem);
        let small = boards.iter().filter(|board| board.n <= n);
        let attacks: HashSet<(usize, Pair)> = small
            .filter_map(|board| Some((board.n, only_attack(board)?)))
            .collect();
        for step in DIRECTIONS {
            let are_neighbours = |&(n, [a, b]): &(usize, Pair)| ray(n, a, step).get(1) == Some(&b);
            assert!(attacks.iter().any(are_neighbours), "{problem} {step:?}");

            let rays: Vec<_> = all_squares(n).map(|start| ray(n, start, step)).collect();
            let is_whole = |line: &&Vec<Square>| rays.iter().all(|ray| ray[1..] != line[..]);
            for line in rays.iter().filter(is_whole) {
                let length = |[a, b]: &Pair| (b.0 - a.0).max(a.1.abs_diff(b.1));
                let possible = attacking_pairs(line).filter(|pair| can_fill(n, pair, 0));
                let shown = attacking_pairs(line).filter(|&pair| attacks.contains(&(n, pair)));
                let farthest = possible.map(|pair| length(&pair)).max();
                assert_eq!(
                    shown.map(|pair| length(&pair)).max(),
                    farthest,
                    "{problem} {line:?}"
                );
            }
        }
    }
}

#[test]
fn a_default_stress_run_has_every_solution_and_every_near_miss_of_eight_queens() {
    let inputs = inputs_of("kattis_8queens").generate(1, 1000, usize::MAX);
    let boards: Vec<Board> = inputs
        .flatten()
        .filter(|board| board.squares.len() == 8)
        .collect();
    let attacks: HashSet<Pair> = boards.iter().filter_map(only_attack).collect();
    for pair in attacking_pairs(&Vec::from_iter(all_squares(8))) {
        assert_eq!(attacks.contains(&pair), can_fill(8, &pair, 0), "{pair:?}");
    }
    for queens in naive::open_solutions(8) {
        assert!(boards.contains(&Board::with(8, squares_of(queens))));
    }
}

fn completions(board: &Board) -> Vec<&'static Queens> {
    let holds = |queens: &&Queens| board.squares.iter().all(|&(r, c)| queens[r] == c);
    naive::open_solutions(board.n)
        .iter()
        .filter(holds)
        .collect()
}

/// Whether a search that overlooks one square of the board goes wrong, from the left or the right.
fn matters(problem: &str, board: &Board, index: usize) -> bool {
    let mut without = board.clone();
    let (row, column) = without.squares.remove(index);
    if has_holes(problem) {
        return naive::count(board.n, &board.squares) != naive::count(board.n, &without.squares);
    }
    let found = completions(&without);
    let mut ends = found.first().into_iter().chain(found.last());
    ends.any(|queens| queens[row] != column)
}

#[test]
fn the_answer_depends_on_each_edge_and_corner_and_on_the_first_and_last_listed() {
    for problem in [
        "aizu_alds1_13_a",
        "atcoder_arc001_c",
        "baekjoon_30242",
        "baekjoon_30243",
        "codewars_mandatory_queen",
        "cses_1624",
        "kattis_holeynqueensbatman",
        "luogu_p1562",
        "spoj_nqueen",
    ] {
        let mut boards = boards_of(problem);
        boards.retain(|board| (5..=10).contains(&board.n));
        let decides = |is_wanted: &dyn Fn(&Board, usize) -> bool| {
            boards.iter().any(|board| {
                let mut indices = 0..board.squares.len();
                indices.any(|index| is_wanted(board, index) && matters(problem, board, index))
            })
        };
        // The board as 3 x 3 regions: the first line, those between, and the last.
        let third = |line: usize, n: usize| usize::from(line > 0) + usize::from(line == n - 1);
        for region in all_squares(3) {
            let is_there = |board: &Board, index: usize| {
                let (row, column) = board.squares[index];
                (third(row, board.n), third(column, board.n)) == region
            };
            assert!(decides(&is_there), "{problem} {region:?}");
        }
        if problem != "codewars_mandatory_queen" {
            assert!(decides(
                &|board, index| index == 0 && board.squares.len() > 1
            ));
            assert!(decides(
                &|board, index| index > 0 && index == board.squares.len() - 1
            ));
        }
    }
}

#[test]
fn boards_follow_others_that_are_alike_or_larger_or_smaller() {
    for problem in ["baekjoon_6410", "kattis_holeynqueensbatman", "spoj_nqueen"] {
        let format = inputs_of(problem).format;
        let differ_only_in_answer = |two: &[Board]| {
            let answer = |index: usize| format.solve(&two[index]).unwrap();
            (two[0].n, two[0].squares.len()) == (two[1].n, two[1].squares.len())
                && !accepts(problem, &two[1..], &answer(1), &answer(0))
        };
        let cases = ordinary_cases(problem);
        let mut neighbours = cases.iter().flat_map(|case| case.boards.windows(2));
        assert!(neighbours.any(differ_only_in_answer), "{problem}");
    }
    for problem in ["baekjoon_9175", "kattis_holeynqueensbatman", "spoj_nqueen"] {
        let cases = ordinary_cases(problem);
        let neighbours = cases.iter().flat_map(|case| case.boards.windows(2));
        let orders: HashSet<_> = neighbours.map(|two| two[0].n.cmp(&two[1].n)).collect();
        assert_eq!(orders.len(), 3, "{problem}");
    }
    for problem in ["baekjoon_6410", "kattis_holeynqueensbatman"] {
        let most = ordinary_cases(problem)
            .into_iter()
            .map(|case| case.boards.len())
            .max();
        assert_eq!(most, Some(inputs_of(problem).format.framing().most()));
    }
}

#[test]
fn each_solution_is_somewhere_the_only_best() {
    let (solutions, mut winners) = (naive::open_solutions(8), HashSet::new());
    for board in boards_of("baekjoon_6410") {
        let sum = |queens: &&Vec<usize>| -> usize {
            (0..8).map(|row| board.numbers[8 * row + queens[row]]).sum()
        };
        let mut ranked = Vec::from_iter(solutions);
        ranked.sort_by_key(sum);
        winners.extend((sum(&ranked[91]) > sum(&ranked[90])).then_some(ranked[91]));
    }
    assert_eq!(winners.len(), 92);
}

/// A search meets the top left square first, and the top right one last.
#[test]
fn the_only_completion_needs_each_corner_somewhere() {
    for problem in [
        "aizu_alds1_13_a",
        "atcoder_arc001_c",
        "baekjoon_30242",
        "baekjoon_30243",
        "spoj_nqueen",
    ] {
        let mut corners = HashSet::new();
        let mut boards = boards_of(problem);
        boards.retain(|board| (4..=10).contains(&board.n));
        for board in boards {
            let [only] = completions(&board)[..] else {
                continue;
            };
            let last = board.n - 1;
            let added = squares_of(only)
                .into_iter()
                .filter(|queen| !board.squares.contains(queen));
            let in_corners = added.filter(|(row, column)| row % last + column % last == 0);
            corners.extend(in_corners.map(|(row, column)| (row / last, column / last)));
        }
        assert_eq!(corners.len(), 4, "{problem}");
    }
}

/// The size of the whole tree of a search from the top down, over the `free` squares of each row.
fn nodes(free: &[u64]) -> usize {
    let Some((&top, below)) = free.split_first() else {
        return 1;
    };
    let child = |square: u64| {
        let attacked = |distance: u32| square | square << distance | square >> distance;
        nodes(&Vec::from_iter(
            (1..)
                .zip(below)
                .map(|(distance, row)| row & !attacked(distance)),
        ))
    };
    let squares = (0..64 - top.leading_zeros()).map(|column| 1 << column & top);
    1 + squares
        .filter(|&square| square != 0)
        .map(child)
        .sum::<usize>()
}

/// Bounding the whole tree leaves nothing to the luck of a search's order.
#[test]
fn no_generated_input_has_a_large_tree() {
    for problem in [
        "baekjoon_30242",
        "baekjoon_30243",
        "kattis_holeynqueensbatman",
        "luogu_p1562",
        "spoj_nqueen",
    ] {
        let has_holes = has_holes(problem);
        let tree = |Board { n, squares, .. }: &Board| {
            let rules_out = |square, given| match has_holes {
                true => square == given,
                false => square != given && attack(square, given),
            };
            let mut free = vec![0; *n];
            for square in all_squares(*n) {
                let is_free = squares.iter().all(|&given| !rules_out(square, given));
                free[square.0] |= u64::from(is_free) << square.1;
            }
            nodes(&free)
        };
        for boards in inputs_of(problem).generate(1, 200, usize::MAX) {
            let nodes: usize = boards.iter().map(tree).sum();
            assert!(nodes < 500_000, "{problem}: {nodes} nodes in {boards:?}");
        }
    }
}
