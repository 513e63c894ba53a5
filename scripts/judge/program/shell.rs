//! Words and commands, written for a shell to read back.

use crate::terminal::is_visible;
use std::env;
use std::path::PathBuf;

/// The first argument that the alias `cargo judge` gives.
pub const BY_CARGO: &str = "--by-cargo";

#[derive(Clone, Copy, PartialEq)]
pub enum Shell {
    Sh,
    Cmd,
    Pwsh,
}

impl Shell {
    /// The one that runs a user's command.
    pub const OF_COMMANDS: Self = if cfg!(windows) { Self::Cmd } else { Self::Sh };

    /// The one that has started the judge. Git Bash sets `MSYSTEM`, and only `cmd` sets `PROMPT`.
    pub fn users() -> Self {
        let is_set = |name: &str| env::var_os(name).is_some();
        match Self::OF_COMMANDS {
            _ if is_set("JUDGE_SCRIPT") || is_set("MSYSTEM") => Self::Sh,
            Self::Cmd if !is_set("PROMPT") => Self::Pwsh,
            shell => shell,
        }
    }

    /// `word`, written so that this shell reads it back as one word of plain text.
    pub fn quote(self, word: &str) -> String {
        let plain =
            |c: char| c.is_alphanumeric() || "_-./:".contains(c) || c == '\\' && self != Self::Sh;
        // On Windows, a backslash is special only before a double quote.
        let in_double_quotes = |piece: &str| {
            let pieces = piece
                .split('"')
                .map(|part| part.to_string() + &part[part.trim_end_matches('\\').len()..]);
            format!("\"{}\"", Vec::from_iter(pieces).join("\"\""))
        };
        // What cannot be shown cannot be pasted, so sh makes it from its bytes.
        let byte = |byte: u8| match byte.is_ascii_alphanumeric() || b" ./_".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("\\{byte:03o}"),
        };
        match self {
            _ if word.chars().all(plain) && !word.is_empty() => word.to_string(),
            Self::Sh if word.chars().all(is_visible) => {
                format!("'{}'", word.replace('\'', r"'\''"))
            }
            Self::Sh => format!(
                "\"$(printf '{}')\"",
                String::from_iter(word.bytes().map(byte))
            ),
            Self::Pwsh if word.contains(['$', '`', '%', '"', '“', '”']) => {
                format!(
                    "'{}'",
                    word.replace('\'', "''")
                        .replace('‘', "‘‘")
                        .replace('’', "’’")
                )
            }
            // Even in quotes, cmd reads a variable between two `%`, so all but the last stand outside.
            Self::Cmd | Self::Pwsh => {
                let pieces = word.splitn(word.matches('%').count().max(1), '%');
                Vec::from_iter(pieces.map(in_double_quotes)).join("^%")
            }
        }
    }
}

/// For the user to paste.
pub fn quoted(word: &str) -> String {
    Shell::users().quote(word)
}

fn is_by_cargo() -> bool {
    env::args_os().nth(1).is_some_and(|first| first == BY_CARGO)
}

/// `help`, with the judge's own commands in place of the scripts, unless one of those has started it.
pub fn in_users_words(help: &str, commands: &[&str]) -> String {
    let judge = if is_by_cargo() {
        "cargo judge"
    } else {
        "judge"
    };
    let mut help = help.to_string();
    for command in commands
        .iter()
        .filter(|_| env::var_os("JUDGE_SCRIPT").is_none())
    {
        let (script, own) = (format!("{command}.sh"), format!("{judge} {command}"));
        help = help
            .replace(&format!("scripts/{script}"), &own)
            .replace(&script, &own);
    }
    help
}

/// How to start `command`, in the way that this run was started.
pub fn script(command: &str) -> String {
    let Some(started) = env::var_os("JUDGE_SCRIPT").map(PathBuf::from) else {
        return match quoted(&env::args_os().next().unwrap_or_default().to_string_lossy()) {
            _ if is_by_cargo() => format!("cargo judge {command}"),
            path if Shell::users() == Shell::Pwsh && path.starts_with(['"', '\'']) => {
                format!("& {path} {command}")
            }
            path => format!("{path} {command}"),
        };
    };
    let file = format!("{command}.sh");
    let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default(); // as run.sh sets it
    let real = PathBuf::from(root).join("scripts").join(&file);
    let is_real = |path: &PathBuf| path.canonicalize().ok() == real.canonicalize().ok();
    // A link to one script need not have the other beside it.
    let path = [started.clone(), started.with_file_name(file)]
        .into_iter()
        .find(is_real);
    let path = path.unwrap_or(real).to_string_lossy().into_owned();
    let lead = if path.contains('/') { "" } else { "sh " };
    lead.to_string() + &quoted(&path)
}
