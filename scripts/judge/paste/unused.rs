//! Asks the compiler what a submission does not use, and cuts it, until nothing more turns up.

use super::code;
use super::cut::{self, Span};
use super::library::Library;
use crate::program::{build, languages::Language};
use crate::workspace::{self, Scratch};
use std::fs;
use std::process::Command;

/// Allowing dead code outside the library makes every item of the solution count as used.
const FLAGS: &str = "-O --edition=2021 --crate-type=lib --emit=metadata --error-format=json \
                     --cap-lints=warn -Adead_code";

/// `library` without what `solution` does not use, or `None` if that text does not build.
pub fn cut_from(library: &Library, solution: &str) -> Option<Library> {
    let mut library = library.clone();
    while !library.modules.is_empty() {
        let mut text = format!("{solution}\n");
        if !code::bare(solution).contains("struct Solution") {
            text += "pub struct Solution;\n"; // LeetCode supplies it
        }
        text += "#[warn(dead_code, unused_imports)] mod nqueens {\n";
        let mut first_lines = Vec::new();
        for module in &library.modules {
            first_lines.push(text.lines().count() + 1);
            text += &module.unindented();
        }
        let unused = spans(&warnings(&(text + "}\n"))?);

        let mut has_cut = false;
        for (module, first) in library.modules.iter_mut().zip(first_lines) {
            let own = |span: &Span| {
                let line = span.line.checked_sub(first)?;
                (line < module.lines.len()).then(|| Span {
                    line,
                    ..span.clone()
                })
            };
            let lines = cut::without(&module.lines, unused.iter().filter_map(own).collect());
            has_cut |= lines != module.lines;
            module.lines = lines;
        }
        if !has_cut {
            break;
        }
        library = library.reached_from(solution);
    }
    Some(library)
}

/// The compiler's messages, a line of JSON each, if `text` builds. They are kept for next time.
fn warnings(text: &str) -> Option<String> {
    let version = build::version(Language::rust()).ok()??;
    let mut fresh = None;
    let kept = workspace::cached((text, FLAGS, version), |folder| {
        let messages = fresh
            .insert(compile(text))
            .as_ref()
            .ok_or("it does not build")?;
        fs::write(folder.join("warnings"), messages).map_err(|error| error.to_string())
    });
    // A cache that cannot be written only makes this slower.
    let read = || fs::read_to_string(kept.ok()?.join("warnings")).ok();
    fresh.unwrap_or_else(|| read().or_else(|| compile(text)))
}

fn compile(text: &str) -> Option<String> {
    let scratch = Scratch::new().ok()?;
    let mut rustc = Command::new("rustc");
    rustc
        .args(FLAGS.split(' '))
        .arg(scratch.write("main.rs", text).ok()?);
    let outcome = rustc.arg("--out-dir").arg(scratch.path()).output().ok()?;
    (outcome.status.success()).then(|| String::from_utf8_lossy(&outcome.stderr).into_owned())
}

/// Where the names of the unused items and imports are.
fn spans(warnings: &str) -> Vec<Span> {
    let is_unused = |warning: &&str| {
        let lints = [r#"{"code":"dead_code""#, r#"{"code":"unused_imports""#];
        lints.iter().any(|lint| warning.contains(lint))
    };
    let without_notes = (warnings.lines().filter(is_unused))
        .filter_map(|warning| warning.split(r#""children":"#).next());
    let spans = without_notes.flat_map(|warning| warning.split(r#"{"file_name":"#));
    let span = |fields: &str| {
        let from_0 = |name: &str| {
            let (_, rest) = fields.split_once(&format!("\"{name}\":"))?;
            rest.split(',')
                .next()?
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
        };
        Some(Span {
            line: from_0("line_start")?,
            columns: from_0("column_start")?..from_0("column_end")?,
        })
    };
    let primary = spans.filter(|fields| fields.contains(r#""is_primary":true"#));
    primary.filter_map(span).collect()
}
