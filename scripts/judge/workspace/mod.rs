//! Where the workspace is, and how its files are read.

use crate::Result;
use std::collections::hash_map::{DefaultHasher, RandomState};
use std::hash::{BuildHasher, Hash, Hasher};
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

/// A folder that `fill` has filled, now or in an earlier run with the same `key`.
/// `cargo clean` removes it.
pub fn cached(key: impl Hash, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let target = match env::var_os("CARGO_TARGET_DIR") {
        Some(target) if !target.is_empty() => env::current_dir().unwrap_or_default().join(target),
        _ => root()?.join("target"),
    };
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let folder = target.join(format!("judge/{:016x}.d", hasher.finish()));
    if !folder.is_dir() {
        // Filled aside and then moved, so another run never finds half of it.
        let aside = Scratch::inside(&target.join("judge"))
            .map_err(|why| format!("{why}; set CARGO_TARGET_DIR to a folder that you can write"))?;
        fill(aside.path())?;
        match fs::rename(aside.path(), &folder) {
            Err(error) if !folder.is_dir() => return Err(cannot("write", &folder)(error)),
            _ => {}
        }
    }
    Ok(folder)
}

const SCRATCH: &str = "nqueens-";

/// A new folder, which goes when this value does.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        Self::inside(&env::current_dir().unwrap_or_default().join(env::temp_dir()))
    }

    fn inside(parent: &Path) -> Result<Self> {
        let random = RandomState::new().build_hasher().finish();
        let path = parent.join(format!("{SCRATCH}{random:016x}"));
        let created = fs::create_dir_all(parent).and_then(|()| fs::create_dir(&path));
        created.map_err(cannot("write in", parent))?;
        Ok(Self(path))
    }

    /// Removes the scratch folder that holds `file`, for an owner that has died.
    pub fn remove_around(file: &Path) {
        let is_scratch = |folder: &&Path| {
            folder
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(SCRATCH))
        };
        drop(
            file.parent()
                .filter(is_scratch)
                .map(|folder| Self(folder.into())),
        );
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(file);
        fs::write(&path, content).map_err(cannot("write", &path))?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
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
    let bytes = fs::read(path).map_err(cannot("read", path))?;
    let mark = "\u{feff}".as_bytes();
    Ok(bytes.strip_prefix(mark).unwrap_or(&bytes).to_vec())
}

/// A file's text, without a byte-order mark, and with LF for CRLF.
pub fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read_bytes(path)?)
        .map(|text| text.replace("\r\n", "\n"))
        .map_err(|_| not_utf8(path))
}

pub fn not_utf8(path: &Path) -> String {
    format!(
        "expected UTF-8 text in {}: save it as UTF-8",
        path.display()
    )
}

/// Words an I/O error, for `map_err`.
pub fn cannot(action: &str, path: &Path) -> impl FnOnce(io::Error) -> String {
    let attempt = format!("cannot {action} {}", path.display());
    move |error| format!("{attempt}: {error}")
}
