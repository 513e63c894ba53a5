//! From a source file to a measured run.

pub mod build;
pub mod candidate;
mod function;
pub mod languages;
pub mod stderr;
pub mod supervisor;
mod system;
mod tail;

pub use function::Function;

use crate::workspace::Scratch;
use crate::Result;
use build::Built;
use std::fs;
use std::time::Duration;
use supervisor::{Launch, Run};

/// How many bytes more than the expected output a program may print.
pub const OUTPUT_ALLOWANCE: usize = 16 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

/// For a problem that states none.
impl Default for Limits {
    fn default() -> Self {
        let (time, memory) = (Duration::from_secs(10), 1024 << 20);
        Self { time, memory }
    }
}

pub enum Program {
    /// A line for the shell, which runs in the user's folder.
    Command(String),
    /// This runs in an empty folder.
    Built(Box<Built>),
}

/// One run of a program.
pub struct Request<'a> {
    pub input: &'a [u8],
    /// For a function: the input of a call that comes first, in the same process.
    pub earlier_call: Option<&'a str>,
    /// Names and contents of files, whose paths the program gets as arguments.
    pub files: &'a [(&'a str, &'a [u8])],
    pub limits: Limits,
    pub expected_length: usize,
}

impl<'a> Request<'a> {
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self {
            input,
            earlier_call: None,
            files: &[],
            limits,
            expected_length: 0,
        }
    }
}

impl Program {
    pub fn is_function(&self) -> bool {
        matches!(self, Self::Built(built) if built.source.function.is_some())
    }

    pub fn run(&self, request: &Request) -> Result<Run> {
        let scratch = Scratch::new()?;
        let input = scratch.write("stdin", request.input)?;
        let output_limit = Some(request.expected_length + OUTPUT_ALLOWANCE);
        let built = match self {
            Self::Command(line) => {
                let mut line = line.trim().to_string();
                for (name, content) in request.files {
                    line += &format!(
                        " {}",
                        crate::terminal::quoted(&scratch.write(name, content)?.to_string_lossy())
                    );
                }
                return supervisor::run(Launch::Shell(&line), &input, request.limits, output_limit);
            }
            Self::Built(built) => built,
        };
        let (mut words, folder, answer) = (
            built.command.clone(),
            scratch.path(),
            scratch.path().join("answer"),
        );
        if self.is_function() {
            // A driver writes what the last call returns to a file, out of the way of debug prints.
            words.push(answer.clone().into());
            let call = String::from_utf8_lossy(request.input);
            let numbers = |call: &str| {
                call.split_whitespace()
                    .take(3)
                    .collect::<Vec<_>>()
                    .join(" ")
                    .replace('\0', "")
            };
            words.extend(
                request
                    .earlier_call
                    .into_iter()
                    .chain([&*call])
                    .map(|call| numbers(call).into()),
            );
        }
        let launch = Launch::Words {
            words,
            folder,
            environment: built.environment,
        };
        let mut run = supervisor::run(
            launch,
            &input,
            request.limits,
            output_limit.filter(|_| !self.is_function()),
        )?;
        if self.is_function() {
            let returned =
                String::from_utf8_lossy(&fs::read(answer).unwrap_or_default()).into_owned();
            run.printed = std::mem::replace(&mut run.stdout, returned);
        }
        Ok(run)
    }
}
