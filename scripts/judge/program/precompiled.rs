//! Keeps `bits/stdc++.h` precompiled, which makes a build with GCC about five times as fast.
//!
//! Only a file's own `#include` finds it. GCC then checks it, and reads the real header if a macro or
//! a flag differs. One takes seconds to make and over 100 MB, so it is made only when the same
//! flags are used a second time. Whatever goes wrong here only makes a build slower.

use crate::terminal;
use crate::workspace::cache;
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const HEADER: &str = "bits/stdc++.h";
/// Only this many are kept: those that were used last.
const MOST_KEPT: usize = 4;
/// After one could not be made or used, there is no new try for this long.
const PAUSE: Duration = Duration::from_secs(24 * 60 * 60);

/// The folder for one compiler with one set of flags.
pub struct Precompiled(PathBuf);

/// Whether GCC could use it for this `text`. It must be the first header, and before any pragma.
pub fn is_included_first(text: &str) -> bool {
    let mut directives = text
        .lines()
        .filter(|line| line.trim_start().starts_with('#'));
    directives
        .find(|line| !line.contains("define"))
        .is_some_and(|line| line.contains(HEADER))
}

/// Whether a compiler's `messages` may be about a damaged precompiled header, and not about the source.
pub fn may_be_to_blame(messages: &str) -> bool {
    let signs = ["precompiled header", "PCH", "internal compiler error"];
    !messages.contains("error") || signs.iter().any(|sign| messages.contains(sign))
}

impl Precompiled {
    /// The one for this `key`, if it is there. On the second use, `make` is asked for a file to keep.
    pub fn find(key: impl Hash, make: Option<&dyn Fn() -> Option<PathBuf>>) -> Option<Self> {
        let kept = Self(cache::folder("headers", key)?);
        let was_used = kept.changed("used").is_some();
        let can_write = fs::create_dir_all(&kept.0)
            .and_then(|()| fs::write(kept.0.join("used"), "."))
            .is_ok();
        let is_paused = kept
            .changed("broken")
            .is_some_and(|time| time.elapsed().unwrap_or_default() < PAUSE);
        if let Some(make) = make.filter(|_| was_used && can_write && !is_paused && !kept.is_whole())
        {
            terminal::note(&format!("Precompiling <{HEADER}>. This takes a few seconds once, and makes later builds faster."));
            if make().and_then(|file| kept.keep(&file)).is_none() {
                kept.pause();
            }
        }
        kept.is_whole().then_some(kept)
    }

    /// What the compiler gets after `-I`.
    pub fn include_folder(&self) -> PathBuf {
        self.0.join("include")
    }

    pub fn give_up(&self) {
        let _ = fs::remove_dir_all(self.include_folder());
        self.pause();
    }

    fn pause(&self) {
        let _ = fs::write(self.0.join("broken"), ".");
    }

    fn file(&self) -> PathBuf {
        self.include_folder().join(format!("{HEADER}.gch"))
    }

    fn is_whole(&self) -> bool {
        let size = fs::read_to_string(self.0.join("size")).unwrap_or_default();
        self.file()
            .metadata()
            .is_ok_and(|file| file.len().to_string() == size)
    }

    fn changed(&self, mark: &str) -> Option<SystemTime> {
        self.0.join(mark).metadata().ok()?.modified().ok()
    }

    fn keep(&self, file: &Path) -> Option<()> {
        let folders = fs::read_dir(self.0.parent()?).ok()?.flatten();
        let mut others = Vec::from_iter(folders.map(|folder| Self(folder.path())));
        others.retain(|other| other.0 != self.0 && other.include_folder().exists());
        others.sort_by_cached_key(|other| other.changed("used"));
        for old in others.iter().rev().skip(MOST_KEPT - 1) {
            let _ = fs::remove_dir_all(&old.0);
        }
        cache::replace(&self.file(), file)?;
        fs::write(self.0.join("size"), file.metadata().ok()?.len().to_string()).ok()
    }
}
