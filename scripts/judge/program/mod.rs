//! From a source file to a measured run.

mod all_headers;
pub mod build;
pub mod debug;
mod function;
pub mod languages;
pub mod messages;
mod precompiled;
mod refusals;
pub mod rule;
pub mod shell;
pub mod source;
pub mod starters;
pub mod supervisor;
pub mod system;
mod tail;
pub mod tools;

pub use function::Function;

use crate::workspace::{self, cannot, Scratch};
use crate::{terminal::shortened, Result};
use build::Compilation;
use source::Source;
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs};
use supervisor::{Run, Watch};

/// How many bytes more than the expected output a program may print.
pub const OUTPUT_ALLOWANCE: usize = 16 << 20;
/// A site's CPU may be slower, so a program should need no more than this part of its time limit.
pub const SAFE_PART: f64 = 0.25;
/// Java refuses a larger one.
const LARGEST_TOLD_STACK: u64 = 1 << 30;
/// Where a driver writes what the last call returns, out of the way of debug prints.
const ANSWER: &str = "judges-answer";
/// Where `pypys_stack.py` writes how many bytes are reserved for recursion.
const RESERVED: &str = "judges-reserved";

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// In bytes.
    pub stack: u64,
}

/// For a problem that states none. Sites allow deep recursion.
impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(10),
            memory: 1024 << 20,
            stack: 80 << 20,
        }
    }
}

/// One run of a program.
pub struct Request<'a> {
    pub input: &'a [u8],
    pub arguments: &'a [String],
    pub variables: &'a [(&'a str, &'a str)],
    /// For a function: the input of a call that comes first, in the same process.
    pub earlier_call: Option<&'a str>,
    /// Names and contents of files, whose paths the program gets as arguments.
    pub files: &'a [(&'a str, &'a [u8])],
    pub limits: Limits,
    /// Whether the memory limit also applies to memory that is only reserved. Only Linux can do that.
    pub caps_reserved: bool,
    pub expected_length: usize,
    /// Runs at the same time need different lanes.
    pub lane: usize,
}

impl<'a> Request<'a> {
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self {
            input,
            arguments: &[],
            variables: &[],
            earlier_call: None,
            files: &[],
            limits,
            caps_reserved: false,
            expected_length: 0,
            lane: 0,
        }
    }
}

pub struct Program {
    /// With one, it runs in an empty folder, or beside its `home`. Without, it is a line for the
    /// shell, in the user's folder.
    pub source: Option<Source>,
    pub words: Vec<String>,
    scratch: Scratch,
    /// The variable by which a run gets `languages::PRELOAD`, and its value.
    preload: (&'static str, String),
    debug_build: OnceLock<Option<Box<Program>>>,
}

impl Program {
    pub fn command(line: &str) -> Result<Self> {
        Self::new(None, vec![line.trim().to_string()], Scratch::new()?)
    }

    fn new(source: Option<Source>, words: Vec<String>, scratch: Scratch) -> Result<Self> {
        let (variable, flag, text) = languages::PRELOAD;
        let own = env::var(variable).ok().filter(|_| source.is_none());
        let path = scratch.write("preload.cjs", text)?;
        let path = path.to_string_lossy().replace('\\', "\\\\");
        let value = format!("{flag} \"{path}\" {}", own.unwrap_or_default());
        Ok(Self {
            source,
            words,
            scratch,
            preload: (variable, value),
            debug_build: OnceLock::new(),
        })
    }

    pub fn is_function(&self) -> bool {
        matches!(&self.source, Some(source) if source.call.is_some())
    }

    /// The site's checks that its build or its runs could not make, each with what to do.
    pub fn skipped_checks(&self) -> Vec<String> {
        let of_build = self
            .source
            .iter()
            .flat_map(|source| source.skipped_checks.clone());
        let of_runs = fs::read_to_string(self.scratch.path().join("doubts.txt"));
        of_build.chain(of_runs).collect()
    }

    /// The same program, built to say where it crashes, if its language has a way.
    pub fn debug_build(&self) -> Option<&Self> {
        let build = || {
            let mut source = self.source.clone()?;
            let more = Some(source.language.debug_flags).filter(|flags| !flags.is_empty())?;
            source.flags += &format!(" {more}");
            source.variables.extend(source.language.debug_variables);
            source.cache_slot = None;
            match build::build(source) {
                Ok(Compilation::Done(program)) => Some(program),
                _ => None,
            }
        };
        self.debug_build.get_or_init(build).as_deref()
    }

    pub fn run(&self, request: &Request) -> Result<Run> {
        let lane = format!("lane{}", request.lane);
        let folder = self.scratch.path().join(&lane).join("run");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        // A function gets its input as arguments, and nothing to read.
        let input = if self.is_function() {
            b""
        } else {
            request.input
        };
        self.scratch.write(&format!("{lane}/stdin"), input)?;
        if let Some(path) = self
            .source
            .as_ref()
            .and_then(|source| source.rule.stdin_path)
        {
            self.scratch.write(&format!("{lane}/run/{path}"), input)?;
        }
        let watch = Watch {
            folder: self.scratch.path().join(&lane),
            limits: request.limits,
            output_limit: (!self.is_function())
                .then_some(request.expected_length + OUTPUT_ALLOWANCE),
            is_shell_line: self.source.is_none(),
            caps_reserved: request.caps_reserved,
        };
        let mut command = watch.command()?;
        let arguments = self.arguments(request)?;
        if let Some(source) = &self.source {
            let stack = request.limits.stack.min(LARGEST_TOLD_STACK).to_string();
            let words = self.words.iter();
            command
                .args(words.map(|word| word.replace("{stack_of_run}", &stack)))
                .args(arguments);
            let beside = source.home.as_ref().and_then(|home| home.parent());
            tools::isolate(&mut command).current_dir(beside.unwrap_or(&folder));
            let dir = self.scratch.path().to_string_lossy();
            for (name, value) in &source.variables {
                command.env(name, value.replace("{dir}", &dir));
            }
        } else {
            let more = arguments
                .iter()
                .map(|word| format!(" {}", shell::Shell::OF_COMMANDS.quote(word)));
            command.arg(self.words.concat() + &more.collect::<String>());
            command.env_remove("FORCE_COLOR");
        }

        command.env(self.preload.0, &self.preload.1);
        command.envs(request.variables.iter().copied());
        let mut run = watch.run(command)?;
        let cannot_start = |status| system::CANNOT_START.contains(&status);
        if self.source.is_none() && run.status().is_some_and(cannot_start) {
            let said = run.stderr.trim().replace('\r', "").replace('\n', " ");
            return Err(format!(
                "cannot run the program: {}: {}",
                self.words[0],
                shortened(&said, messages::WIDTH)
            ));
        }
        let reserved = fs::read_to_string(folder.join(RESERVED));
        run.reserved_for_recursion = reserved.unwrap_or_default().parse().unwrap_or(0);
        if self.is_function() {
            let returned = fs::read(folder.join(ANSWER)).unwrap_or_default();
            run.printed = std::mem::replace(&mut run.stdout, workspace::lossy_text(returned));
        }
        Ok(run)
    }

    /// A driver gets one argument for each call: the first numbers of its input.
    fn arguments(&self, request: &Request) -> Result<Vec<String>> {
        let mut arguments = request.arguments.to_vec();
        for (name, content) in request.files {
            let path = self
                .scratch
                .write(&format!("lane{}/run/{name}", request.lane), content)?;
            arguments.push(path.to_string_lossy().into());
        }
        if self.is_function() {
            let input = String::from_utf8_lossy(request.input).replace('\0', "");
            let numbers: Vec<&str> = input.split_whitespace().take(3).collect();
            arguments.extend(request.earlier_call.map(String::from));
            arguments.push(numbers.join(" "));
        }
        Ok(arguments)
    }
}
