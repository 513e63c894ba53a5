//! Takes items, imports and doc examples out of a module that is laid out as rustfmt has it.

use super::code;
use std::ops::Range;

const ITEMS: [&str; 8] = [
    "fn", "struct", "enum", "trait", "type", "const", "static", "unsafe",
];

/// A piece of one line. Both count from 0.
#[derive(Clone)]
pub struct Span {
    pub line: usize,
    pub columns: Range<usize>,
}

/// The lines of a module, without the fenced blocks of its doc comments.
pub fn without_examples(module: &str) -> Vec<String> {
    let (mut lines, mut is_inside) = (Vec::new(), false);
    for line in module.trim_end().lines() {
        let doc = ["///", "//!"]
            .iter()
            .find_map(|mark| line.trim_start().strip_prefix(mark));
        let is_fence = doc.is_some_and(|doc| doc.trim_start().starts_with("```"));
        if !is_fence && !is_inside {
            lines.push(line.to_string());
        }
        is_inside = doc.is_some() && is_inside != is_fence;
    }
    lines
}

/// The lines of a module, without the items and imports that are named at `spans`.
pub fn without(lines: &[String], mut spans: Vec<Span>) -> Vec<String> {
    let mut lines = lines.to_vec();
    if code::has_string_over_lines(&lines.join("\n")) {
        return lines;
    }
    // From the end backwards, so that a cut moves nothing that is still to come.
    spans.sort_by_key(|span| (span.line, span.columns.start));
    let mut gone = Vec::new();
    for Span { line, columns } in spans.into_iter().rev() {
        let Some(name) = lines.get(line).and_then(|text| text.get(columns.clone())) else {
            continue;
        };
        let text = &lines[line];
        let keyword = code::words(text).find(|word| !["pub", "crate", "super"].contains(word));
        if keyword == Some("use") && text[..columns.start].contains('{') {
            lines[line] = without_import(text, columns);
            if lines[line].contains("{}") {
                remove_item(&mut lines, line);
            }
        } else if keyword.is_some_and(|word| word == "use" || ITEMS.contains(&word)) {
            gone.push(format!(" {name} {{"));
            remove_item(&mut lines, line);
        }
    }
    for line in (0..lines.len()).rev() {
        let is_empty = lines.get(line + 1).is_some_and(|next| next == "}");
        let is_orphan = |text: &String| gone.iter().any(|name| text.ends_with(name));
        if (lines.get(line))
            .is_some_and(|text| text.starts_with("impl") && (is_empty || is_orphan(text)))
        {
            remove_item(&mut lines, line);
        }
    }
    lines.into_iter().map(without_lone_braces).collect()
}

/// `use a::{b, c};` without the name at `columns`.
fn without_import(line: &str, columns: Range<usize>) -> String {
    let (before, after) = (&line[..columns.start], &line[columns.end..]);
    match after.strip_prefix(", ") {
        Some(after) => format!("{before}{after}"),
        None => format!("{}{after}", before.trim_end_matches(", ")),
    }
}

/// `use a::{b};` becomes `use a::b;`.
fn without_lone_braces(line: String) -> String {
    if line.trim_start().starts_with("use ") && line.ends_with("};") && !line.contains(',') {
        return line.replace("::{self}", "").replace(['{', '}'], "");
    }
    line
}

/// Removes the item that starts at `line`, with its comment, its attributes and a blank line.
fn remove_item(lines: &mut Vec<String>, line: usize) {
    let belongs = |above: &&String| code::is_comment(above) || above.trim_start().starts_with("#[");
    let start = line - lines[..line].iter().rev().take_while(belongs).count();
    let indent = code::indent(&lines[line]);
    let closes = |text: &String| {
        code::indent(text) == indent && code::bare(text).trim_end().ends_with([';', '}'])
    };
    let length = lines[line..].iter().position(closes).unwrap_or(0);
    lines.drain(start..=line + length);

    let above = start.checked_sub(1).map(|above| lines[above].as_str());
    let below = lines.get(start).map(|below| below.trim());
    match (above, below) {
        (Some(""), None | Some("}")) => drop(lines.remove(start - 1)),
        (None | Some(""), Some("")) => drop(lines.remove(start)),
        (Some(above), Some("")) if above.ends_with('{') => drop(lines.remove(start)),
        _ => {}
    }
}
