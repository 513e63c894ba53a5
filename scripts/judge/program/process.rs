//! Runs a program under a time limit and an output limit.

use super::system::ProcessTree;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// How much of the end of stderr is kept, in bytes.
const STDERR_TAIL: usize = 4096;

pub enum End {
    Exited(ExitStatus),
    TimeLimit,
    OutputLimit,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(
    mut command: Command,
    input: &[u8],
    time_limit: Duration,
    output_limit: usize,
) -> io::Result<Run> {
    let pipe = Stdio::piped;
    command.stdin(pipe()).stdout(pipe()).stderr(pipe());
    let mut tree = ProcessTree::spawn(&mut command)?;
    let start = Instant::now();

    // Each pipe has a thread, so a program that ignores one of them blocks nothing here.
    let child = &mut tree.child;
    let (mut stdin, input) = (child.stdin.take().expect("piped"), input.to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let stdout = Tail::follow(child.stdout.take().expect("piped"), output_limit + 1);
    let stderr = Tail::follow(child.stderr.take().expect("piped"), STDERR_TAIL);

    let (status, time) = loop {
        let (status, time) = (child.try_wait()?, start.elapsed());
        if status.is_some() || time > time_limit || stdout.len() > output_limit {
            break (status, time);
        }
        thread::sleep((time / 50).clamp(Duration::from_micros(100), Duration::from_millis(5)));
    };
    drop(tree);
    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let end = match status {
        _ if stdout.len() > output_limit => End::OutputLimit,
        Some(status) if time <= time_limit => End::Exited(status),
        _ => End::TimeLimit,
    };
    Ok(Run {
        end,
        time,
        stdout: String::from_utf8_lossy(&stdout).into_owned(),
        stderr: String::from_utf8_lossy(&stderr).into_owned(),
    })
}

/// The last bytes that came through a pipe.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    /// Reads `pipe` to its end, keeping at least its last `keep` bytes and at most twice that.
    fn follow(mut pipe: impl Read + Send + 'static, keep: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let (shared, (close, closed)) = (Arc::clone(&bytes), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("no holder panics");
                bytes.extend_from_slice(&chunk[..length]);
                if bytes.len() > 2 * keep {
                    *bytes = bytes[bytes.len() - keep..].to_vec();
                }
            }
            close.send(())
        });
        Self { bytes, closed }
    }

    fn len(&self) -> usize {
        self.bytes.lock().expect("no holder panics").len()
    }

    /// Waits for the pipe to close, but not for ever: a daemon may have taken it along.
    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(Duration::from_secs(1));
        std::mem::take(&mut self.bytes.lock().expect("no holder panics"))
    }
}
