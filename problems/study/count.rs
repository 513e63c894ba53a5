//! `study count`: the fast search, with the boards of the symmetry split shared among threads.

use nqueens::{bitmask::Board, fast::Search, symmetry};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// A board with more rows than this is cut into pieces, so that progress keeps moving.
const ROWS_IN_ONE_GO: usize = 20;

pub fn count(n: usize, threads: usize) -> io::Result<u64> {
    // Neighbours cost about the same. A scattered order makes the first few a fair sample.
    let mut parts: Vec<(u32, (Board, u64))> = (0..).zip(symmetry::split(n)).collect();
    parts.sort_by_key(|(index, _)| index.reverse_bits());
    let share = 1.0 / parts.len() as f64;
    let queue = Mutex::new(parts.iter());
    let next_part = || queue.lock().expect("no holder panics").next();
    let done = Mutex::new(0.0);

    let work = || {
        let (mut search, mut solutions) = (Search::new(), 0);
        let mut count_piece = |piece: &Board, share: f64| {
            let solutions = search.count(piece);
            *done.lock().expect("no holder panics") += share;
            solutions
        };
        while let Some((_, (board, weight))) = next_part() {
            let rows_to_cut = n.saturating_sub(ROWS_IN_ONE_GO);
            solutions += weight * in_pieces(n, board, rows_to_cut, share, &mut count_piece);
        }
        solutions
    };

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            thread::Builder::new().spawn_scoped(scope, move || sender.send(work()))?;
        }
        let (start, mut total) = (Instant::now(), 0);
        loop {
            match results.recv_timeout(Duration::from_millis(250)) {
                Ok(solutions) => total += solutions,
                Err(RecvTimeoutError::Timeout) => {
                    let done = *done.lock().expect("no holder panics");
                    show(&progress(done, start.elapsed()));
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        show("");
        Ok(total)
    })
}

/// Counts `board` as one piece for each way to fill its first `rows` rows. `count` is also told
/// what part of `share` the piece stands for.
pub fn in_pieces(
    n: usize,
    board: &Board,
    rows: usize,
    share: f64,
    count: &mut impl FnMut(&Board, f64) -> u64,
) -> u64 {
    let columns: Vec<usize> = (0..n)
        .filter(|&c| rows > 0 && board.allows(rows - 1, c))
        .collect();
    if columns.is_empty() {
        return count(board, share);
    }
    let count_with = |&column: &usize| {
        let mut piece = board.clone();
        piece.fix(rows - 1, column);
        in_pieces(n, &piece, rows - 1, share / columns.len() as f64, count)
    };
    columns.iter().map(count_with).sum()
}

pub fn progress(done: f64, elapsed: Duration) -> String {
    let mut text = format!("{:.1}% done", 100.0 * done);
    if done > 0.0 {
        let left = elapsed.as_secs_f64() * (1.0 - done).max(0.0) / done;
        let units = [
            ("years", 31_557_600.0),
            ("days", 86_400.0),
            ("h", 3600.0),
            ("min", 60.0),
        ];
        let fitting = units.into_iter().find(|(_, seconds)| left >= 2.0 * seconds);
        let (unit, seconds) = fitting.unwrap_or(("s", 1.0));
        text += &format!(", about {:.0} {unit} left", left / seconds);
    }
    text
}

/// Replaces the line of progress, if someone is there to see it.
fn show(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:<40}\r");
    }
}
