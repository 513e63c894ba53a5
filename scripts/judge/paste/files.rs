//! Makes one text of a file and the files of its modules, without their unit tests.

use super::code::{Code, Item};
use super::edit::{self, Edit, Layout};
use super::layout;
use crate::{workspace, Result};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Only a module that holds itself, through `#[path]`, is nested deeper than this.
const DEEPEST: usize = 32;

/// `text`, with `mod name { ... }` for each `mod name;` whose file is found from `folder`.
pub fn joined(folder: &Path, text: &str, layout: Layout) -> Result<String> {
    let place = Place {
        for_paths: folder.into(),
        for_names: folder.into(),
        depth: 0,
    };
    place.join(text, layout)
}

/// Where the compiler looks for `#[path = "a.rs"] mod a;`, and for a plain `mod a;`.
struct Place {
    for_paths: PathBuf,
    for_names: PathBuf,
    depth: usize,
}

impl Place {
    fn join(&self, text: &str, layout: Layout) -> Result<String> {
        let text = without_tests(text, layout);
        let code = Code::new(&text);
        Ok(edit::replace(
            &text,
            self.bodies(&code, code.all(), layout)?,
        ))
    }

    /// For each `mod name;` in `range`, the body to put in place of its semicolon.
    fn bodies(&self, code: &Code, range: Range<usize>, layout: Layout) -> Result<Vec<Edit>> {
        let mut bodies = Vec::new();
        for item in code
            .items(range)
            .iter()
            .filter(|item| item.keyword == "mod")
        {
            let name = code.at(item.name).trim_start_matches("r#");
            let path = item
                .attributes
                .iter()
                .find_map(|text| text.strip_prefix("path="));
            let path = path.and_then(|path| path.split('"').nth(1));
            let own = path.map_or(self.for_names.join(name), |path| self.for_paths.join(path));
            if code.at(item.name + 1) != ";" {
                let inner = self.inner(&own, &own);
                bodies.extend(inner.bodies(code, item.body.clone(), layout)?);
                continue;
            }
            let files = match path {
                Some(_) => vec![own.clone()],
                None => vec![own.with_extension("rs"), own.join("mod.rs")],
            };
            // If there is no file, the compiler says so.
            if let Some(file) = files.iter().find(|file| file.is_file()) {
                if self.depth > DEEPEST {
                    return Err(format!("{} is a module of itself", file.display()));
                }
                let folder = file.parent().unwrap_or(file);
                let inner = self.inner(folder, if path.is_some() { folder } else { &own });
                let body = inner.join(&workspace::read_text(file)?, Layout::Tidy)?;
                let semicolon = code.tokens[item.name + 1].span();
                let indent = edit::indent_at(code.text, semicolon.start);
                bodies.push((semicolon, in_braces(&body, indent, layout)));
            }
        }
        Ok(bodies)
    }

    fn inner(&self, for_paths: &Path, for_names: &Path) -> Self {
        Self {
            for_paths: for_paths.into(),
            for_names: for_names.into(),
            depth: self.depth + 1,
        }
    }
}

fn in_braces(body: &str, indent: &str, layout: Layout) -> String {
    match layout {
        _ if body.trim().is_empty() => " {}".to_string(),
        Layout::Tidy => {
            let body = layout::indented(body, &format!("{indent}    "));
            format!(" {{\n{body}\n{indent}}}")
        }
        Layout::LineForLine => format!(" {{ {} }}", layout::packed(body, layout)),
    }
}

/// `text` without the items under `#[test]` or `#[cfg(test)]`.
fn without_tests(text: &str, layout: Layout) -> String {
    let code = Code::new(text);
    let is_test = |bracket: usize| {
        code.reads(bracket, &["[", "test", "]"])
            || code.reads(bracket, &["[", "cfg", "(", "test", ")"])
    };
    let mut items = code.nested_items(code.all());
    items.retain(|item| (item.tokens.start..item.name).any(is_test));
    let span = |item: Item| code.span_with_comments(item.tokens);
    edit::remove(text, items.into_iter().map(span).collect(), layout)
}
