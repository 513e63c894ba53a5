//! Splits Rust into tokens. Any text splits: what is never closed runs to the end.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Space,
    Comment,
    /// A string or a character.
    Literal,
    /// A name, a keyword, a number or a lifetime.
    Word,
    /// `::`, or any other one character.
    Symbol,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Space | Kind::Comment)
    }
}

pub fn split(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < source.len() {
        let (kind, length) = first_token(&source[start..], start == 0);
        let text = &source[start..start + length];
        tokens.push(Token { kind, text, start });
        start += length;
    }
    tokens
}

/// `text` with its comments and literals blanked. Every byte and line stays where it is.
pub fn bare(text: &str) -> String {
    let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
    let piece = |token: &Token| match token.kind {
        Kind::Comment | Kind::Literal => token.text.bytes().map(blank).collect(),
        _ => token.text.to_string(),
    };
    split(text).iter().map(piece).collect()
}

fn first_token(text: &str, starts_file: bool) -> (Kind, usize) {
    let line = || text.find('\n').unwrap_or(text.len());
    match text.as_bytes() {
        [b'/', b'/', ..] => (Kind::Comment, line()),
        [b'#', b'!', b'/', ..] if starts_file => (Kind::Comment, line()),
        [b'/', b'*', ..] => (Kind::Comment, block_comment(text.as_bytes())),
        [b'"', ..] | [b'\'', b'\\', ..] => (Kind::Literal, quoted(text.as_bytes())),
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => {
            (Kind::Literal, quoted(text.as_bytes()))
        }
        [b'\'', ..] => (Kind::Word, 1 + run(&text[1..], is_in_word)),
        [b':', b':', ..] => (Kind::Symbol, 2),
        [first, ..] if is_space(*first) => (Kind::Space, run(text, is_space)),
        _ => match run(text, is_in_word) {
            0 => (Kind::Symbol, 1),
            length @ ..=2 if matches!(&text[..length], "r" | "br" | "cr") => raw(text, length),
            length => (Kind::Word, length),
        },
    }
}

/// How many bytes at the start of `text` are of one sort.
fn run(text: &str, is_of_sort: fn(u8) -> bool) -> usize {
    let (bytes, mut length) = (text.as_bytes(), 0);
    while length < bytes.len() && is_of_sort(bytes[length]) {
        length += 1;
    }
    length
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// All that is not ASCII counts as a letter, so no token ends inside a character.
fn is_in_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | 128..)
}

/// Block comments nest.
fn block_comment(text: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        (depth, at) = match text[at..] {
            [b'/', b'*', ..] => (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    at
}

fn quoted(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() && text[at] != text[0] {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

/// After a `prefix` such as `r`: a raw string, a raw name such as `r#loop`, or nothing more.
fn raw(text: &str, prefix: usize) -> (Kind, usize) {
    let rest = text[prefix..].trim_start_matches('#');
    let hashes = &text[prefix..text.len() - rest.len()];
    match rest.strip_prefix('"') {
        Some(inside) => {
            let after = inside.split_once(&format!("\"{hashes}"));
            (
                Kind::Literal,
                text.len() - after.map_or(0, |(_, after)| after.len()),
            )
        }
        None if hashes == "#" => (Kind::Word, prefix + 1 + run(rest, is_in_word)),
        None => (Kind::Word, prefix),
    }
}
