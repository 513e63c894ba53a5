//! Builds a source once, by its recipe, in a folder of its own.

use super::languages::EXECUTABLE;
use super::source::Source;
use super::supervisor::{End, Run, Watch};
use super::tools::{isolate, Feature, Tool, FEATURES};
use super::{messages, refusals, system, Limits, Program};
use crate::workspace::{self, cache, Scratch};
use crate::Result;
use std::path::Path;
use std::time::Duration;

/// How the status ends by which a step says that what it has printed is not installed.
const NOT_INSTALLED: &str = ": 127";
const SECONDS_FOR_A_STEP: u64 = 60;
/// On macOS, a program under AddressSanitizer can hang as it starts.
const SECONDS_FOR_A_PROBE: u64 = 5;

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
    scratch.write("stdin", "")?;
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
        let step = run(
            &expand(step, &source, &tool, &scratch),
            SECONDS_FOR_A_STEP,
            &scratch,
        )?;
        match step.end {
            End::Success => source
                .skipped_checks
                .extend(step.stdout.lines().map(String::from)),
            End::Crash(status) if status.ends_with(NOT_INSTALLED) => {
                return missing(step.stderr.trim())
            }
            End::Crash(_) => return failed(source, &step.stderr),
            _ => return failed(source, "error: the compiler does not come to an end"),
        }
        if let Some(error) = refusals::initialised_array(&step.stderr, &source.copy(), &source.text)
        {
            return failed(source, &error);
        }
    }
    if source.rule.refuses_optimising {
        let step = run(
            &expand(refusals::PREPROCESS, &source, &tool, &scratch),
            SECONDS_FOR_A_STEP,
            &scratch,
        )?;
        if let Some(error) = refusals::optimising(&step.stdout, &source.copy()) {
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
    let succeeds = |words: &[String]| {
        run(words, SECONDS_FOR_A_PROBE, scratch).is_ok_and(|run| run.end == End::Success)
    };
    let last = &words[words.len() - 1..];
    Ok(succeeds(&words) && (!last[0].ends_with(".exe") || succeeds(last)))
}

fn run(words: &[String], seconds: u64, scratch: &Scratch) -> Result<Run> {
    let watch = Watch {
        folder: scratch.path().into(),
        limits: Limits {
            time: Duration::from_secs(seconds),
            memory: 8 << 30,
            ..Limits::default()
        },
        output_limit: Some(64 << 20),
        is_shell_line: false,
    };
    let mut command = watch.command()?;
    isolate(command.args(words));
    watch.run(command)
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
        // The copy has mended a comment in another encoding, which an interpreter would refuse.
        "{home}" if workspace::read_text(home).is_err() => text(&copy),
        "{home}" => text(home),
        "{beside}" => text(home.parent().unwrap_or(home)),
        _ => word.replace("{dir}", &text(scratch.path())),
    };
    command.split_whitespace().map(word).collect()
}
