//! The little that the bundler must know of Rust's syntax.

pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}

pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

pub fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}

/// `text` with a space for each byte of a comment or a literal, so that positions stay.
pub fn bare(text: &str) -> String {
    let mut bare = String::new();
    while let Some(first) = text[bare.len()..].chars().next() {
        match literal_length(&text[bare.len()..]) {
            Some(length) => bare += &" ".repeat(length),
            None => bare.push(first),
        }
    }
    bare
}

/// Such text changes its meaning when it is indented. A block comment counts too.
pub fn has_string_over_lines(text: &str) -> bool {
    bare(text).matches('\n').count() != text.matches('\n').count()
}

/// `text` with its first line, a line for each module, and no other comment or
/// white space than Rust needs.
pub fn without_layout(text: &str) -> String {
    let title = text.lines().next().filter(|line| is_comment(line));
    let mut short = title.map_or(String::new(), |title| format!("{title}\n"));
    let (mut rest, mut gap) = (text, None);
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(literal_length(rest).unwrap_or(first.len_utf8()));
        if first.is_whitespace() || token.starts_with("//") || token.starts_with("/*") {
            gap = short.chars().last().filter(|&last| last != '\n');
        } else {
            if let Some(last) = gap.take() {
                if rest.starts_with("pub mod ") {
                    short.push('\n');
                } else if would_merge(last, first) {
                    short.push(' ');
                }
            }
            short += token;
        }
        rest = after;
    }
    short + "\n"
}

fn would_merge(left: char, right: char) -> bool {
    let is_wordlike = |c: char| c.is_alphanumeric() || "_'\"#".contains(c);
    let is_operator = |c: char| "+-*/%^&|<>=!.:".contains(c);
    let makes_pair =
        left == right || ["->", "<-", "=>", "/*"].contains(&&*format!("{left}{right}"));
    is_wordlike(left) && is_wordlike(right) || is_operator(left) && (right == '=' || makes_pair)
}

/// The length of the comment, string or character with which `text` starts.
fn literal_length(text: &str) -> Option<usize> {
    let through = |end: &str, from: usize| Some(from + text[from..].find(end)? + end.len());
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => through("*/", 2),
        [b'\'', b'\\', 0..=127, ..] => through("'", 3),
        [b'\'', _, b'\'', ..] => Some(3),
        [b'r', ..] => {
            let hashes = text[1..].bytes().take_while(|&byte| byte == b'#').count();
            text[1 + hashes..].strip_prefix('"')?;
            through(&format!("\"{}", "#".repeat(hashes)), 2 + hashes)
        }
        [b'"', rest @ ..] => {
            let mut is_escaped = false;
            let end = rest.iter().position(|&byte| {
                let is_end = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                is_end
            });
            Some(end? + 2)
        }
        _ => None,
    }
}

/// Puts `import(its indentation)` at the start of each inner `mod` that names `nqueens::`
/// and does not import it itself.
pub fn with_inner_imports(text: &str, import: fn(&str) -> String) -> String {
    let bare = bare(text);
    // For each open brace, its position if it opens a module.
    let (mut open, mut in_need, mut served) = (Vec::new(), Vec::new(), Vec::new());
    for (at, symbol) in bare.char_indices() {
        let (before, after) = bare.split_at(at);
        if symbol == '{' {
            open.push(Some(at).filter(|_| words(before).nth_back(1) == Some("mod")));
        } else if symbol == '}' {
            open.pop();
        } else if after.starts_with("nqueens::") && !before.ends_with("::") {
            in_need.extend(open.iter().flatten().last());
        } else if after.starts_with("::nqueens;") {
            served.extend(open.iter().flatten().last().copied());
        }
    }
    in_need.retain(|brace| !served.contains(brace));
    in_need.sort_unstable();
    in_need.dedup();

    let mut text = text.to_string();
    for &brace in in_need.iter().rev() {
        let line: usize = text[..brace].rfind('\n').map_or(0, |end| end + 1);
        let import = import(indent(&text[line..]));
        // A module's own docs and attributes must come first in it.
        let mut at = brace + 1;
        while ["//!", "#!["]
            .iter()
            .any(|own| text[at..].trim_start().starts_with(own))
        {
            at += indent(&text[at..]).len();
            at += text[at..].find('\n').map_or(text.len() - at, |end| end + 1);
        }
        match at == brace + 1 {
            true => text.insert_str(at, &import),
            false => text.insert_str(at, &format!("{} ", import.trim())),
        }
    }
    text
}
