//! A problem as the scripts see it: its header, its site's rules and its cases.

pub mod cases;
pub mod catalogue;
mod clause;
mod half;
pub mod header;
mod layouts;
mod limits;
pub mod pattern;
mod quantity;
pub mod reading;
pub mod sites;
mod statement;

use crate::program::languages::{Language, LANGUAGES};
use crate::program::{Function, Limits};
use crate::queens::board::Board;
use crate::queens::formats::Format;
use crate::queens::inputs::Inputs;
use crate::{workspace, Result};
use cases::Case;
use catalogue::Technique;
use header::Header;
use sites::{Site, Stack};
use std::ops::RangeInclusive;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

/// The name of no problem, for cases that belong to none. It has the default limits.
pub const NONE: &str = "";

pub struct Problem {
    pub name: String,
    pub source: String,
    pub header: Header,
    pub site: &'static Site,
    /// Only a problem of the catalogue has one.
    pub inputs: Option<Inputs>,
    /// For a site that calls a function.
    pub function: Option<Function>,
    pub technique: Option<Technique>,
    /// The limits that the user has typed. Memory is in bytes.
    pub typed_time: Option<Duration>,
    pub typed_memory: Option<u64>,
}

/// The name of every problem. With no workspace, there is none.
pub fn names() -> Result<Vec<String>> {
    folder().map_or(Ok(Vec::new()), |folder| workspace::names_in(&folder, "rs"))
}

pub fn folder() -> Result<PathBuf> {
    Ok(workspace::root()?.join("problems"))
}

/// A plain variant has no fixtures of its own.
fn fixtures(name: &str) -> Result<PathBuf> {
    let testdata = workspace::root()?.join("testdata");
    Ok(match name.strip_suffix("_plain") {
        Some(twin) if !testdata.join(name).is_dir() => testdata.join(twin),
        _ => testdata.join(name),
    })
}

/// Whether `file` lies inside that `folder` of fixtures.
fn has_helper(folder: &Path, file: &str) -> bool {
    let mut parts = Path::new(file).components();
    parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        && folder.join(file).is_file()
}

impl Problem {
    pub fn load(name: &str) -> Result<Self> {
        let source = match name {
            NONE => String::new(),
            _ => workspace::read_text(&folder()?.join(format!("{name}.rs")))?,
        };
        let entry = catalogue::CATALOGUE.iter().find(|entry| entry.name == name);
        let is_there = |file: &str| fixtures(name).is_ok_and(|folder| has_helper(&folder, file));
        Ok(Self {
            name: name.to_string(),
            site: Site::of(name),
            inputs: entry.map(|entry| entry.inputs),
            function: entry.and_then(|entry| entry.function),
            technique: entry.map(|entry| entry.technique),
            header: Header::parse(&source, is_there),
            source,
            typed_time: None,
            typed_memory: None,
        })
    }

    pub fn path(&self) -> Result<PathBuf> {
        Ok(folder()?.join(format!("{}.rs", self.name)))
    }

    pub fn is_in_catalogue(&self) -> bool {
        self.inputs.is_some()
    }

    /// The legal N, where the input is no more than that and a search takes longer with each.
    pub fn sizes_of_just_n(&self) -> Option<&'static RangeInclusive<usize>> {
        let is_just_n = matches!(self.technique?, Technique::Count | Technique::List);
        self.inputs?.sizes.first().filter(|_| is_just_n)
    }

    /// The N of a `case` of such a problem.
    pub fn just_n(&self, case: &Case) -> Option<usize> {
        self.sizes_of_just_n().and_then(|_| self.largest_n(case))
    }

    pub fn largest_n(&self, case: &Case) -> Option<usize> {
        self.boards(case).iter().map(|board| board.n).max()
    }

    /// Those of a `case`, if the problem is the catalogue's and the input can be read.
    pub fn boards(&self, case: &Case) -> Vec<Board> {
        let boards = self.inputs.and_then(|inputs| inputs.boards(&case.input));
        boards.unwrap_or_default()
    }

    /// The site's limits for a file in that `language`, or for a command.
    pub fn limits_on_site(&self, language: Option<&Language>) -> Limits {
        match language {
            Some(language) => self.header.limits_for(language, self.site.rule(language)),
            None => self.header.limits(),
        }
    }

    /// The limits of a run. A typed limit is exact. But with no problem it is the stated one, to
    /// which the site adds its extra time and memory.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let typed = |limits: Limits| Limits {
            time: self.typed_time.unwrap_or(limits.time),
            memory: self.typed_memory.unwrap_or(limits.memory),
            ..limits
        };
        let limits = match language {
            Some(language) if self.name == NONE => self
                .site
                .rule(language)
                .allowance(typed(self.header.limits())),
            _ => typed(self.limits_on_site(language)),
        };
        let stack = match self.site.stack {
            Stack::AsLargeAsMemory if !self.header.states_stack() => {
                limits.stack.max(limits.memory)
            }
            Stack::Unlimited => u64::MAX,
            _ => limits.stack,
        };
        let own = language.and_then(|language| self.site.rule(language).stack);
        Limits {
            stack: own.unwrap_or(stack),
            ..limits
        }
    }

    pub fn format(&self) -> Option<&'static dyn Format> {
        self.header
            .checker
            .or(self.inputs.map(|inputs| inputs.format))
    }

    /// Its format, if an answer shows how many solutions a board has.
    pub fn counting_format(&self) -> Option<&'static dyn Format> {
        Some(self.inputs?.format).filter(|format| format.shows_count())
    }

    pub fn fixtures(&self) -> Result<PathBuf> {
        fixtures(&self.name)
    }

    /// The helper that the user has `typed`, or else the file that a line of the header names.
    pub fn helper(
        &self,
        typed: &Option<String>,
        in_header: &Option<String>,
    ) -> Result<Option<String>> {
        let (None, Some(file)) = (typed, in_header) else {
            return Ok(typed.clone());
        };
        let folder = self.fixtures()?;
        match has_helper(&folder, file) {
            true => Ok(Some(workspace::nearer(&folder.join(file)))),
            false => Err(format!(
                "problems/{}.rs names {file:?}, which is not a source file in {}",
                self.name,
                folder.display()
            )),
        }
    }

    /// The files of the same name in other languages.
    pub fn ports(&self) -> Result<Vec<String>> {
        let folder = folder()?;
        let ported = LANGUAGES.iter().filter(|language| !language.is_rust());
        let extensions = ported.flat_map(|language: &Language| language.extensions);
        let mut files = Vec::new();
        for file in extensions.map(|extension| format!("{}.{extension}", self.name)) {
            if folder.join(&file).is_file() && !files.contains(&file) {
                files.push(file);
            }
        }
        Ok(files)
    }
}
