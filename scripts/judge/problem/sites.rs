//! How each site builds, calls, limits and compares. A problem's name starts with its site's.

use crate::program::languages::{Language, COMMON_JS};
use crate::program::rule::{rule, Rule};

pub struct Site {
    /// In lower case, it is the start of its problems' names.
    pub name: &'static str,
    /// `COMMON_RULES` has the languages that are not here.
    rules: &'static [Rule],
    /// Languages that it lacks, and what it runs their files with.
    swaps: &'static [(&'static str, &'static str)],
    /// Languages that it is known to offer for a file, besides the usual one.
    choices: &'static [&'static str],
    /// Languages that it lacks altogether.
    pub lacks: &'static [&'static str],
    /// Rust's flags with optimisation off, if a user may choose that.
    pub unoptimised: Option<&'static str>,
    /// Set for a run.
    pub variables: &'static [(&'static str, &'static str)],
    /// Whether C and C++ are built with the macro `ONLINE_JUDGE`.
    pub defines_online_judge: bool,
    pub comparison: Comparison,
    /// Its editor plug-ins submit only the lines between such a pair.
    pub markers: &'static [[&'static str; 2]],
    /// Whether its templates have a class `Solution`, in the languages that can do without.
    pub has_methods: bool,
    /// Whether all the calls of a function share one process.
    pub keeps_state: bool,
    /// Whether it fails a function that prints too much. The cap is not known.
    pub caps_prints: bool,
    /// Whether the time limit is for all the cases together.
    pub adds_up_time: bool,
    pub stack: Stack,
}

#[derive(Clone, Copy)]
pub enum Stack {
    Usual,
    /// Unless the problem's header states a size.
    AsLargeAsMemory,
    Unlimited,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    pub layout: Layout,
    pub ignores_case: bool,
    /// What is ignored at the end of a line. Lines at the end that have nothing else are ignored too.
    pub line_end: &'static [char],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Lines,
    /// The same, but a line break and one space stand for each other.
    OneLine,
    /// Any white space separates two words.
    Words,
}

/// GCC 14 and clang 16 refuse old C that the sites' compilers only warn of.
macro_rules! c_flags {
    ($flags:literal) => {
        concat!(
            $flags,
            " -fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int",
            " -Wno-error=int-conversion -Wno-error=incompatible-pointer-types",
            " -Wno-error=return-type",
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
/// GCC 13 has all of C++20, and GCC 14 most of C++23.
const CPP: Rule = Rule {
    version: "13",
    ..rule("c++", "-O2 -std=gnu++2a -DONLINE_JUDGE")
};
const LIBRARIES: (&str, &str) = supplied!("sitecustomize.py", "libraries.py");
/// No site is known to run programs with Python 3.14.
const OLDER_PYTHON: (&str, &str) = supplied!("judges_older_python.py", "older_python.py");
const PYTHON: Rule = Rule {
    supplies: &[LIBRARIES, OLDER_PYTHON],
    ..rule("python", "")
};
const PYPY: Rule = Rule {
    language: "pypy",
    version: "3.11",
    ..PYTHON
};
const JAVASCRIPT: Rule = rule("javascript", "");
const TYPESCRIPT: Rule = rule("typescript", "");
/// Where a site's heap is not known, a small young generation keeps garbage from counting. No site
/// is known to start programs with Java 25.
const JAVA: Rule = Rule {
    version: "24",
    run_flags: "-XX:+UseSerialGC -Xmn32m",
    class: "Main",
    ..rule("java", "")
};
const COMMON_RULES: &[Rule] = &[RUST, C, CPP, PYTHON, PYPY, JAVASCRIPT, TYPESCRIPT, JAVA];

const BAEKJOON_CPP: Rule = Rule {
    counts_reserved: true,
    ..rule("c++", "-O2 -std=gnu++2a -DONLINE_JUDGE -DBOJ")
};
/// It runs before the program, as a part of `sitecustomize.py`.
const PYPYS_STACK: (&str, &str) = (
    LIBRARIES.0,
    concat!(
        include_str!("../program/supplied/libraries.py"),
        include_str!("../program/supplied/pypys_stack.py")
    ),
);
const BAEKJOON_PYTHON: Rule = Rule {
    version: "3.13",
    time: (3, 2),
    memory: (2, 32),
    ..PYTHON
};
const OLDER_NODE: (&str, &str) = supplied!("supplied.js", "older_node.js");
pub const NEWER_IN_NODE: (&str, &str) = supplied!("newer_in_node.txt", "newer_in_node.txt");
const NODE_WITH_STACK: Rule = Rule {
    run_flags: "--stack-size={stack}",
    is_told_its_stack: true,
    ..JAVASCRIPT
};
const BAEKJOON_NODE: Rule = Rule {
    version: "16.13",
    stdin_path: Some("dev/stdin"),
    supplies: &[OLDER_NODE, NEWER_IN_NODE, COMMON_JS],
    time: (3, 2),
    memory: (2, 0),
    ..NODE_WITH_STACK
};

/// It has lodash and datastructures-js, whose classes cannot be declared again.
#[rustfmt::skip]
const LEETCODE_NODE: Rule = Rule {
    after: "let Queue, Deque, PriorityQueue, MinPriorityQueue, MaxPriorityQueue;",
    libraries: &["lodash _", "Queue", "Deque", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
    call: "NAME",
    ..JAVASCRIPT
};
const LUOGU_CPP: Rule = Rule {
    version: "15.1",
    flags: "-O2 -std=c++14 -march=native -DONLINE_JUDGE -fno-asm",
    refuses_optimising: true,
    ..CPP
};
#[rustfmt::skip]
const ATCODER_PACKAGES: &[&str] = &["atcoder", "numpy", "scipy", "networkx", "more_itertools", "sortedcontainers"];

/// What holds unless a site's row says otherwise.
const COMMON: Site = Site {
    name: "",
    rules: &[],
    swaps: &[],
    choices: &[],
    lacks: &[],
    unoptimised: None,
    variables: &[],
    defines_online_judge: true,
    comparison: Comparison {
        layout: Layout::Lines,
        ignores_case: false,
        line_end: &[' ', '\t', '\r', '\n'],
    },
    markers: &[],
    has_methods: false,
    keeps_state: false,
    caps_prints: false,
    adds_up_time: false,
    stack: Stack::Usual,
};

/// For a problem of no known site, which may have any package and take a class of any name.
pub static NO_SITE: Site = Site {
    rules: &[
        rule("python", ""),
        rule("pypy", ""),
        Rule {
            language: "c++23",
            version: "14",
            ..CPP
        },
        Rule {
            version: "25",
            class: "",
            ..JAVA
        },
    ],
    ..COMMON
};

#[rustfmt::skip]
pub static SITES: &[Site] = &[
    Site {
        name: "Aizu",
        rules: &[Rule { version: "1.79", flags: "-O --edition=2018", ..RUST }],
        ..COMMON
    },
    Site {
        name: "AtCoder",
        rules: &[
            Rule {
                version: "1.89",
                flags: "-O --edition=2024",
                libraries: &["proconio", "itertools", "rand", "regex"],
                ..RUST
            },
            Rule {
                version: "14",
                flags: "-O2 -std=gnu++2b -march=native -ftrivial-auto-var-init=zero -DONLINE_JUDGE -DATCODER \
                        -fconstexpr-depth=2147483647 -fconstexpr-loop-limit=2147483647 -fconstexpr-ops-limit=2147483647",
                libraries: &["atcoder", "boost", "Eigen", "gmp"],
                ..CPP
            },
            Rule { libraries: ATCODER_PACKAGES, ..PYTHON },
            Rule { libraries: ATCODER_PACKAGES, ..PYPY },
            NODE_WITH_STACK,
            Rule { language: "typescript", ..NODE_WITH_STACK },
            Rule { run_flags: "-XX:+UseSerialGC -Xmn32m -DONLINE_JUDGE=true", ..JAVA },
        ],
        choices: &["pypy"],
        comparison: Comparison { layout: Layout::Words, ..COMMON.comparison },
        stack: Stack::AsLargeAsMemory,
        ..COMMON
    },
    Site {
        name: "Baekjoon",
        rules: &[
            Rule { counts_reserved: true, ..RUST },
            Rule { version: "11.1", flags: c_flags!("-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ"), counts_reserved: true, ..C },
            Rule { version: "11.1", ..BAEKJOON_CPP },
            Rule { language: "c++23", version: "14", ..BAEKJOON_CPP },
            BAEKJOON_PYTHON,
            Rule { language: "pypy", version: "3.10", supplies: &[PYPYS_STACK, OLDER_PYTHON], memory: (2, 128), ..BAEKJOON_PYTHON },
            BAEKJOON_NODE,
            Rule { language: "typescript", supplies: &[OLDER_NODE, NEWER_IN_NODE], ..BAEKJOON_NODE },
            Rule {
                version: "11",
                run_flags: "-Xms1024m -Xmx1920m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1",
                stack: Some(512 << 20),
                counts_garbage: true,
                time: (2, 1),
                memory: (2, 16),
                ..JAVA
            },
        ],
        choices: &["pypy", "c++17", "c++23"],
        comparison: Comparison { layout: Layout::OneLine, ..COMMON.comparison },
        stack: Stack::AsLargeAsMemory,
        ..COMMON
    },
    Site {
        name: "Codewars",
        rules: &[Rule {
            version: "1.86",
            flags: "-Copt-level=1 -Coverflow-checks -Cdebug-assertions --edition=2021",
            libraries: &["rand", "itertools", "num", "regex", "once_cell"],
            call: "RETURNS(super::SNAKE_NAME)",
            ..RUST
        }],
        adds_up_time: true,
        ..COMMON
    },
    Site {
        name: "CSES",
        rules: &[
            Rule { version: "1.75", libraries: &["rand"], ..RUST },
            Rule { flags: c_flags!("-O2 -std=c99"), ..C },
            Rule { flags: "-O2 -std=c++2a", ..CPP },
            Rule { version: "3.9", ..PYPY },
            Rule { version: "18.19", supplies: &[OLDER_NODE, NEWER_IN_NODE, COMMON_JS], ..JAVASCRIPT },
            Rule { version: "11", class: "", ..JAVA },
        ],
        swaps: &[("c++23", "c++")],
        choices: &["pypy"],
        defines_online_judge: false,
        ..COMMON
    },
    Site { name: "eolymp", ..COMMON },
    Site {
        name: "Kattis",
        rules: &[
            Rule { version: "1.85", ..RUST },
            Rule { flags: c_flags!("-O2 -std=gnu17"), ..C },
            Rule { version: "14", flags: "-O2 -std=gnu++2b", ..CPP },
            Rule { version: "21", stack: Some(64 << 20), class: "", ..JAVA },
        ],
        swaps: &[("python", "pypy"), ("c++17", "c++"), ("c++20", "c++")],
        defines_online_judge: false,
        comparison: Comparison { layout: Layout::Words, ignores_case: true, ..COMMON.comparison },
        stack: Stack::Unlimited,
        ..COMMON
    },
    Site {
        name: "LeetCode",
        rules: &[
            Rule {
                version: "1.88",
                flags: "-Copt-level=2 --edition=2024",
                supplies: &[("supplied.rs", "pub struct Solution;\nfn main() {}")],
                libraries: &["rand", "regex"],
                call: "RETURNS(super::Solution::SNAKE_NAME)",
                ..RUST
            },
            Rule {
                flags: c_flags!("-O2 -g -std=gnu11 -fsanitize=address -DONLINE_JUDGE"),
                supplies: &[supplied!("around.c", "leetcode.c")],
                libraries: &["uthash UT_hash_handle"],
                call: "judges_RETURNS(NAME)",
                ..C
            },
            Rule {
                version: "14",
                flags: "-O2 -g -std=gnu++2b -DONLINE_JUDGE -Werror=return-type -Wvla -fno-sanitize-recover=all \
                        -fsanitize=address -fsanitize=undefined -fsanitize=bounds-strict",
                supplies: &[("around.cpp", "#include <bits/stdc++.h>\nusing namespace std;\n#include \"submission.cpp\"")],
                is_clang: true,
                call: "judges_RETURNS(Solution().NAME)",
                ..CPP
            },
            Rule {
                supplies: &[LIBRARIES, OLDER_PYTHON, supplied!("supplied.py", "leetcode.py")],
                libraries: &["sortedcontainers"],
                call: "Solution().NAME",
                ..PYTHON
            },
            LEETCODE_NODE,
            Rule { language: "typescript", flags: "--alwaysStrict --strictBindCallApply --strictFunctionTypes", ..LEETCODE_NODE },
            Rule {
                version: "21",
                supplies: &[supplied!("imports.txt", "leetcode.txt"), supplied!("pair.txt", "Pair.java")],
                call: "RETURNS(new Solution().NAME(n))",
                class: "Solution",
                ..JAVA
            },
        ],
        swaps: &[("pypy", "python"), ("c++17", "c++"), ("c++20", "c++")],
        markers: &[
            ["@lc code=start", "@lc code=end"],
            ["@lc code=begin", "@lc code=end"],
            ["leetcode submit region begin", "leetcode submit region end"],
        ],
        has_methods: true,
        keeps_state: true,
        caps_prints: true,
        ..COMMON
    },
    Site {
        name: "Luogu",
        rules: &[
            Rule { version: "1.88", flags: "-O --edition=2024", ..RUST },
            Rule { flags: c_flags!("-O2 -std=c99 -march=native -DONLINE_JUDGE -fno-asm"), refuses_optimising: true, ..C },
            Rule { version: "9.3", ..LUOGU_CPP },
            Rule { language: "c++17", ..LUOGU_CPP },
            Rule { language: "c++20", ..LUOGU_CPP },
            Rule { language: "c++23", ..LUOGU_CPP },
            Rule { libraries: &["numpy"], ..PYTHON },
            Rule { version: "3.10", ..PYPY },
            Rule {
                version: "21",
                run_flags: "-XX:+UseSerialGC -Xmn32m -DONLINE_JUDGE",
                ..JAVA
            },
        ],
        choices: &["pypy", "c++17", "c++20"],
        comparison: Comparison { line_end: &[' ', '\0', '\r', '\n'], ..COMMON.comparison },
        unoptimised: Some("--edition=2024"),
        variables: &[("ONLINE_JUDGE", "luogu")],
        ..COMMON
    },
    Site {
        name: "Programmers",
        rules: &[
            Rule { call: "any(super::NAME)", ..RUST },
            Rule { call: "judges_RETURNS(NAME)", ..C },
            Rule { flags: "-O2 -std=gnu++2a -DONLINE_JUDGE -Wvla", is_clang: true, call: "judges_RETURNS(NAME)", ..CPP },
            Rule { libraries: &["numpy"], call: "NAME", ..PYTHON },
            Rule { version: "24", supplies: &[OLDER_NODE, NEWER_IN_NODE], call: "NAME", ..JAVASCRIPT },
            Rule { call: "NAME", ..TYPESCRIPT },
            Rule { call: "new Solution().NAME(n)", class: "Solution", ..JAVA },
        ],
        swaps: &[("pypy", "python"), ("c++17", "c++"), ("c++23", "c++")],
        lacks: &["rust", "typescript"],
        caps_prints: true,
        ..COMMON
    },
    Site { name: "SPOJ", rules: &[Rule { version: "1.56", ..RUST }], ..COMMON },
];

impl Site {
    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        SITES
            .iter()
            .find(|site| site.name.eq_ignore_ascii_case(name))
    }

    pub fn of(problem: &str) -> &'static Self {
        problem
            .split('_')
            .next()
            .and_then(Self::named)
            .unwrap_or(&NO_SITE)
    }

    pub fn rule(&self, language: &Language) -> &'static Rule {
        let named = |name: &str| {
            let mut rules = self.rules.iter().chain(COMMON_RULES);
            rules.find(|rule| rule.language == name)
        };
        let rule = named(language.name).or(named(language.rule));
        rule.expect("COMMON_RULES has every language")
    }

    /// What else a user may choose for a file of `language`.
    pub fn choices(&self, language: &'static Language) -> impl Iterator<Item = &'static Language> {
        let named = self.choices.iter().copied().filter_map(Language::named);
        named.filter(|other| other.extensions == language.extensions && other.name != language.name)
    }

    /// The language in which the site runs a file of `language`.
    pub fn runs(&self, language: &'static Language) -> &'static Language {
        let swap = self.swaps.iter().find(|swap| swap.0 == language.name);
        swap.and_then(|swap| Language::named(swap.1))
            .unwrap_or(language)
    }
}
