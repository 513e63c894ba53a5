//! The last way to fit a source limit: the variables of `mod nqueens` get names of one letter.
//!
//! A word changes all through one function, to a letter that is not yet a word. So a word
//! that is mistaken for a variable can only stop the build, and `build_error` tells of that.

use super::code::Code;
use super::edit::{self, Edit};
use super::tokens::Kind;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// These macros show the names of their variables.
const REVEALING: [&str; 2] = ["stringify", "dbg"];

pub fn in_library(text: &str) -> String {
    let code = Code::new(text);
    let mut items = code.items(code.all()).into_iter();
    let library = items.find(|item| item.keyword == "mod" && code.at(item.name) == "nqueens");
    let items = code.nested_items(library.map_or(0..0, |library| library.body));
    let words: HashSet<&str> = code.words(code.all()).collect();
    if REVEALING.iter().any(|name| words.contains(name)) {
        return text.to_string();
    }

    let letters = ('a'..='z').map(String::from);
    let letters: Vec<String> = letters
        .filter(|letter| !words.contains(&**letter))
        .collect();
    // In `Point { x }` a variable is also a field, and `Debug` prints the name of a field.
    let mut fields = HashSet::new();
    for index in code.all() {
        if ["struct", "enum", "union"].contains(&code.at(index)) {
            fields.extend(code.words(code.item(index).body));
        }
    }

    let mut edits: Vec<Edit> = Vec::new();
    for function in items.iter().filter(|item| item.keyword == "fn") {
        let tokens = function.name + 1..function.tokens.end;
        let names = variables(&code, tokens.clone());
        let names = names.into_iter().filter(|name| !fields.contains(name));
        for (name, letter) in names.zip(&letters) {
            let uses = tokens.clone().filter(|&index| code.at(index) == name);
            let uses = uses.filter(|&index| stands_alone(&code, index));
            edits.extend(uses.map(|index| (code.tokens[index].span(), letter.clone())));
        }
    }
    edit::replace(text, edits)
}

/// Those of a function's parameters and variables whose name has no other use in it.
fn variables<'a>(code: &Code<'a>, function: Range<usize>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for index in function.clone() {
        let (name, next) = (code.at(index), code.at(index + 1));
        let is_let = ["let", "mut"].contains(&code.before(index)) && next == "=";
        let is_declared = is_let || [":", "in"].contains(&next);
        if is_declared && name.starts_with(char::is_lowercase) && name != "self" {
            names.insert(name);
        }
    }
    for index in function {
        let token = code.tokens[index];
        if token.kind == Kind::Literal && token.text.contains('{') {
            // A format string may name a variable.
            let words = token.text.split(|c: char| !c.is_alphanumeric() && c != '_');
            names.retain(|&name| !words.clone().any(|word| word == name));
        } else if stands_alone(code, index) && code.at(index + 1) == "(" {
            names.remove(token.text); // it may be a function
        }
    }
    names
}

/// Whether a word is no field, method, part of a path or macro.
fn stands_alone(code: &Code, index: usize) -> bool {
    let follows_range = code.reads(index - 2, &[".", "."]);
    let is_member = code.before(index) == "." && !follows_range;
    let is_path = code.before(index) == "::" || code.at(index + 1) == "::";
    let is_macro = code.at(index + 1) == "!" && code.at(index + 2) != "=";
    !is_member && !is_path && !is_macro
}
