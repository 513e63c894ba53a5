//! `scripts/test.sh`: runs programs on fixtures, and gives each case a verdict.

use super::candidate::Candidate;
use super::options::Options;
use super::report::{self, Score};
use super::session::Session;
use super::{names, trial::Verdict};
use crate::problem::{self, Problem};
use crate::{terminal::print, Result};
use std::sync::{mpsc, Mutex};
use std::thread;

pub const HELP: &str = "\
Usage: scripts/test.sh PROBLEM FILE [OPTION...]      judge your file
       scripts/test.sh --cases DIR FILE [OPTION...]  judge it on any cases, with no problem
       scripts/test.sh [PROBLEM...] [OPTION...]      judge the workspace's solutions

Builds a program as the problem's judge does, and runs it on the fixtures in testdata/PROBLEM/.
FILE is Rust, C, C++, Python, JavaScript, TypeScript or Java, just as you would paste it.
If it is named after a problem, that is enough.

  --run 'COMMAND'       judge a command that reads stdin, in place of FILE
  --cases DIR           take the cases from DIR
  --case NAME           run only this case; may be repeated, and may hold *
  --fail-fast           stop at the first failure
  --checker 'COMMAND'   let `COMMAND input actual expected` decide; status 0 passes
  --time-limit SECONDS  override the time limit (10 s where none is stated)
  --memory-limit MB     override the memory limit (1024 MB where none is stated)
  --rustc PATH          compile with this rustc

Exit status: 0 if all pass, 1 if any fail, 2 for a wrong call.

Example: scripts/test.sh baekjoon_9663 mine.py";

const FLAGS: [&str; 8] = [
    "--run",
    "--cases",
    "--case",
    "--fail-fast",
    "--checker",
    "--time-limit",
    "--memory-limit",
    "--rustc",
];

/// More programs at once would start to slow each other down.
const MOST_CORES: usize = 4;

pub fn main(arguments: &[String]) -> Result<bool> {
    let options = Options::parse(arguments, &FLAGS)?;
    let (mut names, file) = names::problems_and_file(&options.names)?;
    let users = Candidate::of_user(file.clone(), &options)?;
    let has_no_problem = names.is_empty() && users.is_some() && options.cases.is_some();
    let for_one_problem = [
        file.as_deref(),
        options.run.as_ref().map(|_| "--run"),
        options.cases.as_ref().map(|_| "--cases"),
        options.case_patterns.first().map(|_| "--case"),
        options.checker.as_ref().map(|_| "--checker"),
    ];
    match for_one_problem.into_iter().flatten().next() {
        Some(word) if names.len() != 1 && !has_no_problem => {
            let or = if users.is_some() && names.is_empty() {
                "; name one, or give --cases DIR"
            } else {
                ""
            };
            return Err(format!(
                "expected one problem with {word}, got {}{or}",
                names.len()
            ));
        }
        None if names.is_empty() => names = problem::names()?,
        _ => {}
    }

    if has_no_problem {
        names.push(String::new());
    } else if names.is_empty() {
        return Err("problems/ holds no problem".to_string());
    }

    // All is loaded first, so a wrong call is refused before anything runs.
    let (mut loaded, mut total) = (Vec::new(), Score::default());
    for name in &names {
        let problem = if has_no_problem {
            Ok(Problem::none())
        } else {
            Problem::load(name)
        };
        match problem.and_then(|problem| Ok((options.cases_of(&problem)?, problem))) {
            Ok(problem) => loaded.push(problem),
            Err(why) if names.len() == 1 => return Err(why),
            Err(why) => {
                print(&report::failure(Verdict::BadProblem, name, &[why]));
                print(&Score::of(0, 1).row(name, "not run"));
                total.failed += 1;
            }
        }
    }
    let mut sessions = Vec::new();
    for (cases, problem) in &loaded {
        let candidates = users
            .clone()
            .map_or_else(|| Candidate::all_for(problem), |users| Ok(vec![users]))?;
        let options = &options;
        sessions.extend(candidates.into_iter().map(|candidate| Session {
            problem,
            cases,
            candidate,
            options,
        }));
    }
    if !(options.fail_fast && total.failed > 0) {
        total.add(side_by_side(&sessions, options.fail_fast)?);
    }
    print(&total.summary());
    Ok(total.failed == 0)
}

/// Runs one session on each core, and prints what they say in their order.
fn side_by_side(sessions: &[Session], fail_fast: bool) -> Result<Score> {
    let (senders, receivers): (Vec<_>, Vec<_>) = sessions.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(sessions.iter().zip(senders));
    let waiting = || queue.lock().expect("no holder panics");
    let next = || waiting().next();
    let work = || {
        while let Some((session, news)) = next() {
            let tell = |text: String| drop(news.send(News::Text(text)));
            let score = session.judge(&tell);
            let goes_on = score
                .as_ref()
                .is_ok_and(|score| score.failed == 0 || !fail_fast);
            if news.send(News::End(score)).is_err() || !goes_on {
                waiting().by_ref().for_each(drop);
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 0..if fail_fast { 1 } else { cores.min(MOST_CORES) } {
            scope.spawn(work);
        }
        let mut total = Score::default();
        for news in receivers.into_iter().flatten() {
            match news {
                News::Text(text) => print(&text),
                News::End(score) => total.add(score?),
            }
        }
        Ok(total)
    })
}

enum News {
    Text(String),
    End(Result<Score>),
}
