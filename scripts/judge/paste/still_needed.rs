//! Keeps the compiler from calling an item unused that is needed after all.
//!
//! It skips code under a false `#[cfg(condition)]`, which may be true on the site. So wherever
//! the condition is false, all that such code names is allowed to look unused.

use super::code::{Code, Item};
use std::collections::HashSet;
use std::ops::Range;

/// For each token of `library`, the attributes to put before it. `names` are kept in any case.
pub fn attributes(library: &Code, solution: &str, names: &HashSet<String>) -> Vec<String> {
    let (items, everywhere) = (library.nested_items(library.all()), &library.all());
    let mut attributes = vec![String::new(); library.tokens.len()];
    let mut keep = |condition: &str, place: &Range<usize>, is_needed: &dyn Fn(&Item) -> bool| {
        let attribute = format!("#[cfg_attr(not({condition}), allow(unused))]");
        for item in &items {
            if item.keyword != "mod" && place.contains(&item.name) && is_needed(item) {
                attributes[item.tokens.start] += &attribute;
            }
        }
    };
    let name = |item: &Item| library.at(item.name);
    keep("any()", everywhere, &|item| names.contains(name(item)));

    // Any word of the solution may reach such code, as the argument of a macro.
    let solution = Code::new(solution);
    let words: HashSet<&str> = solution.words(solution.all()).collect();
    let distinct: HashSet<&str> = conditions(&solution).map(|(_, text)| text).collect();
    for condition in distinct {
        keep(condition, everywhere, &|item| words.contains(name(item)));
    }

    for (hash, condition) in conditions(library) {
        let is_around = |item: &&Item| item.keyword == "mod" && item.tokens.contains(&hash);
        let module = items.iter().rfind(is_around);
        let module = module.map_or(everywhere, |item| &item.tokens);
        let skipped = match library.at(hash + 1) {
            "!" => module.clone(),
            _ => library.item(hash).tokens,
        };
        // A trait is used without being named, so every import of the module stays.
        let near: HashSet<&str> = library.words(skipped.clone()).collect();
        keep(condition, module, &|item| {
            item.keyword == "use" || near.contains(name(item))
        });
        let far = skipped.filter(|&index| library.may_name_item(index));
        let far: HashSet<&str> = far.map(|index| library.at(index)).collect();
        keep(condition, everywhere, &|item| {
            item.keyword != "use" && far.contains(name(item))
        });
    }
    attributes
}

/// Where each `#[cfg(condition)]` starts, and its condition, unless the builds here settle it.
fn conditions<'a>(code: &'a Code) -> impl Iterator<Item = (usize, &'a str)> {
    let condition = |hash: usize| {
        let bracket = hash + 1 + usize::from(code.at(hash + 1) == "!");
        let is_cfg = code.reads(bracket, &["[", "cfg", "("]);
        let tokens = is_cfg.then(|| code.list(bracket + 2))?.first()?.clone();
        let is_settled = |word: &str| ["debug_assertions", "test", "not"].contains(&word);
        let is_open = !code.words(tokens.clone()).all(is_settled);
        is_open.then(|| (hash, &code.text[code.span(tokens)]))
    };
    let hashes = code.all().filter(|&index| code.at(index) == "#");
    hashes.filter_map(condition)
}
