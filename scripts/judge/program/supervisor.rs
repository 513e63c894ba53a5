//! Runs a program under its limits, and measures it.
//!
//! A child starts with its parent's peak memory on its record. So the judge starts a fresh copy of
//! itself, which is still small, and that one starts and watches the program. It also stops the
//! program when its own stdin closes, which happens when the judge dies, as by Ctrl-C.

use super::system::{self, ProcessTree};
use super::{tail::Tail, Limits};
use crate::workspace::{self, cannot};
use crate::Result;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument of that copy.
pub const COMMAND: &str = "--supervise";
/// How much of the end of stderr is kept, in bytes. Java's deepest trace fits.
const TAIL: usize = 256 << 10;
/// How often time and memory are looked at, to stop a runaway.
const CHECKS: Duration = Duration::from_millis(10);

/// What the copy is told.
pub struct Watch {
    pub input: PathBuf,
    pub limits: Limits,
    /// With none, only the end of stdout is kept.
    pub output_limit: Option<usize>,
    pub has_unlimited_stack: bool,
    pub is_shell_line: bool,
}

#[derive(PartialEq)]
pub enum End {
    Success,
    /// The exit status or the signal.
    Crash(String),
    TimeLimit,
    /// It used little CPU time, but did not end.
    Waiting,
    MemoryLimit,
    OutputLimit,
}

pub struct Run {
    pub end: End,
    /// User and system time, of the program and all its children.
    pub time: Duration,
    /// The peak in bytes, where the system tells it.
    pub memory: Option<u64>,
    /// Or what a function returned.
    pub stdout: String,
    /// The end of what a function printed.
    pub printed: String,
    pub stderr: String,
}

/// How long a program may go on that only waits.
pub fn patience(limits: Limits) -> Duration {
    let thrice = limits.time.saturating_mul(3);
    thrice.saturating_add(Duration::from_secs(1))
}

/// Runs a `Watch::command`, to which the program's words have been added.
pub fn run(mut command: Command) -> Result<Run> {
    let failed = |error| format!("cannot run the program: {error}");
    let copy = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let mut copy = copy.map_err(failed)?;
    let _lifeline = copy.stdin.take();
    let mut pipe = BufReader::new(copy.stdout.take().expect("piped"));
    let mut report = String::new();
    pipe.read_line(&mut report).map_err(failed)?;
    let mut report = report.trim_end().splitn(4, ' ');
    let mut number = || report.next().and_then(|word| word.parse::<u64>().ok());
    let (length, time, memory) = (number(), number().unwrap_or(0), number());
    // With its length known, a large output is never copied to make room.
    let mut stdout = vec![0; length.unwrap_or(0) as usize];
    pipe.read_exact(&mut stdout).map_err(failed)?;
    let stderr = workspace::lossy_text(copy.wait_with_output().map_err(failed)?.stderr);
    if length.is_none() {
        let why = stderr.trim().trim_start_matches("error: ");
        return Err(format!("cannot run the program: {why}"));
    }
    let end = match report.next().unwrap_or_default() {
        "success" => End::Success,
        "time" => End::TimeLimit,
        "waiting" => End::Waiting,
        "memory" => End::MemoryLimit,
        "output" => End::OutputLimit,
        status => End::Crash(status.to_string()),
    };
    Ok(Run {
        end,
        time: Duration::from_micros(time),
        memory,
        stdout: workspace::lossy_text(stdout),
        printed: String::new(),
        stderr,
    })
}

/// The copy. It prints a line of "length time memory end", and then passes on the program's output.
pub fn main(arguments: &[OsString]) -> Result<bool> {
    let [input, time, memory, output, stack, shell, program, words @ ..] = arguments else {
        return Err(format!("{COMMAND} is not for users"));
    };
    let number = |word: &OsString| word.to_string_lossy().parse().unwrap_or(0);
    let watch = Watch {
        input: input.into(),
        limits: Limits {
            time: Duration::from_micros(number(time)),
            memory: number(memory),
            ..Limits::default()
        },
        output_limit: Some(number(output) as usize).filter(|&limit| limit > 0),
        has_unlimited_stack: stack == "true",
        is_shell_line: shell == "true",
    };
    let mut command = match watch.is_shell_line {
        true => system::shell(program),
        false => Command::new(program),
    };
    let input = File::open(&watch.input).map_err(cannot("read", &watch.input))?;
    command.args(words).stdin(input);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let judge_is_gone = thread::spawn(|| io::stdin().read(&mut [0]));
    let watched = watch.over(command, || judge_is_gone.is_finished());
    watched.map_err(|error| format!("{}: {error}", program.to_string_lossy()))?;
    Ok(true)
}

impl Watch {
    /// The command that starts the copy, as far as the program's own words.
    pub fn command(&self) -> Result<Command> {
        let time = u64::try_from(self.limits.time.as_micros()).unwrap_or(u64::MAX);
        let numbers = [
            time,
            self.limits.memory,
            self.output_limit.unwrap_or(0) as u64,
        ];
        let switches = [self.has_unlimited_stack, self.is_shell_line];
        let mut command = workspace::own_copy(COMMAND)?;
        command.arg(&self.input);
        command.args(numbers.map(|number| number.to_string()));
        command.args(switches.map(|switch| switch.to_string()));
        Ok(command)
    }

    fn over(&self, mut command: Command, must_stop: impl Fn() -> bool) -> io::Result<()> {
        let (start, limits) = (Instant::now(), self.limits);
        let mut tree = ProcessTree::spawn(&mut command, limits.time, self.has_unlimited_stack)?;
        let kept = self.output_limit.map_or(TAIL, |limit| limit + 1);
        let stdout = Tail::follow(tree.child.stdout.take().expect("piped"), kept);
        let stderr = Tail::follow(tree.child.stderr.take().expect("piped"), TAIL);
        let is_flood = |length: usize| self.output_limit.is_some_and(|limit| length > limit);

        let (mut peak, mut time, mut next_check) = (None, Duration::ZERO, CHECKS);
        let status = loop {
            let (status, elapsed) = (tree.try_wait()?, start.elapsed());
            if status.is_some() || is_flood(stdout.len()) || must_stop() {
                break status;
            }
            if elapsed > next_check {
                let now = tree.usage();
                (peak, time, next_check) = (peak.max(now.memory), now.time, elapsed + CHECKS);
                // On a busy machine a program also waits for a core, which is not its fault.
                let only_waits = elapsed > patience(limits) && !tree.wants_a_core();
                if time > limits.time || peak > Some(limits.memory) || only_waits {
                    break None;
                }
            }
            thread::sleep((elapsed / 50).clamp(Duration::from_micros(100), CHECKS / 2));
        };
        let total = tree.stop();
        let (time, memory) = (time.max(total.time), peak.max(total.memory));
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let end = match status {
            _ if is_flood(stdout.len()) => "output".to_string(),
            _ if memory > Some(limits.memory) => "memory".to_string(),
            _ if time > limits.time => "time".to_string(),
            Some(status) if status.success() => "success".to_string(),
            Some(status) => status.to_string(),
            None => "waiting".to_string(),
        };
        let memory = memory.map_or("unknown".to_string(), |bytes| bytes.to_string());
        let (length, time) = (stdout.len(), time.as_micros());
        writeln!(io::stdout(), "{length} {time} {memory} {end}")?;
        io::stdout().write_all(&stdout)?;
        io::stdout().flush()?; // the judge reads all of it before it turns to stderr
        io::stderr().write_all(&stderr)
    }
}
