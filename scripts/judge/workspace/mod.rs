//! Where the workspace is, and how its files are read.

pub mod cache;
pub mod scratch;

pub use scratch::Scratch;

use crate::Result;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

/// The folder that holds `problems/`: the one that the script or Cargo names as it starts this
/// program, or else the one that it was installed from.
pub fn root() -> Result<PathBuf> {
    let named = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let built_in = option_env!("CARGO_MANIFEST_DIR").map(PathBuf::from);
    (named.into_iter().chain(built_in))
        .find(|folder| folder.join("problems/common").is_dir())
        .ok_or_else(|| "this needs the nqueens repository: run it from a clone".to_string())
}

/// `path` as a user would type it in the current folder.
pub fn nearer(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here)
        .unwrap_or(path)
        .to_string_lossy()
        .into()
}

/// The judge again, for one of its inner commands. It has a process group of its own, so Ctrl-C
/// does not reach it: it learns of the judge's end when its stdin closes.
pub fn own_copy(inner_command: &str) -> Result<Command> {
    let judge = env::current_exe().map_err(|error| format!("cannot find the judge: {error}"))?;
    let mut command = Command::new(judge);
    command.arg(inner_command).stdin(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)] // CREATE_NEW_PROCESS_GROUP
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
    Ok(command)
}

/// The names in `folder`, sorted. Editors and archivers leave hidden twins beside real
/// files, so hidden names are left out.
pub fn entries(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let name = entry.map_err(cannot("read", folder))?.file_name();
        names.push(name.to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// The names, without the extension, of the files in `folder` that end in `.extension`.
pub fn names_in(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let stem = |name: String| Some(name.strip_suffix(extension)?.strip_suffix('.')?.to_string());
    let mut names: Vec<String> = entries(folder)?.into_iter().filter_map(stem).collect();
    names.sort();
    Ok(names)
}

/// A file's bytes, without a byte-order mark.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if !path.is_file() {
        return Err(format!("expected a file at {}", path.display()));
    }
    without_mark(fs::read(path).map_err(cannot("read", path))?, path)
}

/// A file's text, without a byte-order mark, and with LF for CRLF.
pub fn read_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read_bytes(path)?).map_err(|_| not_utf8(path))?;
    Ok(with_lf(text))
}

/// The same for a program. A comment in another encoding does no harm, as it does none when it is
/// pasted. UTF-16 has zeros.
pub fn read_source(path: &Path) -> Result<String> {
    match lossy_text(read_bytes(path)?) {
        text if text.contains('\0') => Err(not_utf8(path)),
        text => Ok(with_lf(text)),
    }
}

/// A case may be large, so it is copied only if it has to change.
fn with_lf(text: String) -> String {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n"),
        false => text,
    }
}

/// `String::from_utf8_lossy`, without a copy of what may be a large output.
pub fn lossy_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

pub fn not_utf8(path: &Path) -> String {
    format!(
        "expected UTF-8 text in {}: save it as UTF-8",
        path.display()
    )
}

/// `bytes` without a byte-order mark, unless that shows them to be UTF-16, which no program reads.
pub fn without_mark(mut bytes: Vec<u8>, path: &Path) -> Result<Vec<u8>> {
    match bytes[..] {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            return Err(format!(
                "{}. It is UTF-16, which is what PowerShell's > writes",
                not_utf8(path)
            ))
        }
        [0xef, 0xbb, 0xbf, ..] => drop(bytes.drain(..3)),
        _ => {}
    }
    Ok(bytes)
}

/// Writes a file of the user's, unless something of that name is there.
pub fn write_new(path: &Path, content: &[u8]) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(format!(
            "{} already exists, and was not changed: choose another name",
            path.display()
        ));
    }
    let file = fs::File::options().write(true).create_new(true).open(path);
    let written = file.map_err(cannot("write", path))?.write_all(content);
    if written.is_err() {
        let _ = fs::remove_file(path); // as on a full disk: only this call has made it
    }
    written.map_err(cannot("write", path))
}

/// Words an I/O error, for `map_err`.
pub fn cannot(action: &str, path: &Path) -> impl FnOnce(io::Error) -> String {
    let attempt = format!("cannot {action} {}", path.display());
    move |error| format!("{attempt}: {error}")
}
