//! `scripts/start.sh --new`: adds a problem of the user's own, and asks for its samples.

use super::{options::Options, repeat};
use crate::problem::{self, cases, catalogue::CATALOGUE, Problem};
use crate::program::{languages::Language, starters};
use crate::terminal::{note, print, printable};
use crate::workspace::{self, cannot, nearer};
use crate::Result;
use std::io::{self, BufRead, IsTerminal, Read, Take};
use std::{fs, path::Path};

const HEADER: &str = "\
Fill in this header. Write the limits like this: 2 s, 128 MB
Title:
Link:
Input:
Output:
Limits:";
const END_OF_TEXT: &str = "---";
const LIST_OF_BINARIES: &str = "\nbin = [";
/// Cargo keeps the first four for its own folders, and Windows the others for devices.
const RESERVED_NAMES: &str = "build deps examples incremental con prn aux nul";

pub fn main(name: &str) -> Result<()> {
    if CATALOGUE.iter().any(|entry| entry.name == name) {
        return Err(format!(
            "{name} is one of our problems, so it is not changed: choose another name"
        ));
    }
    if !problem::names()?.iter().any(|known| known == name) {
        create(name)?;
    }
    let folder = Problem::load(name)?.fixtures()?;
    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    add_samples(&folder)?;
    let command = repeat::line("test", &[name.to_string()], &Options::default(), None);
    print(&format!("To test your solution: {command}"));
    Ok(())
}

/// Writes the problem's file, and its line in `Cargo.toml`.
fn create(name: &str) -> Result<()> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_plain) {
        return Err(format!("expected a name like baekjoon_1000, which starts with a letter and has only a-z, 0-9 and _, got {name:?}"));
    }
    let (root, file) = (workspace::root()?, format!("problems/{name}.rs"));
    let path = root.join("Cargo.toml");
    let manifest = fs::read_to_string(&path).map_err(cannot("read", &path))?;
    let entry = format!("name = \"{name}\", path = \"{file}\"");
    let has_entry = manifest.contains(&entry);
    let is_taken = !has_entry && manifest.contains(&format!("name = \"{name}\""));
    if is_taken || RESERVED_NAMES.split(' ').any(|reserved| reserved == name) {
        return Err(format!(
            "the name {name} is already used for something else: choose another name"
        ));
    }
    let (before, after) = (manifest.split_once(LIST_OF_BINARIES)).ok_or(format!(
        "expected the list \"bin = [\" in {}",
        path.display()
    ))?;

    let template = starters::starter(HEADER, Language::rust(), None, false).unwrap_or_default();
    workspace::write_new(&root.join(&file), template.as_bytes())?;
    if !has_entry {
        let line = format!("\n  {{ {entry}, test = false }},");
        // Written aside and then moved, so that a full disk cannot cut it short.
        let aside = root.join(format!(".Cargo.toml.{}", std::process::id()));
        workspace::write_new(
            &aside,
            [before, LIST_OF_BINARIES, &line, after].concat().as_bytes(),
        )?;
        fs::rename(aside, &path).map_err(cannot("write", &path))?;
    }
    print(&printable(&format!(
        "Wrote {}, and added it to Cargo.toml.",
        nearer(&root.join(file))
    )));
    Ok(())
}

/// Reads an input and its output in turn, until stdin ends or both are empty.
fn add_samples(folder: &Path) -> Result<()> {
    let mut stdin = io::stdin().lock().take(cases::LARGEST_INPUT as u64);
    let ask = |question: &str| {
        if io::stdin().is_terminal() {
            note(question);
        }
    };
    loop {
        ask("Paste a sample input, and then type a line with only --- on it. To finish, press Ctrl-D (on Windows, Ctrl-Z and Enter).");
        let Some(input) = read_text(&mut stdin)? else {
            return Ok(());
        };
        ask("Paste its output, and then type a line with only --- on it.");
        let output = read_text(&mut stdin)?.unwrap_or_default();
        match (input.trim(), output.trim()) {
            ("", "") => return Ok(()),
            (_, "") => return Err(format!("the last sample has no output, so it was not saved: give the input, a line {END_OF_TEXT}, and then the output")),
            _ => print(&printable(&format!("Saved {}", cases::save(folder, "sample", input.as_bytes(), &output)?))),
        }
    }
}

/// The lines up to `END_OF_TEXT` or the end of stdin. Nothing, if stdin had already ended.
fn read_text(stdin: &mut Take<impl BufRead>) -> Result<Option<String>> {
    let mut text = String::new();
    for line in stdin.by_ref().lines() {
        let line =
            line.map_err(|error| format!("cannot read the sample as UTF-8 text: {error}"))?;
        let line = line.trim_start_matches('\u{feff}');
        if line.trim() == END_OF_TEXT {
            return Ok(Some(text));
        }
        text += line;
        text.push('\n');
    }
    if stdin.limit() == 0 {
        return Err(format!(
            "expected less than {} MB of samples",
            cases::LARGEST_INPUT >> 20
        ));
    }
    Ok(Some(text).filter(|text| !text.trim().is_empty()))
}
