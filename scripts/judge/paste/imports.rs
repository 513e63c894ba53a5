//! Lets a text that was written for the crate `nqueens` use a module of that name instead.

use super::code::Code;
use super::edit::{self, Edit, Layout};
use super::tokens::{Kind, Token};
use std::collections::BTreeSet;

/// Whether a token is the crate's name, and not, say, that of a function `nqueens`.
pub fn is_crate(code: &Code, index: usize) -> bool {
    code.at(index) == "nqueens" && (starts_path(code, index) || code.before(index) == "use")
}

fn starts_path(code: &Code, index: usize) -> bool {
    match code.at(index + 1) {
        "::" => code.at(index + 2) != "<",
        next => next == "as" && code.is_import[index],
    }
}

/// A crate is in scope in every module, but a module only beside itself. So each inner module
/// of `text` gets an import.
pub fn for_module(text: &str, layout: Layout) -> String {
    let code = Code::new(text);
    let opens_module = |index: usize| code.at(index) == "mod" && code.at(index + 2) == "{";
    let has_modules = code.all().any(opens_module);
    let before = |index: usize, new: &str| edit::insertion(code.tokens[index].start, new);

    let (mut edits, mut needed, mut served) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let (mut braces, mut end_of_macro) = (Vec::new(), 0);
    for (index, token) in code.tokens.iter().enumerate() {
        braces.retain(|&brace| index <= code.closing[brace]);
        let module = braces.last().copied();
        if opens_module(index) {
            braces.push(index + 2);
        } else if token.text == "macro_rules" {
            end_of_macro = end_of_macro.max(code.group(index + 3).end);
        } else if is_crate(&code, index) {
            edits.extend(without_own_name(&code, index));
            if code.before(index) == "::" {
                edits.extend(is_global(&code, index).then(|| before(index - 1, "crate")));
            } else if index < end_of_macro && has_modules {
                edits.push(before(index, "crate::")); // any module may call the macro
            } else {
                needed.extend(module);
            }
        }
        let is_imported = code.is_import[index] && code.before(index) != "use";
        if token.text == "nqueens" && is_imported && !starts_path(&code, index) {
            served.extend(module); // as by `use super::nqueens;`
        }
    }
    for &brace in needed.difference(&served) {
        let items = code.items(brace + 1..code.closing[brace]);
        let Some(first) = items.into_iter().next() else {
            continue;
        };
        let start = code.span_with_comments(first.tokens).start;
        let gap = match text[text[..start].trim_end().len()..start].rsplit_once('\n') {
            Some((_, indent)) if layout == Layout::Tidy => format!("\n{indent}"),
            _ => " ".to_string(),
        };
        edits.push(edit::insertion(start, &format!("use crate::nqueens;{gap}")));
    }
    edit::replace(text, edits)
}

/// Whether the `::` before a token starts its path, as in `use ::nqueens::bitmask`.
fn is_global(code: &Code, index: usize) -> bool {
    let is_parent =
        |word: &Token| word.kind == Kind::Word && word.span().end == code.tokens[index - 1].start;
    !code.tokens[..index - 1].last().is_some_and(is_parent)
}

/// `use nqueens;` and `use nqueens::{self}` would clash with the module. With `as _` they do not.
fn without_own_name(code: &Code, index: usize) -> Option<Edit> {
    let own = if code.reads(index, &["nqueens", "::", "{"]) {
        let mut entries = code.list(index + 2).into_iter();
        entries
            .find(|entry| entry.len() == 1 && code.at(entry.start) == "self")?
            .start
    } else {
        code.reads(index, &["nqueens", ";"]).then_some(index)?
    };
    Some(edit::insertion(code.tokens[own].span().end, " as _"))
}
