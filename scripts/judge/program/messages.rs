//! Picks out of a program's messages what its author needs.

use super::build::{Built, Source, PAST_THE_END};
use super::supervisor::Run;
use super::{Limits, Program, Request};
use crate::terminal::shortened;

const LINES: usize = 12;
const FRAMES: usize = 3;
const WIDTH: usize = 200;
/// A frame of a stack trace that names one of these is not the user's.
const NOT_OWN: [&str; 5] = [
    PAST_THE_END,
    "node:",
    "java.base/",
    "JudgeDriver",
    "(<anonymous>)",
];

impl Program {
    /// The last lines of `messages`. A stack trace keeps only its innermost frames, so that the
    /// exception above it stays in view.
    pub fn excerpt(&self, messages: &str) -> Vec<String> {
        let (mut lines, mut frames) = (Vec::new(), 0);
        for line in self
            .in_users_terms(messages)
            .lines()
            .filter(|line| !line.trim().is_empty())
        {
            let is_frame = line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ");
            let is_own = !NOT_OWN.iter().any(|mark| line.contains(mark));
            frames = if is_frame {
                frames + usize::from(is_own)
            } else {
                0
            };
            if !is_frame || is_own && frames <= FRAMES {
                lines.push(shortened(line.trim_end(), WIDTH).replace('\t', "    "));
            }
        }
        lines.split_off(lines.len().saturating_sub(LINES))
    }

    /// The line of the user's file at which `run` crashed. If its messages do not say, a debug
    /// build runs the same request.
    pub fn locate_crash(&self, run: &Run, request: &Request) -> Vec<String> {
        let Self::Built(built) = self else {
            return Vec::new();
        };
        if let Some(place) = own_line(&built.source, &self.in_users_terms(&run.stderr)) {
            return vec![place];
        }
        let limits = Limits {
            time: request.limits.time.saturating_mul(3),
            memory: request.limits.memory.saturating_add(512 << 20),
        };
        let again = built
            .debug_build()
            .and_then(|debug| debug.run(&Request { limits, ..*request }).ok());
        again.map_or(Vec::new(), |run| {
            findings(built, &built.in_users_terms(&run.stderr))
        })
    }

    fn in_users_terms(&self, messages: &str) -> String {
        match self {
            Self::Built(built) => built.in_users_terms(messages),
            Self::Command(_) => messages.to_string(),
        }
    }
}

/// What a sanitizer calls the first fault, and where it is.
fn findings(built: &Built, messages: &str) -> Vec<String> {
    let fault = messages.lines().find_map(|line| {
        let (_, fault) = line
            .split_once(": runtime error: ")
            .or(line.split_once("ERROR: AddressSanitizer: "))?;
        fault.split(" on ").next().filter(|&fault| fault != "ABRT")
    });
    let fault = fault.map(|fault| format!("a debug build finds: {}", shortened(fault, WIDTH)));
    fault
        .into_iter()
        .chain(own_line(&built.source, messages))
        .collect()
}

/// The innermost line of the user's that `messages` name, with its text.
fn own_line(source: &Source, messages: &str) -> Option<String> {
    let number = |rest: &str| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits
            .parse()
            .ok()
            .filter(|number| (1..=source.own_lines).contains(number))
    };
    // Python lists the innermost frame last, and the others list it first.
    let [python, others] = ["\", line ", ":"].map(|gap| format!("{}{gap}", source.name));
    let line = messages.split(&python).skip(1).filter_map(number).last();
    let line: usize = line.or_else(|| messages.split(&others).skip(1).find_map(number))?;
    let text = shortened(source.text.lines().nth(line - 1)?.trim(), WIDTH);
    Some(format!(
        "{}, line {line}: {}",
        source.name,
        text.replace('\t', " ")
    ))
}
