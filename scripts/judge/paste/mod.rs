//! From a Rust file to the text to paste: the file, then what it uses of `problems/common/`.
//!
//! `files` joins the file's modules, `library` finds what they name, `imports` connects the two,
//! `unused` cuts what the compiler finds idle, but for what is `still_needed`, and `layout` and
//! `short_variables` shorten the rest to a site's limit. `build_error` says whether it builds.

mod build_error;
mod code;
mod cut;
mod edit;
mod files;
mod imports;
mod layout;
mod library;
mod rustc;
mod short_variables;
mod still_needed;
mod tokens;
mod unused;

use crate::Result;
use code::Code;
use edit::Layout;
use library::Library;
use std::path::Path;

pub use build_error::{check, Check, Target};
pub use tokens::bare;

/// In a problem for a site that calls a function, this comment and all below it stay at home.
const DRIVER_MARK: &str = "\n// Local driver";

/// The text to paste. To fit a `limit` in bytes, it loses its comments, then its layout, and then
/// the names of the library's variables.
pub fn submission(file: &Path, source: &str, limit: Option<usize>) -> Result<String> {
    let (solution, library) = with_library(file, split_off_driver(source).0, Layout::Tidy)?;
    let mut text = solution.trim_end().to_string() + "\n";
    if let Some(library) = library {
        let cut = || unused::cut_from(&library, &text);
        text += &as_module(&rustc::remembered("library", file, (&text, &library), cut)?);
    }
    let limit = limit.unwrap_or(usize::MAX);
    for shorten in [
        layout::without_comments,
        layout::without_layout,
        short_variables::in_library,
    ] {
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

/// Whether `source` uses `nqueens::`, has a module in another file, or has a local driver.
pub fn needs_bundling(source: &str) -> bool {
    let code = Code::new(source);
    let is_elsewhere = |index: usize| code.at(index) == "mod" && code.at(index + 2) == ";";
    uses_library(&code) || code.all().any(is_elsewhere) || !split_off_driver(source).1.is_empty()
}

fn uses_library(code: &Code) -> bool {
    let is_bundled = code
        .all()
        .any(|index| code.reads(index, &["mod", "nqueens"]));
    !is_bundled && code.all().any(|index| imports::is_crate(code, index))
}

/// A submit form sends each line ending as two bytes.
fn size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

/// The same program as `submission`, with every line of `source` at its own number.
/// Nothing is cut from its modules, since that would only keep the user waiting.
pub fn line_for_line(file: &Path, source: &str, local_driver: &str) -> Result<String> {
    uncut(file, split_off_driver(source).0, local_driver)
}

/// What stands in for the site's own code, to go after the submission. It gets a library of its
/// own, `mod driver`, so it cannot supply what the submission lacks.
pub fn local_driver(source: &str) -> Result<String> {
    let text = uncut("".as_ref(), split_off_driver(source).1, "")?;
    let code = Code::new(&text);
    let is_library = |&index: &usize| {
        code.at(index) == "nqueens"
            && (code.is_import[index]
                || code.before(index) == "mod"
                || imports::is_crate(&code, index))
    };
    let rename = |index: usize| (code.tokens[index].span(), "driver".to_string());
    Ok(edit::replace(
        &text,
        code.all().filter(is_library).map(rename).collect(),
    ))
}

fn split_off_driver(source: &str) -> (&str, &str) {
    let comments = tokens::split(source)
        .into_iter()
        .filter(|token| token.kind == tokens::Kind::Comment);
    let mut line_ends = comments.filter_map(|comment| comment.start.checked_sub(1));
    let mark = line_ends.find(|&end| source.as_bytes()[end..].starts_with(DRIVER_MARK.as_bytes()));
    source.split_at(mark.unwrap_or(source.len()))
}

/// `text`, then `more`, and then the library.
fn uncut(file: &Path, text: &str, more: &str) -> Result<String> {
    Ok(match with_library(file, text, Layout::LineForLine)? {
        (text, Some(library)) => text + more + "\n#[allow(unused)]" + &as_module(&library),
        (text, None) => text + more,
    })
}

/// `text` with the modules beside its `file`, and what it names of the library if it uses that.
fn with_library(file: &Path, text: &str, layout: Layout) -> Result<(String, Option<String>)> {
    let text = files::joined(file.parent().unwrap_or(file), text, layout)?;
    if !uses_library(&Code::new(&text)) {
        return Ok((text, None));
    }
    let text = imports::for_module(&text, layout);
    let needed = Library::whole()?.needed_by(&text);
    Ok((text, Some(needed)))
}

fn as_module(library: &str) -> String {
    format!(
        "\nmod nqueens {{\n{}\n}}\n",
        layout::indented(library, "    ")
    )
}
