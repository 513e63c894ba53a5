//! Compiles a source file once, by its language's recipe.

use super::languages::{Language, Recipe};
use super::{Function, Program};
use crate::workspace::{self, cannot};
use crate::Result;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, OnceLock};
use std::{env, fs};

/// The status by which a shell, or a build step, says that a program is not installed.
const NOT_INSTALLED: i32 = 127;
/// Stands for a line of the driver or the library, which follow the user's text in one file.
pub const PAST_THE_END: &str = " (past its end)";
const USUAL_ENVIRONMENT: &[(&str, &str)] = &[("RUST_BACKTRACE", "0")];
const DEBUG_ENVIRONMENT: &[(&str, &str)] = &[
    ("RUST_BACKTRACE", "1"),
    (
        "ASAN_OPTIONS",
        "handle_abort=1:handle_sigill=1:detect_leaks=0",
    ),
];

#[derive(Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// How many lines of `text` are the user's. The rest is the library.
    pub own_lines: usize,
    pub language: &'static Language,
    pub flags: String,
    pub function: Option<Function>,
    /// Instead of the language's usual tool.
    pub tool: Option<String>,
}

pub struct Built {
    pub source: Source,
    pub command: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    folder: PathBuf,
    debug_build: OnceLock<Option<Program>>,
}

pub enum Build {
    Done(Program),
    /// The compiler's messages.
    Failed(String),
    /// Says which tool is not installed.
    Missing(String),
}

impl Build {
    fn missing(tool: &str) -> Self {
        Self::Missing(format!("{tool} is not installed"))
    }
}

#[derive(Clone, Hash)]
struct Tool {
    path: PathBuf,
    version: String,
}

impl Source {
    /// A bundled text.
    pub fn rust(text: String, flags: &str) -> Self {
        Self {
            name: "submission".to_string(),
            own_lines: text.lines().count(),
            text,
            language: Language::rust(),
            flags: flags.to_string(),
            function: None,
            tool: None,
        }
    }

    /// Builds the source, unless the same tool has built the same text before.
    pub fn build(self) -> Result<Build> {
        let Some(tool) = probe(self.language, self.tool.as_deref())? else {
            return Ok(Build::missing(self.language.probe[0]));
        };
        let (recipe, call) = match self
            .function
            .and_then(|function| self.language.call(function))
        {
            Some((name, call))
                if self.lacks(name) || call.contains("Solution") && self.lacks("Solution") =>
            {
                let place = if call.contains("Solution") {
                    " of Solution"
                } else {
                    ""
                };
                let advice = "a program that reads stdin can be judged with --run";
                return Ok(Build::Failed(format!(
                    "the judge calls {name}{place}, which is not there\nhint: {advice}"
                )));
            }
            Some((_, call)) => (self.language.function.as_ref(), call),
            None => (None, String::new()),
        };
        let recipe = recipe.unwrap_or(&self.language.program);
        let files = self.files(recipe, &call);
        // Edition 2024 came with Rust 1.85.
        let flags = match tool
            .version
            .strip_prefix("rustc 1.")
            .and_then(|rest| rest.split('.').next()?.parse().ok())
        {
            Some(..=84u32) => self.flags.replace("2024", "2021"),
            _ => self.flags.clone(),
        };

        let mut failure = None;
        let folder = workspace::cached((&files, recipe.builds, &flags, &tool), |folder| {
            for (name, text) in &files {
                fs::write(folder.join(name), text).map_err(cannot("write in", folder))?;
            }
            for build in recipe.builds {
                let words = expand(build, &tool, &flags, folder);
                let outcome = Command::new(&words[0])
                    .args(&words[1..])
                    .stdin(Stdio::null())
                    .output();
                let outcome = outcome.map_err(cannot("run", &tool.path))?;
                let messages = String::from_utf8_lossy(&[outcome.stdout, outcome.stderr].concat())
                    .into_owned();
                failure = match outcome.status.code() {
                    Some(0) => None,
                    Some(NOT_INSTALLED) => Some(Build::missing(messages.trim())),
                    _ => Some(Build::Failed(self.in_users_terms(&messages, folder))),
                };
                if failure.is_none() {
                    return Ok(());
                }
            }
            Err(String::new())
        });
        if let Some(failure) = failure {
            return Ok(failure);
        }
        let folder = folder?;
        Ok(Build::Done(Program::Built(Box::new(Built {
            command: expand(recipe.run, &tool, &flags, &folder),
            environment: USUAL_ENVIRONMENT,
            debug_build: OnceLock::new(),
            source: self,
            folder,
        }))))
    }

    fn lacks(&self, name: &str) -> bool {
        let code = self
            .text
            .lines()
            .map(|line| line.split("//").next().unwrap_or(line));
        let code = code.filter(|line| !line.trim_start().starts_with(['#', '*']));
        !code
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .any(|word| word == name)
    }

    /// Whether the file calls its own function, outside any other.
    pub fn has_test_call(&self) -> bool {
        let name = self
            .function
            .and_then(|function| self.language.call(function));
        let starts = ["print(", "console.log(", "solution(", "Solution("];
        let calls = |line: &str, name: &str| {
            line.contains(name) && starts.iter().any(|start| line.starts_with(start))
        };
        name.is_some_and(|(name, _)| self.text.lines().any(|line| calls(line, name)))
    }

    fn files(&self, recipe: &Recipe, call: &str) -> Vec<(String, String)> {
        let edit = |text: String, (from, to): &(&str, &str)| text.replace(from, to);
        let edited = recipe.edits.iter().fold(format!("\n{}", self.text), edit);
        let copy = format!(
            "{}{}\n{}",
            recipe.before,
            &edited[1..],
            recipe.after.replace("CALL", call)
        );
        let beside = recipe
            .beside
            .iter()
            .map(|(name, text)| (name.to_string(), text.replace("CALL", call)));
        beside
            .chain([(format!("submission.{}", self.language.extensions[0]), copy)])
            .collect()
    }

    /// `messages` with the user's name and lines for the file, and no folder of the cache.
    fn in_users_terms(&self, messages: &str, folder: &Path) -> String {
        let cache = folder.parent().unwrap_or(folder).to_string_lossy();
        let messages = rewrite_after(messages, "file://", |url| {
            let name = url
                .split_whitespace()
                .next()
                .and_then(|url| url.find("submission."));
            url[name.unwrap_or(0)..].to_string()
        });
        let messages = rewrite_after(&messages, &cache, |path| {
            path.splitn(3, ['/', '\\'])
                .nth(2)
                .unwrap_or(path)
                .to_string()
        });
        // TypeScript runs as JavaScript, line for line.
        let copy = format!("submission.{}", self.language.extensions[0]);
        let before = self
            .language
            .function
            .as_ref()
            .map_or("", |recipe| recipe.before);
        let messages = messages.replace("submission.js", &copy).replace(before, "");
        rewrite_after(&messages, &copy, |place| {
            let after = place.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
            let line = place[..place.len() - after.len()].split(':').nth(1);
            match line.and_then(|line| line.parse::<usize>().ok()) {
                Some(line) if line > self.own_lines => {
                    format!("{}{PAST_THE_END}{after}", self.name)
                }
                _ => format!("{}{place}", self.name),
            }
        })
    }
}

/// `text` without each `mark`, and with what follows one rewritten.
fn rewrite_after(text: &str, mark: &str, rewrite: impl Fn(&str) -> String) -> String {
    let mut pieces = text.split(mark);
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |text, piece| text + &rewrite(piece))
}

impl Built {
    pub fn in_users_terms(&self, messages: &str) -> String {
        self.source.in_users_terms(messages, &self.folder)
    }

    /// The same program, built to say where it crashes, if its language has a way.
    pub fn debug_build(&self) -> Option<&Program> {
        let build = || {
            let more = Some(self.source.language.debug_flags).filter(|flags| !flags.is_empty())?;
            let flags = format!("{} {more}", self.source.flags);
            let Ok(Build::Done(Program::Built(mut built))) = (Source {
                flags,
                ..self.source.clone()
            })
            .build() else {
                return None;
            };
            built.environment = DEBUG_ENVIRONMENT;
            Some(Program::Built(built))
        };
        self.debug_build.get_or_init(build).as_ref()
    }
}

/// What `rustc -V` prints, or the like.
pub fn version(language: &Language) -> Result<Option<String>> {
    Ok(probe(language, None)?.map(|tool| tool.version))
}

/// The language's tool, or `None` if it is not installed. One that the user `named` has to work.
fn probe(language: &Language, named: Option<&str>) -> Result<Option<Tool>> {
    static KNOWN: Mutex<BTreeMap<PathBuf, Tool>> = Mutex::new(BTreeMap::new());
    let mut path = PathBuf::from(named.unwrap_or(language.probe[0]));
    if named.is_some() && path.is_file() {
        path = env::current_dir().unwrap_or_default().join(path); // not to be sought on the PATH
    }
    let mut known = KNOWN.lock().expect("no holder panics");
    if let Some(tool) = known.get(&path) {
        return Ok(Some(tool.clone()));
    }
    let answer = Command::new(&path).args(&language.probe[1..]).output();
    let answer = match (answer, named) {
        (Ok(answer), None) if answer.status.success() => answer,
        (_, None) => return Ok(None),
        (answer, Some(named)) => answer.map_err(cannot("run", named.as_ref()))?,
    };
    let version = String::from_utf8_lossy(&answer.stdout).trim().to_string();
    if let Some(named) = named.filter(|_| !version.starts_with("rustc ")) {
        return Err(format!("expected a Rust compiler at {named}"));
    }
    let real = version
        .lines()
        .next()
        .map(PathBuf::from)
        .filter(|real| real.is_absolute());
    let tool = Tool {
        path: real.unwrap_or(path.clone()),
        version,
    };
    known.insert(path, tool.clone());
    Ok(Some(tool))
}

/// The words of a command of the table. A path stays one word, whatever it holds.
fn expand(command: &str, tool: &Tool, flags: &str, folder: &Path) -> Vec<OsString> {
    let word = |word: &str| match (word, word.strip_prefix("{dir}/")) {
        ("{tool}", _) => tool.path.clone().into(),
        ("{dir}", _) => folder.into(),
        (_, Some(file)) => folder.join(file).into(),
        _ => word.into(),
    };
    command
        .replace("{flags}", flags)
        .split_whitespace()
        .map(word)
        .collect()
}
