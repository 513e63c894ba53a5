//! Where a program that is too slow is sent. No line of its source is read for this.

use crate::problem::{catalogue::Technique, reading::path, Problem};
use crate::program::{languages::Language, source::Source};

/// The guide's steps that prune. A language's row has their times.
#[rustfmt::skip]
const STEPS: [&str; 5] = ["step2_stack", "step3_board", "step4_flags", "step5_bitmasks", "step6_mirror"];
/// The N for which those times hold, and how many times less each smaller N takes.
const MEASURED: (i32, f64) = (14, 6.0);
/// A step has room if it needs no more than this part of the limit.
const ROOM: f64 = 0.25;
/// A problem, a family of languages in which its lesson's program is too slow too, and what helps.
const FURTHER: [(&str, &str, &str); 1] =
    [("luogu_p1562", "python", "If that is too slow in Python")];

/// For a search that does not prune: the first step that does.
pub fn how_to_prune(problem: &Problem, source: Option<&Source>) -> String {
    let language = language_of(source);
    let lacks = |seconds: &&f64| !seconds.is_finite();
    let step = language.ladder_seconds.iter().take_while(lacks).count();
    next_step(step, language) + &faster_tool(problem, language)
}

/// Where the input is just N, the first step with room on the site, or else the last. For another
/// input, the problem's lesson.
pub fn how_to_speed_up(problem: &Problem, source: Option<&Source>) -> Option<String> {
    let language = language_of(source);
    let family = source.map(|source| source.language.family);
    let further = FURTHER
        .iter()
        .find(|row| row.0 == problem.name && Some(row.1) == family);
    let lesson = match (problem.sizes_of_just_n(), further) {
        (_, Some((.., heading))) => format!(
            "The lesson is \"{heading}\" in {}",
            path("study/constraints.md")
        ),
        (Some(sizes), _) => {
            let limits = problem.limits_on_site(Some(language));
            let easier = MEASURED.1.powi(MEASURED.0 - *sizes.end() as i32);
            let has_room = |seconds: &f64| seconds / easier <= ROOM * limits.time.as_secs_f64();
            // The last step, the mirror, counts boards that it never sees, so it lists none.
            let last = STEPS.len() - 1 - usize::from(problem.technique == Some(Technique::List));
            let step = language.ladder_seconds[..last].iter().position(has_room);
            next_step(step.unwrap_or(last), language)
        }
        (None, _) => {
            let (lesson, program) = (problem.lesson()?, problem.nearest_program(language)?);
            format!("The lesson is {lesson}.\nA program to read: {program}")
        }
    };
    Some(lesson + &faster_tool(problem, language))
}

fn next_step(step: usize, language: &Language) -> String {
    let file = path(&format!("study/ladder/{}.{}", STEPS[step], language.ladder));
    format!(
        "Next is step {} of {}:\n{file}",
        step + 2,
        path("study/README.md")
    )
}

/// A line about PyPy, where the site offers it for this file, and a faster search can do.
fn faster_tool(problem: &Problem, language: &'static Language) -> String {
    let line = |other: &Language| {
        let (title, site, name) = (other.title, problem.site.name, other.name);
        format!("\n{title} is faster, and {site} offers it: --language {name}")
    };
    let others = problem.site.choices(language);
    others
        .filter(|other| other.stand_in.is_some() && problem.technique != Some(Technique::Formula))
        .map(line)
        .collect()
}

/// Of a command, the guide's own language stands in.
fn language_of(source: Option<&Source>) -> &'static Language {
    source.map_or(Language::of_the_guide(), |source| source.language)
}
