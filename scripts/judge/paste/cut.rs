//! Takes items and imports out of the library, whole.

use super::code::{Code, Item};
use super::edit::{self, Edit, Layout};
use std::collections::HashSet;
use std::ops::Range;

/// The text of `code` without the items and imports whose names are `unused` tokens.
pub fn without(code: &Code, unused: &HashSet<usize>) -> String {
    let unused = &(unused | &imports_of(code, unused));
    let mut cut = Cut {
        code,
        unused,
        gone: Vec::new(),
        shorter: Vec::new(),
    };
    cut.among(code.all());
    cut.shorter
        .extend(edit::removals(code.text, cut.gone, Layout::Tidy));
    edit::replace(code.text, cut.shorter)
}

/// Where an import of one of the `unused` items ends. The compiler counts it as used.
fn imports_of(code: &Code, unused: &HashSet<usize>) -> HashSet<usize> {
    let (items, mut gone) = (code.nested_items(code.all()), HashSet::new());
    for module in items.iter().filter(|item| item.keyword == "mod") {
        let own = code.items(module.body.clone()).into_iter();
        let own = own.filter(|item| item.keyword != "use" && unused.contains(&item.name));
        gone.extend(own.map(|item| (code.at(module.name), code.at(item.name))));
    }
    let mut ends = HashSet::new();
    for import in items.iter().filter(|item| item.keyword == "use") {
        for name in import.name..import.tokens.end {
            let mut modules = code.words(import.name..name);
            if modules.any(|module| gone.contains(&(module, code.at(name)))) {
                ends.insert(name + if code.at(name + 1) == "as" { 2 } else { 0 });
            }
        }
    }
    ends
}

struct Cut<'a> {
    code: &'a Code<'a>,
    unused: &'a HashSet<usize>,
    gone: Vec<Range<usize>>,
    /// Imports that lose some of their names.
    shorter: Vec<Edit>,
}

impl Cut<'_> {
    /// Cuts among the items that stand side by side in `range`. Says whether all have gone.
    fn among(&mut self, range: Range<usize>) -> bool {
        let (code, items) = (self.code, self.code.items(range));
        let is_unused_type = |item: &&Item| item.is_type() && self.unused.contains(&item.name);
        let types = items.iter().filter(is_unused_type);
        let types: HashSet<&str> = types.map(|item| code.at(item.name)).collect();

        let mut have_all_gone = true;
        for item in items {
            let header = item.name..item.body.start;
            let goes = match item.keyword {
                "mod" => {
                    self.among(item.body);
                    false
                }
                "impl" => {
                    let is_gone =
                        |index| types.contains(code.at(index)) && code.before(index) != "::";
                    let is_of_trait = header.clone().any(|index| code.at(index) == "for");
                    header.clone().any(is_gone) || !is_of_trait && self.among(item.body)
                }
                "use" => self.import(item.name..item.tokens.end - 1),
                _ => self.unused.contains(&item.name),
            };
            if goes {
                self.gone.push(code.span_with_comments(item.tokens));
            }
            have_all_gone &= goes;
        }
        have_all_gone
    }

    /// Cuts in what stands between a `use` and its semicolon. Says whether all has gone.
    fn import(&mut self, tree: Range<usize>) -> bool {
        if !tree.clone().any(|index| self.unused.contains(&index)) {
            return false;
        }
        let (span, rest) = (self.code.span(tree.clone()), self.rest_of(tree));
        self.shorter.extend(rest.clone().map(|rest| (span, rest)));
        rest.is_none()
    }

    /// What is used of `a::{self, b::{c, d}, e as f}`, with no more braces than it needs.
    fn rest_of(&self, tree: Range<usize>) -> Option<String> {
        let code = self.code;
        let span = code.span(tree.clone());
        let Some(brace) = tree.clone().find(|&index| code.at(index) == "{") else {
            return (!self.unused.contains(&(tree.end - 1))).then(|| code.text[span].into());
        };
        let path = &code.text[span.start..code.tokens[brace].start];
        let entries = code.list(brace).into_iter();
        let entries: Vec<String> = entries.filter_map(|entry| self.rest_of(entry)).collect();
        match &entries[..] {
            [] => None,
            [only] if only == "self" => Some(path.trim_end_matches("::").into()),
            [only] if !only.starts_with("self ") => Some(format!("{path}{only}")),
            _ => Some(format!("{path}{{{}}}", entries.join(", "))),
        }
    }
}
