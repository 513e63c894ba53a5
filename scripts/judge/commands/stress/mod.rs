//! `scripts/stress.sh`: looks for an input that breaks a program, and shows the smallest.

mod search;
mod shrink;

use super::build::{build, Preparation};
use super::options::Options;
use super::report::{self, Peaks, Score};
use super::{problem_or_file, repeat};
use crate::problem::cases::{Case, Selection};
use crate::problem::{self, Problem};
use crate::program::Limits;
use crate::terminal::{self, print};
use crate::verdict::explain::explain;
use crate::verdict::generated::CaseMaker;
use crate::verdict::{candidate::Candidate, helper::Helper};
use crate::workspace::{self, cannot};
use crate::Result;
use search::Search;
use shrink::{shrink, Counterexample};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

pub const HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [FILE | --run 'COMMAND'] [OPTION...]
       scripts/stress.sh [PROBLEM] FILE --generator GEN --reference REF [OPTION...]

Runs a program on the problem's fixtures, and then on generated inputs from small to large, against
a naive solver. The first input that fails is shrunk, and shown. With no program, it runs the
workspace's own submission. The catalogue's problems bring their generator and their solver.

  --generator GEN  a source file, which is called as GEN SEED SIZE and prints one input
  --reference REF  a source file that is slow but right, such as a brute force
  --count K        generate K inputs (default 1000)
  --seed S         generate other inputs (default 1)
  --save DIR       write the failing case to DIR, for test.sh --cases DIR; no file is overwritten

All the options of test.sh but --fail-fast work here too, --checker among them.

Exit status: 0 if nothing failed, 1 if something did, 2 for a wrong call or a broken GEN or REF.

Example: scripts/stress.sh cses_1624 mine.py";

#[rustfmt::skip]
const FLAGS: [&str; 14] = [
    "--generator", "--reference", "--count", "--seed", "--save", "--run", "--language", "--cases",
    "--case", "--extreme", "--checker", "--time-limit", "--memory-limit", "--rustc",
];

pub fn main(arguments: &[String]) -> Result<bool> {
    let options = &Options::parse(arguments, &FLAGS)?;
    let (names, users) = problem_or_file::problems_and_candidate(options)?;
    let has_helper = options.generator.is_some() || options.reference.is_some();
    let problem = &match &names[..] {
        [name] => Problem::load(name)?,
        [] if users.is_some() && has_helper => Problem::load(problem::NONE)?,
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
    let fixtures = fixtures(problem, options, users.is_some())?;
    let mut maker = case_maker(problem, options)?;

    let candidate = users.unwrap_or(Candidate::Submission);
    let (name, seed) = (candidate.name(problem), maker.seed.to_string());
    let again = |change| repeat::line("stress", &options.names, options, Some(change));
    let Preparation::Ready(mut judge) = build(
        problem,
        &candidate,
        options,
        &again(("--seed", &seed)),
        &print,
    )?
    else {
        return Ok(false);
    };
    // A brute force gets ten times the candidate's limit, up to the usual 10 s, and never less.
    let limit = judge.limits.time;
    maker.limits.time = maker.limits.time.clamp(limit, limit.saturating_mul(10));

    let mut search = Search {
        judge: &judge,
        maker: &maker,
        passed: 0,
        peaks: Peaks::default(),
    };
    let Some(found) = search.run(&fixtures, options.count.unwrap_or(1000))? else {
        if let Some(note) = report::left_out(fixtures.left_out, &again(("--extreme", ""))) {
            print(&note);
        }
        let remark = format!("{}, seed {seed}", search.peaks.against(judge.limits));
        print(&Score::of(search.passed, 0).row(&name, &remark));
        return Ok(true);
    };

    let (Counterexample { case, failed, .. }, remark) = shrink(&mut judge, &maker, found)?;
    let mut details = explain(&judge, &case, &failed, None).lines;
    details.push(format!("repeat: {}", again(("--seed", &seed))));
    let heading = format!("{name}, case {}, {remark}", case.name);
    print(&report::failure(failed.failure.verdict, &heading, &details));
    if let Some(folder) = &options.save {
        let paths = save(&case, Path::new(folder))?;
        print(&terminal::printable(&format!("saved as {paths}")));
    }
    Ok(false)
}

/// A problem of the user's own may have none yet.
fn fixtures(problem: &Problem, options: &Options, is_users: bool) -> Result<Selection> {
    if problem.is_in_catalogue() || options.has("--cases") || options.has("--case") {
        options.cases_of(problem, is_users)
    } else if problem.name != problem::NONE && problem.fixtures()?.is_dir() {
        options.cases_of(problem, is_users)
    } else {
        Ok(Selection::default())
    }
}

fn case_maker(problem: &Problem, options: &Options) -> Result<CaseMaker> {
    let generator = problem.helper_file(&options.generator, &problem.header.generator)?;
    let reference = problem.helper_file(&options.reference, &problem.header.reference)?;
    for (file, role) in [(&generator, "generator"), (&reference, "reference")] {
        if file.is_none() && !problem.is_in_catalogue() {
            return Err(format!(
                "there is no {role}: give --{role} FILE, or name it in the problem's header"
            ));
        }
    }
    Ok(CaseMaker {
        generator: generator
            .map(|file| Helper::build("generator", file, None))
            .transpose()?,
        reference: reference
            .map(|file| Helper::build("reference", file, Some(problem)))
            .transpose()?,
        inputs: problem.inputs,
        limits: Limits::default(),
        seed: options.seed.unwrap_or(1),
        calls: Default::default(),
        seen: Default::default(),
    })
}

/// Writes the case under a name that no file in `folder` has, and returns its two paths.
fn save(case: &Case, folder: &Path) -> Result<String> {
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    let taken = workspace::entries(folder)?.join("/").to_lowercase();
    let number = (1..)
        .find(|number| !taken.contains(&format!("shrunk_{number}.")))
        .unwrap_or(0);
    let [input, output] = ["in", "out"].map(|end| folder.join(format!("shrunk_{number}.{end}")));
    for (path, text) in [(&input, &*case.input), (&output, case.expected.as_bytes())] {
        let file = File::options().write(true).create_new(true).open(path);
        file.and_then(|mut file| file.write_all(text))
            .map_err(cannot("write", path))?;
    }
    Ok(format!("{} and {}", input.display(), output.display()))
}
