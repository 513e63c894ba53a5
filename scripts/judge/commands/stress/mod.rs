//! `scripts/stress.sh`: looks for an input that breaks a program, and shows the smallest.

mod generator;
mod new_cases;
mod search;
mod shrink;

use super::options::Options;
use super::prepare::{prepare, Preparation};
use super::{problem_or_file, repeat};
use super::{report, trials::Trials};
use crate::advice::explain::explain;
use crate::problem::{self, cases, Problem};
use crate::program::Limits;
use crate::terminal::{self, print};
use crate::verdict::outcome::{Evidence, Outcome};
use crate::verdict::{candidate::Candidate, helper::Helper};
use crate::Result;
use generator::Generator;
use search::search;
use shrink::shrink;
use std::path::Path;

pub const HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [FILE | --run 'COMMAND'] [OPTION...]
       scripts/stress.sh [PROBLEM] FILE --generator GEN --reference REF [OPTION...]

Looks for an input on which your program fails, and shows the smallest one that it finds. It runs
the stored cases first, and then random inputs from small to large. For our problems, it makes the
inputs and the right answers itself. Without FILE, it tests our own solution.

  --generator GEN  a file or a command that prints one input; it is called as GEN SEED SIZE
  --reference REF  a file or a command that is slow but right, such as a brute force
  --count K        make K inputs (default 1000)
  --seed S         make other inputs (default 1)
  --save DIR       save the failing case in DIR, for test.sh --cases DIR; nothing is overwritten

You can also use the options of test.sh, except --fail-fast and --input.

Exit status: 0 for ok, 1 for a failure, 2 for not judged, a mistake in the command, or a GEN or REF
that fails.

Example: scripts/stress.sh cses_1624 mine.py";

#[rustfmt::skip]
const FLAGS: [&str; 16] = [
    "--generator", "--reference", "--count", "--seed", "--save", "--run", "--language", "--cases",
    "--case", "--extreme", "--checker", "--time-limit", "--memory-limit", "--rustc", "--site",
    "--tolerance",
];

pub fn main(arguments: &[String]) -> Result<Outcome> {
    let options = &Options::parse(arguments, &FLAGS)?;
    let (names, users) = problem_or_file::problems_and_candidate(options)?;
    let has_helper = options.generator.is_some() || options.reference.is_some();
    let problem = &match &names[..] {
        [name] => options.load(name)?,
        [] if users.is_some() && has_helper => options.load(problem::NONE)?,
        [] => {
            return Err("expected one problem, or a file with --generator and --reference".into())
        }
        _ => return Err(format!("expected one problem, got {}", names.len())),
    };
    if let Some(folder) = options
        .save
        .as_ref()
        .filter(|folder| Path::new(folder).is_file())
    {
        return Err(format!(
            "expected a folder after --save, got the file {folder:?}"
        ));
    }
    let fixtures = options.cases_of(problem, users.is_some())?;
    let mut generator = generator(problem, options)?;
    let mut reference = options.reference_for(problem)?;
    if reference.helper.is_none() && !problem.is_in_catalogue() {
        return Err(lacks("reference"));
    }

    let candidate = match users {
        Some(users) => users,
        None => Candidate::all_for(problem)?.remove(0),
    };
    let (name, seed) = (candidate.name(problem), generator.seed.to_string());
    let again = |change| repeat::line("stress", &options.names, options, Some(change));
    let repeat = again(("--seed", &seed));
    let mut judge = match prepare(problem, &candidate, options, (&repeat, 0), &print)? {
        Preparation::Ready(judge) => judge,
        Preparation::Ended(evidence) => return Ok(finish(&evidence, &name, "")),
        Preparation::Skipped(why) => return Err(why),
    };
    // A brute force gets ten times the candidate's limit, up to the usual 10 s, and never less.
    let limit = judge.limits.time;
    reference.limits.time = reference.limits.time.clamp(limit, limit.saturating_mul(10));
    generator.limits = reference.limits;

    // A reference that is in doubt leaves only the fixtures, and nothing to shrink with.
    let doubt = reference.doubt(&judge)?;
    if doubt.is_some() {
        generator.count = 0;
    }
    let mut trials = Trials::new(&judge, &name, 0, &print);
    trials.forecasts = options.runs_all_fixtures();
    let found = search(&mut trials, &fixtures, &generator, &reference)?;
    let close_call = trials.close_call();
    let Trials {
        mut evidence,
        peaks,
        mut history,
        ..
    } = trials;
    evidence
        .doubts
        .extend(doubt.clone().into_iter().chain(fixtures.doubt.clone()));
    if let Some(found) = found {
        let (found, remark) = match found.trial.doubt.as_ref().or(doubt.as_ref()) {
            Some(_) => (found, "as found".to_string()),
            None => shrink(&mut judge, &generator, &reference, &mut history, found),
        };
        let (case, trial) = (&found.case, &found.trial);
        let failure = trial.failure.as_ref().expect("a counterexample has one");
        let mut details = explain(&judge, case, trial, failure, &history);
        details.push(format!("repeat: {repeat}"));
        let heading = format!("{name}, case {}, {remark}", case.name);
        print(&report::failure(
            failure.verdict,
            trial.doubt.is_some(),
            &heading,
            &details,
        ));
        if let Some(folder) = &options.save {
            print(&terminal::printable(&format!(
                "saved as {}",
                cases::save(Path::new(folder), "shrunk", &case.input, &case.expected)?
            )));
        }
    } else {
        let left_out = report::left_out(fixtures.left_out, &again(("--extreme", "")));
        left_out
            .iter()
            .chain(&close_call)
            .for_each(|note| print(note));
    }
    let remark = format!("{}, seed {seed}", peaks.against(judge.limits));
    Ok(finish(&judge.conclude(evidence), &name, &remark))
}

/// A failure has been shown by now, and needs no last line.
fn finish(evidence: &Evidence, name: &str, remark: &str) -> Outcome {
    if evidence.failed == 0 {
        print(&report::result(evidence, name, remark));
    }
    evidence.outcome()
}

fn generator(problem: &Problem, options: &Options) -> Result<Generator> {
    let word = problem.helper(&options.generator, &problem.header.generator)?;
    if word.is_none() && !problem.is_in_catalogue() {
        return Err(lacks("generator"));
    }
    Ok(Generator {
        helper: word
            .map(|word| Helper::build("generator", &word, None))
            .transpose()?,
        inputs: problem.inputs,
        limits: Limits::default(),
        seed: options.seed.unwrap_or(1),
        count: options.count.unwrap_or(1000),
        later_calls: Default::default(),
        has_run: Default::default(),
        refuses_arguments: Default::default(),
    })
}

fn lacks(role: &str) -> String {
    format!("there is no {role}: give --{role} FILE, or name it in the problem's header")
}
