//! Everything that the judge says goes through here.

use std::env;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::exit;
use std::sync::{Mutex, MutexGuard, Once};
use std::thread;
use std::time::{Duration, Instant};

/// Prints a line. A closed pipe ends the program quietly, with the status that a shell gives
/// for SIGPIPE: a run that was cut short has not passed.
pub fn print(text: &str) {
    progress("");
    match writeln!(io::stdout(), "{text}") {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(141),
        Err(error) => {
            note(&format!("error: cannot write to stdout: {error}"));
            exit(2)
        }
    }
}

/// Prints a line on stderr.
pub fn note(text: &str) {
    progress("");
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Replaces the line of progress, if someone is there to see it. It counts its own seconds.
pub fn progress(text: &str) {
    static TICKER: Once = Once::new();
    if !takes_escapes(io::stderr()) {
        return;
    }
    let mut shown = shown_progress();
    if shown.is_some() || !text.is_empty() {
        draw(text);
    }
    *shown = (!text.is_empty()).then(|| (text.to_string(), Instant::now()));
    TICKER.call_once(|| drop(thread::spawn(count_seconds)));
}

fn count_seconds() {
    loop {
        thread::sleep(Duration::from_millis(250));
        if let Some((text, start)) = &*shown_progress() {
            if let seconds @ 1.. = start.elapsed().as_secs() {
                draw(&format!("{text} ({seconds} s)"));
            }
        }
    }
}

fn shown_progress() -> MutexGuard<'static, Option<(String, Instant)>> {
    static SHOWN: Mutex<Option<(String, Instant)>> = Mutex::new(None);
    SHOWN.lock().expect("no holder panics")
}

fn draw(text: &str) {
    // With wrapping off, a long line is cut and can still be replaced.
    let _ = write!(io::stderr(), "\r\x1b[K\x1b[?7l{}\x1b[?7h", printable(text));
}

/// Windows' old console would print them. Its newer terminals set one of these variables.
fn takes_escapes(stream: impl IsTerminal) -> bool {
    let is_set = |name: &&str| env::var_os(name).is_some();
    stream.is_terminal()
        && (!cfg!(windows) || ["WT_SESSION", "TERM", "TERM_PROGRAM"].iter().any(is_set))
}

/// `text` with its invisible characters spelled out, so that none can steer the terminal.
/// Spaces of other widths stay, since the folders that BaekjoonHub makes have them.
pub fn printable(text: &str) -> String {
    let spell = |c: char| match is_visible(c) {
        true => c.to_string(),
        false => c.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

pub fn is_visible(c: char) -> bool {
    let stays = matches!(c, '"' | '\'' | '\\' | '\u{300}'..='\u{36f}' | '\u{2000}'..='\u{200a}');
    stays || c.escape_debug().len() == 1
}

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

pub fn paint(colour: Colour, text: &str) -> String {
    if takes_escapes(io::stdout()) && env::var_os("NO_COLOR").is_none() {
        format!("\x1b[{}m{text}\x1b[0m", colour as u8)
    } else {
        text.to_string()
    }
}

/// The start of a long line.
pub fn shortened(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", &line[..cut]),
        None => line.to_string(),
    }
}
