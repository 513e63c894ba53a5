//! Just enough SVG for the figures. Each brings its own paper, so it reads on a dark page too.

pub const INK: &str = "#1f2933";
pub const GREY: &str = "#8b96a1";
pub const RED: &str = "#c62f3e";
pub const GREEN: &str = "#13804b";
const PAPER: &str = "#fbfaf6";

/// (x, y), from the top left.
pub type Point = (f64, f64);

#[derive(Default)]
pub struct Svg {
    body: String,
}

impl Svg {
    pub fn line(&mut self, (x1, y1): Point, (x2, y2): Point, colour: &str, width: f64) {
        self.add(format!(
            r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{width}"/>"#
        ));
    }

    pub fn square(&mut self, (x, y): Point, side: f64, fill: &str, edge: &str) {
        self.add(format!(
            r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}" stroke="{edge}"/>"#
        ));
    }

    /// Text, centred on a point.
    pub fn text(&mut self, (x, y): Point, colour: &str, text: &str) {
        let y = y + 5.0;
        self.add(format!(
            r#"<text x="{x}" y="{y}" fill="{colour}">{text}</text>"#
        ));
    }

    pub fn cross(&mut self, (x, y): Point) {
        self.line((x - 3.5, y - 3.5), (x + 3.5, y + 3.5), RED, 1.6);
        self.line((x - 3.5, y + 3.5), (x + 3.5, y - 3.5), RED, 1.6);
    }

    /// An n x n board with its top left corner at a point, and a queen in each of its first rows.
    pub fn board(&mut self, (x, y): Point, n: usize, cell: f64, queens: &[usize], colour: &str) {
        let corner = |row: usize, column: usize| (x + column as f64 * cell, y + row as f64 * cell);
        self.square((x, y), n as f64 * cell, "#ffffff", "none");
        for (row, column) in (0..n * n).map(|square| (square / n, square % n)) {
            if (row + column) % 2 == 1 {
                self.square(corner(row, column), cell, "#e2e6ea", "none");
            }
        }
        self.square((x, y), n as f64 * cell, "none", colour);
        for (row, &column) in queens.iter().enumerate() {
            self.queen(corner(row, column), cell, colour);
        }
    }

    /// A queen in the cell whose top left corner is at a point.
    pub fn queen(&mut self, (x, y): Point, cell: f64, colour: &str) {
        let (x, y, r) = (x + cell / 2.0, y + cell / 2.0, cell * 0.375);
        self.add(format!(
            r#"<circle cx="{x}" cy="{y}" r="{r}" fill="{colour}"/>"#
        ));
    }

    pub fn finish(self, (width, height): Point, title: &str) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14" text-anchor="middle">
<title>{title}</title>
<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>
{}</svg>
"#,
            self.body
        )
    }

    fn add(&mut self, element: String) {
        self.body += &(element + "\n");
    }
}
