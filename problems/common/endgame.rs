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
    on_line: Vec<Masks>,
}

/// Fills the `open` lines with queens on `free` squares. `open` is in order, so rows first.
pub fn solve(n: usize, open: &[usize], free: &[Square]) -> Option<Vec<Square>> {
    let (count, mut all) = (open.len() / 2, Masks::default());
    let mut tables = Tables {
        squares: Default::default(),
        on_line: vec![all; 6 * n],
    };
    for &square in free {
        let [row, column] = [0, 1].map(|i| open.partition_point(|&line| line < square[i]));
        for &(mask, bit) in &[(row, column - count), (column, row)] {
            all[mask] |= 1 << bit;
            tables.squares[mask][bit] = square;
            for &line in &square {
                tables.on_line[line][mask] |= 1 << bit;
            }
        }
    }
    let queens = &mut [Square::default(); ROWS][..count];
    fill(&all, queens, &tables).then(|| queens.to_vec())
}

/// Finds a square for each of `queens`, if there is a way.
fn fill(free: &Masks, queens: &mut [Square], tables: &Tables) -> bool {
    if queens.is_empty() {
        return true;
    }
    // The room of a mask and its index make one number, so that `min` finds both.
    let (mut with_room, mut tightest) = (0, i16::MAX);
    for (index, mask) in free.iter().enumerate() {
        let room = mask.count_ones() as i16;
        with_room += i16::from(room > 0);
        tightest = tightest.min((room + 31) % 32 * 32 + index as i16); // no room sorts last
    }
    if (with_room as usize) < 2 * queens.len() {
        return false;
    }
    let index = tightest as usize % 32;
    let mut untried = free[index];
    while untried != 0 {
        queens[0] = tables.squares[index][untried.trailing_zeros() as usize];
        untried &= untried - 1;
        let (mut attacked, mut rest) = (Masks::default(), *free);
        for &line in &queens[0] {
            for (mask, more) in attacked.iter_mut().zip(&tables.on_line[line]) {
                *mask |= more;
            }
        }
        for (mask, attacked) in rest.iter_mut().zip(&attacked) {
            *mask &= !attacked;
        }
        if fill(&rest, &mut queens[1..], tables) {
            return true;
        }
    }
    false
}
