//! The problems that ship with the workspace: the format and the legal sizes of each, and the
//! function that its site calls. A problem that is not here is the user's own.

use crate::program::Function;
use crate::queens::formats::all_boards::AllBoards;
use crate::queens::formats::best_sum::BestSum;
use crate::queens::formats::blocked_grid::BlockedGrid;
use crate::queens::formats::completed_board::CompletedBoard;
use crate::queens::formats::completed_columns::CompletedColumns;
use crate::queens::formats::count::Count;
use crate::queens::formats::drawn_queens::DrawnQueens;
use crate::queens::formats::first_three::FirstThree;
use crate::queens::formats::hole_lists::HoleLists;
use crate::queens::formats::listed_queens::ListedQueens;
use crate::queens::formats::mandatory_queen::MandatoryQueen;
use crate::queens::formats::one_solution::OneSolution;
use crate::queens::formats::only_completion::OnlyCompletion;
use crate::queens::{formats::Format, inputs::Inputs};
use std::ops::RangeInclusive;

pub struct Entry {
    pub name: &'static str,
    pub inputs: Inputs,
    pub function: Option<Function>,
    /// Whether the input is just N, and a search takes longer with each.
    pub grows: bool,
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

#[rustfmt::skip]
pub static CATALOGUE: &[Entry] = &[
    reads("aizu_alds1_13_a", &OnlyCompletion, &[8..=8]),
    reads("atcoder_arc001_c", &CompletedBoard, &[8..=8]),
    reads("baekjoon_21133", &OneSolution::ColumnPerLine, &[4..=10_000]),
    reads("baekjoon_30242", &CompletedColumns::One, &[1..=20]),
    reads("baekjoon_30242_plain", &CompletedColumns::One, &[1..=20]),
    reads("baekjoon_30243", &CompletedColumns::One, &[1..=30]),
    reads("baekjoon_3344", &OneSolution::ColumnPerLine, SIZES_OF_3344),
    reads("baekjoon_6410", &BestSum, &[8..=8]),
    reads("baekjoon_9175", &OneSolution::SizedCases, &[4..=300]),
    reads("baekjoon_9663", &Count, &[1..=14]).grows(),
    reads("baekjoon_9663_plain", &Count, &[1..=14]).grows(),
    reads("codewars_mandatory_queen", &MandatoryQueen, &[1..=1000])
        .calls("solveNQueens", "board"),
    reads("cses_1624", &CSES_GRID, &[8..=8]),
    reads("eolymp_2764", &OneSolution::RowPerColumn, &[4..=200]),
    reads("kattis_8queens", &DrawnQueens, &[8..=8]),
    reads("kattis_holeynqueensbatman", &HoleLists, &[3..=12]),
    reads("kattis_queens", &ListedQueens, &[1..=5000]),
    reads("leetcode_51", &AllBoards, &[1..=9]).grows()
        .calls("solveNQueens", "boards"),
    reads("leetcode_52", &Count, &[1..=9]).grows()
        .calls("totalNQueens", "count"),
    reads("luogu_p1219", &FirstThree, &[6..=13]).grows(),
    reads("luogu_p1562", &LUOGU_GRID, &[1..=14]),
    reads("programmers_12952", &Count, &[1..=12]).grows()
        .calls("solution", "count"),
    reads("spoj_nqueen", &CompletedColumns::ToTheEnd, &[1..=50]),
];

const fn reads(
    name: &'static str,
    format: &'static dyn Format,
    sizes: &'static [RangeInclusive<usize>],
) -> Entry {
    let (inputs, function) = (Inputs { format, sizes }, None);
    Entry {
        name,
        inputs,
        function,
        grows: false,
    }
}

impl Entry {
    const fn grows(self) -> Self {
        Self {
            grows: true,
            ..self
        }
    }

    const fn calls(self, name: &'static str, returns: &'static str) -> Self {
        Self {
            function: Some(Function { name, returns }),
            ..self
        }
    }
}
