//! The languages, one row each.
//!
//! A user's file is copied into a folder of its own as `submission.EXTENSION`, so its name never
//! reaches a command. In a command, `{dir}` is that folder, `{flags}` are the judge's, and `{tool}`
//! is the program that was probed. In a driver, `CALL` is the function to call.

use super::Function;

pub struct Language {
    pub name: &'static str,
    /// The first is the one that the copy gets.
    pub extensions: &'static [&'static str],
    /// A command that prints the version of the tool. A path on its first line replaces the tool.
    pub probe: &'static [&'static str],
    pub program: Recipe,
    /// With a driver, for a judge that calls a function.
    pub function: Option<Recipe>,
    /// How a function and a method of `Solution` are called, with `NAME` for the name.
    pub calls: [&'static str; 2],
    /// More flags, for a second build that finds the line of a crash.
    pub debug_flags: &'static str,
}

pub struct Recipe {
    /// Replacements in the copy. They keep every line at its number.
    pub edits: &'static [(&'static str, &'static str)],
    /// Goes before the copy's first line, on that line.
    pub before: &'static str,
    pub after: &'static str,
    /// More files for the folder, as (name, text).
    pub beside: &'static [(&'static str, &'static str)],
    /// The first of these that succeeds builds the program.
    pub builds: &'static [&'static str],
    pub run: &'static str,
}

const PLAIN: Recipe = Recipe {
    edits: &[],
    before: "",
    after: "",
    beside: &[],
    builds: &[],
    run: "{dir}/program.exe",
};

const RUST: Recipe = Recipe {
    builds: &["{tool} {flags} {dir}/submission.rs -o {dir}/program.exe"],
    ..PLAIN
};

const PYTHON: Recipe = Recipe {
    builds: &["{tool} -m py_compile {dir}/submission.py"],
    run: "{tool} {dir}/submission.py",
    ..PLAIN
};

/// Without a package.json of its own, Node.js would heed one further up.
const JAVASCRIPT: Recipe = Recipe {
    beside: &[("package.json", "{}")],
    builds: &["{tool} --check {dir}/submission.js"],
    run: "{tool} {flags} --no-warnings {dir}/submission.js",
    ..PLAIN
};

const TYPESCRIPT: Recipe = Recipe {
    beside: &[
        ("package.json", "{}"),
        ("build.js", include_str!("drivers/typescript.js")),
    ],
    builds: &["{tool} {dir}/build.js {dir}/submission.ts"],
    run: "{tool} {flags} --no-warnings --enable-source-maps {dir}/submission.js",
    ..PLAIN
};

/// A class that is not public may be in a file of any name. The small young generation keeps
/// garbage from counting as memory in use.
const JAVA: Recipe = Recipe {
    edits: &[
        ("\npackage ", "\n// package "),
        ("public class ", "/*public*/ class "),
        ("public final class ", "final /*public*/ class "),
    ],
    beside: &[("JudgeDriver.java", include_str!("drivers/program.java"))],
    builds: &["{tool} -encoding UTF-8 -d {dir} {dir}/submission.java {dir}/JudgeDriver.java"],
    run: "java -XX:+UseSerialGC -Xmn32m -Xss16m -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp {dir} JudgeDriver",
    ..PLAIN
};

const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
const NODE_DRIVER: &str = include_str!("drivers/function.js");

pub static LANGUAGES: [Language; 7] = [
    Language {
        name: "Rust",
        extensions: &["rs"],
        probe: &["rustc", "-V"],
        program: RUST,
        function: Some(Recipe {
            edits: &[("fn main(", "fn leftover_main(")],
            after: include_str!("drivers/function.rs"),
            ..RUST
        }),
        calls: ["NAME", "Solution::NAME"],
        debug_flags: "-g",
    },
    Language {
        name: "C",
        extensions: &["c"],
        probe: &["gcc", "--version"],
        program: Recipe {
            builds: &["{tool} {flags} -std=gnu11 {dir}/submission.c -o {dir}/program.exe -lm"],
            ..PLAIN
        },
        function: None,
        calls: ["", ""],
        debug_flags: SANITIZERS,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        probe: &["g++", "--version"],
        program: Recipe {
            builds: &[
                "{tool} {flags} -std=gnu++17 {dir}/submission.cpp -o {dir}/program.exe",
                "{tool} {flags} -std=gnu++2a {dir}/submission.cpp -o {dir}/program.exe",
            ],
            ..PLAIN
        },
        // The judge's headers come second: they may clash with a name such as `count`.
        function: Some(Recipe {
            beside: &[("driver.cpp", include_str!("drivers/function.cpp"))],
            builds: &[
                "{tool} {flags} -std=gnu++17 {dir}/driver.cpp -o {dir}/program.exe",
                "{tool} {flags} -std=gnu++2a -DWITH_HEADERS {dir}/driver.cpp -o {dir}/program.exe",
            ],
            ..PLAIN
        }),
        calls: ["NAME", "(new Solution())->NAME"],
        debug_flags: SANITIZERS,
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // A version manager's stand-in for Python can take longer to start than a case may run.
        probe: &[
            "python3",
            "-c",
            "import sys; print(sys.executable); print(sys.version)",
        ],
        program: PYTHON,
        function: Some(Recipe {
            beside: &[("driver.py", include_str!("drivers/function.py"))],
            run: "{tool} {dir}/driver.py",
            ..PYTHON
        }),
        calls: ["submission.NAME", "submission.Solution().NAME"],
        debug_flags: "",
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        probe: &["node", "--version"],
        program: JAVASCRIPT,
        function: Some(Recipe {
            after: NODE_DRIVER,
            ..JAVASCRIPT
        }),
        calls: ["NAME", "NAME"],
        debug_flags: "",
    },
    Language {
        name: "TypeScript",
        extensions: &["ts"],
        probe: &["node", "--version"],
        program: TYPESCRIPT,
        function: Some(Recipe {
            after: NODE_DRIVER,
            ..TYPESCRIPT
        }),
        calls: ["NAME", "NAME"],
        debug_flags: "",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        probe: &["javac", "-version"],
        program: JAVA,
        function: Some(Recipe {
            before: "import java.util.*; import java.util.function.*; import java.util.stream.*; ",
            beside: &[("JudgeDriver.java", include_str!("drivers/function.java"))],
            ..JAVA
        }),
        calls: ["new Solution().NAME", "new Solution().NAME"],
        debug_flags: "",
    },
];

impl Language {
    pub fn rust() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn is_rust(&self) -> bool {
        self.name == "Rust"
    }

    pub fn of_file(name: &str) -> Option<&'static Self> {
        let extension = name.rsplit_once('.')?.1.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&&*extension))
    }

    /// The name of `function` here, and the expression that a driver calls with a case's numbers.
    pub fn call(&self, function: Function) -> Option<(&'static str, String)> {
        let (name, call) = match function {
            _ if self.function.is_none() => return None,
            Function::Kata if !self.is_rust() => return None,
            Function::Kata => ("solve_n_queens", "judges_own::kata(NAME)"),
            Function::Solution => ("solution", self.calls[0]),
            Function::Printed => ("solution", "((n) => new String(NAME(n)))"),
            Function::Method { in_rust, .. } if self.is_rust() => (in_rust, self.calls[1]),
            Function::Method { name, .. } => (name, self.calls[1]),
        };
        Some((name, call.replace("NAME", name)))
    }
}
