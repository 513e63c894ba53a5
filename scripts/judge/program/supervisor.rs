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
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument of that copy.
pub const COMMAND: &str = "--supervise";
/// How much of the end of stderr is kept, in bytes. A compiler's longest complaints fit.
const TAIL: usize = 1 << 20;
/// How often time and memory are looked at, to stop a runaway.
const CHECKS: Duration = Duration::from_millis(10);

/// What the copy is told.
pub struct Watch {
    /// It holds the file `stdin`, and gets the files `stdout` and `stderr`.
    pub folder: PathBuf,
    pub limits: Limits,
    /// With none, only the end of stdout is kept.
    pub output_limit: Option<usize>,
    pub is_shell_line: bool,
    pub caps_reserved: bool,
}

#[derive(PartialEq)]
pub enum End {
    Success,
    /// With its exit status or its signal.
    Crash(ExitStatus),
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
    /// The peak, in bytes.
    pub memory: u64,
    /// In bytes, where the site counts that.
    pub reserved_for_recursion: u64,
    /// Or what a function returned.
    pub stdout: String,
    /// The end of what a function printed.
    pub printed: String,
    pub stderr: String,
    /// Whether stdout and stderr had more than 1 MB together.
    pub has_printed_much: bool,
}

impl Run {
    /// The exit status, unless a signal or a limit has ended it.
    pub fn status(&self) -> Option<i32> {
        match self.end {
            End::Success => Some(0),
            End::Crash(status) => status.code(),
            _ => None,
        }
    }

    /// Whether it has ended with a status of its own. A shell reports a signal as 128 plus its
    /// number, and a fault on Windows has a status from 0xc0000000 on.
    pub fn has_exited(&self) -> bool {
        let is_own = |status: i32| !matches!(status as u32, 129..=159 | 0xc000_0000..=0xcfff_ffff);
        self.status().is_some_and(is_own)
    }

    /// In compiled code, that may be no more than a segmentation fault.
    pub fn may_be_out_of_stack(&self) -> bool {
        matches!(self.end, End::Crash(status) if system::may_be_out_of_stack(status))
            || self.stderr.contains("overflowed its stack")
    }
}

/// How long a program may go on that only waits.
pub fn patience(limits: Limits) -> Duration {
    let thrice = limits.time.saturating_mul(3);
    thrice.saturating_add(Duration::from_secs(1))
}

/// The copy. It prints one line: the time, the memory, and how the program has ended.
pub fn main(arguments: &[OsString]) -> Result<()> {
    let [folder, time, memory, stack, output, shell, caps, program, words @ ..] = arguments else {
        return Err(format!("{COMMAND} is not for users"));
    };
    let number = |word: &OsString| word.to_string_lossy().parse().unwrap_or(0);
    let watch = Watch {
        folder: folder.into(),
        limits: Limits {
            time: Duration::from_micros(number(time)),
            memory: number(memory),
            stack: number(stack),
        },
        output_limit: Some(number(output) as usize).filter(|&limit| limit > 0),
        is_shell_line: shell == "true",
        caps_reserved: caps == "true",
    };
    let name = program.to_string_lossy();
    let failed = |error| format!("{name}: {error}");
    let mut command = match watch.is_shell_line {
        true => system::shell(&name).map_err(failed)?,
        false => Command::new(program),
    };
    let input = File::open(watch.folder.join("stdin")).map_err(cannot("read in", &watch.folder))?;
    command.args(words).stdin(input);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    if watch.caps_reserved {
        system::cap_reserved_memory(&mut command, watch.limits.memory);
    }
    let judge_is_gone = thread::spawn(|| io::stdin().read(&mut [0]));
    let watched = watch.over(command, || judge_is_gone.is_finished());
    watched.map_err(failed)
}

impl Watch {
    /// The command that starts the copy, as far as the program's own words.
    pub fn command(&self) -> Result<Command> {
        let time = u64::try_from(self.limits.time.as_micros()).unwrap_or(u64::MAX);
        let numbers = [
            time,
            self.limits.memory,
            self.limits.stack,
            self.output_limit.unwrap_or(0) as u64,
        ];
        let mut command = workspace::own_copy(COMMAND)?;
        command.arg(&self.folder);
        command.args(numbers.map(|number| number.to_string()));
        command.args([self.is_shell_line, self.caps_reserved].map(|flag| flag.to_string()));
        Ok(command)
    }

    /// Runs its `command`, to which the program's words have been added.
    pub fn run(&self, mut command: Command) -> Result<Run> {
        let failed = |error| format!("cannot run the program: {error}");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut copy = command.spawn().map_err(failed)?;
        let _lifeline = copy.stdin.take();
        let said = copy.wait_with_output().map_err(failed)?;
        let report = String::from_utf8_lossy(&said.stdout);
        let [time, memory, end] = report.trim_end().splitn(3, ' ').collect::<Vec<_>>()[..] else {
            let why = String::from_utf8_lossy(&said.stderr).replacen("error: ", "", 1);
            return Err(format!("cannot run the program: {}", why.trim()));
        };
        let read = |name: &str| fs::read(self.folder.join(name)).map(workspace::lossy_text);
        let (stdout, stderr) = (
            read("stdout").map_err(failed)?,
            read("stderr").map_err(failed)?,
        );
        Ok(Run {
            end: match end {
                "success" => End::Success,
                "time" => End::TimeLimit,
                "waiting" => End::Waiting,
                "memory" => End::MemoryLimit,
                "output" => End::OutputLimit,
                raw => End::Crash(system::status_from(
                    raw.parse().expect("the copy prints a number"),
                )),
            },
            time: Duration::from_micros(time.parse().expect("the copy prints a number")),
            memory: memory.parse().expect("the copy prints a number"),
            reserved_for_recursion: 0,
            has_printed_much: stdout.len() + stderr.len() > TAIL,
            stdout,
            printed: String::new(),
            stderr,
        })
    }

    fn over(&self, mut command: Command, must_stop: impl Fn() -> bool) -> io::Result<()> {
        let (start, limits) = (Instant::now(), self.limits);
        let mut tree = ProcessTree::spawn(&mut command, limits)?;
        let kept = self.output_limit.unwrap_or(TAIL) + 1;
        let stdout = Tail::follow(tree.child.stdout.take().expect("piped"), kept);
        let stderr = Tail::follow(tree.child.stderr.take().expect("piped"), TAIL + 1);
        let is_flood = |length: usize| self.output_limit.is_some_and(|limit| length > limit);

        let (mut peak, mut time, mut next_check) = (0, Duration::ZERO, CHECKS);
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
                if time > limits.time || peak > limits.memory || only_waits {
                    break None;
                }
            }
            thread::sleep((elapsed / 50).clamp(Duration::from_micros(100), CHECKS / 2));
        };
        let total = tree.stop();
        let (time, memory) = (time.max(total.time), peak.max(total.memory));
        if memory == 0 {
            return Err(io::Error::other(
                "the system does not report how much memory it used",
            ));
        }
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let end = match status {
            _ if is_flood(stdout.len()) => "output".to_string(),
            _ if memory > limits.memory => "memory".to_string(),
            _ if time > limits.time => "time".to_string(),
            Some(status) if status.success() => "success".to_string(),
            Some(status) => system::raw_status(status).to_string(),
            None => "waiting".to_string(),
        };
        fs::write(self.folder.join("stdout"), stdout)?;
        fs::write(self.folder.join("stderr"), stderr)?;
        writeln!(io::stdout(), "{} {memory} {end}", time.as_micros())
    }
}
