//! A temporary folder that goes with its owner, also when Ctrl-C ends the judge.

use super::cannot;
use crate::Result;
use std::collections::hash_map::RandomState;
use std::ffi::OsString;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs, thread};

/// The name of such a folder is this and 16 hexadecimal digits.
pub const PREFIX: &str = "nqueens-";
/// The first argument of the copy of the judge that removes one.
pub const COMMAND: &str = "--sweep";

/// In bytes. A Rust program takes about a quarter of this.
const ROOM: usize = 16 << 20;

pub struct Scratch {
    path: PathBuf,
    /// It removes the folder once its stdin closes, however that comes about.
    sweeper: Child,
}

pub fn parent() -> PathBuf {
    env::current_dir().unwrap_or_default().join(env::temp_dir())
}

/// Whether the temporary folder has no room for what a build or a run may write. It is tried once.
pub fn is_full() -> bool {
    static IS_FULL: OnceLock<bool> = OnceLock::new();
    let fill = |scratch: Scratch| scratch.write("room", vec![0; ROOM]);
    *IS_FULL.get_or_init(|| Scratch::new().and_then(fill).is_err())
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let random = RandomState::new().build_hasher().finish();
        let path = parent().join(format!("{PREFIX}{random:016x}"));
        let mut sweeper = super::own_copy(COMMAND)?;
        sweeper.arg(format!("{random:016x}"));
        sweeper.stdout(Stdio::null()).stderr(Stdio::null());
        let sweeper = sweeper.spawn().map_err(cannot("clean up in", &parent()))?;
        let scratch = Self { path, sweeper };
        fs::create_dir_all(&scratch.path).map_err(cannot("write in", &parent()))?;
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `file` may lie in a folder that is not there yet.
    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(&path, content))
            .map_err(cannot("write", &path))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = self.sweeper.wait(); // this closes its stdin first
    }
}

/// The sweeper. Its argument is the digits of the folder's name.
pub fn sweep(arguments: &[OsString]) -> Result<()> {
    let digits = arguments.first().and_then(|word| word.to_str());
    let random = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
    let random = random.ok_or(format!("{COMMAND} is not for users"))?;
    let path = parent().join(format!("{PREFIX}{random:016x}"));
    let _ = io::stdin().read(&mut [0]);
    // A compiler or a program may go on writing there for a moment.
    for _ in 0..20 {
        let _ = fs::remove_dir_all(&path);
        if !path.exists() {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
