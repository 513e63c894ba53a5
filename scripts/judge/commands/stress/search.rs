//! Runs the fixtures and then generated cases, from small to large, until one fails.

use super::generator::{measure, Generator};
use super::new_cases::NewCases;
use super::shrink::Counterexample;
use crate::commands::report;
use crate::commands::trials::{Step, Trials};
use crate::problem::cases::{Case, Selection};
use crate::queens::inputs::fingerprint;
use crate::terminal::print;
use crate::verdict::reference::Reference;
use crate::Result;
use std::collections::HashSet;

/// The case that has failed, or else the first that is in doubt. A doubt ends the fixtures, but a
/// generated input may still show a failure.
pub fn search(
    trials: &mut Trials,
    fixtures: &Selection,
    generator: &Generator,
    reference: &Reference,
) -> Result<Option<Counterexample>> {
    let mut stored = Vec::from_iter(&fixtures.cases);
    stored
        .sort_by_cached_key(|stored| Some(measure(&generator.boards(&stored.read().ok()?.input)?)));

    let (mut found, mut seen) = (None, HashSet::new());
    trials.run(
        stored.into_iter().map(|stored| stored.read()),
        |case, step| {
            // A user's reference is still asked: where the input is just N, it would never run.
            if reference.helper.is_none() {
                seen.insert(fingerprint(&case.input));
            }
            passes(case, step, &mut found)
        },
    )?;
    if trials.evidence.failed > 0 {
        return Ok(found);
    }

    let (mut cases, mut all_pass) = (NewCases::new(generator, reference, seen), true);
    trials.run(cases.by_ref(), |case, step| {
        all_pass = passes(case, step, &mut found);
        all_pass
    })?;
    if all_pass {
        let (notes, doubts) = cases.finish();
        notes.iter().for_each(|note| print(&report::note(note)));
        trials.evidence.doubts.extend(doubts);
    }
    Ok(found)
}

fn passes(case: Case, step: Step, found: &mut Option<Counterexample>) -> bool {
    let Step::Ran(trial) = step else {
        return false;
    };
    let has_passed = trial.failure.is_none();
    if !has_passed && (trial.doubt.is_none() || found.is_none()) {
        *found = Some(Counterexample {
            case,
            trial: *trial,
        });
    }
    has_passed
}
