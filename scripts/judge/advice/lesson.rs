//! Where a program that is too slow is sent. No line of its source is read for this.

use super::growth::Speed;
use crate::problem::{catalogue::Technique, reading::path, Problem};
use crate::program::{languages::Language, source::Source, SAFE_PART};

/// The guide's steps. A language's row has the times of those from `PRUNING` on.
const PRUNING: usize = 2;
const FLAGS: usize = 4;
const BITMASKS: usize = 5;
const MIRROR: usize = 6;
/// The N for which those times were measured, and how many times less each smaller N takes.
const MEASURED: (i32, f64) = (14, 6.0);
/// The user's machine may be this many times slower than the one of those times.
const SLOWER: f64 = 3.0;
/// A problem, a family of languages in which its lesson's program is too slow too, and what helps.
const FURTHER: [(&str, &str, &str); 1] =
    [("luogu_p1562", "python", "If that is too slow in Python")];

/// What to read next. A command counts as a program in the guide's own language.
pub fn how_to_speed_up(problem: &Problem, source: Option<&Source>, speed: Speed) -> Option<String> {
    let language = source.map_or(Language::of_the_guide(), |source| source.language);
    let family = source.map(|source| source.language.family);
    let further = FURTHER
        .iter()
        .find(|row| row.0 == problem.name && Some(row.1) == family);
    let lesson = match (problem.sizes_of_just_n(), further) {
        (Some(sizes), _) => steps_for_just_n(problem, language, speed, *sizes.end()),
        (_, Some((.., heading))) => format!(
            "{}\nThen read \"{heading}\" in {}",
            steps(FLAGS, BITMASKS),
            path("study/constraints.md")
        ),
        _ if problem.technique == Some(Technique::Forbidden) => format!(
            "{}\nThen read {}",
            steps(PRUNING, BITMASKS),
            problem.lesson()?
        ),
        _ => {
            let (lesson, program) = (problem.lesson()?, problem.nearest_program(language)?);
            format!("Read {lesson}\nA program to compare with: {program}")
        }
    };
    Some(lesson + &faster_tool(problem, language))
}

/// From the step after the program's own, up to the first that is fast enough on the site.
fn steps_for_just_n(
    problem: &Problem,
    language: &Language,
    speed: Speed,
    largest: usize,
) -> String {
    let easier = MEASURED.1.powi(MEASURED.0 - largest as i32);
    let seconds = |step: usize| language.ladder_seconds[step - PRUNING] / easier;
    let limit = problem.limits_on_site(Some(language)).time.as_secs_f64();
    // The mirror counts boards that it never sees, so it lists none.
    let top = if problem.technique == Some(Technique::List) {
        BITMASKS
    } else {
        MIRROR
    };
    let enough = (PRUNING..=top).find(|&step| seconds(step) <= SAFE_PART * limit);
    let last = enough.unwrap_or(top);
    let next = match speed {
        Speed::DoesNotPrune => PRUNING,
        Speed::Prunes(own) => (FLAGS..last)
            .find(|&step| SLOWER * seconds(step) < own)
            .unwrap_or(last),
        Speed::Unknown => FLAGS.min(last),
    };
    let goal = enough.map(|step| format!("\nIn {}, step {step} is fast enough.", language.title));
    steps(next, last) + &goal.unwrap_or_default()
}

fn steps(first: usize, last: usize) -> String {
    let guide = path("study/README.md");
    match last - first {
        0 => format!("Read step {first} of {guide}"),
        1 => format!("Read steps {first} and {last} of {guide}, in this order."),
        _ => format!("Read steps {first} to {last} of {guide}, in this order."),
    }
}

/// A line about PyPy, where the site offers it for this file, and a faster search can do.
fn faster_tool(problem: &Problem, language: &'static Language) -> String {
    let line = |other: &Language| {
        let (title, site, name) = (other.title, problem.site.name, other.name);
        format!("\n{site} also offers {title}, which runs your code faster. To try it here, add --language {name}")
    };
    let others = problem.site.choices(language);
    others
        .filter(|other| other.stand_in.is_some() && problem.technique != Some(Technique::Formula))
        .map(line)
        .collect()
}
