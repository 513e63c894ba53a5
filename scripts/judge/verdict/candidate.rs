//! Whose program is judged, and the text of it that its site would get.

use crate::problem::{self, sites::Site, Problem};
use crate::program::build::{build, Compilation};
use crate::program::languages::{Language, LANGUAGES};
use crate::program::{
    shell::{quoted, script},
    source::Source,
    tools::Tool,
    Program,
};
use crate::{paste, workspace, Result};
use std::path::Path;

#[derive(Clone)]
pub enum Candidate {
    /// The problem's own Rust file, as it is pasted.
    Submission,
    /// The same, built with these flags.
    Unoptimised(&'static str),
    /// The name of a file beside the problem's.
    Port(String),
    /// With the language that the user has chosen, if any.
    File(String, Option<&'static Language>),
    Command(String),
}

impl Candidate {
    /// What the workspace itself has for `problem`, which is at least one.
    pub fn all_for(problem: &Problem) -> Result<Vec<Self>> {
        let has_code = !paste::bare(&problem.source).trim().is_empty();
        let mut all = Vec::from_iter(has_code.then_some(Self::Submission));
        let unoptimised = problem.site.unoptimised.map(Self::Unoptimised);
        all.extend(unoptimised.filter(|_| problem.is_in_catalogue()));
        all.extend(problem.ports()?.into_iter().map(Self::Port));
        let name = &problem.name;
        let advice = format!(
            "problems/{name}.rs has only a header: give your own file too, as in {} {name} mine.py",
            script("test")
        );
        Some(all).filter(|all| !all.is_empty()).ok_or(advice)
    }

    pub fn name(&self, problem: &Problem) -> String {
        match self {
            Self::Command(_) if problem.name == problem::NONE => "program".to_string(),
            Self::Submission | Self::Command(_) => problem.name.clone(),
            Self::Unoptimised(_) => format!("{}/no-O2", problem.name),
            Self::Port(file) | Self::File(file, _) => file.clone(),
        }
    }

    pub fn build(&self, problem: &Problem, rustc: Option<&str>) -> Result<Compilation> {
        let limit = problem.header.source_limit();
        let pasted = |name: &str, path: &Path, chosen| -> Result<_> {
            let mut source = read(problem, name, path, chosen)?;
            let fits = bundle_if_needed(&mut source, path, limit);
            Ok((source, fits))
        };
        let (mut source, fits) = match self {
            Self::Command(line) => return Ok(Compilation::Done(Box::new(Program::command(line)?))),
            Self::File(file, chosen) => pasted(file, file.as_ref(), *chosen)?,
            Self::Port(file) => pasted(file, &problem::folder()?.join(file), None)?,
            Self::Submission | Self::Unoptimised(_) => {
                let (mut source, fits) = submission(problem)?;
                source.cache_slot = Some(format!("{} {rustc:?}", self.name(problem)));
                (source, fits)
            }
        };
        if let Err(why) = fits {
            let why = format!("{}: {why}", self.name(problem));
            return Ok(Compilation::Failed(Box::new(source), why));
        }
        if let Self::Unoptimised(flags) = self {
            source.flags = flags.to_string();
        }
        if let Some(rustc) = rustc.filter(|_| source.language.is_rust()) {
            source.tool = Some(Tool::rustc_at(rustc)?);
        }
        source.stack = problem.limits(Some(source.language)).stack;
        build(source)
    }
}

/// The problem's own file as it is pasted, and then its local driver. For a user's own problem, each
/// line keeps its number, so that a message can name it.
fn submission(problem: &Problem) -> Result<(Source, Result<()>)> {
    let (path, own, rust) = (problem.path()?, &problem.source, Language::rust());
    let text = paste::submission(&path, own, problem.header.source_limit()).and_then(|pasted| {
        let driver = paste::local_driver(own)?;
        match problem.is_in_catalogue() || driver.is_empty() && pasted.starts_with(own.trim_end()) {
            true => Ok(pasted + &driver),
            false => paste::line_for_line(&path, own, &driver),
        }
    });
    let whole = text.clone().unwrap_or_default();
    let mut source = Source::new(
        &workspace::nearer(&path),
        whole,
        problem.site.rule(rust),
        rust,
    );
    source.own_lines = match problem.is_in_catalogue() {
        true => source
            .text
            .lines()
            .zip(own.lines())
            .take_while(|(a, b)| a == b)
            .count(),
        false => own.lines().count(),
    };
    Ok((source, text.map(drop)))
}

/// The file at `path`, as the problem's site takes it.
pub fn read(
    problem: &Problem,
    name: &str,
    path: &Path,
    chosen: Option<&'static Language>,
) -> Result<Source> {
    let (site, usual) = (problem.site, chosen.map_or_else(|| language_of(name), Ok)?);
    let text = workspace::read_source(path)?;
    let chosen = chosen.or(usual.by_shebang(&text)).unwrap_or(usual);
    let language = site.runs(chosen);
    let marked = site
        .markers
        .iter()
        .find_map(|&pair| marked_lines(&text, pair));
    let text = marked.unwrap_or(text);

    let mut source = Source::new(name, text, site.rule(language), language);
    if chosen.name != language.name {
        let (site, chosen, used) = (site.name, chosen.title, language.title);
        let note = format!("{site} runs this as {used}, not as {chosen}");
        source.notes.insert(0, note);
    }
    source.notes.extend(remark_on_language(site, language));
    source.variables.extend(site.variables);
    if let Some(function) = problem.function {
        if source.rule.call.is_empty() {
            let (problem, language) = (&problem.name, language.title);
            return Err(format!(
                "{problem} calls a function, and the local judge cannot do that in {language}: use --run"
            ));
        }
        source.call = Some(function.fill_in(source.rule.call));
    }
    Ok(source)
}

pub fn remark_on_language(site: &Site, language: &Language) -> Option<String> {
    let remark = format!(
        "{} does not offer {}, so this cannot be submitted there",
        site.name, language.title
    );
    site.lacks.contains(&language.name).then_some(remark)
}

pub fn language_of(file: &str) -> Result<&'static Language> {
    Language::of_file(file).ok_or_else(|| {
        let mut known = Vec::from_iter(LANGUAGES.iter().map(|language| language.extensions[0]));
        known.dedup();
        let known = known.join(", .");
        format!(
            "expected a file that ends in .{known}, got {file:?}; for another language, use --run"
        )
    })
}

/// `text` with all but the lines between the markers left blank, so that each keeps its number.
fn marked_lines(text: &str, [start, end]: [&str; 2]) -> Option<String> {
    let first = text.lines().position(|line| line.contains(start))? + 1;
    let marked = text
        .lines()
        .skip(first)
        .take_while(|line| !line.contains(end));
    Some("\n".repeat(first) + &marked.collect::<Vec<_>>().join("\n") + "\n")
}

/// Holds the text that will be pasted to the source `limit`. That is the file as it is, unless it
/// is Rust that only `bundle.sh` makes whole.
pub fn bundle_if_needed(source: &mut Source, path: &Path, limit: Option<usize>) -> Result<()> {
    if !source.language.is_rust() || !paste::needs_bundling(&source.text) {
        return paste::within(source.text.clone(), limit.unwrap_or(usize::MAX)).map(drop);
    }
    if limit.is_some() {
        paste::submission(path, &source.text, limit)?;
    }
    source.text = paste::line_for_line(path, &source.text, "")?;
    let (bundle, file) = (script("bundle"), quoted(&source.name));
    source.notes.push(format!(
        "this file was tested together with the code that it uses. To submit it, paste what this command prints: {bundle} {file}"
    ));
    Ok(())
}
