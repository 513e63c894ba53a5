//! What a word of a command line names: a problem of the workspace, or a user's file.

use super::options::Options;
use crate::verdict::candidate::Candidate;
use crate::{problem, program::shell, Result};
use std::path::{Path, PathBuf};

pub enum Named {
    Problem(String),
    /// With the problem that it is named after, if any.
    File {
        path: String,
        problem: Option<String>,
    },
}

impl Named {
    pub fn of(word: &str) -> Result<Self> {
        let (names, path) = (problem::names()?, Path::new(word));
        if let Some(name) = by_number(word, &names)? {
            return Ok(Self::Problem(name));
        }
        let file = word
            .trim_end_matches('/')
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or(word);
        let named = |name: &str| names.iter().find(|known| *known == name).cloned();
        let is_ours =
            |folder: PathBuf| path.canonicalize().ok() == folder.join(file).canonicalize().ok();
        let ours = named(file.strip_suffix(".rs").unwrap_or(file));
        match ours {
            Some(name) if name == word || path.is_dir() => Ok(Self::Problem(name)),
            Some(name) if path.is_file() && problem::folder().is_ok_and(is_ours) => {
                Ok(Self::Problem(name))
            }
            _ if path.is_file() => Ok(Self::File {
                path: word.to_string(),
                problem: named(file.rsplit_once('.').map_or(file, |(stem, _)| stem)),
            }),
            // A mistyped path to a user's file must not be taken for our solution of that name.
            _ if word.contains(['.', '/', '\\']) => Err(format!("there is no file {word:?}")),
            _ => by_part(word, &names).map(Self::Problem),
        }
    }
}

/// The one problem whose name has `part` in it. A plain twin is named only as such, and a number
/// only as a whole.
fn by_part(part: &str, names: &[String]) -> Result<String> {
    problem::folder()
        .map_err(|why| format!("{part:?} is not a file. If it is a problem, {why}"))?;
    let wanted = part.to_lowercase();
    let has_it = |name: &&String| {
        let is_meant = !name.ends_with("_plain") || wanted.ends_with("plain");
        is_meant && wanted.contains(char::is_alphabetic) && name.to_lowercase().contains(&wanted)
    };
    at_most_one(part, names.iter().filter(has_it))?.ok_or_else(|| {
        let names = names.join(", ");
        let start = shell::script("start");
        format!("unknown problem {part:?}. To add a problem, run: {start} --new NAME. The known problems are {names}")
    })
}

/// The problem whose name has `number` after its site's, as in `9663`, `9663_plain` or `P1219`.
fn by_number(number: &str, names: &[String]) -> Result<Option<String>> {
    let digits = |text: &str| text.trim_start_matches(['p', 'P']).to_string();
    let wanted = digits(number);
    if !wanted.starts_with(|c: char| c.is_ascii_digit()) || names.iter().any(|name| name == number)
    {
        return Ok(None);
    }
    let has_it = |name: &&String| {
        name.split_once('_')
            .is_some_and(|(_, rest)| digits(rest) == wanted)
    };
    at_most_one(number, names.iter().filter(has_it))
}

/// The problem that fits `word`, if any. A word that several fit is refused.
fn at_most_one<'a>(
    word: &str,
    fitting: impl Iterator<Item = &'a String>,
) -> Result<Option<String>> {
    let found: Vec<String> = fitting.cloned().collect();
    match found.len() {
        0 | 1 => Ok(found.into_iter().next()),
        _ => Err(format!(
            "expected one problem for {word}, got {}",
            found.join(" and ")
        )),
    }
}

/// The problems of a command line, and the user's candidate. A file alone may name its problem.
pub fn problems_and_candidate(options: &Options) -> Result<(Vec<String>, Option<Candidate>)> {
    let (mut problems, mut file, mut implied) = (Vec::new(), None, None);
    let is_problem_and_file =
        matches!(&options.names[..], [a, b] if a.contains('.') != b.contains('.'));
    for word in &options.names {
        match Named::of(word)? {
            // Beside one problem, the path of one of our solutions is a file to judge on it.
            Named::Problem(_) if word.ends_with(".rs") && is_problem_and_file => {
                file = Some(word.clone())
            }
            Named::Problem(name) => problems.push(name),
            Named::File { path, problem } => {
                if let Some(other) = file.replace(path) {
                    return Err(format!("expected one file, got {other:?} and {word:?}"));
                }
                implied = problem;
            }
        }
    }
    if problems.is_empty() {
        problems.extend(implied);
    }
    // A number alone, as in `9663.py`, may be of another site: it yields to cases of the user's own.
    let has_own_cases = ["--cases", "--generator", "--site"]
        .iter()
        .any(|flag| options.has(flag));
    if let Some(file) = file
        .as_ref()
        .filter(|_| problems.is_empty() && !has_own_cases)
    {
        let name = Path::new(file)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        problems.extend(by_number(
            name.split('.').next().unwrap_or_default(),
            &problem::names()?,
        )?);
    }
    match (file, options.run.clone()) {
        (Some(file), Some(_)) => Err(format!("expected {file:?} or --run, got both")),
        (Some(file), None) => Ok((problems, Some(Candidate::File(file, options.language)))),
        (None, _) if options.language.is_some() => Err("expected a file with --language".into()),
        (None, line) => Ok((problems, line.map(Candidate::Command))),
    }
}
