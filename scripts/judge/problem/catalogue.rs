//! The problems that ship with the workspace: the format and the legal sizes of each, and the
//! function that its site calls. A problem that is not here is the user's own.

use crate::program::Function;
use crate::queens::formats::all_boards::AllBoards;
use crate::queens::formats::best_sum::BestSum;
use crate::queens::formats::blocked_grid::BlockedGrid;
use crate::queens::formats::completed_board::CompletedBoard;
use crate::queens::formats::completed_columns::CompletedColumns;
use crate::queens::formats::count;
use crate::queens::formats::drawn_queens::DrawnQueens;
use crate::queens::formats::first_three::FirstThree;
use crate::queens::formats::hole_lists::HoleLists;
use crate::queens::formats::listed_queens::ListedQueens;
use crate::queens::formats::mandatory_queen::MandatoryQueen;
use crate::queens::formats::one_solution::OneSolution;
use crate::queens::formats::only_completion::OnlyCompletion;
use crate::queens::{formats::Format, inputs::Inputs};
use std::ops::RangeInclusive;
use Technique::*;

pub struct Entry {
    pub name: &'static str,
    pub inputs: Inputs,
    pub function: Option<Function>,
    pub technique: Technique,
    /// The fixture that its statement shows.
    pub example: &'static str,
}

/// Each has a lesson.
#[derive(Clone, Copy, PartialEq)]
pub enum Technique {
    Check,
    Count,
    List,
    Forbidden,
    Filter,
    Formula,
    Given,
    Tightest,
}

const CSES_GRID: BlockedGrid = BlockedGrid {
    has_size: false,
    hole: '*',
    open: '.',
};
const LUOGU_GRID: BlockedGrid = BlockedGrid {
    has_size: true,
    hole: '.',
    open: '*',
};
const SIZES_OF_3344: &[RangeInclusive<usize>] = &[
    8..=8,
    26..=26,
    213..=213,
    2012..=2012,
    99_991..=99_991,
    99_999..=99_999,
];

/// In a good order to solve them.
#[rustfmt::skip]
pub static CATALOGUE: &[Entry] = &[
    reads("kattis_8queens", &DrawnQueens, &[8..=8], Check, "valid"),
    reads("kattis_queens", &ListedQueens, &[1..=5000], Check, "correct_4"),
    reads("leetcode_52", &count::Count, &[1..=9], Count, "04").calls("totalNQueens", "count"),
    reads("leetcode_51", &AllBoards, &[1..=9], List, "04").calls("solveNQueens", "boards"),
    reads("programmers_12952", &count::Count, &[1..=12], Count, "04").calls("solution", "count"),
    reads("baekjoon_9663_plain", &count::Count, &[1..=14], Count, "04"),
    reads("baekjoon_9663", &count::Count, &[1..=14], Count, "04"),
    reads("luogu_p1219", &FirstThree, &[6..=13], List, "06"),
    reads("baekjoon_6410", &BestSum, &[8..=8], Filter, "first_solution"),
    reads("cses_1624", &CSES_GRID, &[8..=8], Forbidden, "reserved_in_top_left"),
    reads("luogu_p1562", &LUOGU_GRID, &[1..=14], Forbidden, "04_forbidden_in_first_row"),
    reads("kattis_holeynqueensbatman", &HoleLists, &[3..=12], Filter, "hole_at_0_0"),
    reads("aizu_alds1_13_a", &OnlyCompletion, &[8..=8], Filter, "two_queens"),
    reads("atcoder_arc001_c", &CompletedBoard, &[8..=8], Filter, "top_rows"),
    reads("eolymp_2764", &OneSolution::RowPerColumn, &[4..=200], Formula, "004"),
    reads("baekjoon_9175", &OneSolution::SizedCases, &[4..=300], Formula, "smallest"),
    reads("baekjoon_21133", &OneSolution::ColumnPerLine, &[4..=10_000], Formula, "00004"),
    reads("baekjoon_3344", &OneSolution::ColumnPerLine, SIZES_OF_3344, Formula, "00008"),
    reads("baekjoon_30242_plain", &CompletedColumns::One, &[1..=20], Given, "05_given_in_top_left"),
    reads("baekjoon_30242", &CompletedColumns::One, &[1..=20], Given, "05_given_in_top_left"),
    reads("baekjoon_30243", &CompletedColumns::One, &[1..=30], Tightest, "05_given_in_top_left"),
    reads("spoj_nqueen", &CompletedColumns::ToTheEnd, &[1..=50], Tightest, "two_small_boards"),
    reads("codewars_mandatory_queen", &MandatoryQueen, &[1..=1000], Tightest, "0004_column_1_row_0")
        .calls("solveNQueens", "board"),
];

const fn reads(
    name: &'static str,
    format: &'static dyn Format,
    sizes: &'static [RangeInclusive<usize>],
    technique: Technique,
    example: &'static str,
) -> Entry {
    Entry {
        name,
        inputs: Inputs { format, sizes },
        function: None,
        technique,
        example,
    }
}

impl Entry {
    const fn calls(self, name: &'static str, returns: &'static str) -> Self {
        Self {
            function: Some(Function { name, returns }),
            ..self
        }
    }
}
