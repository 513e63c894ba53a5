//! Words and commands, written for a shell to read back.

use crate::{terminal::is_visible, workspace};
use std::env;
use std::path::Path;

/// `word`, written so that the shell reads it back as one word of plain text.
pub fn quoted(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-./:".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(plain) && !word.is_empty() {
        word.to_string()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else if !word.chars().all(is_visible) {
        // What cannot be shown cannot be pasted, so the shell makes it from its bytes.
        let byte = |byte: u8| match byte.is_ascii_alphanumeric() || b" ./_".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("\\{byte:03o}"),
        };
        format!(
            "\"$(printf '{}')\"",
            word.bytes().map(byte).collect::<String>()
        )
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// `help`, with the judge's own commands in place of the scripts, unless one of those has started it.
pub fn in_users_words(help: &str, commands: &[&str]) -> String {
    let mut help = help.to_string();
    for command in commands
        .iter()
        .filter(|_| env::var_os("JUDGE_SCRIPT").is_none())
    {
        let (script, own) = (format!("{command}.sh"), format!("judge {command}"));
        help = help
            .replace(&format!("scripts/{script}"), &own)
            .replace(&script, &own);
    }
    help
}

/// How to start `command`, in the way that this run was started.
pub fn script(command: &str) -> String {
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
