//! The fixtures and the generators have teeth: each of them, alone, catches every bug of `wrong/`.

use crate::fixtures::{accepts, inputs_of, ordinary_cases};
use crate::queens::board::Board;
use crate::wrong;

/// A problem, the largest N that its solution is quick for, and each bug with a case that shows it.
type Row = (&'static str, usize, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const BUGS: &[Row] = &[
    ("aizu_alds1_13_a", 8, &[
        ("reads the column first", "unsorted"),
        ("drops the first queen", "first_listed_decides"),
        ("drops the last queen", "last_listed_decides"),
        ("takes column 0 for no queen", "given_in_first_column"),
        ("does not look at the last row", "given_in_last_row"),
    ]),
    ("atcoder_arc001_c", 8, &[
        ("keeps one queen for each row", "shared_row_1"),
        ("does not compare the first with the third", "first_and_third_share_column"),
        ("skips the rising diagonal of given queens", "shared_rising_r1c8_r8c1"),
        ("looks only at the rows above", "bottom_rows"),
        ("does not look at the last row", "given_in_last_row_none"),
        ("does not try the last column", "needs_top_right"),
    ]),
    ("baekjoon_21133", 10_000, &[
        ("forgets remainder 2", "00008"),
        ("forgets remainder 3", "09999"),
    ]),
    ("baekjoon_30242", 20, &[
        ("takes column 1 for no queen", "04_corner_none"),
        ("drops the queen of the last row", "08_given_in_last_row"),
        ("marks a given queen only on reaching her", "12_last_rows"),
        ("does not try the last column", "07_needs_top_right"),
        ("has masks of 32 bits", "20_needs_rising_diagonals_32_apart"),
        ("gives up after 100 steps", "20_empty"),
    ]),
    ("baekjoon_3344", 99_999, &[
        ("forgets remainder 2", "00008"),
        ("forgets remainder 3", "99999"),
    ]),
    ("baekjoon_6410", 8, &[
        ("does not pad the sum", "all_ones"),
        ("searches half of the first row", "last_solution"),
        ("skips the first solution", "first_solution"),
        ("skips the last solution", "last_solution"),
        ("has a typo in its table of solutions", "best_is_solution_41_to_60"),
        ("keeps the best of the board before", "rich_then_poor"),
    ]),
    ("baekjoon_9175", 300, &[
        ("does not print N", "smallest"),
        ("counts columns from 1", "smallest"),
    ]),
    ("baekjoon_9663", 13, &[
        ("doubles the middle column", "05"),
        ("counts in 16 bits", "13"),
    ]),
    ("codewars_mandatory_queen", 10, &[
        ("reads the row first", "0010_column_first"),
        ("forgets a queen in the last row", "0009_last_row"),
        ("says None below 4", "0001_only_square"),
        ("says None in a corner", "0010_bottom_right"),
    ]),
    ("cses_1624", 8, &[
        ("swaps the two characters", "open"),
        ("doubles the left half", "lopsided"),
        ("does not read the last column", "reserved_in_last_column"),
        ("does not look at the last row", "reserved_in_last_row"),
        ("takes square 0 for no hole", "reserved_in_top_left"),
    ]),
    ("kattis_8queens", 8, &[
        ("reads one queen in each row", "ninth_queen_bottom_right"),
        ("takes too few queens", "seven_queens"),
        ("skips the rows", "shared_row"),
        ("skips the columns", "shared_column"),
        ("skips the falling diagonals", "shared_falling_diagonal"),
        ("skips the rising diagonals", "shared_rising_diagonal"),
        ("stops a diagonal one square short", "shared_falling_r1c1_r8c8"),
        ("stops a diagonal before the first column", "shared_rising_r1c4_r4c1"),
        ("stops a diagonal before the last row", "shared_falling_r5c1_r8c4"),
        ("skips the neighbours", "neighbours_rising"),
        ("skips a long diagonal", "shared_falling_r1c1_r8c8"),
    ]),
    ("kattis_holeynqueensbatman", 12, &[
        ("ends at a board without holes", "every_size_open"),
        ("ends at the hole 0 0", "hole_at_0_0"),
        ("drops the last hole", "first_or_last_listed_decides"),
        ("keeps the holes of the board before", "holes_then_none"),
        ("does not clear the last row", "large_then_small_then_large"),
        ("remembers the count for each N", "same_size_other_holes"),
        ("remembers the count for each N and M", "same_size_other_holes"),
    ]),
    ("kattis_queens", 5000, &[
        ("drops the last queen", "last_two_listed_row"),
        ("keeps the queens in a set", "same_square_first_and_last"),
        ("skips the rising diagonals", "shared_rising_diagonal"),
        ("takes the absolute difference", "correct_4"),
        ("skips row 0", "shared_row_0"),
        ("checks only n falling diagonals", "shared_falling_x1y9_x9y1"),
        ("stops before the shortest diagonal", "shared_falling_x8y9_x9y8"),
    ]),
    ("leetcode_51", 9, &[
        ("lists an empty board for none", "02"),
        ("keeps five boards", "05"),
    ]),
    ("leetcode_52", 9, &[("counts up to symmetry", "04")]),
    ("luogu_p1219", 11, &[
        ("stops counting at three", "06"),
        ("searches half of the first row", "06"),
        ("sorts as text", "10"),
    ]),
    ("luogu_p1562", 14, &[
        ("swaps the two characters", "01_open"),
        ("doubles the left half", "06_lopsided"),
        ("does not read the last column", "08_forbidden_in_last_column"),
        ("keeps one hole for each row", "14_each_square_matters_1"),
    ]),
    ("spoj_nqueen", 20, &[
        ("reads only the first board", "one_square"),
        ("keeps the diagonals of the board before", "same_size_other_queens"),
        ("takes column 1 for no queen", "same_size_other_queens"),
        ("marks a given queen only on reaching her", "decoy_on_each_line"),
    ]),
];

fn is_within(boards: &[Board], largest: usize) -> bool {
    boards.iter().all(|board| board.n <= largest)
}

#[test]
fn the_fixtures_pass_each_solution_and_reject_each_bug() {
    let mut missed: Vec<(&str, &str)> = Vec::new();
    for &(problem, largest, bugs) in BUGS {
        let mut cases = ordinary_cases(problem);
        cases.retain(|case| is_within(&case.boards, largest));
        let passes = |bug: &str, name: &str| {
            let case = cases.iter().find(|case| case.name == name).expect(name);
            let got = wrong::solve(problem, bug, &case.input);
            accepts(problem, &case.boards, &case.expected, &got)
        };
        for case in &cases {
            assert!(passes("", &case.name), "{problem} {}", case.name);
        }
        missed.extend(bugs.iter().filter(|(bug, case)| passes(bug, case)));
    }
    assert_eq!(missed, []);
}

#[test]
fn the_generator_alone_exposes_each_bug() {
    for &(problem, largest, bugs) in BUGS {
        let (inputs, mut hidden) = (inputs_of(problem), bugs.to_vec());
        // The inputs of a default run of stress.sh.
        for boards in inputs.generate(1, 1000, usize::MAX) {
            if hidden.is_empty() || !is_within(&boards, largest) {
                break;
            }
            let input = inputs.format.write_input(&boards);
            let expected = inputs.solve(&boards).expect(&input);
            let passes = |bug| {
                let got = wrong::solve(problem, bug, &input);
                accepts(problem, &boards, &expected, &got)
            };
            assert!(passes(""), "{problem}:\n{input}");
            hidden.retain(|(bug, _)| passes(bug));
        }
        assert_eq!(hidden, [], "{problem}");
    }
}
