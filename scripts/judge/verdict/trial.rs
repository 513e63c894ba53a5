//! One case, run and judged.

use crate::failure::{Failure, Verdict};
use crate::program::supervisor::{patience, End, Run};
use crate::program::{Limits, OUTPUT_ALLOWANCE};

/// A site that keeps state has made other calls before. This one stands for them.
pub const EARLIER_CALL: &str = "4";

pub struct Trial {
    pub run: Run,
    pub failure: Option<Failure>,
    /// Why the failure may not be the candidate's, and what to do.
    pub doubt: Option<String>,
    pub call: Call,
}

/// Which call a trial is about, on a site that makes them all in one process.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Alone,
    /// The case passes alone, but not after the earlier call.
    AfterEarlier,
    /// The earlier call itself.
    Earlier,
}

/// The failure of a run that crashed or was stopped.
pub fn bad_end(run: &Run, limits: Limits) -> Option<Failure> {
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.memory >> 20);
    let (verdict, reason) = match &run.end {
        End::Success => return None,
        End::Crash(status) => (Verdict::RuntimeError, status.to_string()),
        End::TimeLimit => (Verdict::TimeLimit, format!("stopped after {seconds} s")),
        End::Waiting => {
            let (waited, used) = (patience(limits).as_secs_f64(), run.time.as_secs_f64());
            let reason = format!(
                "stopped after {waited} s: your program was waiting, and used only {used:.2} s of CPU time"
            );
            (Verdict::TimeLimit, reason)
        }
        End::MemoryLimit => (
            Verdict::MemoryLimit,
            format!("your program used more than {megabytes} MB"),
        ),
        End::OutputLimit => {
            let extra = OUTPUT_ALLOWANCE >> 20;
            let reason = format!("stopped after it printed {extra} MB more than expected");
            (Verdict::OutputLimit, reason)
        }
    };
    Some(Failure::new(verdict, reason))
}
