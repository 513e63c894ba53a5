//! A folder of `NAME.in` and `NAME.out` pairs.

use crate::{workspace, Result};
use std::path::Path;

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub expected: String,
}

/// Reads the cases of `folder`, or `only` one of them. No case, or half of one, is an error.
pub fn load(folder: &Path, only: Option<&str>) -> Result<Vec<Case>> {
    let inputs = workspace::names_in(folder, "in")?;
    let mut outputs = workspace::names_in(folder, "out")?;
    outputs.retain(|name| name != "a" || inputs.contains(name)); // a.out is a C compiler's
    let place = folder.display();
    if let Some(name) = inputs.iter().find(|name| !outputs.contains(name)) {
        return Err(format!("{place} has {name}.in but no {name}.out"));
    }
    if let Some(name) = outputs.iter().find(|name| !inputs.contains(name)) {
        return Err(format!("{place} has {name}.out but no {name}.in"));
    }
    if inputs.is_empty() {
        return Err(format!(
            "{place} has no cases; expected NAME.in and NAME.out"
        ));
    }
    if let Some(name) = only.filter(|&only| !inputs.iter().any(|name| name == only)) {
        let names = inputs.join(", ");
        return Err(format!("unknown case {name:?}; expected one of {names}"));
    }
    let read = |name: String| {
        Ok(Case {
            input: workspace::read_bytes(&folder.join(format!("{name}.in")))?,
            expected: workspace::read_text(&folder.join(format!("{name}.out")))?,
            name,
        })
    };
    let chosen = |name: &String| only.is_none() || only == Some(name);
    inputs.into_iter().filter(chosen).map(read).collect()
}
