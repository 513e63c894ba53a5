//! Changes to a text, by ranges of bytes. Of two that overlap, the outer one counts.

use std::cmp::Reverse;
use std::ops::Range;

/// A span, and the text to put there.
pub type Edit = (Range<usize>, String);

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// As a person would have written it.
    Tidy,
    /// Every line keeps its number.
    LineForLine,
}

pub fn insertion(at: usize, new: &str) -> Edit {
    (at..at, new.to_string())
}

/// The indentation of the line that holds the byte `at`.
pub fn indent_at(text: &str, at: usize) -> &str {
    let line = text[..at].rsplit('\n').next().unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}

pub fn replace(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));
    let (mut edited, mut done) = (String::new(), 0);
    for (span, new) in edits {
        if span.start >= done {
            edited = edited + &text[done..span.start] + &new;
            done = span.end;
        }
    }
    edited + &text[done..]
}

/// The line endings of `text`, and nothing else.
pub fn line_endings(text: &str) -> String {
    text.matches('\n').collect()
}

pub fn remove(text: &str, spans: Vec<Range<usize>>, layout: Layout) -> String {
    replace(text, removals(text, spans, layout))
}

pub fn removals(text: &str, mut spans: Vec<Range<usize>>, layout: Layout) -> Vec<Edit> {
    spans.sort_by_key(|span| span.start);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for span in spans {
        match runs.last_mut() {
            Some(run) if text[..span.start].trim_end().len() <= run.end => {
                run.end = run.end.max(span.end);
            }
            _ => runs.push(span),
        }
    }
    let edit = |run: Range<usize>| match layout {
        Layout::Tidy => close_up(text, run),
        Layout::LineForLine => (run.clone(), line_endings(&text[run])),
    };
    runs.into_iter().map(edit).collect()
}

/// Replaces `span` and the gaps on both sides of it with one gap.
fn close_up(text: &str, span: Range<usize>) -> Edit {
    let (above, below) = (text[..span.start].trim_end(), text[span.end..].trim_start());
    let whole = above.len()..text.len() - below.len();
    let gaps = [&text[span.end..whole.end], &text[whole.start..span.start]];
    let is_at_edge = above.ends_with('{') || below.starts_with('}') || below.is_empty();
    let endings = line_endings(gaps[0]).max(line_endings(gaps[1]));
    let gap = match gaps.iter().find_map(|gap| gap.rsplit_once('\n')) {
        _ if above.is_empty() => String::new(),
        None => " ".to_string(),
        Some((_, indent)) if is_at_edge => format!("\n{indent}"),
        Some((_, indent)) => endings + indent,
    };
    (whole, gap)
}
