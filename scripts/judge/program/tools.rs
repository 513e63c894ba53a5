//! The compilers and interpreters of this machine, and what they cannot do.

use super::languages::Language;
use crate::workspace::cannot;
use crate::Result;
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// A tool gets only the variables that start with one of these. They say where tools are, and
/// not how a program is built or behaves.
#[rustfmt::skip]
const KEPT_VARIABLES: [&str; 24] = [
    "PATH", "HOME", "TMP", "TEMP", "USER", "XDG_", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH",
    "SYSTEMROOT", "COMSPEC", "APPDATA", "LOCALAPPDATA", "SDKROOT", "DEVELOPER_DIR", "NIX_",
    "RUSTUP_", "CARGO_HOME", "JAVA_HOME", "JENV_", "PYENV_", "NODENV_", "VOLTA_", "ASDF_", "MISE_",
];

/// A site's flag that not every machine has.
pub struct Feature {
    pub flag: &'static str,
    /// Commands that all succeed where it is there. `{dir}/probe.c` is an empty program.
    pub probes: &'static [&'static str],
    pub instead: &'static str,
    pub note: &'static str,
}

pub const FEATURES: [Feature; 4] = [
    Feature {
        flag: "--edition=2024",
        probes: &["{tool} --edition=2024 --print=sysroot"],
        instead: "--edition=2021",
        note: "this rustc is too old for the site's edition 2024, so it is built as 2021",
    },
    Feature {
        flag: "-std=gnu++2b",
        probes: &["{tool} -std=gnu++2b -fsyntax-only -x c++ {dir}/probe.c"],
        instead: "-std=gnu++2a",
        note: "this compiler is too old for the site's C++23, so it is built as C++20",
    },
    Feature {
        flag: "-fsanitize=address",
        probes: &[
            "{tool} -fsanitize=address {dir}/probe.c -o {dir}/probe.exe",
            "{dir}/probe.exe",
        ],
        instead: "",
        note: "this compiler has no AddressSanitizer, with which the site finds a bad index",
    },
    Feature {
        flag: "--release=21",
        probes: &["{tool} --release=21 -version"],
        instead: "",
        note: "this Java is older than the site's Java 21, so newer code does not build here",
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
    let is_kept = |name: &str| KEPT_VARIABLES.iter().any(|kept| name.starts_with(kept));
    let kept = env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy().to_uppercase()));
    command.env_clear().envs(kept).env("LC_ALL", "C.UTF-8")
}

impl Tool {
    /// The language's tool, if it is installed.
    pub fn of(language: &Language) -> Option<Self> {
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

    /// Its own major and minor version, if that comes before `other`.
    pub fn older_than(&self, other: &str) -> Option<String> {
        let numbers = |text: &str| -> Option<(u32, u32)> {
            let mut numbers = text
                .split(|c: char| !c.is_ascii_digit())
                .flat_map(str::parse);
            numbers.next().zip(numbers.next())
        };
        let (own, other) = (numbers(&self.version)?, numbers(other)?);
        (own < other).then(|| format!("{}.{}", own.0, own.1))
    }
}
