//! From a Rust file to the text to paste: the file, then what it uses of `problems/common/`.

mod code;
mod cut;
mod library;
mod unused;

use crate::Result;
use library::Library;
use std::path::Path;

pub use code::bare;

/// In a problem for a judge that calls a function, this line and all below it stay at home.
const DRIVER_MARK: &str = "\n// Local driver";

/// A crate is in scope in every module, but `mod nqueens` only at the top.
const INNER_IMPORT: &str = "use crate::nqueens;";

/// The text to paste. To fit a `limit` in bytes, it loses its comments, and then its layout.
pub fn submission(_file: &Path, source: &str, limit: Option<usize>) -> Result<String> {
    let mut text = with_library(source, |indent| format!("\n{indent}    {INNER_IMPORT}"))?;
    let limit = limit.unwrap_or(usize::MAX);
    for shorten in [without_comments, code::without_layout] {
        if size(&text) > limit {
            text = shorten(&text);
        }
    }
    within(text, limit)
}

pub fn within(text: String, limit: usize) -> Result<String> {
    match size(&text) {
        size if size > limit => Err(format!("it may have {limit} bytes, but has {size}")),
        _ => Ok(text),
    }
}

/// A submit form sends each line ending as two bytes.
fn size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

/// The same code as `submission`, with every line of `source` at its own number.
pub fn line_for_line(_file: &Path, source: &str) -> Result<String> {
    with_library(source, |_| format!(" {INNER_IMPORT}"))
}

/// What stands in for the judge's own code, to go after the submission. It gets modules of its
/// own, so it cannot supply one that the submission lacks.
pub fn local_driver(source: &str) -> Result<String> {
    let (_, driver) = split_off_driver(source);
    let library = Library::needed_by(driver)?.text("driver");
    Ok(
        code::with_inner_imports(driver, |_| " use crate::driver;".into())
            .replace("nqueens::", "driver::")
            + &library,
    )
}

fn split_off_driver(source: &str) -> (&str, &str) {
    source.split_at(source.find(DRIVER_MARK).unwrap_or(source.len()))
}

fn with_library(source: &str, inner_import: fn(&str) -> String) -> Result<String> {
    let (solution, _) = split_off_driver(source);
    if bare(solution).contains("mod nqueens") {
        return Ok(solution.to_string()); // it has been bundled before
    }
    let solution = code::with_inner_imports(solution.trim_end(), inner_import) + "\n";
    let whole = Library::needed_by(&solution)?;
    let library = unused::cut_from(&whole, &solution).unwrap_or(whole);
    Ok(solution + &library.text("nqueens"))
}

/// Keeps the title.
fn without_comments(text: &str) -> String {
    let title = text.lines().take(1).filter(|line| code::is_comment(line));
    let lines = title.chain(text.lines().filter(|line| !code::is_comment(line)));
    let text = lines.collect::<Vec<_>>().join("\n") + "\n";
    text.replace("{\n\n", "{\n") // the gap that a module's opening comment leaves
}
