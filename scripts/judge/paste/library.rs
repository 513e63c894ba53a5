//! The parts of `problems/common/` that a text needs, in the order to read them.

use super::code::{Code, Item};
use super::edit::{self, Layout};
use super::{files, layout};
use crate::{workspace, Result};
use std::collections::HashSet;
use std::sync::OnceLock;

/// These say nothing about queens, so they come after the algorithm.
const PLUMBING: [&str; 4] = ["input", "grid", "drawing", "output"];

pub struct Library {
    parts: Vec<Part>,
}

/// A module, or another item of `lib.rs`. It is needed by whatever needs a name that it offers.
/// Besides plain names there are `name!`, a macro in scope, and `impl Name`, a type's methods.
struct Part {
    text: String,
    offers: Vec<String>,
    needs: Vec<String>,
    /// A macro has to stand above its calls.
    offers_macro: bool,
}

impl Library {
    pub fn whole() -> Result<&'static Self> {
        static WHOLE: OnceLock<Result<Library>> = OnceLock::new();
        WHOLE
            .get_or_init(Self::read)
            .as_ref()
            .map_err(String::clone)
    }

    fn read() -> Result<Self> {
        let folder = workspace::root()?.join("problems/common");
        let root = workspace::read_text(&folder.join("lib.rs"))?;
        let (code, mut library) = (Code::new(&root), Self::of(""));
        // Part by part, so that a stray bracket in one module does no harm to the others.
        for item in code.items(code.all()) {
            let mut text = root[code.span(item.tokens.clone())].to_string();
            if item.keyword == "mod" {
                let attributes = item.attributes.iter().map(|text| format!("#[{text}]\n"));
                let rest = &root[code.span(item.name - 1..item.tokens.end)];
                text = attributes.collect::<String>() + "pub " + rest;
            }
            library.add(&files::joined(&folder, &text, Layout::Tidy)?);
        }
        Ok(library)
    }

    fn add(&mut self, text: &str) {
        let (text, exports) = as_module(text);
        self.parts.push(Part::new(&text));
        self.parts
            .extend(exports.iter().map(|text| Part::new(text)));
    }

    /// The library that `needed_by` has written as `text`.
    pub fn of(text: &str) -> Self {
        let code = Code::new(text);
        let part = |item: Item| Part::new(&text[code.span(item.tokens)]);
        let parts = code.items(code.all()).into_iter().map(part).collect();
        Self { parts }
    }

    /// The parts that `solution` needs, directly or not, each after those that it builds on.
    pub fn needed_by(&self, solution: &str) -> String {
        let code = Code::new(solution);
        let (mut seen, mut parts) = (HashSet::new(), Vec::new());
        self.follow(&names_below(&code, &["nqueens"]), &mut seen, &mut parts);
        parts.sort_by_key(|part| {
            let is_offered = |name: &&str| part.offers.iter().any(|own| own == name);
            (!part.offers_macro, PLUMBING.iter().position(is_offered))
        });
        let texts: Vec<&str> = parts.iter().map(|part| &*part.text).collect();
        texts.join("\n\n")
    }

    fn follow<'a>(
        &'a self,
        needs: &[String],
        seen: &mut HashSet<usize>,
        found: &mut Vec<&'a Part>,
    ) {
        for need in needs {
            for (index, part) in self.parts.iter().enumerate() {
                let offers = |name: &String| name == need || name == "*";
                if part.offers.iter().any(offers) && seen.insert(index) {
                    self.follow(&part.needs, seen, found);
                    found.push(part);
                }
            }
        }
    }
}

impl Part {
    fn new(text: &str) -> Self {
        let code = Code::new(text);
        let (items, first) = (code.nested_items(code.all()), code.item(0));
        let name = |item: &Item| code.at(item.name);
        let types: Vec<&str> = items
            .iter()
            .filter(|item| item.is_type())
            .map(name)
            .collect();

        let mut offers: Vec<String> = match first.keyword {
            "use" => {
                let ends = code
                    .all()
                    .filter(|&index| [",", "}", ";"].contains(&code.at(index)));
                ends.map(|end| code.before(end).into()).collect()
            }
            _ => vec![name(&first).into()],
        };
        let shares_macros = first.keyword != "mod" || first.has("macro_use");
        for item in &items {
            let header = || code.words(item.tokens.start..item.body.start.max(item.tokens.start));
            if item.keyword == "macro_rules" && shares_macros {
                offers.push(format!("{}!", name(item)));
            } else if item.keyword == "impl" && !header().any(|word| types.contains(&word)) {
                offers.extend(header().map(|word| format!("impl {word}")));
            }
        }

        let mut needs = match first.keyword {
            "mod" => names_below(&code, &["super", "nqueens"]),
            _ => code.words(code.all()).map(String::from).collect(),
        };
        let calls = code.all().filter(|&index| code.at(index) == "!");
        needs.extend(calls.map(|index| format!("{}!", code.before(index))));
        needs.extend(types.iter().map(|name| format!("impl {name}")));
        let offers_macro = offers.iter().any(|name| name.ends_with('!'));
        Self {
            text: text.to_string(),
            offers,
            needs,
            offers_macro,
        }
    }
}

/// The names that `code` may take from the module that it calls one of `roots`.
fn names_below(code: &Code, roots: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for root in code.all().filter(|&index| roots.contains(&code.at(index))) {
        let below = match code.at(root + 1) {
            "::" => heads(code, root + 2),
            "as" if code.is_import[root] => vec![root + 1],
            _ => continue,
        };
        if below
            .iter()
            .any(|&index| ["*", "as", "self", "$"].contains(&code.at(index)))
        {
            // After `root::*`, `root as other` or `root::$name`, no path tells.
            names = code
                .all()
                .filter(|&index| code.may_name_item(index) && code.before(index) != ".")
                .collect();
            break;
        }
        names.extend(below);
    }
    names
        .into_iter()
        .map(|index| code.at(index).into())
        .collect()
}

/// Where each path in `{a::b, c}` starts, if there is such a list at `index`. Else `index`.
fn heads(code: &Code, index: usize) -> Vec<usize> {
    match code.at(index) {
        "{" => code
            .list(index)
            .into_iter()
            .flat_map(|path| heads(code, path.start))
            .collect(),
        _ => vec![index],
    }
}

/// `text`, which was part of a crate, as part of `mod nqueens`. With it comes an import for the
/// root of that module, for each macro that it exported.
fn as_module(text: &str) -> (String, Vec<String>) {
    let code = Code::new(text);
    let mut edits = Vec::new();
    for index in code.all().filter(|&index| code.at(index) == "crate") {
        if ["::", "as"].contains(&code.at(index + 1)) {
            edits.push((code.tokens[index].span(), "crate::nqueens".into()));
        }
    }
    let (mut exports, items) = (Vec::new(), code.nested_items(code.all()));
    for item in items.iter().filter(|item| item.has("macro_export")) {
        // Under another name, since a function or a module may have the macro's.
        let name = code.at(item.name);
        let around = items.iter().filter(|outer| outer.body.contains(&item.name));
        let path: String = around
            .map(|module| format!("{}::", code.at(module.name)))
            .collect();
        exports.push(format!(
            "pub(crate) use self::{path}{name}_macro as {name};"
        ));

        let span = code.span(item.tokens.clone());
        let indent = edit::indent_at(text, span.start);
        let import = format!("\n{indent}pub(crate) use {name} as {name}_macro;");
        edits.push(edit::insertion(span.end, &import));
        let word = item
            .tokens
            .clone()
            .find(|&index| code.at(index) == "macro_export");
        if let Some(word) = word.filter(|&word| code.at(word + 1) == "]") {
            let end = code.tokens[word + 1].span().end;
            let next = text.len() - text[end..].trim_start().len();
            edits.push((code.tokens[word - 2].start..next, String::new()));
        }
    }
    let text = layout::without_examples(&edit::replace(text, edits));
    (text, exports)
}
