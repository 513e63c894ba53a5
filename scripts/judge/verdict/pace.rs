//! Follows a candidate's time from case to case: as N grows, and where a site adds it up.

use super::growth::Growth;
use super::judge::Call;
use super::{hints::study_folder, Judge, Trial};
use crate::failure::{Failure, Verdict};
use crate::problem::{cases::Case, catalogue::Technique, sites::Site};
use crate::program::{source::Source, supervisor::End};
use std::path::Path;
use std::time::Duration;

/// The files of the ladder that follow a search that does not prune. Some languages lack the first.
const PRUNING_STEPS: [&str; 2] = ["step2_stack", "step3_board"];
/// Code without its spaces, and the step that follows it: from a scan of the rows above, from
/// bitmasks, and from flags. A text with none of it gets the first.
const NEXT_STEPS: [(&[&str], &str); 3] = [
    (&["abs(", "abs_diff("], "step4_flags"),
    (&[">>1", "&~", "&-"], "step6_mirror"),
    (&["]=true", "]=True", "]=1", ".add("], "step5_bitmasks"),
];

#[derive(Default)]
pub struct Pace {
    /// N and its seconds, for each run that has ended.
    times: Vec<(usize, f64)>,
    /// The smallest N that has had a time limit, and the doubt about that.
    stopped_at: Option<(usize, Option<String>)>,
    total: Duration,
}

impl Pace {
    /// The smaller N that was too slow already, if `case` has one, and the doubt about that.
    pub fn rules_out(&self, judge: &Judge, case: &Case) -> Option<&(usize, Option<String>)> {
        self.stopped_at
            .as_ref()
            .filter(|stopped| size(judge, case) > Some(stopped.0))
    }

    /// Fails a trial that passes alone, if its site has one limit for all and that is used up.
    pub fn add_up(&mut self, judge: &Judge, trial: &mut Trial) {
        self.total += trial.run.time;
        if judge.problem.site.adds_up_time && self.total > judge.limits.time {
            let (total, limit) = (self.total.as_secs_f64(), judge.limits.time.as_secs_f64());
            let reason = format!("the cases so far take {total:.2} s, and the site has {limit} s for all of them together");
            trial
                .failure
                .get_or_insert(Failure::new(Verdict::TimeLimit, reason));
        }
    }

    /// Takes note of a trial. For the first that is too slow, it returns what follows from the others.
    pub fn advise(&mut self, judge: &Judge, case: &Case, trial: &Trial) -> Option<String> {
        let n =
            size(judge, case).filter(|_| self.stopped_at.is_none() && trial.call == Call::Alone)?;
        match trial.run.end {
            End::Success => self.times.push((n, trial.run.time.as_secs_f64())),
            End::TimeLimit | End::Waiting => self.stopped_at = Some((n, trial.doubt.clone())),
            _ => {}
        }
        if trial.run.end != End::TimeLimit {
            return None;
        }
        self.times.sort_by_key(|time| time.0);
        let sizes = judge.problem.inputs?.sizes.first()?;
        let (site, source) = (judge.problem.site, judge.program.source.as_ref());
        let growth = Growth {
            times: &self.times,
            stopped_at: n,
            limit: judge.limits.time.as_secs_f64(),
            sizes: (*sizes.start(), *sizes.end()),
            how_to_prune: &lesson(&PRUNING_STEPS, source),
            how_to_speed_up: &how_to_speed_up(site, source),
        };
        growth.advice()
    }
}

/// The step that follows what the source seems to do, and PyPy where the site offers it.
fn how_to_speed_up(site: &Site, source: Option<&Source>) -> String {
    let code = source.map_or("", |source| &source.text).replace(' ', "");
    let has_any = |marks: &[&str]| marks.iter().any(|mark| code.contains(mark));
    let next = NEXT_STEPS.iter().find(|row| has_any(row.0));
    let mut advice = match next.unwrap_or(&NEXT_STEPS[0]).1 {
        "step6_mirror" if has_any(&["n/2", "n//2", "N/2", "N//2"]) => {
            format!(
                "It seems to use the mirror already. The last steps are in {}/further.md",
                study_folder()
            )
        }
        step => lesson(&[step], source),
    };
    if source.is_some_and(|source| {
        site.choices(source.language)
            .any(|other| other.name == "pypy")
    }) {
        advice += &format!("\n      Or choose PyPy on {}: --language pypy", site.name);
    }
    advice
}

/// Points to the first of the `steps` that the ladder has in the user's language.
fn lesson(steps: &[&str], source: Option<&Source>) -> String {
    let (study, extension) = (
        study_folder(),
        source.map_or("py", |source| source.language.ladder),
    );
    let file = |step: &str| format!("{study}/ladder/{step}.{extension}");
    let step = steps
        .iter()
        .find(|step| Path::new(&file(step)).is_file())
        .unwrap_or(&steps[0]);
    let number = step.trim_matches(|c: char| !c.is_ascii_digit());
    format!(
        "Next is step {number} of {study}/README.md:\n      {}",
        file(step)
    )
}

fn size(judge: &Judge, case: &Case) -> Option<usize> {
    let is_just_n = judge.problem.technique == Technique::Ladder;
    is_just_n
        .then(|| String::from_utf8_lossy(&case.input))?
        .trim()
        .parse()
        .ok()
}
