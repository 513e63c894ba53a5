//! Changes to the comments and the white space between tokens. None changes a token's value.

use super::edit::{self, Layout};
use super::tokens::{self, Kind, Token};

/// Two symbols that mean something else when they touch.
const PAIRS: &str = ":: -> => <- == != <= >= && || << >> .. .= += -= *= /= %= ^= &= |= // /*";

/// `text` with `indent` before each line that is not blank or inside a string.
pub fn indented(text: &str, indent: &str) -> String {
    let mut indented = indent.to_string();
    for token in tokens::split(text.trim_end().trim_start_matches('\n')) {
        match (token.kind, token.text.rsplit_once('\n')) {
            (Kind::Space, Some((above, own))) => indented += &format!("{above}\n{indent}{own}"),
            (Kind::Comment, Some(_)) => {
                indented += &token.text.replace('\n', &format!("\n{indent}"))
            }
            _ => indented += token.text,
        }
    }
    indented
}

/// `text` without the fenced blocks of its doc comments.
pub fn without_examples(text: &str) -> String {
    let (mut examples, mut is_inside) = (Vec::new(), false);
    for token in tokens::split(text)
        .iter()
        .filter(|token| token.kind != Kind::Space)
    {
        let doc = ["///", "//!"]
            .iter()
            .find_map(|mark| token.text.strip_prefix(mark));
        let is_fence = doc.is_some_and(|doc| doc.trim_start().starts_with("```"));
        is_inside &= doc.is_some();
        if is_fence || is_inside {
            examples.push(token.span());
        }
        is_inside ^= is_fence;
    }
    edit::remove(text, examples, Layout::Tidy)
}

/// Keeps the title, which is a comment on the first line.
pub fn without_comments(text: &str) -> String {
    let tokens = tokens::split(text);
    let comments = tokens
        .iter()
        .skip(1)
        .filter(|token| token.kind == Kind::Comment);
    edit::remove(text, comments.map(Token::span).collect(), Layout::Tidy)
}

/// Keeps the title and a line for each module, and no other gap than Rust needs.
pub fn without_layout(text: &str) -> String {
    let title = text
        .split_inclusive('\n')
        .next()
        .filter(|line| line.starts_with("//"));
    title.unwrap_or_default().to_string() + &packed(text, Layout::Tidy) + "\n"
}

/// The tokens of `text`, close together. `LineForLine` puts them all on one line.
pub fn packed(text: &str, layout: Layout) -> String {
    let mut tokens = tokens::split(text);
    tokens.retain(Token::is_code);
    // This macro makes a string of its tokens and of the gaps between them.
    let gaps_show = tokens.iter().any(|token| token.text == "stringify");
    let mut packed = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let previous = tokens[..index]
            .last()
            .filter(|left| left.span().end < token.start);
        match previous {
            Some(_) if layout == Layout::Tidy && text[token.start..].starts_with("pub mod ") => {
                packed.push('\n');
            }
            Some(left) if gaps_show || would_merge(left, token) => packed.push(' '),
            _ => {}
        }
        match layout == Layout::LineForLine && token.text.contains('\n') {
            true => packed += &on_one_line(token.text),
            false => packed += token.text,
        }
    }
    packed
}

fn would_merge(left: &Token, right: &Token) -> bool {
    // A word beside a literal or a hash would be its prefix or suffix. A dot would join a number.
    let is_wordlike = |token: &Token| token.kind != Kind::Symbol || token.text == "#";
    let is_number = left.text.starts_with(|c: char| c.is_ascii_digit());
    match (is_wordlike(left), is_wordlike(right)) {
        (true, true) => true,
        (true, false) => is_number && right.text == ".",
        (false, true) => left.text == ".",
        (false, false) => PAIRS.contains(&format!("{}{}", &left.text[..1], &right.text[..1])),
    }
}

/// Another spelling of a string that runs over several lines.
fn on_one_line(string: &str) -> String {
    let (prefix, rest) = string.split_once('"').unwrap_or_default();
    if let Some((kind, hashes)) = prefix.split_once('r') {
        let inside = rest.strip_suffix(&format!("\"{hashes}")).unwrap_or(rest);
        return format!("{kind}\"{}\"", inside.escape_default());
    }
    let (mut line, mut rest) = (String::new(), string);
    while let Some((above, below)) = rest.split_once('\n') {
        // A backslash at the end of a line joins the next word to it.
        let backslashes = above.len() - above.trim_end_matches('\\').len();
        if backslashes % 2 == 1 {
            line += &above[..above.len() - 1];
            rest = below.trim_start_matches([' ', '\t', '\n', '\r']);
        } else {
            line = line + above + "\\n";
            rest = below;
        }
    }
    line + rest
}
