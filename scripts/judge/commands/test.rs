//! `scripts/test.sh`: runs programs on fixtures, and gives each case a verdict.

use super::options::Options;
use super::report::{self, Report};
use crate::formats::{self, Failure};
use crate::problem::cases::{self, Case};
use crate::problem::compare;
use crate::problem::{self, Problem};
use crate::program::compile::{Build, Compiler};
use crate::program::process::{self, End, Run};
use crate::program::system;
use crate::{paste, workspace, Result};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// How many bytes more than the expected output a program may print.
const OUTPUT_ALLOWANCE: usize = 16 << 20;

/// Calls a JavaScript port as its judge does.
const PORT_DRIVER: &str = "console.log(String(solution(parseInt(require('fs').readFileSync(0)))));";

pub fn main(arguments: &[String]) -> Result<bool> {
    let options = Options::parse(arguments)?;
    let mut names = options.problems.clone();
    if names.is_empty() {
        names = problem::names()?;
    }
    // All is loaded first, so a wrong call is refused before anything runs.
    let trials = names.iter().map(|name| Trial::load(name, &options));
    let trials = trials.collect::<Result<Vec<_>>>()?;
    if trials.is_empty() {
        return Err("problems/ holds no problem".to_string());
    }

    let mut report = Report::default();
    if let Some(line) = options.get("--run") {
        let trial = &trials[0];
        trial.judge(&trial.problem.name, || system::shell(line), &mut report)?;
    } else {
        let compiler = Compiler::find(options.get("--rustc"))?;
        for trial in &trials {
            trial.judge_submission(&compiler, &mut report)?;
            trial.judge_port(&mut report)?;
        }
    }
    Ok(report.finish())
}

/// One problem, with the cases and the limit of this run.
struct Trial<'a> {
    problem: Problem,
    cases: Vec<Case>,
    time_limit: Duration,
    options: &'a Options,
}

impl<'a> Trial<'a> {
    fn load(name: &str, options: &'a Options) -> Result<Self> {
        let problem = Problem::load(name)?;
        let folder = match options.get("--cases") {
            Some(folder) => PathBuf::from(folder),
            None => workspace::root()?
                .join("testdata")
                .join(problem.name.trim_end_matches("_plain")),
        };
        Ok(Self {
            cases: cases::load(&folder, options.get("--case"))?,
            time_limit: options.time_limit()?.unwrap_or(problem.time_limit),
            problem,
            options,
        })
    }

    fn judge_submission(&self, compiler: &Compiler, report: &mut Report) -> Result<()> {
        let name = &self.problem.name;
        let (source, limit) = (&self.problem.source, self.problem.source_limit);
        let driver = paste::local_driver(source)?;
        let messages = match paste::submission(source, limit).map(|text| text + &driver) {
            Err(reason) => reason,
            Ok(source) => match compiler.build(&source)? {
                Build::Program(path) => return self.judge(name, || Command::new(&path), report),
                Build::Failed(messages) => messages,
            },
        };
        let first_error = messages.lines().position(|line| line.starts_with("error"));
        let shown = messages.lines().skip(first_error.unwrap_or(0)).take(20);
        let failure = Failure {
            verdict: "compile error",
            detail: shown.collect::<Vec<_>>().join("\n"),
        };
        report.failure(name, &failure, &self.options.repeat(name, None));
        report.score(name, 0, self.cases.len(), "not run");
        Ok(())
    }

    fn judge_port(&self, report: &mut Report) -> Result<()> {
        let Some(port) = &self.problem.port else {
            return Ok(());
        };
        let name = format!("{}.js", self.problem.name);
        if Command::new("node").arg("--version").output().is_err() {
            report.skip(&name, self.cases.len(), "skipped: node is not installed");
            return Ok(());
        }
        let node = || {
            let mut node = Command::new("node");
            node.arg("-e").arg(format!("{port}\n;{PORT_DRIVER}"));
            node
        };
        self.judge(&name, node, report)
    }

    /// Runs the program that `command` starts on every case, and reports it as `name`.
    fn judge(&self, name: &str, command: impl Fn() -> Command, report: &mut Report) -> Result<()> {
        let mut passed = 0;
        let mut slowest = (Duration::ZERO, "");
        for case in &self.cases {
            let output_limit = case.expected.len() + OUTPUT_ALLOWANCE;
            let run = process::run(command(), &case.input, self.time_limit, output_limit)
                .map_err(|error| format!("cannot run {name}: {error}"))?;
            slowest = slowest.max((run.time, &case.name));
            if let Some(failure) = self.failure(case, &run) {
                let repeat = self.options.repeat(&self.problem.name, Some(&case.name));
                report.failure(&format!("{name}, case {}", case.name), &failure, &repeat);
            } else {
                passed += 1;
            }
        }
        let remark = report::slowest(slowest.1, slowest.0, self.time_limit);
        report.score(name, passed, self.cases.len(), &remark);
        Ok(())
    }

    fn failure(&self, case: &Case, run: &Run) -> Option<Failure> {
        let (verdict, detail) = match run.end {
            End::TimeLimit => {
                let limit = self.time_limit.as_secs_f64();
                ("time limit", format!("stopped after {limit} s"))
            }
            End::OutputLimit => {
                let allowance = OUTPUT_ALLOWANCE >> 20;
                (
                    "output limit",
                    format!("stopped at {allowance} MB more than expected"),
                )
            }
            End::Exited(status) if !status.success() => {
                let stderr = compare::lines(&run.stderr);
                let last_lines = stderr[stderr.len().saturating_sub(6)..].join("\n");
                ("runtime error", format!("{status}\n{last_lines}"))
            }
            End::Exited(_) => match self.problem.checker {
                Some(checker) => return formats::judge(checker, case, &run.stdout).err(),
                None => (
                    "wrong answer",
                    compare::same_text(&case.expected, &run.stdout).err()?,
                ),
            },
        };
        Some(Failure { verdict, detail })
    }
}
