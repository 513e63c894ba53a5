//! How each site builds, calls, limits and compares. A problem's name starts with its site's.

use crate::program::languages::Language;
use crate::program::rule::{rule, Rule};

pub struct Site {
    /// In lower case, it is the start of its problems' names.
    pub name: &'static str,
    /// `NO_SITE` has the languages that are not here.
    rules: &'static [Rule],
    /// Languages that it lacks, and what it runs their files with.
    swaps: &'static [(&'static str, &'static str)],
    /// Rust's flags with optimisation off, if a user may choose that.
    pub unoptimised: Option<&'static str>,
    pub comparison: Comparison,
    /// Its editor plug-ins submit only the lines between such a pair.
    pub markers: &'static [[&'static str; 2]],
    /// Whether all the calls of a function share one process.
    pub keeps_state: bool,
    pub has_unlimited_stack: bool,
    pub takes_rust: bool,
}

#[derive(Clone, Copy)]
pub enum Comparison {
    /// Line by line, but for spaces at the end of a line and blank lines at the end.
    Lines,
    /// Word by word, in any letter case.
    Words,
}

/// GCC 14 and clang 16 refuse old C that the sites' compilers only warn of.
macro_rules! c_flags {
    ($flags:literal) => {
        concat!(
            $flags,
            " -fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int",
            " -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
        )
    };
}

/// A file of `program/supplied/`, under the name by which a recipe looks for it.
macro_rules! supplied {
    ($name:literal, $file:literal) => {
        ($name, include_str!(concat!("../program/supplied/", $file)))
    };
}

const RUST: Rule = rule("rust", "-O --edition=2021");
const C: Rule = rule("c", c_flags!("-O2 -std=gnu11 -DONLINE_JUDGE"));
const CPP: Rule = rule("c++", "-O2 -std=gnu++2a -DONLINE_JUDGE");
const CPP_17: Rule = rule("c++17", "-O2 -std=gnu++17 -DONLINE_JUDGE");
const PYTHON: Rule = rule("python", "");
const PYPY: Rule = rule("pypy", "");
const JAVASCRIPT: Rule = rule("javascript", "");
const TYPESCRIPT: Rule = rule("typescript", "");
/// Where a site's heap is not known, a small young generation keeps garbage from counting.
const JAVA: Rule = Rule {
    run_flags: "-XX:+UseSerialGC -Xmn32m -Xss16m",
    class: "Main",
    ..rule("java", "")
};

const BAEKJOON_PYTHON: Rule = Rule {
    version: "3.13",
    supplies: &[supplied!("sitecustomize.py", "no_packages.py")],
    time: (3, 2),
    memory: (2, 32),
    ..PYTHON
};
const NODE_16: (&str, &str) = supplied!("supplied.js", "node_16.js");
const BAEKJOON_NODE: Rule = Rule {
    run_flags: "--stack-size={stack}",
    supplies: &[NODE_16, ("package.json", r#"{"type": "commonjs"}"#)],
    time: (3, 2),
    memory: (2, 0),
    ..JAVASCRIPT
};

/// For a problem of no known site.
pub const NO_SITE: Site = Site {
    name: "",
    rules: &[
        RUST, C, CPP, CPP_17, PYTHON, PYPY, JAVASCRIPT, TYPESCRIPT, JAVA,
    ],
    swaps: &[],
    unoptimised: None,
    comparison: Comparison::Lines,
    markers: &[],
    keeps_state: false,
    has_unlimited_stack: false,
    takes_rust: true,
};

#[rustfmt::skip]
pub static SITES: &[Site] = &[
    Site {
        name: "Aizu",
        rules: &[Rule { version: "1.79", flags: "-O --edition=2018", ..RUST }],
        ..NO_SITE
    },
    Site {
        name: "AtCoder",
        rules: &[
            Rule { version: "1.89", flags: "-O --edition=2024", libraries: &["proconio"], ..RUST },
            Rule { flags: "-O2 -std=gnu++2a -DONLINE_JUDGE -DATCODER", ..CPP },
            Rule { run_flags: "-XX:+UseSerialGC -Xmn32m -Xss16m -DONLINE_JUDGE=true", ..JAVA },
        ],
        ..NO_SITE
    },
    Site {
        name: "Baekjoon",
        rules: &[
            Rule { version: "11.1", flags: c_flags!("-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ"), ..C },
            Rule { version: "11.1", flags: "-O2 -std=gnu++2a -DONLINE_JUDGE -DBOJ", ..CPP },
            Rule { version: "11.1", flags: "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ", ..CPP_17 },
            BAEKJOON_PYTHON,
            Rule { language: "pypy", version: "3.10", memory: (2, 128), ..BAEKJOON_PYTHON },
            BAEKJOON_NODE,
            Rule { language: "typescript", supplies: &[NODE_16], ..BAEKJOON_NODE },
            Rule {
                flags: "--release=11",
                run_flags: "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1",
                time: (2, 1),
                memory: (2, 16),
                ..JAVA
            },
        ],
        ..NO_SITE
    },
    Site {
        name: "Codewars",
        rules: &[Rule {
            version: "1.86",
            flags: "-Copt-level=1 -Coverflow-checks -Cdebug-assertions --edition=2021",
            libraries: &["rand", "itertools"],
            call: "RETURNS(super::SNAKE_NAME)",
            ..RUST
        }],
        ..NO_SITE
    },
    Site {
        name: "CSES",
        rules: &[
            Rule { flags: c_flags!("-O2 -std=gnu11"), ..C },
            Rule { flags: "-O2 -std=gnu++2a", ..CPP },
            Rule { flags: "-O2 -std=gnu++17", ..CPP_17 },
            Rule { class: "", ..JAVA },
        ],
        ..NO_SITE
    },
    Site { name: "eolymp", rules: &[], ..NO_SITE },
    Site {
        name: "Kattis",
        rules: &[
            Rule { version: "1.85", ..RUST },
            Rule { flags: c_flags!("-O2 -std=gnu17"), ..C },
            Rule { flags: "-O2 -std=gnu++2b", ..CPP },
            Rule { run_flags: "-XX:+UseSerialGC -Xmn32m -Xss64m", class: "", ..JAVA },
        ],
        swaps: &[("python", "pypy"), ("c++17", "c++")],
        comparison: Comparison::Words,
        has_unlimited_stack: true,
        ..NO_SITE
    },
    Site {
        name: "LeetCode",
        rules: &[
            Rule {
                version: "1.88",
                flags: "-Copt-level=2 --edition=2024",
                supplies: &[("supplied.rs", "pub struct Solution;")],
                libraries: &["rand", "regex"],
                call: "RETURNS(super::Solution::SNAKE_NAME)",
                ..RUST
            },
            Rule {
                flags: c_flags!("-O2 -g -std=gnu11 -fsanitize=address -DONLINE_JUDGE"),
                supplies: &[supplied!("supplied.h", "leetcode.h")],
                call: "judges_RETURNS(NAME)",
                ..C
            },
            Rule {
                flags: "-O2 -g -std=gnu++2b -fsanitize=address -DONLINE_JUDGE",
                supplies: &[("supplied.h", "#include <bits/stdc++.h>\nusing namespace std;")],
                call: "judges_RETURNS(Solution().NAME)",
                ..CPP
            },
            Rule {
                supplies: &[supplied!("supplied.py", "leetcode.py")],
                call: "Solution().NAME",
                ..PYTHON
            },
            Rule { libraries: &["lodash", "_"], call: "NAME", ..JAVASCRIPT },
            Rule { libraries: &["lodash", "_"], call: "NAME", ..TYPESCRIPT },
            Rule {
                flags: "--release=21",
                supplies: &[supplied!("imports.txt", "leetcode.txt"), supplied!("Pair.java", "Pair.java")],
                call: "RETURNS(new Solution().NAME(n))",
                class: "Solution",
                ..JAVA
            },
        ],
        swaps: &[("pypy", "python"), ("c++17", "c++")],
        markers: &[
            ["@lc code=start", "@lc code=end"],
            ["leetcode submit region begin", "leetcode submit region end"],
        ],
        keeps_state: true,
        ..NO_SITE
    },
    Site {
        name: "Luogu",
        rules: &[Rule { version: "1.88", flags: "-O --edition=2024", ..RUST }, PYPY],
        unoptimised: Some("--edition=2024"),
        ..NO_SITE
    },
    Site {
        name: "Programmers",
        rules: &[
            Rule { call: "any(super::NAME)", ..RUST },
            Rule { call: "judges_RETURNS(NAME)", ..C },
            Rule { call: "judges_RETURNS(NAME)", ..CPP },
            Rule { call: "judges_RETURNS(NAME)", ..CPP_17 },
            Rule { call: "NAME", ..PYTHON },
            Rule { call: "NAME", ..JAVASCRIPT },
            Rule { call: "NAME", ..TYPESCRIPT },
            Rule { call: "new Solution().NAME(n)", class: "Solution", ..JAVA },
        ],
        swaps: &[("pypy", "python")],
        takes_rust: false,
        ..NO_SITE
    },
    Site { name: "SPOJ", rules: &[], ..NO_SITE },
];

impl Site {
    pub fn of(problem: &str) -> &'static Self {
        let start = problem.split('_').next().unwrap_or_default();
        let is_its = |site: &&Site| site.name.to_lowercase() == start;
        SITES.iter().find(is_its).unwrap_or(&NO_SITE)
    }

    pub fn rule(&self, language: &Language) -> &'static Rule {
        let mut rules = self.rules.iter().chain(NO_SITE.rules);
        let rule = rules.find(|rule| rule.language == language.name);
        rule.expect("NO_SITE has every language")
    }

    pub fn takes(&self, language: &str) -> bool {
        self.swaps.iter().all(|swap| swap.0 != language)
    }

    /// Whether the site is known to let a user choose `other` for a file of `language`.
    pub fn offers_instead(&self, language: &Language, other: &str) -> bool {
        let is_twin =
            Language::named(other).is_some_and(|other| other.stand_in == Some(language.name));
        is_twin && self.rules.iter().any(|rule| rule.language == other)
    }

    /// The language in which the site runs a file of `language`.
    pub fn runs(&self, language: &'static Language) -> &'static Language {
        let swap = self.swaps.iter().find(|swap| swap.0 == language.name);
        swap.and_then(|swap| Language::named(swap.1))
            .unwrap_or(language)
    }
}
