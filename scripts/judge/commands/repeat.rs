//! The command lines that a report offers to paste.

use super::options::Options;
use crate::{terminal::quoted, workspace};
use std::env;
use std::path::Path;

/// A repeated run neither saves again nor stops early.
const NOT_REPEATED: [&str; 2] = ["--save", "--fail-fast"];

/// The line that runs the script for `command` on `names`, from the same folder and with the same
/// options. The flag of `change` takes the place of any that was typed.
pub fn line(
    command: &str,
    names: &[String],
    options: &Options,
    change: Option<(&str, &str)>,
) -> String {
    let mut flags: Vec<(&str, &str)> = Vec::from_iter(change);
    for (flag, value) in &options.typed {
        if !NOT_REPEATED.contains(flag) && change.map(|change| change.0) != Some(flag) {
            flags.push((flag, value));
        }
    }
    flags.sort_by_key(|&(flag, _)| flag);

    let mut words = vec![script(command)];
    for name in names {
        let here = if name.starts_with('-') { "./" } else { "" };
        words.push(quoted(&format!("{here}{name}")));
    }
    for (flag, value) in flags {
        words.push(flag.to_string());
        words.extend((!value.is_empty()).then(|| quoted(value)));
    }
    words.join(" ")
}

/// How to start `command`, in the way that this run was started.
fn script(command: &str) -> String {
    let Ok(started) = env::var("JUDGE_SCRIPT") else {
        return format!(
            "{} {command}",
            quoted(&env::args().next().unwrap_or_default())
        );
    };
    let file = format!("{command}.sh");
    let real = workspace::root()
        .unwrap_or_default()
        .join("scripts")
        .join(&file);
    let is_real = |path: &&Path| path.canonicalize().ok() == real.canonicalize().ok();
    // A link to one script need not have the other beside it.
    let (started, sibling) = (
        Path::new(&started),
        Path::new(&started).with_file_name(file),
    );
    let path = [started, &sibling]
        .into_iter()
        .find(is_real)
        .unwrap_or(&real)
        .to_string_lossy();
    match path.contains('/') {
        true => quoted(&path),
        false => format!("sh {}", quoted(&path)),
    }
}
