//! Builds a source once, by its recipe, in a folder of its own.

use super::languages::{Builder, EXECUTABLE};
use super::precompiled::{self, Precompiled};
use super::rule::{rule, Rule};
use super::source::Source;
use super::starters::starter;
use super::supervisor::{End, Run, Watch};
use super::tools::{isolate, Feature, Tool, FEATURES};
use super::{messages, refusals, system, Limits, Program};
use crate::workspace::{self, cache, scratch, Scratch};
use crate::Result;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// With this status, a step prints the name of a tool that is not installed.
const NOT_INSTALLED: i32 = 127;
const SECONDS_FOR_A_STEP: u64 = 60;
/// On macOS, a program under AddressSanitizer can hang as it starts.
const SECONDS_FOR_A_PROBE: u64 = 5;

pub enum Compilation {
    Done(Box<Program>),
    /// With the compiler's messages.
    Failed(Box<Source>, String),
    /// Says which tool is not installed or does not work, and what to do.
    NoTool(String),
}

/// A source in its folder.
pub struct Build {
    pub source: Source,
    tool: Tool,
    scratch: Scratch,
    precompiled: Option<Precompiled>,
}

pub fn build(mut source: Source) -> Result<Compilation> {
    let Some(tool) = source.tool.clone() else {
        return Ok(missing(source.language.needs));
    };
    source.flags = tool.with_known_edition(&source.flags);
    let scratch = Scratch::new()?;
    scratch.write("stdin", "")?;
    let mut build = Build {
        source,
        tool,
        scratch,
        precompiled: None,
    };
    FEATURES
        .iter()
        .try_for_each(|feature| build.make_do(feature))?;

    let (files, recipe) = (build.source.files(), build.source.recipe());
    let key = (
        &files,
        (recipe.steps, build.source.stack),
        build.source.flags.clone(),
        build.tool.clone(),
    );
    let slot = build.source.cache_slot.clone();
    if let Some(kept) = slot.as_ref().and_then(|slot| cache::get(slot, &key)) {
        return build.done(vec![kept.to_string_lossy().into()]);
    }

    for (name, text) in &files {
        build.scratch.write(name, text)?;
    }
    let mut warnings = String::new();
    for command in recipe.steps {
        let step = match &build.source.language.builder {
            Some(builder) => build.step_with_builder(command, builder)?,
            None => Some(build.step_with_precompiled(command)?),
        };
        let Some(step) = step else {
            return Ok(missing(build.source.language.needs));
        };
        match step.end {
            End::Success => warnings += &step.stderr,
            _ if step.status() == Some(NOT_INSTALLED) => return Ok(missing(step.stderr.trim())),
            End::Crash(_) if build.is_folder_to_blame()? => {
                return Ok(Compilation::NoTool(format!(
                    "{} cannot build in the temporary folder {}, whose name is not ASCII: \
                     set TMP and TEMP to a folder such as C:\\Temp, or outside Windows set TMPDIR",
                    build.source.language.tools[0],
                    scratch::parent().display()
                )))
            }
            End::Crash(_) => return Ok(build.failed(&step.stderr)),
            _ => return Ok(build.failed("error: the compiler did not finish in time")),
        }
        build
            .source
            .skipped_checks
            .extend(step.stdout.lines().map(String::from));
    }
    if let Some(error) =
        refusals::optimising(&build)?.or_else(|| refusals::arrays(&mut build, &warnings))
    {
        return Ok(build.failed(&error));
    }
    slot.and_then(|slot| cache::put(slot, &key, &build.scratch.path().join(EXECUTABLE)));
    let words = build.expand(recipe.run);
    build.done(words)
}

fn missing(tool: &str) -> Compilation {
    Compilation::NoTool(format!(
        "{tool} is not installed: install it, or put it first on the PATH"
    ))
}

impl Build {
    /// If the step may have failed because of the precompiled header, it runs again without that.
    fn step_with_precompiled(&mut self, command: &str) -> Result<Run> {
        self.precompiled = self.find_precompiled();
        let step = self.step(command)?;
        let is_suspect = step.end != End::Success && precompiled::may_be_to_blame(&step.stderr);
        let Some(suspect) = self.precompiled.take().filter(|_| is_suspect) else {
            return Ok(step);
        };
        let again = self.step(command)?;
        if again.stderr != step.stderr || again.end != step.end {
            suspect.give_up();
        }
        Ok(again)
    }

    /// clang does not find one by itself, so it gets none.
    fn find_precompiled(&self) -> Option<Precompiled> {
        let command = self.source.language.precompile?;
        if self.tool.is_clang() || !precompiled::is_included_first(self.source.unit().1) {
            return None;
        }
        let make = || {
            let header = format!("#include <{}>\n", precompiled::HEADER);
            self.scratch.write("all.h", header).ok()?;
            let is_made = self.step(command).ok()?.end == End::Success;
            is_made.then(|| self.scratch.path().join("all.gch"))
        };
        let make = self
            .source
            .may_precompile
            .then_some(&make as &dyn Fn() -> _);
        Precompiled::find((&self.tool, &self.source.flags), make)
    }

    /// Runs the step with the kept builder. If that does not start, it is compiled anew. Gives
    /// nothing if the tool is not installed.
    fn step_with_builder(&mut self, command: &str, builder: &Builder) -> Result<Option<Run>> {
        let (name, text) = builder.source;
        let (compiled, key) = (
            self.scratch.path().join(builder.compiled),
            (text, builder.compile),
        );
        self.scratch.write(name, text)?;
        let kept = cache::get(name, key).and_then(|kept| fs::copy(kept, &compiled).ok());
        let step = kept.and_then(|_| self.step(command).ok());
        let version = fs::read_to_string(self.scratch.path().join("version.txt"));
        if let (Some(step), Ok(version)) = (step, version) {
            self.source.tool = Some(Tool {
                version,
                ..self.tool.clone()
            });
            return Ok(Some(step));
        }

        self.source.tool = Tool::probed(self.source.language);
        if self.source.tool.is_none() {
            return Ok(None);
        }
        let compiling = self.step(builder.compile)?;
        if compiling.end != End::Success {
            return Ok(Some(compiling));
        }
        cache::put(name, key, &compiled);
        self.step(command).map(Some)
    }

    fn done(self, words: Vec<String>) -> Result<Compilation> {
        let program = Program::new(Some(self.source), words, self.scratch)?;
        Ok(Compilation::Done(Box::new(program)))
    }

    fn failed(self, said: &str) -> Compilation {
        let messages = messages::in_users_terms(&self.source, said);
        Compilation::Failed(Box::new(self.source), messages)
    }

    /// On Windows, Java and GCC cannot open a path with letters outside the code page. Then even
    /// the language's template does not build.
    fn is_folder_to_blame(&self) -> Result<bool> {
        static NO_SITES: Rule = rule("", "");
        let language = self.source.language;
        let template = starter("", language, None, false).unwrap_or_default();
        if self.scratch.path().as_os_str().is_ascii() {
            return Ok(false);
        } else if self.source.text == template {
            return Ok(true);
        }
        let trial = Source {
            flags: self.source.flags.clone(),
            tool: Some(self.tool.clone()),
            ..Source::new("template", template, &NO_SITES, language)
        };
        Ok(matches!(build(trial)?, Compilation::NoTool(_)))
    }

    /// Replaces a flag that the tool lacks. The tool is asked, and not the user's text, so no typo
    /// in that can change the flags.
    fn make_do(&mut self, feature: &Feature) -> Result<()> {
        let mut flags = self.source.flags.split_whitespace();
        let Some(flag) = flags.find(|flag| flag.ends_with(feature.mark)) else {
            return Ok(());
        };
        self.scratch
            .write("probe.c", "#include <stdlib.h>\nint main() { _Exit(0); }")?;
        let words = self.expand(&feature.probe.replace("{flag}", flag));
        let succeeds = |words: &[String], seconds| {
            self.run(words, seconds)
                .is_ok_and(|run| run.end == End::Success)
        };
        let last = &words[words.len() - 1..];
        if !succeeds(&words, SECONDS_FOR_A_STEP)
            || last[0].ends_with(".exe") && !succeeds(last, SECONDS_FOR_A_PROBE)
        {
            self.source.flags = self.source.flags.replace(feature.mark, feature.instead);
            self.source
                .skipped_checks
                .extend(feature.skipped_check.map(String::from));
        }
        Ok(())
    }

    /// Runs a command of the tables.
    pub fn step(&self, command: &str) -> Result<Run> {
        self.run(&self.expand(command), SECONDS_FOR_A_STEP)
    }

    fn run(&self, words: &[String], seconds: u64) -> Result<Run> {
        let watch = Watch {
            folder: self.scratch.path().into(),
            limits: Limits {
                time: Duration::from_secs(seconds),
                memory: 8 << 30,
                ..Limits::default()
            },
            output_limit: Some(64 << 20),
            is_shell_line: false,
            caps_reserved: false,
        };
        let mut command = watch.command()?;
        isolate(command.args(words));
        // A compiler that is stopped leaves its temporary files, so they go where the sweeper looks.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.scratch.path())));
        watch.run(command)
    }

    /// The words of a command of the tables. A path stays one word, whatever it holds.
    fn expand(&self, command: &str) -> Vec<String> {
        let Self {
            source,
            tool,
            scratch,
            precompiled,
        } = self;
        let on_windows = source.language.on_windows[usize::from(tool.version.contains("-msvc"))];
        let command = command
            .replace(
                "{on_windows}",
                if system::IS_WINDOWS { on_windows } else { "" },
            )
            .replace("{bytes}", &system::stack(source.stack, true).to_string())
            .replace(
                "{precompiled}",
                precompiled.as_ref().map_or("", |_| "-I {headers}"),
            )
            .replace("{flags}", &source.flags)
            .replace("{run_flags}", &source.run_flags)
            .replace("{stack}", &(system::usable_stack() >> 10).to_string());
        let copy = scratch.path().join(source.copy());
        let home = source.home.as_deref().unwrap_or(&copy);
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let word = |word: &str| match word {
            "{tool}" => text(&tool.path),
            "{copy}" => text(&copy),
            "{unit}" => text(&scratch.path().join(source.unit().0)),
            "{headers}" => {
                String::from_iter(precompiled.iter().map(|kept| text(&kept.include_folder())))
            }
            // The copy has fixed a comment in another encoding, which an interpreter would refuse.
            "{home}" if workspace::read_text(home).is_err() => text(&copy),
            "{home}" => text(home),
            "{beside}" => text(home.parent().unwrap_or(home)),
            _ => word.replace("{dir}", &text(scratch.path())),
        };
        command.split_whitespace().map(word).collect()
    }
}
