//! Where the workspace is, and how its files are read.

use crate::Result;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The folder that holds `problems/`: the one that the script or Cargo names, else the one around
/// the current folder, else the one that this program was built in.
pub fn root() -> Result<PathBuf> {
    let current = env::current_dir().unwrap_or_default();
    (env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from))
        .into_iter()
        .chain(current.ancestors().map(PathBuf::from))
        .chain(option_env!("CARGO_MANIFEST_DIR").map(PathBuf::from))
        .find(|folder| folder.join("problems/common").is_dir())
        .ok_or_else(|| "cannot find problems/common: run this inside the workspace".to_string())
}

/// The folder for compiled programs. `cargo clean` empties it.
pub fn cache() -> Result<PathBuf> {
    let target = match env::var_os("CARGO_TARGET_DIR") {
        Some(target) if !target.is_empty() => PathBuf::from(target),
        _ => root()?.join("target"),
    };
    Ok(target.join("judge"))
}

/// The sorted names, without the extension, of the files in `folder` that end in `.extension`.
pub fn names_in(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let file = entry.map_err(cannot("read", folder))?.file_name();
        match file.to_string_lossy().rsplit_once('.') {
            // Editors and archivers leave hidden twins beside real files.
            Some((name, end)) if end == extension && !name.starts_with('.') => {
                names.push(name.to_string());
            }
            _ => {}
        }
    }
    names.sort();
    Ok(names)
}

/// A file's bytes, without a byte-order mark.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if !path.is_file() {
        return Err(format!("expected a file at {}", path.display()));
    }
    let bytes = fs::read(path).map_err(cannot("read", path))?;
    let mark = "\u{feff}".as_bytes();
    Ok(bytes.strip_prefix(mark).unwrap_or(&bytes).to_vec())
}

/// A file's text, without a byte-order mark, and with LF for CRLF.
pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read_bytes(path)?)
        .map(|text| text.replace("\r\n", "\n"))
        .map_err(|_| format!("expected UTF-8 text in {}", path.display()))
}

/// Words an I/O error, for `map_err`.
pub fn cannot(action: &str, path: &Path) -> impl FnOnce(io::Error) -> String {
    let attempt = format!("cannot {action} {}", path.display());
    move |error| format!("{attempt}: {error}")
}
