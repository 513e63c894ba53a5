//! What `cargo judge` runs. It builds the judge, says so while that takes time, and then runs it.
//! Cargo alone would either build in silence, or print its own lines before every run.

use std::io::{self, BufRead, BufReader};
use std::process::{exit, Command, Stdio};
use std::{env, path::PathBuf};

fn main() {
    let status =
        build().and_then(|judge| Command::new(judge).args(env::args_os().skip(1)).status());
    exit(match status {
        Ok(status) => status.code().unwrap_or(2),
        Err(error) => {
            eprintln!("error: cannot build or start the judge: {error}");
            2
        }
    })
}

/// Returns the path of the judge.
fn build() -> io::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--profile", "launcher", "--bin", "judge"]);
    let mut cargo = cargo.stdin(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let mut messages = String::new();
    for line in BufReader::new(cargo.stderr.take().expect("piped")).lines() {
        let line = line?;
        if line.contains("Compiling") {
            eprintln!("Building the judge. This takes a few seconds, and is done only once.");
        }
        messages += &format!("\n{line}");
    }
    match cargo.wait()?.success() {
        // This program is in the folder `examples`, beside the judge.
        true => Ok(env::current_exe()?.with_file_name("..").join("judge")),
        false => Err(io::Error::other(messages)),
    }
}
