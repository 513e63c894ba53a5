//! How each judge builds, limits and compares. A problem's name starts with its judge's.

use crate::program::Limits;
use crate::verdict::compare::Comparison;
use std::time::Duration;

pub struct Site {
    name: &'static str,
    /// By language. `USUAL` has those that are not here.
    flags: &'static [(&'static str, &'static str)],
    /// Rust's flags with optimisation off, if a user may choose that.
    pub unoptimised: Option<&'static str>,
    allowances: &'static [Allowance],
    pub comparison: Comparison,
    /// Whether all the calls of a function share one process.
    pub keeps_state: bool,
    pub takes_rust: bool,
}

/// Languages; a factor and seconds to add to the time; a factor and MB to add to the memory.
struct Allowance(&'static [&'static str], (u32, u64), (u64, u64));

const USUAL: Site = Site {
    name: "",
    flags: &[
        ("Rust", "-O --edition 2021"),
        ("C", "-O2 -DONLINE_JUDGE"),
        ("C++", "-O2 -DONLINE_JUDGE"),
    ],
    unoptimised: None,
    allowances: &[],
    comparison: Comparison::Lines,
    keeps_state: false,
    takes_rust: true,
};

static SITES: &[Site] = &[
    Site {
        name: "aizu",
        flags: &[("Rust", "-O --edition 2018")],
        ..USUAL
    },
    Site {
        name: "atcoder",
        flags: &[("Rust", "-O --edition 2024")],
        ..USUAL
    },
    Site {
        name: "baekjoon",
        flags: &[
            ("JavaScript", "--stack-size=65536"),
            ("TypeScript", "--stack-size=65536"),
        ],
        allowances: &[
            Allowance(&["JavaScript", "TypeScript"], (3, 2), (2, 0)),
            Allowance(&["Python"], (3, 2), (2, 32)),
            Allowance(&["Java"], (2, 1), (2, 16)),
        ],
        ..USUAL
    },
    Site {
        name: "codewars",
        flags: &[(
            "Rust",
            "-Copt-level=1 -Coverflow-checks -Cdebug-assertions --edition 2021",
        )],
        ..USUAL
    },
    Site {
        name: "kattis",
        comparison: Comparison::Words,
        ..USUAL
    },
    Site {
        name: "leetcode",
        flags: &[("Rust", "-Copt-level=2 --edition 2024")],
        keeps_state: true,
        ..USUAL
    },
    Site {
        name: "luogu",
        flags: &[("Rust", "-O --edition 2024")],
        unoptimised: Some("--edition 2024"),
        ..USUAL
    },
    Site {
        name: "programmers",
        takes_rust: false,
        ..USUAL
    },
];

impl Site {
    pub fn of(problem: &str) -> &'static Self {
        let name = problem.split('_').next();
        SITES
            .iter()
            .find(|judge| Some(judge.name) == name)
            .unwrap_or(&USUAL)
    }

    pub fn flags(&self, language: &str) -> &'static str {
        let mut rows = self.flags.iter().chain(USUAL.flags);
        rows.find(|row| row.0 == language).map_or("", |row| row.1)
    }

    pub fn allowance(&self, language: &str, limits: Limits) -> Limits {
        let row = self.allowances.iter().find(|row| row.0.contains(&language));
        row.map_or(limits, |&Allowance(_, time, memory)| Limits {
            time: limits
                .time
                .saturating_mul(time.0)
                .saturating_add(Duration::from_secs(time.1)),
            memory: limits
                .memory
                .saturating_mul(memory.0)
                .saturating_add(memory.1 << 20),
        })
    }
}
