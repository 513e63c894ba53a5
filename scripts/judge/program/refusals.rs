//! What a site's compiler refuses in C or C++, although GCC takes it.

use super::{build::Build, supervisor::End};
use crate::Result;

const PREPROCESS: &str = "{tool} {flags} -E -idirafter {dir}/stand-ins {copy}";
const ASK_CLANG: &str = "clang++ -std=gnu++2a -DONLINE_JUDGE -fsyntax-only -w -ferror-limit=0 \
                         -idirafter {dir}/stand-ins {unit}";

/// An error for the first line that turns on optimisation. It is found in what the preprocessor
/// prints, so a comment does not count, and a macro does.
pub fn optimising(build: &Build) -> Result<Option<String>> {
    if !build.source.rule.refuses_optimising {
        return Ok(None);
    }
    let (preprocessed, file) = (build.step(PREPROCESS)?.stdout, &build.source.copy());
    let (mut number, mut is_own) = (0, false);
    for line in preprocessed.lines() {
        // `# 12 "file"` says where the next line comes from.
        if let Some((next, rest)) = line
            .strip_prefix("# ")
            .and_then(|rest| rest.split_once(' '))
        {
            (number, is_own) = (next.parse().unwrap_or(0), rest.contains(file));
        } else if is_own && optimises(line) {
            return Ok(Some(format!(
                "{file}:{number}: error: the site does not allow a program to turn on optimisation\n{line}\n\
                 hint: line {number}: remove that, and leave the site's O2 switch on"
            )));
        } else {
            number += 1;
        }
    }
    Ok(None)
}

fn optimises(line: &str) -> bool {
    let code = line.replace([' ', '\t', '_'], "");
    let mut attributes = code
        .split("attribute((")
        .skip(1)
        .filter_map(|rest| rest.split("))").next());
    code.starts_with("#pragmaGCCoptimize")
        || code.contains("gnu::optimize(")
        || attributes.any(|list| list.contains("optimize("))
}

/// clang's error for an array of variable length that is given values. GCC has only `warnings` that
/// it is such an array, under `-Wvla`. Any other error of clang's may be due to its age.
pub fn arrays(build: &mut Build, warnings: &str) -> Option<String> {
    let mut arrays = warnings
        .lines()
        .filter(|line| line.ends_with("[-Wvla]"))
        .peekable();
    arrays.peek()?;
    let (file, text) = (build.source.copy(), &build.source.text);
    if let Ok(clang) = build.step(ASK_CLANG) {
        let mut lines = clang
            .stderr
            .lines()
            .skip_while(|line| !line.contains("error: variable-sized object"));
        if let Some((error, code)) = lines.next().zip(lines.next()) {
            return Some(format!("{error}\n{code}\nhint: The site's clang does not accept this. Use a vector or a fixed size"));
        } else if clang.end == End::Success {
            return None;
        }
    }

    let has_values = |warning: &str| {
        let number: usize = warning
            .split_once(&file)?
            .1
            .split(':')
            .nth(1)?
            .parse()
            .ok()?;
        let name = warning.split(['‘', '’', '\'']).nth(1)?;
        let rest = Vec::from_iter(text.lines().skip(number.checked_sub(1)?)).join(" ");
        let is_in_a_word =
            |at: usize| rest[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let mut starts = rest
            .match_indices(name)
            .filter(|&(at, _)| !is_in_a_word(at));
        let (at, _) =
            starts.find(|&(at, _)| rest[at + name.len()..].trim_start().starts_with('['))?;
        let code = rest[at..].split(';').next()?.replace([' ', '\t'], "");
        (code.contains("]=") || code.contains("]{")).then_some(number)
    };
    let number = arrays.find_map(has_values)?;
    build.source.skipped_checks.push(format!(
        "line {number} seems to give values to an array of variable length, which the site's clang may not accept: use a vector, or install clang"
    ));
    None
}
