//! The command lines that a report offers to paste.

use super::options::Options;
use crate::program::shell::{quoted, script};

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
