//! Compiles a text as a judge would, once.

use crate::workspace::{self, cannot};
use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const FLAGS: [&str; 3] = ["-O", "--edition", "2021"];

pub struct Compiler {
    path: PathBuf,
    /// What `rustc -V` prints.
    pub version: String,
}

pub enum Build {
    Program(PathBuf),
    /// The compiler's messages.
    Failed(String),
}

impl Compiler {
    /// The compiler at `path`, or the `rustc` of the PATH.
    pub fn find(path: Option<&str>) -> Result<Self> {
        let mut path = PathBuf::from(path.unwrap_or("rustc"));
        if path != Path::new("rustc") && path.is_file() {
            path = Path::new(".").join(path); // or a bare name would be sought on the PATH
        }
        let answer = Command::new(&path).arg("-V").output();
        let answer = answer.map_err(cannot("run", &path))?.stdout;
        let version = String::from_utf8_lossy(&answer).trim().to_string();
        if !version.starts_with("rustc ") {
            return Err(format!("expected a Rust compiler at {}", path.display()));
        }
        Ok(Self { path, version })
    }

    /// Builds `source`, unless this compiler has built the same text before.
    pub fn build(&self, source: &str) -> Result<Build> {
        let mut messages = None;
        let folder = workspace::cached((source, FLAGS, &self.path, &self.version), |folder| {
            let file = folder.join("main.rs");
            fs::write(&file, source).map_err(cannot("write", &file))?;
            let mut rustc = Command::new(&self.path);
            rustc.args(FLAGS).arg(&file).arg("-o");
            let outcome = rustc.arg(folder.join("main.exe")).output();
            let outcome = outcome.map_err(cannot("run", &self.path))?;
            if outcome.status.success() {
                return Ok(());
            }
            let stderr = String::from_utf8_lossy(&outcome.stderr);
            messages = Some(stderr.replace(&*file.to_string_lossy(), "submission"));
            Err(String::new())
        });
        match messages {
            Some(messages) => Ok(Build::Failed(messages)),
            None => Ok(Build::Program(folder?.join("main.exe"))),
        }
    }
}
