//! `scripts/test.sh`: runs programs on fixtures, and gives each case a verdict.

use super::build::{build, Preparation};
use super::options::Options;
use super::report::{self, Peaks, Score};
use super::{parallel, problem_or_file, repeat};
use crate::failure::Verdict;
use crate::problem::{
    self,
    cases::{Case, Selection},
    Problem,
};
use crate::terminal::{self, print};
use crate::verdict::candidate::Candidate;
use crate::verdict::explain::{explain, Explanation};
use crate::verdict::{Judge, Outcome, Slowdown};
use crate::Result;
use std::collections::HashSet;

pub const HELP: &str = "\
Usage: scripts/test.sh PROBLEM FILE [OPTION...]      judge your file
       scripts/test.sh --cases DIR FILE [OPTION...]  judge it on any cases, with no problem
       scripts/test.sh [PROBLEM...] [OPTION...]      judge the workspace's solutions

Builds a program as the problem's site does, and runs it on the fixtures in testdata/PROBLEM/.
PROBLEM is a name, or a number that only one problem has. FILE is Rust, C, C++, Python, JavaScript,
TypeScript or Java, just as you would paste it. If it is named after a problem, that is enough.

  --language NAME       judge FILE as this language, such as pypy or c++17
  --run 'COMMAND'       judge a command that reads stdin, in place of FILE
  --cases DIR           take the cases from DIR
  --case NAME           run only this case; may be repeated, and may hold *
  --extreme             also run the cases that were built to be as hard as possible
  --fail-fast           stop at the first failure
  --checker CHECKER     let a file or a command decide, given input, actual and expected as paths
  --time-limit SECONDS  override the limit of CPU time (10 s where none is stated)
  --memory-limit MB     override the memory limit (1024 MB where none is stated)
  --rustc PATH          compile with this rustc

Exit status: 0 if all pass, 1 if any fail, 2 for a wrong call.

Example: scripts/test.sh 9663 mine.py";

const FLAGS: [&str; 10] = [
    "--run",
    "--language",
    "--cases",
    "--case",
    "--extreme",
    "--fail-fast",
    "--checker",
    "--time-limit",
    "--memory-limit",
    "--rustc",
];

/// These make sense only for one problem.
const FOR_ONE_PROBLEM: [&str; 4] = ["--run", "--cases", "--case", "--checker"];

/// One candidate on the cases of one problem.
struct Job<'a> {
    problem: &'a Problem,
    selection: &'a Selection,
    candidate: Candidate,
    options: &'a Options,
}

pub fn main(arguments: &[String]) -> Result<bool> {
    let options = &Options::parse(arguments, &FLAGS)?;
    let (names, users) = problem_or_file::problems_and_candidate(options)?;
    let names = problems_to_judge(names, users.as_ref(), options)?;

    // All is loaded first, so a wrong call is refused before anything runs.
    let (mut loaded, mut total) = (Vec::new(), Score::default());
    for name in &names {
        match Problem::load(name)
            .and_then(|problem| Ok((options.cases_of(&problem, users.is_some())?, problem)))
        {
            Ok(problem) => loaded.push(problem),
            Err(why) if names.len() == 1 => return Err(why),
            Err(why) => {
                print(&report::failure(Verdict::BadProblem, name, &[why]));
                print(&Score::of(0, 1).row(name, "not run"));
                total.failed += 1;
            }
        }
    }
    let mut jobs = Vec::new();
    for (selection, problem) in &loaded {
        let candidates = match &users {
            Some(users) => vec![users.clone()],
            None => Candidate::all_for(problem)?,
        };
        jobs.extend(candidates.into_iter().map(|candidate| Job {
            problem,
            selection,
            candidate,
            options,
        }));
    }
    if !(options.fail_fast && total.failed > 0) {
        total.add(parallel::in_order(&jobs, options.fail_fast, Job::judge)?);
    }
    print(&total.summary());
    Ok(total.failed == 0)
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
        (0, _) if users.is_some() && options.cases.is_some() => Ok(vec![problem::NONE.into()]),
        (0, Some(word)) if users.is_some() => Err(format!(
            "expected one problem with {word}, got 0; name one, or give --cases DIR"
        )),
        (count, Some(word)) => Err(format!("expected one problem with {word}, got {count}")),
    }
}

impl Job<'_> {
    fn judge(&self, say: &dyn Fn(&str)) -> Result<Score> {
        let (problem, count) = (self.problem, self.selection.cases.len());
        let again = repeat::line("test", &self.names(), self.options, None);
        let (score, remark) = match build(problem, &self.candidate, self.options, &again, say)? {
            Preparation::Ready(judge) => {
                let result = self.run_cases(&judge, say)?;
                let all =
                    repeat::line("test", &self.names(), self.options, Some(("--extreme", "")));
                if let Some(note) = report::left_out(self.selection.left_out, &all) {
                    say(&note);
                }
                result
            }
            Preparation::Failed => (Score::of(0, count), "not run".to_string()),
            Preparation::Skipped(why) => (Score::skipping(count), format!("skipped: {why}")),
        };
        say(&score.row(&self.candidate.name(problem), &remark));
        Ok(score)
    }

    fn run_cases(&self, judge: &Judge, say: &dyn Fn(&str)) -> Result<(Score, String)> {
        let name = self.candidate.name(self.problem);
        let (mut score, mut peaks) = (Score::default(), Peaks::default());
        let (mut slowdown, mut told) = (Slowdown::default(), HashSet::new());
        for (number, stored) in (1..).zip(&self.selection.cases) {
            let (case, heading) = (&stored.read()?, format!("{name}, case {}", stored.name));
            // Each failure has its heading, but the details of one cause are told only once.
            let mut tell = |verdict, Explanation { lines, cause }| {
                let is_new = cause.map_or(true, |cause| told.insert(cause));
                say(&report::failure(
                    verdict,
                    &heading,
                    if is_new { &lines } else { &[] },
                ));
            };
            if let Some(n) = slowdown
                .rules_out(judge, case)
                .filter(|_| !self.options.has("--case"))
            {
                let reason = format!("not run, since N = {n} was too slow already");
                let (lines, cause) = (vec![reason.clone()], Some(reason));
                tell(Verdict::TimeLimit, Explanation { lines, cause });
                score.failed += 1;
                continue;
            }

            terminal::progress(&format!(
                "{heading} ({number} of {})",
                self.selection.cases.len()
            ));
            let outcome = judge.judge(case)?;
            peaks.add(&case.name, outcome.run());
            let advice = slowdown.add(judge, case, outcome.run());
            let Outcome::Failed(failed) = outcome else {
                score.passed += 1;
                continue;
            };
            score.failed += 1;
            let verdict = failed.failure.verdict;
            let mut explanation = explain(judge, case, &failed, advice);
            explanation.lines.extend(self.next_commands(case, verdict)?);
            tell(verdict, explanation);
            if self.options.fail_fast {
                break;
            }
        }
        Ok((score, peaks.against(judge.limits)))
    }

    fn next_commands(&self, case: &Case, verdict: Verdict) -> Result<Vec<String>> {
        let (mut names, only) = (self.names(), Some(("--case", case.name.as_str())));
        let line = |command, names: &[String]| repeat::line(command, names, self.options, only);
        let mut commands = vec![format!("repeat: {}", line("test", &names))];
        let header = &self.problem.header;
        let can_shrink = self.problem.is_in_catalogue()
            || header.generator.is_some() && header.reference.is_some();
        if verdict == Verdict::WrongAnswer && can_shrink {
            if let Candidate::Port(file) = &self.candidate {
                names.push(problem::folder()?.join(file).to_string_lossy().into());
            }
            commands.push(format!("shrink: {}", line("stress", &names)));
        }
        Ok(commands)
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
