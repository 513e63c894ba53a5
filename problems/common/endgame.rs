// The last 16 rows of a board of any size, searched to the end with bitmasks.
//
// Fail first: every row and every column needs a queen, so branch on the line with the
// fewest free squares. A line with one is a forced move, and one with none ends the branch.

use super::lines::Square;

pub const ROWS: usize = 16;

/// A set of squares, twice over: for each open row a mask of the open columns, and then the
/// other way round. That is 64 bytes, and the compiler works on many masks at once.
type Masks = [u16; 2 * ROWS];

struct Tables {
    /// The square that each bit of `Masks` stands for.
    squares: [[Square; ROWS]; 2 * ROWS],
    /// The squares on each line of the board.
    on_line: Vec<Masks>,
}

/// Fills the `open` lines with queens on `free` squares. `open` is in order, so rows first.
pub fn solve(n: usize, open: &[usize], free: &[Square]) -> Option<Vec<Square>> {
    let (rows, columns) = open.split_at(open.len() / 2);
    let mut all = Masks::default();
    let mut tables = Tables {
        squares: Default::default(),
        on_line: vec![Masks::default(); 6 * n],
    };
    for &square in free {
        // Number the open rows from 0, and the open columns too.
        let row = rows.partition_point(|&line| line < square[0]);
        let column = columns.partition_point(|&line| line < square[1]);
        for &(index, bit) in &[(row, column), (ROWS + column, row)] {
            all[index] |= 1 << bit;
            tables.squares[index][bit] = square;
            for &line in &square {
                tables.on_line[line][index] |= 1 << bit;
            }
        }
    }
    let mut queens = vec![Square::default(); rows.len()];
    if fill(&all, &mut queens, &tables) {
        Some(queens)
    } else {
        None
    }
}

/// Finds a square for each of `queens`, if there is a way.
fn fill(free: &Masks, queens: &mut [Square], tables: &Tables) -> bool {
    if queens.is_empty() {
        return true;
    }
    let index = match tightest(free, queens.len()) {
        Some(index) => index,
        None => return false,
    };
    let mut untried = free[index];
    while untried != 0 {
        let bit = untried.trailing_zeros() as usize;
        untried &= untried - 1; // clears that lowest bit
        queens[0] = tables.squares[index][bit];
        let rest = without_attacked(free, queens[0], tables);
        if fill(&rest, &mut queens[1..], tables) {
            return true;
        }
    }
    false
}

/// The index of the mask with the fewest squares, or `None` if an open line has none.
fn tightest(free: &Masks, open_rows: usize) -> Option<usize> {
    // A mask's size and its index are the two digits of one number, so that `min` finds
    // both at once. Comparing them as a pair would keep the compiler from using vectors.
    const BASE: i16 = 2 * ROWS as i16;
    let mut least = i16::MAX;
    let mut with_room: i16 = 0;
    for (index, mask) in free.iter().enumerate() {
        let size = mask.count_ones() as i16;
        if size > 0 {
            with_room += 1;
            least = least.min(size * BASE + index as i16);
        }
    }
    // The mask of a line that has its queen is empty too, so count those that are not.
    if (with_room as usize) < 2 * open_rows {
        return None;
    }
    Some((least % BASE) as usize)
}

/// `free` without the squares on the four lines of `queen`.
fn without_attacked(free: &Masks, queen: Square, tables: &Tables) -> Masks {
    let mut attacked = Masks::default();
    for &line in &queen {
        for (mask, more) in attacked.iter_mut().zip(&tables.on_line[line]) {
            *mask |= more;
        }
    }
    let mut rest = *free;
    for (mask, attacked) in rest.iter_mut().zip(&attacked) {
        *mask &= !attacked;
    }
    rest
}
