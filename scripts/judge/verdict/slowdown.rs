//! Follows a candidate from N to N, on a problem whose work grows with its only number.

use super::growth::Growth;
use super::Judge;
use crate::problem::cases::Case;
use crate::program::supervisor::{End, Run};

#[derive(Default)]
pub struct Slowdown {
    /// N and its seconds, for each run that has ended.
    times: Vec<(usize, f64)>,
    /// The smallest N that has had a time limit.
    stopped_at: Option<usize>,
}

impl Slowdown {
    /// The smaller N that was too slow already, if `case` has one.
    pub fn rules_out(&self, judge: &Judge, case: &Case) -> Option<usize> {
        self.stopped_at
            .filter(|&stopped| size(judge, case) > Some(stopped))
    }

    /// Takes note of a run. For the first that is too slow, it returns what follows from the others.
    pub fn add(&mut self, judge: &Judge, case: &Case, run: &Run) -> Option<String> {
        let n = size(judge, case).filter(|_| self.stopped_at.is_none())?;
        match run.end {
            End::Success => self.times.push((n, run.time.as_secs_f64())),
            End::TimeLimit | End::Waiting => self.stopped_at = Some(n),
            _ => {}
        }
        if run.end != End::TimeLimit {
            return None;
        }
        self.times.sort_by_key(|time| time.0);
        let sizes = judge.problem.inputs?.sizes.first()?;
        let (site, source) = (judge.problem.site, judge.program.source.as_ref());
        let may_choose = source.is_some_and(|source| site.offers_instead(source.language, "pypy"));
        let growth = Growth {
            times: &self.times,
            stopped_at: n,
            limit: judge.limits.time.as_secs_f64(),
            sizes: (*sizes.start(), *sizes.end()),
            language: source.map_or("", |source| source.language.name),
            pypy_site: may_choose.then_some(site.name),
        };
        growth.advice()
    }
}

fn size(judge: &Judge, case: &Case) -> Option<usize> {
    let input = judge
        .problem
        .grows
        .then(|| String::from_utf8_lossy(&case.input))?;
    input.trim().parse().ok()
}
