//! A problem file and the modules that it needs, as one text.

use crate::problem::Problem;
use crate::{workspace, Result};

/// In a problem for a judge that calls a function, this line and all below it stay at home.
const DRIVER_MARK: &str = "\n// Local driver";

/// The text to paste. If it would not fit, it loses every comment line but its title.
pub fn submission(problem: &Problem) -> Result<String> {
    let (solution, _) = split_off_driver(&problem.source);
    let text = format!("{}\n{}", solution.trim_end(), library("nqueens", solution)?);
    // A submit form sends each line ending as two bytes.
    let size = |text: &str| text.len() + text.lines().count();
    let Some(limit) = problem.source_limit.filter(|&limit| size(&text) > limit) else {
        return Ok(text);
    };
    let title = text.lines().take(1).filter(|line| is_comment(line));
    let code = text.lines().filter(|line| !is_comment(line));
    let text = title.chain(code).collect::<Vec<_>>().join("\n") + "\n";
    let text = text.replace("{\n\n", "{\n"); // the gap that a module's opening comment leaves
    if size(&text) > limit {
        let (name, size) = (&problem.name, size(&text));
        return Err(format!(
            "{name} may have {limit} bytes, but has {size} without comments"
        ));
    }
    Ok(text)
}

/// The submission, untouched, and after it the driver that stands in for the judge's own code.
/// The driver gets modules of its own, so it cannot supply one that the submission lacks.
pub fn program(problem: &Problem) -> Result<String> {
    let (_, driver) = split_off_driver(&problem.source);
    let modules = library("driver", driver)?;
    Ok(submission(problem)? + &driver.replace("nqueens::", "driver::") + &modules)
}

fn split_off_driver(source: &str) -> (&str, &str) {
    source.split_at(source.find(DRIVER_MARK).unwrap_or(source.len()))
}

/// `mod NAME { ... }` around each module that `code` needs, directly or through another.
fn library(name: &str, code: &str) -> Result<String> {
    let folder = workspace::root()?.join("problems/common");
    let modules = workspace::names_in(&folder, "rs")?;
    let mut needed = named_after("nqueens::", code, &modules);
    let mut text = String::new();
    let mut done = 0;
    while let Some(module) = needed.get(done) {
        let source = workspace::read_text(&folder.join(format!("{module}.rs")))?;
        text += &format!("\npub mod {module} {{\n{}\n}}\n", source.trim_end());
        for import in named_after("super::", &source, &modules) {
            if !needed.contains(&import) {
                needed.push(import);
            }
        }
        done += 1;
    }
    if needed.is_empty() {
        return Ok(text);
    }
    Ok(format!("\n#[allow(dead_code)]\nmod {name} {{{text}}}\n"))
}

/// Those `modules` that `code` names after `prefix`, alone or in a `{...}` list.
fn named_after<'a>(prefix: &str, code: &str, modules: &'a [String]) -> Vec<&'a str> {
    let code: Vec<&str> = code.lines().filter(|line| !is_comment(line)).collect();
    let code = code.join("\n");
    let mut words = Vec::new();
    for path in code.split(prefix).skip(1) {
        let (scope, count) = match path.chars().next() {
            Some('{') => (path.split(';').next().unwrap_or(path), usize::MAX),
            Some('*') => (code.as_str(), usize::MAX),
            _ => (path, 1),
        };
        words.extend((scope.split(|c: char| !c.is_alphanumeric() && c != '_')).take(count));
    }
    let modules = modules.iter().map(String::as_str);
    modules.filter(|module| words.contains(module)).collect()
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}
