//! Runs a program under its limits, and measures it.
//!
//! A child starts with its parent's peak memory on its record. So the judge starts a fresh copy of
//! itself, which is still small, and that one starts and watches the program. It also stops the
//! program when its own stdin closes, which happens when the judge dies, as by Ctrl-C.

use super::system::{self, ProcessTree};
use super::{tail::Tail, Limits};
use crate::workspace::{cannot, Scratch};
use crate::Result;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

/// The first argument of that copy.
pub const COMMAND: &str = "--supervise";
/// How much of the end of stderr is kept, in bytes. Java's deepest trace fits.
const TAIL: usize = 256 << 10;
/// How often the memory is looked at, to stop a runaway.
const MEMORY_CHECKS: Duration = Duration::from_millis(10);

pub enum Launch<'a> {
    Shell(&'a str),
    Words {
        words: Vec<OsString>,
        folder: &'a Path,
        environment: &'a [(&'a str, &'a str)],
    },
}

#[derive(PartialEq)]
pub enum End {
    Success,
    /// The exit status or the signal.
    Crash(String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    /// The peak in bytes, where the system tells it.
    pub memory: Option<u64>,
    /// Or what a function returned.
    pub stdout: String,
    /// The end of what a function printed.
    pub printed: String,
    pub stderr: String,
}

/// With no `output_limit`, only the end of stdout is kept.
pub fn run(
    launch: Launch,
    input: &Path,
    limits: Limits,
    output_limit: Option<usize>,
) -> Result<Run> {
    let judge = env::current_exe().map_err(|error| format!("cannot find the judge: {error}"))?;
    let mut command = Command::new(&judge);
    let time = u64::try_from(limits.time.as_micros()).unwrap_or(u64::MAX);
    let numbers = [time, limits.memory, output_limit.unwrap_or(0) as u64];
    command
        .arg(COMMAND)
        .args(numbers.map(|number| number.to_string()))
        .arg(input);
    match launch {
        Launch::Shell(line) => command.args(["shell", line]),
        Launch::Words {
            words,
            folder,
            environment,
        } => command
            .arg("words")
            .args(words)
            .current_dir(folder)
            .envs(environment.iter().copied()),
    };
    system::start_own_group(&mut command);
    let pipe = Stdio::piped;
    command.stdin(pipe()).stdout(pipe()).stderr(pipe());
    let mut copy = command.spawn().map_err(cannot("run", &judge))?;
    let _lifeline = copy.stdin.take();
    let output = copy.wait_with_output().map_err(cannot("run", &judge))?;

    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let Some((report, stdout)) = stdout.split_once('\n') else {
        return Err(format!(
            "cannot run the program: {}",
            stderr.trim().trim_start_matches("error: ")
        ));
    };
    let mut report = report.splitn(3, ' ');
    let mut number = || report.next().and_then(|word| word.parse().ok());
    let (time, memory) = (Duration::from_micros(number().unwrap_or(0)), number());
    let end = match report.next().unwrap_or_default() {
        "success" => End::Success,
        "time" => End::TimeLimit,
        "memory" => End::MemoryLimit,
        "output" => End::OutputLimit,
        status => End::Crash(status.to_string()),
    };
    let (stdout, printed) = (stdout.to_string(), String::new());
    Ok(Run {
        end,
        time,
        memory,
        stdout,
        printed,
        stderr,
    })
}

/// The copy. It prints a line of "time memory end", and then passes on the program's output.
pub fn main(arguments: &[OsString]) -> Result<bool> {
    let [time, memory, output, input, kind, program, words @ ..] = arguments else {
        return Err(format!("{COMMAND} is not for users"));
    };
    let [time, memory, output] =
        [time, memory, output].map(|word| word.to_string_lossy().parse().unwrap_or(0));
    let limits = Limits {
        time: Duration::from_micros(time),
        memory,
    };
    let mut command = if kind == "shell" {
        system::shell(program)
    } else {
        Command::new(program)
    };
    let path = Path::new(input);
    let input = File::open(path).map_err(cannot("read", path))?;
    command
        .args(words)
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let output_limit = Some(output as usize).filter(|&limit| limit > 0);
    let judge_is_gone = thread::spawn(|| io::stdin().read(&mut [0]));
    let watched = watch(command, limits, output_limit, || {
        judge_is_gone.is_finished()
    });
    if judge_is_gone.is_finished() {
        Scratch::remove_around(path);
    }
    watched
        .map(|()| true)
        .map_err(|error| format!("{}: {error}", program.to_string_lossy()))
}

fn watch(
    mut command: Command,
    limits: Limits,
    output_limit: Option<usize>,
    must_stop: impl Fn() -> bool,
) -> io::Result<()> {
    let start = Instant::now();
    let mut tree = ProcessTree::spawn(&mut command)?;
    let kept = output_limit.map_or(TAIL, |limit| limit + 1);
    let stdout = Tail::follow(tree.child.stdout.take().expect("piped"), kept);
    let stderr = Tail::follow(tree.child.stderr.take().expect("piped"), TAIL);
    let is_flood = |length: usize| output_limit.is_some_and(|limit| length > limit);

    let (mut peak, mut next_check) = (None, MEMORY_CHECKS);
    let (status, time) = loop {
        let (status, time) = (tree.try_wait()?, start.elapsed());
        if status.is_none() && time > next_check {
            (peak, next_check) = (peak.max(tree.memory_in_use()), time + MEMORY_CHECKS);
        }
        let is_over = time > limits.time || peak > Some(limits.memory) || is_flood(stdout.len());
        if status.is_some() || is_over || must_stop() {
            break (status, time);
        }
        thread::sleep((time / 50).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    };
    let memory = peak.max(tree.stop());
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let end = match status {
        _ if is_flood(stdout.len()) => "output".to_string(),
        _ if memory > Some(limits.memory) => "memory".to_string(),
        Some(status) if time <= limits.time && status.success() => "success".to_string(),
        Some(status) if time <= limits.time => status.to_string(),
        _ => "time".to_string(),
    };
    let memory = memory.map_or("unknown".to_string(), |bytes| bytes.to_string());
    writeln!(io::stdout(), "{} {memory} {end}", time.as_micros())?;
    io::stdout().write_all(&stdout)?;
    io::stderr().write_all(&stderr)
}
