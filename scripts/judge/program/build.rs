//! Builds a source once, by its recipe, in a folder of its own.

use super::languages::EXECUTABLE;
use super::source::Source;
use super::tools::{isolate, Tool, FEATURES};
use super::{messages, system, Program};
use crate::workspace::{cache, cannot, Scratch};
use crate::Result;
use std::process::{Command, Output};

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
    leave_out_missing_features(&mut source, &tool, &scratch)?;

    let files = source.files();
    let slot = source.cache_slot.clone();
    let key = (&files, source.recipe.steps, source.flags.clone(), &tool);
    if let Some(kept) = slot.as_ref().and_then(|slot| cache::get(slot, &key)) {
        let words = vec![kept.to_string_lossy().into()];
        return Ok(Compilation::Done(Box::new(Program::built(
            source, words, scratch,
        ))));
    }

    for (name, text) in &files {
        scratch.write(name, text)?;
    }
    for step in source.recipe.steps {
        let output = run(&expand(step, &source, &tool, &scratch))?;
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        match output.status.code() {
            Some(0) => source.changes.extend(stdout.lines().map(String::from)),
            Some(NOT_INSTALLED) => return missing(stderr.trim()),
            _ => {
                let messages = messages::in_users_terms(&source, &stderr);
                return Ok(Compilation::Failed(Box::new(source), messages));
            }
        }
    }
    slot.and_then(|slot| cache::put(slot, &key, &scratch.path().join(EXECUTABLE)));
    let words = expand(source.recipe.run, &source, &tool, &scratch);
    Ok(Compilation::Done(Box::new(Program::built(
        source, words, scratch,
    ))))
}

/// The tool is asked, and not the user's text, so no slip in that can change the flags.
fn leave_out_missing_features(source: &mut Source, tool: &Tool, scratch: &Scratch) -> Result<()> {
    for feature in &FEATURES {
        if !source.flags.split(' ').any(|flag| flag == feature.flag) {
            continue;
        }
        scratch.write("probe.c", "#include <stdlib.h>\nint main() { _Exit(0); }")?;
        let succeeds = |probe: &&str| {
            run(&expand(probe, source, tool, scratch)).is_ok_and(|output| output.status.success())
        };
        if !feature.probes.iter().all(succeeds) {
            source.flags = source.flags.replace(feature.flag, feature.instead);
            source.notes.push(feature.note.to_string());
        }
    }
    Ok(())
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
    let word = |word: &str| match word {
        "{tool}" => tool.path.to_string_lossy().into(),
        _ => word.replace("{dir}", &scratch.path().to_string_lossy()),
    };
    command.split_whitespace().map(word).collect()
}
