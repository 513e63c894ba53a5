//! The compilers and interpreters of this machine, and what they cannot do.

use super::languages::Language;
use crate::workspace::cannot;
use crate::Result;
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// A tool gets only the variables whose `NAME=` starts with one of these. They say where tools are, and
/// not how a program is built or behaves.
#[rustfmt::skip]
const KEPT_VARIABLES: [&str; 27] = [
    "PATH", "HOME", "TMP", "TEMP", "USER", "XDG_", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
    "SYSTEMROOT", "COMSPEC", "APPDATA", "LOCALAPPDATA", "SDKROOT", "DEVELOPER_DIR", "NIX_",
    "RUSTUP_", "CARGO_HOME", "JAVA_HOME", "JENV_", "PYENV_", "NODENV_", "VOLTA_", "ASDF_", "MISE_",
    "PROGRAMDATA", "PROGRAMFILES", "LIB=",
];

/// A site's flag that not every machine has.
pub struct Feature {
    /// The flag, or its end.
    pub mark: &'static str,
    /// It succeeds where the flag is known. `{dir}/probe.c` is an empty program.
    pub probe: &'static str,
    pub instead: &'static str,
    /// What goes unchecked without it. An older standard only takes less, so a pass holds there.
    pub skipped_check: Option<&'static str>,
}

/// The program has to run, too.
const SANITIZES: &str = "{tool} {flag} {dir}/probe.c -o {dir}/probe.exe";
const COMPILES: &str = "{tool} {flag} -fsyntax-only {dir}/probe.c";

const fn flag(mark: &'static str, instead: &'static str) -> Feature {
    Feature {
        mark,
        probe: COMPILES,
        instead,
        skipped_check: None,
    }
}

#[rustfmt::skip]
pub const FEATURES: &[Feature] = &[
    // Each falls back on the next, down to the newest standard that the compiler knows.
    flag("++2b", "++2a"), flag("++2a", "++17"), flag("++17", "++14"),
    flag("gnu17", "gnu11"),
    flag("-march=native", ""),
    flag("-ftrivial-auto-var-init=zero", ""),
    flag("-fconstexpr-loop-limit=2147483647", ""),
    // clang has another name for it.
    flag("-fconstexpr-ops-limit=2147483647", "-fconstexpr-steps=2147483647"), flag("-fconstexpr-steps=2147483647", ""),
    // With this, GCC checks a class's last array too, as clang always does.
    flag("-fsanitize=bounds-strict", ""),
    Feature {
        mark: "-fsanitize=address", probe: SANITIZES, instead: "",
        skipped_check: Some("AddressSanitizer does not work here, and the site uses it to find a bad index: install libasan, or on Windows use WSL"),
    },
    Feature {
        mark: "-fsanitize=undefined", probe: SANITIZES, instead: "",
        skipped_check: Some("UndefinedBehaviorSanitizer does not work here, and the site uses it to find an overflow: install libubsan"),
    },
];

#[derive(Clone, Hash)]
pub struct Tool {
    pub path: PathBuf,
    /// As the tool prints it.
    pub version: String,
}

/// Keeps the shell's variables from `command`.
pub fn isolate(command: &mut Command) -> &mut Command {
    let is_kept = |name: String| KEPT_VARIABLES.iter().any(|kept| name.starts_with(kept));
    let kept =
        env::vars_os().filter(|(name, _)| is_kept(name.to_string_lossy().to_uppercase() + "="));
    command.env_clear().envs(kept).env("LC_ALL", "C.UTF-8")
}

impl Tool {
    /// The language's tool, if it is installed. One with a builder tells that only as it builds.
    pub fn of(language: &Language) -> Option<Self> {
        match language.builder {
            Some(_) => Some(Self {
                path: language.tools[0].into(),
                version: String::new(),
            }),
            None => Self::probed(language),
        }
    }

    pub fn probed(language: &Language) -> Option<Self> {
        static KNOWN: Mutex<BTreeMap<&str, Option<Tool>>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().expect("no holder panics");
        let ask = |name: &&str| Self::ask(name.as_ref(), language).ok()?;
        let find = || language.tools.iter().find_map(ask);
        known.entry(language.tools[0]).or_insert_with(find).clone()
    }

    /// The compiler that `--rustc` names, which has to work.
    pub fn rustc_at(named: &str) -> Result<Self> {
        let here = env::current_dir().unwrap_or_default().join(named);
        let path = if here.is_file() { here } else { named.into() };
        let tool = Self::ask(&path, Language::rust())?;
        tool.filter(|tool| tool.version.starts_with("rustc "))
            .ok_or(format!("expected a Rust compiler at {named}"))
    }

    fn ask(path: &Path, language: &Language) -> Result<Option<Self>> {
        let answer = isolate(&mut Command::new(path))
            .args(language.probe)
            .output();
        let answer = answer.map_err(cannot("run", path))?;
        let printed = String::from_utf8_lossy(&answer.stdout);
        let (path, version) = match printed.split_once('\n') {
            Some((real, rest)) if Path::new(real).is_absolute() => (Path::new(real.trim()), rest),
            _ => (path, &*printed),
        };
        let (path, version) = (path.into(), version.trim().to_string());
        Ok(answer.status.success().then_some(Self { path, version }))
    }

    /// `flags`, with edition 2021 in place of 2024 for a compiler from before Rust 1.85.
    pub fn with_known_edition(&self, flags: &str) -> String {
        match self.number() < Some((1, 85)) {
            true => flags.replace("--edition=2024", "--edition=2021"),
            false => flags.to_string(),
        }
    }

    /// Its major and minor version. clang counts as the GCC of its year: it has two versions
    /// in a year, and GCC one.
    pub fn number(&self) -> Option<(u32, u32)> {
        let (major, minor) = version_number(&self.version)?;
        Some((
            if self.is_clang() {
                5 + major / 2
            } else {
                major
            },
            minor,
        ))
    }

    pub fn is_clang(&self) -> bool {
        self.version.contains("clang version")
    }
}

/// The first two numbers of the first word that starts with a digit.
pub fn version_number(text: &str) -> Option<(u32, u32)> {
    let mut words = text
        .split_whitespace()
        .map(|word| word.trim_start_matches('v'));
    let word = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()))?;
    let mut numbers = word
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse);
    Some((numbers.next()?, numbers.next().unwrap_or(0)))
}
