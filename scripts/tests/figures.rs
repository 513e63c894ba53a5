//! Draws the figures of the guide, and compares them with the files.
//! `REDRAW=1 cargo test figures` writes them instead.

use crate::naive;
use crate::support::{binary, read, root, run};
use svg::{Svg, GREEN, GREY, INK, RED};

#[allow(dead_code)]
#[path = "../../problems/study/svg.rs"]
mod svg;

const CELL: f64 = 32.0;
const SHADE: &str = "#ffd98a";

#[test]
fn figures_are_up_to_date() {
    let tree = run(binary("study").args(["tree", "4"]), "")
        .shows(0, &[])
        .stdout;
    for (name, figure) in [
        ("tree", tree),
        ("diagonals", diagonals()),
        ("symmetries", symmetries()),
        ("tightest", tightest()),
    ] {
        let file = format!("problems/study/figures/{name}.svg");
        if std::env::var_os("REDRAW").is_some() {
            std::fs::write(root().join(&file), &figure).unwrap();
        }
        assert!(
            read(&file) == figure,
            "{file} is out of date: REDRAW=1 cargo test figures"
        );
    }
}

/// The middle of a cell in a grid whose corner is at (x, y).
fn middle((x, y): (f64, f64), row: usize, column: usize) -> (f64, f64) {
    (
        x + (column as f64 + 0.5) * CELL,
        y + (row as f64 + 0.5) * CELL,
    )
}

fn cell(svg: &mut Svg, (x, y): (f64, f64), text: usize, is_shaded: bool) {
    let fill = if is_shaded { SHADE } else { "#ffffff" };
    svg.square((x - CELL / 2.0, y - CELL / 2.0), CELL, fill, GREY);
    svg.text((x, y), INK, &text.to_string());
}

fn diagonals() -> String {
    let mut svg = Svg::default();
    for (kind, name, formula) in [
        (0, "columns", "column"),
        (1, "rightward", "n - 1 + column - row"),
        (2, "leftward", "column + row"),
    ] {
        let number = |row: usize, column: usize| [column, 4 + column - row, column + row][kind];
        let corner = (30.0 + 200.0 * kind as f64, 45.0);
        svg.text((corner.0 + 80.0, 25.0), INK, name);
        svg.text((corner.0 + 80.0, 225.0), INK, formula);
        for (row, column) in (0..25).map(|square| (square / 5, square % 5)) {
            let line = number(row, column);
            cell(
                &mut svg,
                middle(corner, row, column),
                line,
                line == number(1, 2),
            );
        }
        svg.square((corner.0 + 2.0 * CELL, corner.1 + CELL), CELL, "none", INK);
    }
    svg.finish((620.0, 250.0), "The numbers of the lines of a 5 x 5 board")
}

fn symmetries() -> String {
    let (mut svg, mut queens) = (Svg::default(), vec![0, 2, 4, 1, 3]);
    for (turn, name) in ["a solution", "quarter turn", "half turn", "three quarters"]
        .iter()
        .enumerate()
    {
        let x = 30.0 + 150.0 * turn as f64;
        let mirrored: Vec<usize> = queens.iter().map(|column| 4 - column).collect();
        svg.text((x + 60.0, 25.0), INK, name);
        svg.board(
            (x, 42.0),
            5,
            24.0,
            &queens,
            if turn == 0 { GREEN } else { INK },
        );
        svg.text((x + 60.0, 190.0), INK, "mirrored");
        svg.board((x, 207.0), 5, 24.0, &mirrored, INK);
        let row_of = |column| queens.iter().position(|&queen| queen == column).unwrap();
        queens = (0..5).map(|column| 4 - row_of(column)).collect();
    }
    svg.finish((630.0, 350.0), "The eight images of a solution")
}

/// Three nodes of a search that fills the tightest row first.
fn tightest() -> String {
    const N: usize = 7;
    const SIDE: f64 = 24.0;
    const ATTACKED: &str = "#d3d9df";
    const GIVEN: [(usize, usize); 3] = [(1, 2), (5, 1), (6, 4)];

    let (mut svg, mut queens) = (Svg::default(), GIVEN.to_vec());
    for (panel, (name, squares_left)) in [
        ("three given queens", 1),
        ("a forced move", 1),
        ("another, and a dead end", 0),
    ]
    .into_iter()
    .enumerate()
    {
        let x = 25.0 + 220.0 * panel as f64;
        let corner =
            |row: usize, column: usize| (x + column as f64 * SIDE, 42.0 + row as f64 * SIDE);
        let is_free = |square| !queens.iter().any(|&queen| naive::attack(queen, square));
        let free = |row| Vec::from_iter((0..N).filter(|&column| is_free((row, column))));
        let open = (0..N).filter(|&row| queens.iter().all(|queen| queen.0 != row));
        let tightest = open.clone().min_by_key(|&row| free(row).len()).unwrap();
        assert_eq!(free(tightest).len(), squares_left, "{name}");

        svg.text((x + 3.5 * SIDE, 25.0), INK, name);
        for (row, column) in (0..N * N).map(|square| (square / N, square % N)) {
            let fill = match is_free((row, column)) {
                true if row == tightest => SHADE,
                true => "#ffffff",
                false => ATTACKED,
            };
            svg.square(corner(row, column), SIDE, fill, GREY);
        }
        for queen in &queens {
            let colour = if GIVEN.contains(queen) { INK } else { GREEN };
            svg.queen(corner(queen.0, queen.1), SIDE, colour);
        }
        for row in open {
            let (x, y) = corner(row, N);
            if row == tightest {
                svg.square((x + 4.0, y), SIDE, SHADE, "none");
            }
            let colour = if free(row).is_empty() { RED } else { INK };
            let middle = (x + 4.0 + SIDE / 2.0, y + SIDE / 2.0);
            svg.text(middle, colour, &free(row).len().to_string());
        }
        let forced = free(tightest).first().map(|&column| (tightest, column));
        queens.extend(forced);
    }
    let legend = "Grey squares are attacked. Beside each open row is its number of free squares.";
    svg.text((340.0, 234.0), INK, legend);
    svg.finish((680.0, 258.0), "Filling the tightest row first")
}
