//! The options that `test.sh` and `stress.sh` share.

use crate::problem::cases::Selection;
use crate::problem::sites::{Site, SITES};
use crate::problem::{Problem, NONE};
use crate::program::languages::{Language, LANGUAGES};
use crate::program::{tools::Tool, Limits};
use crate::verdict::{helper::Helper, reference::Reference};
use crate::{terminal, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// These take no value.
const SWITCHES: [&str; 2] = ["--fail-fast", "--extreme"];

/// With one of a pair, the other would have no effect.
const RIVALS: [[&str; 2]; 4] = [
    ["--run", "--rustc"],
    ["--checker", "--tolerance"],
    ["--input", "--cases"],
    ["--input", "--case"],
];

#[derive(Default)]
pub struct Options {
    /// The problems and the file, as typed.
    pub names: Vec<String>,
    /// Each flag and its value, as typed.
    pub typed: Vec<(&'static str, String)>,
    pub case_patterns: Vec<String>,
    pub cases: Option<String>,
    pub checker: Option<String>,
    pub count: Option<usize>,
    pub fail_fast: bool,
    pub generator: Option<String>,
    pub input: Option<String>,
    pub language: Option<&'static Language>,
    /// In bytes.
    pub memory_limit: Option<u64>,
    pub new: Option<String>,
    pub reference: Option<String>,
    pub run: Option<String>,
    pub rustc: Option<String>,
    pub save: Option<String>,
    pub seed: Option<u64>,
    pub site: Option<&'static Site>,
    pub time_limit: Option<Duration>,
    pub tolerance: Option<f64>,
}

impl Options {
    /// Takes only the `known` flags.
    pub fn parse(arguments: &[String], known: &[&'static str]) -> Result<Self> {
        let mut options = Self::default();
        let mut words = arguments.iter().map(String::as_str);
        while let Some(word) = words.next() {
            let (name, joined) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (word, None),
            };
            match known.iter().find(|&&flag| flag == name) {
                Some(flag) if SWITCHES.contains(&word) => options.set(flag, "")?,
                Some(flag) => match joined.or_else(|| words.next()) {
                    Some(value) if !value.trim().is_empty() => options.set(flag, value)?,
                    _ => return Err(format!("expected a value after {flag}")),
                },
                None if word == "--" => options.names.extend(words.by_ref().map(String::from)),
                None if word.starts_with('-') && !Path::new(word).is_file() => {
                    let known = [known, &["--help"]].concat().join(", ");
                    return Err(format!("unknown option {name:?}; expected one of {known}"));
                }
                None => options.names.push(word.to_string()),
            }
        }
        for [a, b] in RIVALS {
            if options.has(a) && options.has(b) {
                return Err(format!("expected {a} or {b}, got both"));
            }
        }
        if let Some(rustc) = &options.rustc {
            Tool::rustc_at(rustc)?; // refused now, and not once other programs have run
        }
        Ok(options)
    }

    fn set(&mut self, flag: &'static str, value: &str) -> Result<()> {
        if flag != "--case" && !value.is_empty() && self.has(flag) {
            return Err(format!("expected {flag} only once"));
        }
        self.typed.push((flag, value.to_string()));
        let expected = |what: &str| format!("expected {what} after {flag}, got {value:?}");
        let not_whole = |_| expected("a whole number");
        let text = Some(value.to_string());
        match flag {
            "--case" => self.case_patterns.extend(text),
            "--cases" => self.cases = text,
            "--checker" => self.checker = text,
            "--count" => self.count = Some(value.parse().map_err(not_whole)?),
            "--extreme" if value.is_empty() => {}
            "--fail-fast" if value.is_empty() => self.fail_fast = true,
            "--generator" => self.generator = text,
            "--input" => self.input = text,
            "--language" => {
                let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
                let language = Language::named(value);
                self.language =
                    Some(language.ok_or(expected(&format!("one of {}", names.join(", "))))?);
            }
            "--memory-limit" => match value.parse::<u32>() {
                Ok(megabytes @ 1..) => self.memory_limit = Some(u64::from(megabytes) << 20),
                _ => return Err(expected("a whole number of MB above 0")),
            },
            "--new" => self.new = text,
            "--reference" => self.reference = text,
            "--run" => self.run = text,
            "--rustc" => self.rustc = text,
            "--save" => self.save = text,
            "--seed" => self.seed = Some(value.parse().map_err(not_whole)?),
            "--site" => {
                let names = Vec::from_iter(SITES.iter().map(|site| site.name.to_lowercase()));
                self.site = Some(
                    Site::named(value).ok_or(expected(&format!("one of {}", names.join(", "))))?,
                );
            }
            "--time-limit" => {
                let limit = Duration::try_from_secs_f64(value.parse().unwrap_or(0.0));
                let limit = limit.ok().filter(|limit| !limit.is_zero());
                self.time_limit = Some(limit.ok_or(expected("seconds above 0"))?);
            }
            "--tolerance" => {
                let error = value
                    .parse()
                    .ok()
                    .filter(|error| (0.0..1.0).contains(error));
                self.tolerance = Some(error.ok_or(expected("an error below 1, such as 1e-6,"))?);
            }
            _ => return Err(expected("nothing")),
        }
        Ok(())
    }

    pub fn has(&self, flag: &str) -> bool {
        self.typed.iter().any(|typed| typed.0 == flag)
    }

    pub fn runs_all_fixtures(&self) -> bool {
        !self.has("--case") && !self.has("--cases")
    }

    /// The problem of that name, with the site and the limits that were asked for.
    pub fn load(&self, name: &str) -> Result<Problem> {
        let mut problem = Problem::load(name)?;
        problem.site = self.site.unwrap_or(problem.site);
        (problem.typed_time, problem.typed_memory) = (self.time_limit, self.memory_limit);
        Ok(problem)
    }

    pub fn reference_for(&self, problem: &Problem) -> Result<Reference> {
        let word = problem.helper(&self.reference, &problem.header.reference)?;
        let helper = word.map(|word| Helper::build("reference", &word, Some(problem)));
        let folder = self.folder_of(problem).filter(|_| helper.is_some());
        let stored = folder.map(|folder| Selection::of(&folder, &[], false));
        Ok(Reference {
            helper: helper.transpose()?,
            inputs: problem.inputs,
            limits: Limits::default(),
            stored: stored.transpose()?.unwrap_or_default().cases,
        })
    }

    /// Where the stored cases are. A problem of the user's own may have none yet.
    fn folder_of(&self, problem: &Problem) -> Option<PathBuf> {
        let is_there = |folder: &PathBuf| problem.name != NONE && folder.is_dir();
        let typed = self.cases.as_ref().map(PathBuf::from);
        typed.or(problem.fixtures().ok().filter(is_there))
    }

    /// The cases to run. A user's program meets the extreme ones only if it asks for them.
    pub fn cases_of(&self, problem: &Problem, is_users: bool) -> Result<Selection> {
        let takes_extreme = !is_users || self.has("--extreme") || self.has("--case");
        let select = |folder: PathBuf| Selection::of(&folder, &self.case_patterns, takes_extreme);
        let selection = self
            .folder_of(problem)
            .map(select)
            .transpose()?
            .unwrap_or_default();
        for warning in &selection.warnings {
            terminal::note(&format!("warning: {warning}"));
        }
        if selection.cases.is_empty() {
            let folder = self.cases.as_ref().unwrap_or(&problem.name);
            if let Some(doubt) = selection.doubt {
                return Err(format!("{folder} has no case to run: {doubt}"));
            } else if self.has("--cases") || self.has("--case") {
                return Err(format!(
                    "{folder} has no cases; expected NAME.in and NAME.out"
                ));
            }
        }
        Ok(selection)
    }
}
