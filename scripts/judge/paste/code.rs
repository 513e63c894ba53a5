//! A text as brackets and items, which is all that the bundler knows of Rust's syntax.
//!
//! A "span" is a range of bytes. Every other number here is the index of a token.

use super::tokens::{self, Kind, Token};
use std::ops::Range;

pub struct Code<'a> {
    pub text: &'a str,
    /// Without white space and comments.
    pub tokens: Vec<Token<'a>>,
    /// For a bracket that opens, the one that closes it. For any other token, itself.
    pub closing: Vec<usize>,
    /// Whether a token is part of a `use`.
    pub is_import: Vec<bool>,
}

/// A function, a type, an `impl`, a module, an import or a macro.
pub struct Item<'a> {
    /// From its first attribute on.
    pub tokens: Range<usize>,
    /// Without their `#[` and `]`, and without white space.
    pub attributes: Vec<String>,
    /// Such as `fn`.
    pub keyword: &'a str,
    /// Where its name is, or would be.
    pub name: usize,
    /// What is inside the braces that end it.
    pub body: Range<usize>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = tokens::split(text);
        tokens.retain(Token::is_code);
        let mut closing: Vec<usize> = (0..tokens.len()).collect();
        let (mut open, mut is_import, mut is_inside) = (Vec::new(), Vec::new(), false);
        for (index, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => closing[open.pop().unwrap_or(index)] = index,
                "use" => is_inside = true,
                ";" | "<" => is_inside = false,
                _ => {}
            }
            is_import.push(is_inside);
        }
        Self {
            text,
            tokens,
            closing,
            is_import,
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The text of a token, which is empty past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn reads(&self, index: usize, texts: &[&str]) -> bool {
        (texts.iter().zip(index..)).all(|(&text, index)| self.at(index) == text)
    }

    /// Whether a token may name an item from elsewhere, unlike a variable or a field.
    pub fn may_name_item(&self, index: usize) -> bool {
        let is_called =
            matches!(self.at(index + 1), "::" | "(" | "!") && self.before(index) != "fn";
        let is_in_path = self.is_import[index] || self.before(index) == "::";
        is_called || is_in_path || self.at(index).starts_with(char::is_uppercase)
    }

    /// A token with all that it encloses, if it is a bracket.
    pub fn group(&self, index: usize) -> Range<usize> {
        index..self.closing.get(index).map_or(index, |last| last + 1)
    }

    /// The entries, between commas, of the list whose bracket is at `open`.
    pub fn list(&self, open: usize) -> Vec<Range<usize>> {
        let (mut entries, mut start, mut index) = (Vec::new(), open + 1, open + 1);
        while index <= self.closing[open] {
            if self.at(index) == "," || index == self.closing[open] {
                entries.extend((start < index).then_some(start..index));
                start = index + 1;
            }
            index = self.group(index).end;
        }
        entries
    }

    pub fn words(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> + '_ {
        let words = self.tokens[range]
            .iter()
            .filter(|token| token.kind == Kind::Word);
        words.map(|token| token.text)
    }

    pub fn span(&self, range: Range<usize>) -> Range<usize> {
        self.tokens[range.start].start..self.tokens[range.end - 1].span().end
    }

    /// The span of `range`, with the comments that stand right above it or end its line.
    pub fn span_with_comments(&self, range: Range<usize>) -> Range<usize> {
        let Range { mut start, mut end } = self.span(range.clone());
        let previous = range.start.checked_sub(1);
        let gap = previous.map_or(0, |previous| self.tokens[previous].span().end);
        for token in tokens::split(&self.text[gap..start]).iter().rev() {
            let above = self.text[..gap + token.start].trim_end_matches([' ', '\t']);
            let starts_line = above.is_empty() || above.ends_with('\n');
            match token.kind {
                Kind::Space if token.text.matches('\n').count() < 2 => {}
                Kind::Comment if starts_line && token.text.get(2..3) != Some("!") => {
                    start = gap + token.start;
                }
                _ => break,
            }
        }
        let rest = &self.text[end..];
        if rest.trim_start_matches([' ', '\t']).starts_with("//") {
            end += rest.find('\n').unwrap_or(rest.len());
        }
        start..end
    }

    /// The items that stand side by side in `range`.
    pub fn items(&self, range: Range<usize>) -> Vec<Item<'a>> {
        let (mut items, mut index) = (Vec::new(), range.start);
        while index < range.end {
            if self.reads(index, &["#", "!", "["]) {
                index = self.group(index + 2).end;
            } else {
                let item = self.item(index);
                index = item.tokens.end;
                items.push(item);
            }
        }
        items
    }

    /// The items in `range`, and those in its modules and `impl` blocks.
    pub fn nested_items(&self, range: Range<usize>) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        for item in self.items(range) {
            let inside = ["mod", "impl"]
                .contains(&item.keyword)
                .then(|| item.body.clone());
            items.push(item);
            items.extend(self.nested_items(inside.unwrap_or_default()));
        }
        items
    }

    /// The item or the statement that starts at `start`.
    pub fn item(&self, start: usize) -> Item<'a> {
        let (mut index, mut attributes) = (start, Vec::new());
        while self.reads(index, &["#", "["]) {
            let inside = index + 2..self.closing[index + 1];
            attributes.push(inside.map(|index| self.at(index)).collect());
            index = self.group(index + 1).end;
        }
        while self.is_qualifier(index) {
            index = self.group(index).end;
        }
        let keyword = self.at(index);
        let name = index + 1 + usize::from(["mut", "!"].contains(&self.at(index + 1)));

        let needs_semicolon = ["use", "const", "static", "type", "let"].contains(&keyword);
        let goes_on = |next: &str| ["else", ">", ",", ".", "="].contains(&next);
        let (end, body) = loop {
            let next = self.group(index).end;
            match self.at(index) {
                ";" => break (next, 0..0),
                "{" if !needs_semicolon && !goes_on(self.at(next)) => {
                    break (next, index + 1..(next - 1).max(index + 1))
                }
                "" | ")" | "]" | "}" => break (index.max(start + 1), 0..0),
                _ => index = next,
            }
        };
        Item {
            tokens: start..end,
            attributes,
            keyword,
            name,
            body,
        }
    }

    /// Whether a token is one of those in `pub(crate) const unsafe extern "C" fn`.
    fn is_qualifier(&self, index: usize) -> bool {
        match self.at(index) {
            "pub" | "unsafe" | "async" | "extern" => true,
            "const" => ["fn", "unsafe", "async", "extern"].contains(&self.at(index + 1)),
            "(" => self.before(index) == "pub",
            text => text.starts_with('"'),
        }
    }
}

impl Item<'_> {
    pub fn is_type(&self) -> bool {
        ["struct", "enum", "union", "trait"].contains(&self.keyword)
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|own| own.starts_with(attribute))
    }
}
