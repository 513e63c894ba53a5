//! The hint for a source that does not build.

use super::hints;
use crate::program::build::{build, Compilation};
use crate::program::{languages::Language, source::Source};
use crate::terminal;
use crate::verdict::{clues::Clues, newer};
use std::thread;

/// This may take some more builds, so the compiler's errors are shown before it.
pub fn hint(clues: &Clues) -> Option<String> {
    let general = || hints::text(clues).map(|text| hints::as_hint(&text));
    other_standard(clues)
        .or_else(|| hints::lines_to_change(clues))
        .or_else(general)
}

/// A hint, if the site offers a standard in which the source builds, or may with a newer compiler.
fn other_standard(clues: &Clues) -> Option<String> {
    let (problem, source) = (clues.problem, clues.source?);
    let hint = |language: &'static Language| {
        terminal::progress("checking whether another C++ standard would build it");
        let (text, rule) = (source.text.clone(), problem.site.rule(language));
        let other = Source {
            may_precompile: false,
            ..Source::new(&source.name, text, rule, language)
        };
        let builds = match build(other).ok()? {
            Compilation::Done(_) => "builds",
            Compilation::Failed(other, messages) => {
                newer::older_tool(&Clues::of_compile_error(problem, &other, &messages), &other)?;
                "may build"
            }
            Compilation::NoTool(_) => return None,
        };
        let (title, site, name) = (language.title, problem.site.name, language.name);
        Some(hints::as_hint(&format!("Your program {builds} as {title}, which {site} offers. Choose {title} when you submit. To test it here, add --language {name}")))
    };
    let fits = source.text.len() <= problem.header.source_limit().unwrap_or(usize::MAX);
    let choices = problem.site.choices(source.language);
    let standards = choices.filter(|language| language.standard.is_some() && fits);
    thread::scope(|scope| {
        let builds = Vec::from_iter(standards.map(|language| scope.spawn(move || hint(language))));
        builds.into_iter().find_map(|build| build.join().ok()?)
    })
}
