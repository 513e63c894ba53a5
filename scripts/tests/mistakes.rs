//! The fixtures have teeth: each usual mistake is made in a copy, and a fixture must reject it.

use crate::support::{read, Scratch};

/// Replaces `right` with `wrong` in `problems/FILE.rs`, and expects `case` of `problem` to fail.
/// An empty `file` means the problem's own.
fn rejected(problem: &str, file: &str, mistakes: &[(&str, &str, &str)]) {
    let scratch = Scratch::workspace(&format!("mistakes in {problem}"));
    let path = format!(
        "problems/{}.rs",
        if file.is_empty() { problem } else { file }
    );
    let source = read(&path);
    for (case, right, wrong) in mistakes {
        assert!(source.contains(right), "{path} no longer has {right:?}");
        scratch.write(&path, source.replace(right, wrong));
        let outcome = scratch.judge(&["test", problem, "--case", case, "--time-limit", "60"]);
        // A compile error names no case, so it does not count as a rejection.
        outcome.shows(1, &[&format!(": {problem}, case {case}")]);
    }
}

#[test]
#[rustfmt::skip]
fn mistakes_in_counting_and_listing() {
    rejected("baekjoon_9663", "", &[("14", "count(n))", "count(n) as u16)")]);
    rejected("baekjoon_9663", "common/symmetry", &[("05", "8 / same", "8")]);
    let one_empty_board = "if boards.is_empty() { vec![vec![]] } else { boards }\n";
    rejected("leetcode_51", "", &[("02", " boards\n", one_empty_board)]);
    rejected("leetcode_52", "", &[("04", "0, 0)", "0, 0).div_ceil(8)")]);

    let in_text_order = "let mut all = vec![];
        board.visit(|queens| { all.push(queens.to_vec()); ControlFlow::Continue(()) });
        all.sort_by_key(|all| all.iter().map(|c| (c + 1).to_string()).collect::<Vec<_>>());
        all.iter().try_for_each(|queens| {";
    let in_half_a_row = "let mut half = board.clone();
        (3..6).for_each(|c| half.forbid(0, c)); half.visit(";
    rejected("luogu_p1219", "", &[
        ("06", "board.count()", "shown"),
        ("06", "board.visit(", in_half_a_row),
        ("10", "board.visit(|queens| {", in_text_order),
    ]);
}

#[test]
#[rustfmt::skip]
fn mistakes_with_forbidden_squares() {
    let mirrored = "{ (4..8).for_each(|column| board.forbid(0, column)); 2 * board.count() }";
    rejected("cses_1624", "", &[
        ("open", "'*', '.'", "'.', '*'"),
        ("lopsided", "board.count()", mirrored),
    ]);
    rejected("luogu_p1562", "", &[
        ("01_open", "'.', '*'", "'*', '.'"),
        ("06_lopsided", "(n - 1 - column)", "column"),
    ]);
    rejected("baekjoon_6410", "", &[
        ("all_ones", "{:5}", "{}"),
        ("last_solution", "Continue(())", "Break(())"),
    ]);
    let stop_at_a_hole = "if row + column == 0 { return; } holes[row] |=";
    rejected("kattis_holeynqueensbatman", "", &[
        ("every_size_open", "if n == 0", "if hole_count == 0"),
        ("hole_at_0_0", "holes[row] |=", stop_at_a_hole),
    ]);
}

#[test]
#[rustfmt::skip]
fn mistakes_in_completing() {
    rejected("aizu_alds1_13_a", "", &[("unsorted", "let (row, column)", "let (column, row)")]);
    let one_per_row = "in &given.iter().copied().collect::<std::collections::BTreeMap<_, _>>()
        .into_iter().collect::<Vec<_>>() {";
    rejected("atcoder_arc001_c", "", &[("shared_row", "in given {", one_per_row)]);
    rejected("baekjoon_30243", "common/completion", &[
        ("30_corner_02", "search.is_exhausted()", "true"),
    ]);
    rejected("baekjoon_30242", "", &[("12_last_rows", "&input.queens(n)", "&[]")]);
    rejected("spoj_nqueen", "", &[("every_size", "input.at_end()", "true")]);
    rejected("codewars_mandatory_queen", "", &[
        ("0010_column_first", "let (column, row)", "let (row, column)"),
        ("0001_only_square", " + \"\\n\"", ""),
    ]);
}

#[test]
#[rustfmt::skip]
fn mistakes_in_constructing() {
    rejected("baekjoon_3344", "common/construction", &[
        ("00008", "n % 6 == 2", "false"),
        ("99999", "n % 6 == 3", "false"),
    ]);
    rejected("baekjoon_9175", "", &[
        ("smallest", "output::line(n)", "()"),
        ("smallest", ", 0, ", ", 1, "),
    ]);
}

#[test]
#[rustfmt::skip]
fn mistakes_in_checking() {
    let one_line_less = [
        ("shared_row", "[row, column, ", "[column, column, "),
        ("shared_column", "[row, column, ", "[row, row, "),
        ("shared_rising_diagonal", " row + column,", " row,"),
        ("shared_falling_diagonal", "n + row - column", "row"),
    ];
    for problem in ["kattis_8queens", "kattis_queens"] {
        rejected(problem, "common/verification", &one_line_less);
    }
    rejected("kattis_8queens", "common/verification", &[("seven_queens", "!= n", "> n")]);
}
