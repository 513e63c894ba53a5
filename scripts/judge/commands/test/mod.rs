//! `scripts/test.sh`: runs programs on fixtures, and gives each case a verdict.

mod digest;
mod one_input;
mod parallel;

use super::options::Options;
use super::prepare::{prepare, Preparation};
use super::report::{self, Score};
use super::trials::Trials;
use super::{problem_or_file, repeat};
use crate::advice::explain::explain;
use crate::failure::Verdict;
use crate::problem::cases::{Case, Selection, Stored};
use crate::problem::{self, Problem};
use crate::verdict::outcome::{Evidence, Outcome};
use crate::verdict::{candidate::Candidate, judge::Judge};
use crate::Result;
use crate::{program::shell, terminal::print};
use digest::Digest;

pub const HELP: &str = "\
Usage: scripts/test.sh PROBLEM FILE [OPTION...]      test your file
       scripts/test.sh PROBLEM FILE --input INPUT    try it on one input (- reads stdin)
       scripts/test.sh --cases DIR FILE [OPTION...]  test it on your own cases
       scripts/test.sh [PROBLEM...] [OPTION...]      test the solutions in problems/

Builds a program like the problem's site does, and runs it on the stored cases in testdata/PROBLEM/.
PROBLEM is a name, a number, or a part of a name. FILE is Rust, C, C++, Python, JavaScript,
TypeScript or Java, exactly as you would submit it. If FILE is named like 9663.py, you can leave
out PROBLEM.

  --language NAME       treat FILE as this language, such as pypy or c++17
  --run 'COMMAND'       test a command that reads stdin, instead of FILE
  --site NAME           use the compiler flags and rules of this site, such as baekjoon
  --cases DIR           use the cases in DIR
  --case NAME           run only this case; you can repeat it, and * matches any text
  --extreme             also run the cases that were made to be as hard as possible
  --fail-fast           stop at the first failure
  --checker CHECKER     let this file or command decide whether an output is right
  --tolerance EPS       allow this absolute or relative error in each number, such as 1e-6
  --reference REF       with --input: get the right answer from this file or command
  --time-limit SECONDS  set the limit on CPU time (default: the problem's, or 10)
  --memory-limit MB     set the memory limit (default: the problem's, or 1024)
  --rustc PATH          compile Rust with this compiler

Exit status: 0 for ok, 1 for a failure, 2 for not judged or a mistake in the command.

Example: scripts/test.sh 9663 mine.py";

#[rustfmt::skip]
const FLAGS: [&str; 14] = [
    "--input", "--run", "--language", "--site", "--cases", "--case", "--extreme", "--fail-fast",
    "--checker", "--tolerance", "--reference", "--time-limit", "--memory-limit", "--rustc",
];

/// These make sense only for one problem.
const FOR_ONE_PROBLEM: [&str; 6] = [
    "--run",
    "--input",
    "--site",
    "--cases",
    "--case",
    "--checker",
];

/// What a problem's candidates are run on.
enum Work {
    Cases(Selection),
    OneInput(Case),
}

/// One candidate on one problem.
struct Job<'a> {
    problem: &'a Problem,
    work: &'a Work,
    candidate: &'a Candidate,
    options: &'a Options,
    /// Where several jobs share the cores, each runs its cases one at a time.
    is_only_one: bool,
}

pub fn main(arguments: &[String]) -> Result<Outcome> {
    let options = &Options::parse(arguments, &FLAGS)?;
    let (names, users) = problem_or_file::problems_and_candidate(options)?;
    let names = problems_to_judge(names, users.as_ref(), options)?;

    // All is loaded first, so a wrong call is refused before anything runs.
    let (mut loaded, mut total) = (Vec::new(), Score::default());
    for name in &names {
        match load(name, users.as_ref(), options) {
            Ok(all) => loaded.push(all),
            Err(why) if names.len() == 1 => return Err(why),
            Err(why) => {
                let evidence = Evidence::only_doubt(1, format!("bad problem: {why}"));
                print(&report::result(&evidence, name, ""));
                total.add(Score::of(&evidence));
            }
        }
    }
    let mut jobs = Vec::new();
    for (problem, work, candidates) in &loaded {
        jobs.extend(candidates.iter().map(|candidate| Job {
            problem,
            work,
            candidate,
            options,
            is_only_one: loaded.len() == 1 && candidates.len() == 1,
        }));
    }
    total.add(parallel::in_order(&jobs, options.fail_fast, Job::run)?);
    if options.input.is_none() {
        print(&total.summary());
    }
    total
        .outcome
        .ok_or("nothing was judged: install the tools for the skipped solutions".to_string())
}

fn load(
    name: &str,
    users: Option<&Candidate>,
    options: &Options,
) -> Result<(Problem, Work, Vec<Candidate>)> {
    let problem = options.load(name)?;
    let mut candidates =
        users.map_or_else(|| Candidate::all_for(&problem), |own| Ok(vec![own.clone()]))?;
    if options.input.is_some() {
        candidates.truncate(1);
    }
    let work =
        match &options.input {
            None if options.has("--reference") => return Err(
                "--reference needs --input here. To compare on many inputs, use the stress test"
                    .to_string(),
            ),
            Some(file) => Work::OneInput(one_input::read(file, &problem)?),
            None => match options.cases_of(&problem, users.is_some())? {
                none if none.cases.is_empty() && none.left_out == 0 => {
                    return Err(format!(
                        "{name} has no cases yet. To add samples, run: {} --new {name}",
                        shell::script("start")
                    ))
                }
                selection => Work::Cases(selection),
            },
        };
    Ok((problem, work, candidates))
}

/// Those that are `named`, or else all, or else none for a candidate with cases of its own.
fn problems_to_judge(
    named: Vec<String>,
    users: Option<&Candidate>,
    options: &Options,
) -> Result<Vec<String>> {
    let needs_one = match users {
        Some(Candidate::File(file, _)) => Some(file.as_str()),
        _ => FOR_ONE_PROBLEM.into_iter().find(|flag| options.has(flag)),
    };
    match (named.len(), needs_one) {
        (0, None) => Some(problem::names()?)
            .filter(|names| !names.is_empty())
            .ok_or("problems/ holds no problem".to_string()),
        (1, _) | (_, None) => Ok(named),
        (0, _) if users.is_some() && (options.has("--cases") || options.has("--input")) => {
            Ok(vec![problem::NONE.into()])
        }
        (0, Some(word)) if users.is_some() => Err(format!(
            "expected one problem with {word}, got 0: write the problem first, as in 9663 {word}, or give --cases DIR"
        )),
        (count, Some(word)) => Err(format!("expected one problem with {word}, got {count}")),
    }
}

impl Job<'_> {
    /// Builds the candidate, runs its cases, and tells the outcome.
    fn run(&self, say: &dyn Fn(&str)) -> Result<Score> {
        let (name, options) = (self.candidate.name(self.problem), self.options);
        let asked = match self.work {
            Work::Cases(selection) => selection.cases.len(),
            Work::OneInput(_) => 1,
        };
        let again = repeat::line("test", &self.names(), options, None);
        let (evidence, remark) =
            match prepare(self.problem, self.candidate, options, (&again, asked), say)? {
                Preparation::Ready(judge) => {
                    let (evidence, remark) = match self.work {
                        Work::Cases(selection) => self.run_cases(&judge, selection, say)?,
                        Work::OneInput(case) => (
                            one_input::try_out(&judge, &name, case.clone(), options, say)?,
                            String::new(),
                        ),
                    };
                    (judge.conclude(evidence), remark)
                }
                Preparation::Ended(evidence) => (evidence, "not run".to_string()),
                Preparation::Skipped(why) => {
                    say(&report::skipped(&name, asked, &why));
                    return Ok(Score::skipping(asked));
                }
            };
        say(&report::result(&evidence, &name, &remark));
        Ok(Score::of(&evidence))
    }

    fn run_cases(
        &self,
        judge: &Judge,
        selection: &Selection,
        say: &dyn Fn(&str),
    ) -> Result<(Evidence, String)> {
        let name = self.candidate.name(self.problem);
        let mut trials = Trials::new(judge, &name, selection.cases.len(), say);
        trials.forecasts = self.options.runs_all_fixtures();
        trials.runs_every_case = self.options.has("--case");
        trials.may_use_cores &= self.is_only_one;
        trials.evidence.doubts.extend(selection.doubt.clone());

        let mut digest = Digest::default();
        trials.run(selection.cases.iter().map(Stored::read), |case, step| {
            let has_failed = digest.add(judge, &name, case, step, say);
            !(has_failed && self.options.fail_fast)
        })?;
        digest.finish(say, |case, trial, failure| {
            let mut lines = explain(judge, case, trial, failure, &trials.history);
            lines.extend(self.next_commands(case, failure.verdict));
            lines
        });

        let all = repeat::line("test", &self.names(), self.options, Some(("--extreme", "")));
        let left_out =
            report::left_out(selection.left_out, &all).filter(|_| trials.evidence.failed == 0);
        for note in left_out.into_iter().chain(trials.close_call()) {
            say(&note);
        }
        Ok((trials.evidence, trials.peaks.against(judge.limits)))
    }

    fn next_commands(&self, case: &Case, verdict: Verdict) -> Vec<String> {
        let needs_all_cases = verdict == Verdict::TimeLimit && self.problem.site.adds_up_time;
        let (mut names, only) = (
            self.names(),
            Some(("--case", case.name.as_str())).filter(|_| !needs_all_cases),
        );
        let line = |command, names: &[String]| repeat::line(command, names, self.options, only);
        let mut commands = vec![format!("repeat: {}", line("test", &names))];
        let header = &self.problem.header;
        let can_shrink = self.problem.is_in_catalogue()
            || header.generator.is_some() && header.reference.is_some();
        if verdict == Verdict::WrongAnswer && can_shrink {
            if let (Candidate::Port(file), Ok(folder)) = (&self.candidate, problem::folder()) {
                names.push(folder.join(file).to_string_lossy().into());
            }
            commands.push(format!("shrink: {}", line("stress", &names)));
        }
        commands
    }

    /// The words that name this problem alone, and the user's file.
    fn names(&self) -> Vec<String> {
        let mut names = vec![self.problem.name.clone()];
        names.retain(|name| name != problem::NONE);
        if let Candidate::File(file, _) = &self.candidate {
            names.push(file.clone());
        }
        names
    }
}
