//! `scripts/stress.sh`: looks for an input that breaks a program, and shows the smallest.

use super::build::{build, Built};
use super::names;
use super::options::Options;
use super::repeat;
use super::report::{self, Peaks, Score};
use super::shrink::{self, Prober};
use crate::problem::{cases::Case, Problem};
use crate::program::candidate::Candidate;
use crate::terminal::{self, print};
use crate::verdict::{explain::explain, Failed, Outcome};
use crate::workspace::{self, cannot};
use crate::Result;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

pub const HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [FILE | --run 'COMMAND'] [OPTION...]

Runs a program on the problem's fixtures, and then on generated inputs from small to large, against
a naive solver. The first input that fails is shrunk, and drawn. With no program, it runs the
workspace's own submission.

  --count K   generate K inputs (default 1000)
  --seed S    generate other inputs (default 1)
  --save DIR  write the failing case to DIR, for test.sh --cases DIR; no file is overwritten

--cases, --case, --time-limit, --memory-limit and --rustc are those of test.sh.

Exit status: 0 if nothing failed, 1 if something did, 2 for a wrong call.

Example: scripts/stress.sh cses_1624 mine.py";

const FLAGS: [&str; 10] = [
    "--run",
    "--language",
    "--count",
    "--seed",
    "--save",
    "--cases",
    "--case",
    "--time-limit",
    "--memory-limit",
    "--rustc",
];

pub fn main(arguments: &[String]) -> Result<bool> {
    let options = Options::parse(arguments, &FLAGS)?;
    let (names, users) = names::problems_and_candidate(&options)?;
    let [name] = &names[..] else {
        return Err(format!("expected one problem, got {}", names.len()));
    };
    let problem = Problem::load(name)?;
    let inputs = problem.inputs.ok_or(format!(
        "{name} has no generator: only the catalogue's problems do"
    ))?;
    let fixtures = options
        .cases_of(&problem)?
        .iter()
        .map(|stored| stored.read())
        .collect::<Result<_>>()?;
    let candidate = users.unwrap_or(Candidate::Submission);
    if let Some(folder) = options
        .save
        .as_ref()
        .filter(|folder| Path::new(folder).is_file())
    {
        return Err(format!(
            "expected a folder after --save, got the file {folder:?}"
        ));
    }
    let seed = options.seed.unwrap_or(1);

    let name = candidate.name(&problem);
    let again = repeat::line(
        "stress",
        &options.names,
        &options,
        Some(("--seed", &seed.to_string())),
    );
    let Built::Ready(judge) = build(&problem, &candidate, &options, &again, &print)? else {
        return Ok(false);
    };
    let limits = judge.limits;
    let mut prober = Prober::new(*judge, inputs);

    let (passed, peaks, failing) =
        search(&mut prober, fixtures, seed, options.count.unwrap_or(1000))?;
    let Some((case, failed)) = failing else {
        print(&Score::of(passed, 0).row(&name, &format!("{}, seed {seed}", peaks.against(limits))));
        return Ok(true);
    };
    let (case, failed, remark) = shrink::shrink(&mut prober, case, failed, seed)?;
    let mut details = explain(&prober.judge, &case, &failed, None).lines;
    details.push(format!("repeat: {again}"));
    let heading = format!("{name}, case {}, {remark}", case.name);
    print(&report::failure(failed.failure.verdict, &heading, &details));
    if let Some(folder) = &options.save {
        print(&terminal::printable(&format!(
            "saved as {}",
            save(&case, Path::new(folder))?
        )));
    }
    Ok(false)
}

/// How many inputs pass, and the first that does not.
fn search(
    prober: &mut Prober,
    mut fixtures: Vec<Case>,
    seed: u64,
    count: usize,
) -> Result<(usize, Peaks, Option<(Case, Failed)>)> {
    let inputs = prober.inputs;
    fixtures.sort_by_cached_key(|case| prober.boards_of(case).map(|boards| shrink::size(&boards)));
    let (mut passed, mut peaks) = (0, Peaks::default());
    let (mut fixtures, mut generator) = (
        fixtures.into_iter(),
        (1..).zip(inputs.generate(seed, count, usize::MAX)),
    );
    loop {
        let generated = |(number, boards): (usize, Vec<_>)| {
            prober.new_case(&format!("generated_{number}"), &boards)
        };
        let Some(case) = fixtures.next().or_else(|| generator.find_map(generated)) else {
            return Ok((passed, peaks, None));
        };
        terminal::progress(&format!("{passed} passed; running case {}", case.name));
        let outcome = prober.judge(&case)?;
        peaks.add(&case.name, outcome.run());
        match outcome {
            Outcome::Failed(failed) => return Ok((passed, peaks, Some((case, *failed)))),
            Outcome::Passed(_) => passed += 1,
        }
    }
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
