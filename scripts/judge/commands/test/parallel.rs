//! Judges several candidates at once, and prints what is said of them in their order.

use crate::commands::report::Score;
use crate::verdict::side_by_side::cores;
use crate::{terminal::print, Result};
use std::sync::{mpsc, Mutex};
use std::thread;

enum News {
    Text(String),
    End(Result<Score>),
}

/// Calls `judge` on each of the `jobs`, with a way to print, and adds up the scores.
pub fn in_order<Job: Sync>(
    jobs: &[Job],
    fail_fast: bool,
    judge: impl Fn(&Job, &dyn Fn(&str)) -> Result<Score> + Sync,
) -> Result<Score> {
    if let [job] = jobs {
        return judge(job, &print); // another thread would not reuse the memory that this one has freed
    }
    let (senders, receivers): (Vec<_>, Vec<_>) = jobs.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(jobs.iter().zip(senders));
    let waiting = || queue.lock().expect("no holder panics");
    let next = || waiting().next();
    let work = || {
        while let Some((job, news)) = next() {
            let score = judge(job, &|text| drop(news.send(News::Text(text.into()))));
            let goes_on = matches!(&score, Ok(score) if score.failed == 0 || !fail_fast);
            if news.send(News::End(score)).is_err() || !goes_on {
                waiting().by_ref().for_each(drop);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..if fail_fast { 1 } else { cores() } {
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
