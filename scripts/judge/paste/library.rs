//! The modules of `problems/common/` that a text needs, in the order to read them.

use super::{code, cut};
use crate::{workspace, Result};

/// These say nothing about queens, so they come after the algorithm.
const PLUMBING: [&str; 4] = ["input", "grid", "drawing", "output"];

#[derive(Clone)]
pub struct Module {
    name: String,
    pub lines: Vec<String>,
}

#[derive(Clone)]
pub struct Library {
    pub modules: Vec<Module>,
}

impl Library {
    /// The whole of each module that `solution` names, without the examples in its docs.
    pub fn needed_by(solution: &str) -> Result<Self> {
        if !solution.contains("nqueens::") {
            return Ok(Self { modules: vec![] });
        }
        let folder = workspace::root()?.join("problems/common");
        let load = |name: String| {
            let text = workspace::read_text(&folder.join(format!("{name}.rs")))?;
            let lines = cut::without_examples(&text);
            Ok(Module { name, lines })
        };
        let modules = workspace::names_in(&folder, "rs")?.into_iter().map(load);
        let modules = modules.collect::<Result<_>>()?;
        Ok(Self { modules }.reached_from(solution))
    }

    /// Those modules that `solution` names, directly or not, each after those that it builds on.
    pub fn reached_from(&self, solution: &str) -> Self {
        let (mut seen, mut modules) = (Vec::new(), Vec::new());
        self.follow("nqueens::", solution, &mut seen, &mut modules);
        modules.sort_by_key(|module| PLUMBING.iter().position(|&name| name == module.name));
        Self { modules }
    }

    /// Adds the modules that `text` names after `prefix`, alone or in a `{...}` list.
    fn follow(&self, prefix: &str, text: &str, seen: &mut Vec<String>, found: &mut Vec<Module>) {
        let bare = code::bare(text);
        let mut named = Vec::new();
        for path in bare.split(prefix).skip(1) {
            match path.chars().next() {
                Some('{') => named.extend(code::words(path.split(';').next().unwrap_or(path))),
                Some('*') => named.extend(code::words(&bare)),
                _ => named.extend(code::words(path).take(1)),
            }
        }
        let modules = named.into_iter().flat_map(|name| {
            let has_name = move |module: &&Module| module.name == name;
            self.modules.iter().find(has_name)
        });
        for module in modules {
            if !seen.contains(&module.name) {
                seen.push(module.name.clone());
                self.follow("super::", &module.lines.join("\n"), seen, found);
                found.push(module.clone());
            }
        }
    }

    /// `mod NAME { ... }` around the modules, after a blank line. No modules make no text.
    pub fn text(&self, name: &str) -> String {
        let modules: Vec<String> = self.modules.iter().map(Module::text).collect();
        match modules.is_empty() {
            true => String::new(),
            false => format!("\nmod {name} {{\n{}}}\n", modules.join("\n")),
        }
    }
}

impl Module {
    fn text(&self) -> String {
        let must_stay = code::has_string_over_lines(&self.lines.join("\n"));
        let mut text = format!("    pub mod {} {{\n", self.name);
        for line in &self.lines {
            let indent = if line.is_empty() || must_stay { 0 } else { 8 };
            text += &format!("{:indent$}{line}\n", "");
        }
        text + "    }\n"
    }

    /// The module as it stands, for the compiler's line and column numbers to fit `lines`.
    pub fn unindented(&self) -> String {
        format!("pub mod {} {{\n{}\n}}\n", self.name, self.lines.join("\n"))
    }
}
