//! Picks out of a compiler's or a program's messages what the user needs.

use super::source::Source;
use crate::terminal::shortened;
use crate::workspace::scratch;

/// Stands for a line of the driver or the library, which follow the user's text in one file.
const PAST_THE_END: &str = " (past its end)";
/// After this many lines of a compiler's, no further error is shown.
const COMPILER_LINES: usize = 20;
const LINES: usize = 12;
const FRAMES: usize = 3;
pub const WIDTH: usize = 200;
/// A frame of a stack trace that names one of these is not the user's.
const NOT_OWN: [&str; 6] = [
    "supplied.js",
    PAST_THE_END,
    "node:",
    "java.base/",
    "driver.",
    "(<anonymous>)",
];
/// A sanitizer's report starts with one of these, and runs for pages.
const REPORT_STARTS: [&str; 2] = [
    "AddressSanitizer:DEADLYSIGNAL",
    "=================================================================",
];

/// `messages` with the user's name and lines for the file, and no temporary folder.
pub fn in_users_terms(source: &Source, messages: &str) -> String {
    // TypeScript runs as JavaScript, line for line.
    let messages = without_folders(messages).replace("submission.js", &source.copy());
    let mut pieces = messages
        .split(&source.copy())
        .map(String::from)
        .collect::<Vec<_>>();
    for place in pieces.iter_mut().skip(1) {
        let after = place.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
        let line = place[..place.len() - after.len()].split(':').nth(1);
        if line.and_then(|line| line.parse().ok()) > Some(source.own_lines) {
            *place = format!("{PAST_THE_END}{after}");
        }
    }
    pieces.join(&source.name)
}

/// A tool may spell a folder in its own way, as a URL or with links resolved, but not its name.
fn without_folders(messages: &str) -> String {
    let usual = scratch::parent().join(scratch::PREFIX);
    let messages = messages.replace(&*usual.to_string_lossy(), scratch::PREFIX);
    let mut pieces = messages.split(scratch::PREFIX);
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let is_folder =
            |&end: &usize| end == 16 && piece[..end].bytes().all(|b| b.is_ascii_hexdigit());
        match piece.find(['/', '\\']).filter(is_folder) {
            Some(end) => {
                let before =
                    text.trim_end_matches(|c: char| !c.is_whitespace() && !"\"'`([".contains(c));
                text.truncate(before.len());
                text += &piece[end + 1..];
            }
            None => text += &format!("{}{piece}", scratch::PREFIX),
        }
    }
    text
}

/// A compiler's first errors, each of them whole, without its warnings.
pub fn first_errors(messages: &str) -> Vec<String> {
    let is_a = |kind: &str, line: &str| {
        !line.starts_with(' ') && (line.starts_with(kind) || line.contains(&format!(" {kind}:")))
    };
    // GCC says where it is, and how it got there, before it says what is wrong.
    let leads_in = |line: &str| line.starts_with("In file included") || line.contains(": In ");
    let (mut blocks, mut has_subject) = (vec![Vec::new()], false);
    for line in messages
        .lines()
        .filter(|line| !line.starts_with("    at ") && !line.starts_with("hint: "))
    {
        let is_subject = is_a("error", line) || is_a("warning", line);
        if has_subject && (is_subject || line.contains(": In ")) {
            blocks.push(Vec::new());
            has_subject = false;
        }
        has_subject |= is_subject;
        if !leads_in(line) || line.contains("instantiation") {
            blocks
                .last_mut()
                .expect("never empty")
                .push(line.replace('\t', " "));
        }
    }
    let has = |block: &[String], text: &dyn Fn(&str) -> bool| block.iter().any(|line| text(line));
    // The linker's complaint comes with no "error" before it.
    blocks.retain(|block| {
        !has(block, &|line| is_a("warning", line))
            || has(block, &|line| line.contains("undefined reference"))
    });
    blocks.retain(|block| !has(block, &|line| line.starts_with("error: aborting due to")));

    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        if lines.len() >= COMPILER_LINES {
            let left = blocks.len() - index;
            lines.push(format!(
                "(cut here: {left} more of the compiler's errors are not shown)"
            ));
            break;
        }
        lines.extend_from_slice(block);
    }
    lines
}

/// The last lines of a run's `messages`. A stack trace keeps only its innermost frames, so that
/// the exception above it stays in view.
pub fn excerpt(source: Option<&Source>, messages: &str) -> Vec<String> {
    let messages = source.map_or(messages.to_string(), |source| {
        in_users_terms(source, messages)
    });
    let (mut lines, mut frames) = (Vec::new(), 0);
    for line in messages.lines().filter(|line| !line.trim().is_empty()) {
        if REPORT_STARTS.contains(&line)
            && source.is_some()
            && messages.contains("ERROR: AddressSanitizer")
        {
            break;
        }
        let is_frame = line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
        let is_own = !NOT_OWN.iter().any(|mark| line.contains(mark));
        frames = if is_frame {
            frames + usize::from(is_own)
        } else {
            0
        };
        if !is_frame || is_own && frames <= FRAMES {
            lines.push(shortened(line.trim_end(), WIDTH).replace('\t', "    "));
        }
    }
    if let Some(cut @ 1..) = lines.len().checked_sub(LINES) {
        lines.splice(
            ..cut,
            ["(cut here: the lines before these are not shown)".to_string()],
        );
    }
    lines
}
