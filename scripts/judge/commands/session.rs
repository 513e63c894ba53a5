//! Judges one program on all the cases of a problem, for `test.sh`.

use super::candidate::Candidate;
use super::options::Options;
use super::report::{self, Peaks, Score};
use super::trial::{Trial, Verdict};
use crate::problem::{self, cases::Case, Problem};
use crate::program::build::Build;
use crate::program::Program;
use crate::{terminal, Result};

pub struct Session<'a> {
    pub problem: &'a Problem,
    pub cases: &'a [Case],
    pub candidate: Candidate,
    pub options: &'a Options,
}

impl Session<'_> {
    /// Gives `tell` each text to print.
    pub fn judge(&self, tell: &dyn Fn(String)) -> Result<Score> {
        let (name, count) = (self.candidate.name(self.problem), self.cases.len());
        terminal::progress(&format!("building {name}"));
        let (score, remark) = match self.candidate.build(self.problem, self.options)? {
            Build::Done(program) => self.run_cases(&name, &program, tell)?,
            Build::Failed(messages) => {
                tell(report::compile_error(
                    &name,
                    &messages,
                    &self.again().command_line("test"),
                ));
                (Score::of(0, count), "not run".to_string())
            }
            Build::Missing(why) if matches!(self.candidate, Candidate::Port(_)) => (
                Score {
                    skipped: count,
                    ..Score::default()
                },
                format!("skipped: {why}"),
            ),
            Build::Missing(why) => return Err(format!("cannot build {name}: {why}")),
        };
        tell(score.row(&name, &remark));
        Ok(score)
    }

    fn run_cases(
        &self,
        name: &str,
        program: &Program,
        tell: &dyn Fn(String),
    ) -> Result<(Score, String)> {
        let trial = Trial {
            problem: self.problem,
            program,
            limits: self.candidate.limits(self.problem, self.options),
            checker: self.options.checker.as_deref(),
        };
        let (mut score, mut peaks) = (Score::default(), Peaks::default());
        for (number, case) in (1..).zip(self.cases) {
            let subject = format!("{name}, case {}", case.name);
            terminal::progress(&format!("{subject} ({number} of {})", self.cases.len()));
            let (run, failure) = trial.judge(case)?;
            peaks.add(&case.name, &run);
            let Some(failure) = failure else {
                score.passed += 1;
                continue;
            };
            score.failed += 1;
            let verdict = failure.verdict;
            let mut details = trial.explain(case, &run, failure);
            details.extend(self.next_commands(case, verdict)?);
            tell(report::failure(verdict, &subject, &details));
            if self.options.fail_fast {
                break;
            }
        }
        Ok((score, peaks.against(trial.limits)))
    }

    fn next_commands(&self, case: &Case, verdict: Verdict) -> Result<Vec<String>> {
        let mut again = self.again();
        again.case_patterns = vec![case.name.clone()];
        let mut commands = vec![format!("repeat: {}", again.command_line("test"))];
        if verdict == Verdict::WrongAnswer
            && self.problem.inputs.is_some()
            && again.checker.is_none()
        {
            if let Candidate::Port(file) = &self.candidate {
                again
                    .names
                    .push(problem::folder()?.join(file).to_string_lossy().into());
            }
            commands.push(format!("shrink: {}", again.command_line("stress")));
        }
        Ok(commands)
    }

    /// The options that judge only this problem.
    fn again(&self) -> Options {
        let mut names =
            Vec::from_iter(Some(self.problem.name.clone()).filter(|name| !name.is_empty()));
        if let Candidate::File(file) = &self.candidate {
            names.push(file.clone());
        }
        Options {
            names,
            ..self.options.clone()
        }
    }
}
