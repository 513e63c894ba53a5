//! Compiles a text as a judge would, once.

use crate::workspace::{self, cannot};
use crate::Result;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs};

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
        let mut hasher = DefaultHasher::new();
        (source, FLAGS, &self.path, &self.version).hash(&mut hasher);
        let key = format!("{:016x}", hasher.finish());
        let cache = workspace::cache()?;
        let program = cache.join(&key).with_extension(env::consts::EXE_EXTENSION);
        if program.is_file() {
            return Ok(Build::Program(program));
        }

        // Built aside and then moved, so another run never finds half a program.
        let scratch = cache.join(format!("{key}.{}", process::id()));
        let (file, built) = (scratch.join("main.rs"), scratch.join("main.exe"));
        fs::create_dir_all(&scratch).map_err(cannot("create", &scratch))?;
        fs::write(&file, source).map_err(cannot("write", &file))?;
        let mut rustc = Command::new(&self.path);
        let outcome = rustc.args(FLAGS).arg(&file).arg("-o").arg(&built).output();
        let outcome = outcome.map_err(cannot("run", &self.path))?;
        let build = if outcome.status.success() {
            fs::rename(&built, &program).map_err(cannot("write", &program))?;
            Build::Program(program)
        } else {
            let messages = String::from_utf8_lossy(&outcome.stderr);
            Build::Failed(messages.replace(&*file.to_string_lossy(), "submission"))
        };
        let _ = fs::remove_dir_all(&scratch);
        Ok(build)
    }
}
