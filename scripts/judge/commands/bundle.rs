//! `scripts/bundle.sh`: prints the text to paste.

use super::problem_or_file::Named;
use crate::problem::{self, header::Header, sites, Problem};
use crate::program::{languages::Language, shell};
use crate::terminal::{note, print};
use crate::verdict::candidate::{language_of, remark_on_language};
use crate::{paste, paste::Check, workspace, Result};
use std::path::Path;

pub const HELP: &str = "\
Usage: scripts/bundle.sh PROBLEM       print our Rust solution as one file, to paste into the site
       scripts/bundle.sh PROBLEM.py    print our solution in another language, if we have one
       scripts/bundle.sh FILE          print your own Rust file as one file

The Rust file has the solution, followed by the parts of problems/common/ that it uses. If that file
does not build, it is still printed. The first error then goes to stderr, and the exit status is 1.

Example: scripts/bundle.sh baekjoon_9663_plain > main.rs";

pub fn main(arguments: &[String]) -> Result<bool> {
    let arguments = arguments
        .strip_prefix(&["--".to_string()])
        .unwrap_or(arguments);
    let [word] = arguments else {
        let (names, count) = (problem::names()?.join(", "), arguments.len());
        return Err(format!(
            "expected one problem, got {count}; choose from {names}"
        ));
    };
    // `bundle.sh NAME > NAME` has just made an empty file of that name.
    let has_text = Path::new(word).metadata().is_ok_and(|file| file.len() > 0);
    let ours = if has_text { None } else { port(word)? };
    match Named::of(ours.as_ref().unwrap_or(word))? {
        Named::Problem(name) => {
            let problem = Problem::load(&name)?;
            let builds = print_rust(&name, &problem.path()?, &problem.source, Some(&problem))?;
            point_to_ports(&problem)?;
            Ok(builds)
        }
        Named::File { path, problem } => {
            let is_rust = language_of(&path)?.is_rust();
            let text = workspace::read_text(path.as_ref())?;
            if !is_rust {
                print(text.trim_end());
                return Ok(true);
            }
            let problem = problem.map(|name| Problem::load(&name)).transpose()?;
            print_rust(&path, path.as_ref(), &text, problem.as_ref())
        }
    }
}

/// The path of our solution, if `word` is a problem with a language's extension, as in `9663.py`.
fn port(word: &str) -> Result<Option<String>> {
    let (stem, extension) = word.split_once('.').unwrap_or_default();
    let language = Language::of_file(word).filter(|_| !word.contains(['/', '\\']));
    let (Some(language), Ok(Named::Problem(name))) = (language, Named::of(stem)) else {
        return Ok(None);
    };
    let folder = problem::folder()?;
    let files = [extension, language.extensions[0]].map(|end| folder.join(format!("{name}.{end}")));
    if let Some(file) = files.iter().find(|file| file.is_file()) {
        return Ok(Some(file.to_string_lossy().into()));
    }
    let nearest = Problem::load(&name)?
        .nearest_program(language)
        .unwrap_or_default();
    Err(format!(
        "we have no solution for {name} in {}. The most similar program is {nearest}",
        language.title
    ))
}

/// Prints the text to paste, and says whether it builds.
fn print_rust(name: &str, file: &Path, source: &str, problem: Option<&Problem>) -> Result<bool> {
    let limit =
        Header::parse(problem.map_or(source, |problem| &problem.source), |_| false).source_limit();
    let text = paste::submission(file, source, limit).map_err(|why| format!("{name}: {why}"))?;
    print(text.trim_end());

    let site = problem.map_or(&sites::NO_SITE, |problem| problem.site);
    // A file of no known site may be meant for any.
    let possible = match site.name {
        "" => sites::SITES.iter().collect(),
        _ => vec![site],
    };
    let rules = || possible.iter().map(|site| site.rule(Language::rust()));
    let crates: Vec<&str> = rules().flat_map(|rule| rule.libraries).copied().collect();
    let target = paste::Target {
        flags: site.rule(Language::rust()).flags,
        crates: &crates,
        has_more_crates: !site.rule(Language::rust()).libraries.is_empty(),
        may_call: rules().any(|rule| !rule.call.is_empty()),
    };
    let check = paste::check(file, &text, &target)?;
    match &check {
        Check::Builds => {}
        Check::Fails(error) => note(&format!("{name}: the printed text does not build: {error}")),
        Check::Lacks(library) => note(&format!(
            "{name}: the printed text is not checked, because it needs the crate {library}, which is not available here"
        )),
    }
    Ok(!matches!(check, Check::Fails(_)))
}

fn point_to_ports(problem: &Problem) -> Result<()> {
    let ports = problem.ports()?;
    let remark = remark_on_language(problem.site, Language::rust());
    if let Some((remark, first)) = remark.zip(ports.first()) {
        let (all, bundle) = (ports.join(", "), shell::script("bundle"));
        note(&format!(
            "{remark}. Submit one of {all} instead. To print one, run: {bundle} {first}"
        ));
    }
    Ok(())
}
