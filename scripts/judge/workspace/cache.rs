//! Keeps one file for each slot in `target/judge/`, so the cache does not grow with edits.
//! A key holds all that went into its file, so nothing stale is found.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, process};

pub fn get(slot: impl Hash, key: impl Hash) -> Option<PathBuf> {
    place(slot, key).filter(|kept| kept.is_file())
}

/// Copies `file` into the slot. A cache that cannot be written only makes the next run slower.
pub fn put(slot: impl Hash, key: impl Hash, file: &Path) -> Option<()> {
    replace(&place(slot, key)?, file)
}

/// Makes a copy of `file` at `kept`, as the only file in its folder.
pub fn replace(kept: &Path, file: &Path) -> Option<()> {
    let folder = kept.parent()?;
    fs::create_dir_all(folder).ok()?;
    for entry in fs::read_dir(folder).ok()?.flatten() {
        if entry.path() != kept {
            let _ = fs::remove_file(entry.path());
        }
    }
    // Copied aside and then moved, so another run never finds half of it.
    let aside = kept.with_extension(process::id().to_string());
    fs::copy(file, &aside).ok()?;
    fs::rename(aside, kept).ok()
}

/// The folder for one `key` of a `kind`. It may not be there yet.
pub fn folder(kind: &str, key: impl Hash) -> Option<PathBuf> {
    let target = match env::var_os("CARGO_TARGET_DIR") {
        Some(target) if !target.is_empty() => env::current_dir().ok()?.join(target),
        _ => super::root().ok()?.join("target"),
    };
    Some(target.join("judge").join(kind).join(digest(key)))
}

/// Windows runs only a file that ends in `.exe`.
fn place(slot: impl Hash, key: impl Hash) -> Option<PathBuf> {
    Some(folder("kept", slot)?.join(format!("{}.exe", digest(key))))
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
