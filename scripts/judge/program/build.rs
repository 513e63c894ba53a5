//! Builds a source once, by its recipe, in a folder of its own.

use super::languages::EXECUTABLE;
use super::source::Source;
use super::supervisor::End;
use super::tools::{isolate, Feature, Tool, FEATURES};
use super::{messages, pragmas, system, Limits, Program, Request};
use crate::workspace::{cache, cannot, Scratch};
use crate::{terminal::quoted, Result};
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

/// The status by which a step says that what it has printed is not installed.
const NOT_INSTALLED: i32 = 127;

pub enum Compilation {
    Done(Box<Program>),
    /// With the compiler's messages.
    Failed(Box<Source>, String),
    /// Says which tool is not installed.
    NoTool(String),
}

pub fn build(mut source: Source) -> Result<Compilation> {
    let missing = |tool: &str| Ok(Compilation::NoTool(format!("{tool} is not installed")));
    let Some(tool) = source.tool.clone() else {
        return missing(source.language.tools[0]);
    };
    let scratch = Scratch::new()?;
    source.flags = tool.with_known_edition(&source.flags);
    for feature in &FEATURES {
        if source.flags.contains(feature.flag) && !has(feature, &source, &tool, &scratch)? {
            source.flags = source.flags.replace(feature.flag, feature.instead);
            source
                .skipped_checks
                .extend(feature.skipped_check.map(String::from));
        }
    }

    let (files, recipe, slot) = (source.files(), source.recipe(), source.cache_slot.clone());
    let key = (&files, recipe.steps, source.flags.clone(), &tool);
    if let Some(kept) = slot.as_ref().and_then(|slot| cache::get(slot, &key)) {
        let words = vec![kept.to_string_lossy().into()];
        return Ok(Compilation::Done(Box::new(Program::new(
            Some(source),
            words,
            scratch,
        ))));
    }

    for (name, text) in &files {
        scratch.write(name, text)?;
    }
    let failed = |source: Source, said: &str| {
        let messages = messages::in_users_terms(&source, said);
        Ok(Compilation::Failed(Box::new(source), messages))
    };
    for step in recipe.steps {
        let output = run(&expand(step, &source, &tool, &scratch))?;
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        match output.status.code() {
            Some(0) => source
                .skipped_checks
                .extend(stdout.lines().map(String::from)),
            Some(NOT_INSTALLED) => return missing(stderr.trim()),
            _ => return failed(source, &stderr),
        }
    }
    if source.rule.refuses_optimising {
        let output = run(&expand(pragmas::PREPROCESS, &source, &tool, &scratch))?;
        if let Some(error) =
            pragmas::refusal(&String::from_utf8_lossy(&output.stdout), &source.copy())
        {
            return failed(source, &error);
        }
    }
    slot.and_then(|slot| cache::put(slot, &key, &scratch.path().join(EXECUTABLE)));
    let words = expand(recipe.run, &source, &tool, &scratch);
    Ok(Compilation::Done(Box::new(Program::new(
        Some(source),
        words,
        scratch,
    ))))
}

/// The tool is asked, and not the user's text, so no slip in that can change the flags.
fn has(feature: &Feature, source: &Source, tool: &Tool, scratch: &Scratch) -> Result<bool> {
    scratch.write("probe.c", "#include <stdlib.h>\nint main() { _Exit(0); }")?;
    let words = expand(
        &feature.probe.replace("{flag}", feature.flag),
        source,
        tool,
        scratch,
    );
    let is_known = run(&words)?.status.success();
    let Some(built) = words
        .last()
        .filter(|word| is_known && word.ends_with(".exe"))
    else {
        return Ok(is_known);
    };
    // On macOS, a program under AddressSanitizer can hang as it starts.
    let limits = Limits {
        time: Duration::from_secs(2),
        ..Limits::default()
    };
    Ok(Program::command(&quoted(built))?
        .run(&Request::new(b"", limits))?
        .end
        == End::Success)
}

fn run(words: &[String]) -> Result<Output> {
    let output = isolate(&mut Command::new(&words[0]))
        .args(&words[1..])
        .output();
    output.map_err(cannot("run", words[0].as_ref()))
}

/// The words of a command of the tables. A path stays one word, whatever it holds.
fn expand(command: &str, source: &Source, tool: &Tool, scratch: &Scratch) -> Vec<String> {
    let command = command
        .replace("{flags}", &source.flags)
        .replace("{run_flags}", source.rule.run_flags)
        .replace("{stack}", &system::usable_stack_in_kb().to_string());
    let copy = scratch.path().join(source.copy());
    let home = source.home.as_deref().unwrap_or(&copy);
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let word = |word: &str| match word {
        "{tool}" => text(&tool.path),
        "{copy}" => text(&copy),
        "{home}" => text(home),
        "{beside}" => text(home.parent().unwrap_or(home)),
        _ => word.replace("{dir}", &text(scratch.path())),
    };
    command.split_whitespace().map(word).collect()
}
