//! The languages, one row each.
//!
//! A user's text is copied, unchanged, into a folder of its own as `submission.EXTENSION`, so its
//! name never reaches a command. In a command:
//!
//! - `{dir}` is that folder, and `{copy}` is that file;
//! - `{home}` is the copy too, but for a helper it is the file itself. `{beside}` is its folder;
//! - `{tool}` is the program that was probed, and `{flags}` and `{run_flags}` are the site's;
//! - `{on_windows}` is the row's on Windows, and `{bytes}` in it is the size of the stack;
//! - `{unit}` is the file that the site compiles: the copy, or the site's own file around it;
//! - `{precompiled}` is the flag for a precompiled header, if there is one;
//! - `{stack_of_run}` is the size of the stack, filled in for each run.
//!
//! In a file, `{call}`, `{class}`, `{libraries}` and `{version}` are the site's.

pub struct Language {
    /// What `--language` and the sites' rows call it.
    pub name: &'static str,
    pub title: &'static str,
    /// The language whose rule it follows on a site.
    pub rule: &'static str,
    /// The language whose tool has the same versions and messages.
    pub family: &'static str,
    /// The first is the one that the copy gets.
    pub extensions: &'static [&'static str],
    /// The extension of the guide's programs that its users read.
    pub ladder: &'static str,
    /// The guide's times for steps 2 to 6 of those programs, with N = 14.
    pub ladder_seconds: [f64; 5],
    /// The first of these that answers `probe` is the tool.
    pub tools: &'static [&'static str],
    /// Arguments that make it print its version. A path on the first line replaces the tool.
    pub probe: &'static [&'static str],
    /// What to install, if none answers.
    pub needs: &'static str,
    /// The language that is used if the tool is not installed.
    pub stand_in: Option<&'static str>,
    pub program: Recipe,
    /// With a driver, for a site that calls a function.
    pub function: Recipe,
    /// It makes `{dir}/all.gch` of `{dir}/all.h`, in a language that has `bits/stdc++.h`.
    pub precompile: Option<&'static str>,
    pub builder: Option<Builder>,
    /// It takes the place of the year in the site's `-std=gnu++2a`.
    pub standard: Option<&'static str>,
    /// What makes a program on Windows like one on Linux: with MinGW's linker, and with MSVC's.
    pub on_windows: [&'static str; 2],
    /// Whether that gives it its stack.
    pub has_own_stack: bool,
    /// Set for a run.
    pub variables: &'static [(&'static str, &'static str)],
    /// More flags for a checker's runs, without which its assertions would do nothing.
    pub assertion_flags: &'static str,
    /// More flags, for a second build that finds the line of a crash, a bad index or an overflow.
    pub debug_flags: &'static str,
    pub debug_variables: &'static [(&'static str, &'static str)],
}

pub struct Recipe {
    /// More files for the folder, as (name, text). A site may supply others in their place.
    pub files: &'static [(&'static str, &'static str)],
    /// Follows the user's text, where nothing else can reach its names.
    pub after: &'static str,
    /// All must succeed. What they print on stdout is a check that they could not make.
    pub steps: &'static [&'static str],
    pub run: &'static str,
}

/// A program of ours that the steps run. It is compiled once, and kept. As it starts, it writes the
/// tool's version to `{dir}/version.txt`, so the tool is probed only if it does not start.
pub struct Builder {
    /// As (name, text).
    pub source: (&'static str, &'static str),
    pub compile: &'static str,
    /// The name of the file that this makes.
    pub compiled: &'static str,
}

const NO_SUCH_STEP: f64 = f64::INFINITY;
pub const EXECUTABLE: &str = "program.exe";

const COMPILED: Recipe = Recipe {
    files: &[],
    after: "",
    steps: &[],
    run: "{dir}/program.exe",
};

/// A function is a library for its driver, so its own `main` fails only where the site supplies one.
const RUST: Language = Language {
    name: "rust",
    title: "Rust",
    rule: "rust",
    family: "rust",
    extensions: &["rs"],
    ladder: "rs",
    ladder_seconds: [3.2, 3.0, 1.6, 0.21, 0.10],
    tools: &["rustc"],
    probe: &["-V", "-v"],
    needs: "rustc",
    stand_in: None,
    program: Recipe {
        steps: &["{tool} {flags} {copy} {on_windows} -o {dir}/program.exe"],
        ..COMPILED
    },
    function: Recipe {
        files: &[
            ("driver.rs", include_str!("drivers/function.rs")),
            ("supplied.rs", ""),
            ("start.rs", "fn main() { driver::judges_own::main() }"),
        ],
        steps: &[
            "{tool} {flags} --crate-type=lib {dir}/driver.rs --out-dir {dir}",
            "{tool} {flags} --extern driver -L {dir} {dir}/start.rs {on_windows} -o {dir}/program.exe",
        ],
        ..COMPILED
    },
    precompile: None,
    builder: None,
    standard: None,
    on_windows: ["-Clink-arg=-Wl,--stack,{bytes}", "-Clink-arg=/STACK:{bytes}"],
    has_own_stack: true,
    variables: &[],
    assertion_flags: "",
    debug_flags: "-g -Coverflow-checks=on",
    debug_variables: &[("RUST_BACKTRACE", "1")],
};

const C_DRIVER: &str = include_str!("drivers/function.c");
/// The text stays the file that is compiled, since only that may use a precompiled header.
const INCLUDES_DRIVER: &str = "\n\n#include \"driver.h\"\n";
const C_START: &str = include_str!("drivers/start.c");
/// Found only where the compiler has none of its own.
const ALL_HEADERS: (&str, &str) = ("stand-ins/bits/stdc++.h", super::all_headers::TEXT);

const C: Language = Language {
    name: "c",
    title: "C",
    rule: "c",
    family: "c",
    extensions: &["c"],
    ladder: "cpp",
    ladder_seconds: [NO_SUCH_STEP, 3.2, 1.5, 0.19, 0.10],
    tools: &["gcc"],
    probe: &["--version"],
    needs: "gcc",
    program: Recipe {
        steps: &["{tool} {flags} -idirafter {beside} {copy} {on_windows} -o {dir}/program.exe -lm"],
        ..COMPILED
    },
    function: Recipe {
        files: &[("driver.h", C_DRIVER), ("start.c", C_START)],
        after: INCLUDES_DRIVER,
        steps: &["{tool} {flags} {unit} {dir}/start.c {on_windows} -o {dir}/program.exe -lm"],
        ..COMPILED
    },
    // Without -static, a program may load another MinGW's libraries, such as those of Git Bash.
    on_windows: ["-Wl,--stack,{bytes} -static", "-Wl,/STACK:{bytes}"],
    variables: &[(
        "ASAN_OPTIONS",
        "handle_abort=1:handle_sigill=1:detect_leaks=0",
    )],
    debug_flags: "-O0 -g -fsanitize=address -fsanitize=undefined -fsanitize=bounds-strict \
                  -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    ..RUST
};

const CPP: Language = Language {
    name: "c++",
    title: "C++",
    rule: "c++",
    family: "c++",
    extensions: &["cpp", "cc", "cxx"],
    tools: &["g++"],
    needs: "g++",
    program: Recipe {
        files: &[ALL_HEADERS],
        steps: &[
            "{tool} {flags} {precompiled} -idirafter {beside} -idirafter {dir}/stand-ins {copy} \
             {on_windows} -o {dir}/program.exe",
        ],
        ..COMPILED
    },
    function: Recipe {
        files: &[ALL_HEADERS, ("driver.h", C_DRIVER), ("start.cpp", C_START)],
        after: INCLUDES_DRIVER,
        steps: &[
            "{tool} {flags} {precompiled} -idirafter {dir}/stand-ins {unit} {dir}/start.cpp \
             {on_windows} -o {dir}/program.exe",
        ],
        ..COMPILED
    },
    precompile: Some("{tool} {flags} {on_windows} -x c++-header -c {dir}/all.h -o {dir}/all.gch"),
    // On Linux, C++ has M_PI in every standard.
    on_windows: [
        "-Wl,--stack,{bytes} -static -D_USE_MATH_DEFINES=",
        "-Wl,/STACK:{bytes} -D_USE_MATH_DEFINES=",
    ],
    ..C
};

const PYTHON_START: (&str, &str) = ("judges_start.py", include_str!("drivers/start.py"));

const PYTHON_PROGRAM: Recipe = Recipe {
    files: &[PYTHON_START],
    steps: &["{tool} -IS -X utf8 -m py_compile {copy}"],
    run: "{tool} -B -X utf8 {dir}/judges_start.py {on_windows} {home}",
    ..COMPILED
};

const PYTHON: Language = Language {
    name: "python",
    title: "Python",
    rule: "python",
    family: "python",
    extensions: &["py"],
    ladder: "py",
    ladder_seconds: [130.0, 180.0, 17.0, 8.8, 4.5],
    tools: &["python3", "python", "py"],
    // A version manager's stand-in can take longer to start than a case may run. Python 2 has no -I,
    // and -S saves looking for packages. Without -X, Windows prints the path in its code page.
    probe: &[
        "-IS",
        "-Xutf8",
        "-c",
        "import sys; print(sys.executable); print(sys.version)",
    ],
    needs: "python3",
    program: PYTHON_PROGRAM,
    function: Recipe {
        files: &[
            PYTHON_START,
            ("driver.py", include_str!("drivers/function.py")),
            ("supplied.py", ""),
        ],
        run: "{tool} -X utf8 {dir}/judges_start.py {on_windows} {dir}/driver.py",
        ..PYTHON_PROGRAM
    },
    on_windows: ["{bytes}"; 2],
    // There Python finds a site's sitecustomize.py.
    variables: &[("PYTHONPATH", "{dir}")],
    debug_flags: "",
    ..RUST
};

/// Without a package.json of its own, Node.js would heed one further up.
const PACKAGE: (&str, &str) = ("package.json", "{}");
/// The code that a site puts around a function is no ES module.
pub const COMMON_JS: (&str, &str) = ("package.json", r#"{"type": "commonjs"}"#);
const NODE_SUPPLIED: (&str, &str) = ("supplied.js", "");
/// Every run of a program gets it, since a command too may start Node.js.
pub const PRELOAD: (&str, &str, &str) = (
    "NODE_OPTIONS",
    "--require",
    include_str!("drivers/output.js"),
);
const PROGRAM_DRIVER: (&str, &str) = ("driver.js", include_str!("drivers/program.js"));
const FUNCTION_DRIVER: (&str, &str) = ("driver.js", include_str!("drivers/function.js"));

const NODE_PROGRAM: Recipe = Recipe {
    files: &[PACKAGE, NODE_SUPPLIED, PROGRAM_DRIVER],
    after: "",
    steps: &["{tool} --no-warnings --check {home}"],
    run: "{tool} {run_flags} --no-warnings -r {dir}/driver.js -r {dir}/supplied.js {home}",
};

const JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    rule: "javascript",
    family: "javascript",
    extensions: &["js"],
    ladder: "js",
    ladder_seconds: [6.6, 5.1, 2.5, 0.31, 0.19],
    tools: &["node"],
    probe: &["-p", "process.execPath + '\\n' + process.version"],
    needs: "node",
    program: NODE_PROGRAM,
    function: Recipe {
        files: &[COMMON_JS, NODE_SUPPLIED, FUNCTION_DRIVER],
        after: "\n;judgesOwnDriver(() => {call});\n",
        ..NODE_PROGRAM
    },
    on_windows: [""; 2],
    has_own_stack: false,
    debug_flags: "",
    ..RUST
};

const TYPESCRIPT_BUILD: (&str, &str) = ("build.js", include_str!("drivers/typescript.js"));

const TYPESCRIPT_PROGRAM: Recipe = Recipe {
    files: &[PACKAGE, NODE_SUPPLIED, TYPESCRIPT_BUILD, PROGRAM_DRIVER],
    after: "",
    steps: &[
        "{tool} --no-warnings {dir}/build.js {flags}",
        "{tool} --no-warnings --check {dir}/submission.js",
    ],
    run: "{tool} {run_flags} --no-warnings --enable-source-maps -r {dir}/driver.js \
          -r {dir}/supplied.js {dir}/submission.js",
};

const TYPESCRIPT: Language = Language {
    name: "typescript",
    title: "TypeScript",
    rule: "typescript",
    extensions: &["ts"],
    program: TYPESCRIPT_PROGRAM,
    function: Recipe {
        files: &[PACKAGE, NODE_SUPPLIED, TYPESCRIPT_BUILD, FUNCTION_DRIVER],
        after: JAVASCRIPT.function.after,
        ..TYPESCRIPT_PROGRAM
    },
    ..JAVASCRIPT
};

const JAVA_SITE: (&str, &str) = ("site.txt", "{class}\n{call}\n0{version}");

const JAVA_PROGRAM: Recipe = Recipe {
    files: &[
        JAVA_SITE,
        ("driver.java", include_str!("drivers/no_main.java")),
    ],
    after: "",
    // From JDK 19 on, what is printed no longer follows `file.encoding`.
    steps: &[
        "{tool} -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
              -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
              -cp {dir}/builder Build {dir} {flags} -sourcepath {beside}",
    ],
    run: "{tool} {run_flags} -Xss{stack_of_run} -XX:-UsePerfData \
          -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
          -jar {dir}/main.jar",
};

const JAVA: Language = Language {
    name: "java",
    title: "Java",
    rule: "java",
    family: "java",
    extensions: &["java"],
    ladder: "java",
    ladder_seconds: [NO_SUCH_STEP, 3.5, 2.2, 0.27, 0.20],
    tools: &["java"],
    // It builds too, so it must be a JDK's. The javac on the PATH may be another JDK's, and is not used.
    probe: &[
        "-m",
        "jdk.compiler/com.sun.tools.javac.Main",
        "--release=11",
        "--version",
    ],
    needs: "JDK 11 or later",
    builder: Some(Builder {
        source: ("builder/Build.java", include_str!("drivers/Build.java")),
        compile: "{tool} -XX:TieredStopAtLevel=1 -XX:-UsePerfData -m jdk.compiler/com.sun.tools.javac.Main \
                  --release=11 -proc:none -XDstringConcat=inline -cp {dir}/builder {dir}/builder/Build.java",
        compiled: "builder/Build.class",
    }),
    assertion_flags: "-ea",
    program: JAVA_PROGRAM,
    function: Recipe {
        files: &[
            JAVA_SITE,
            ("driver.java", include_str!("drivers/function.java")),
        ],
        ..JAVA_PROGRAM
    },
    on_windows: [""; 2],
    has_own_stack: false,
    debug_flags: "",
    ..RUST
};

/// An extension stands for the first row that has it.
pub static LANGUAGES: [Language; 11] = [
    RUST,
    C,
    CPP,
    Language {
        name: "c++17",
        title: "C++17",
        standard: Some("17"),
        ..CPP
    },
    Language {
        name: "c++20",
        title: "C++20",
        standard: Some("2a"),
        ..CPP
    },
    Language {
        name: "c++23",
        title: "C++23",
        standard: Some("2b"),
        ..CPP
    },
    PYTHON,
    Language {
        name: "pypy",
        title: "PyPy",
        rule: "pypy",
        ladder_seconds: [25.0, 26.0, 6.0, 1.5, 0.93],
        tools: &["pypy3", "pypy"],
        needs: "pypy3",
        stand_in: Some("python"),
        ..PYTHON
    },
    JAVASCRIPT,
    TYPESCRIPT,
    JAVA,
];

impl Language {
    pub fn rust() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn of_the_guide() -> &'static Self {
        &PYTHON
    }

    /// Only Rust is bundled with the library.
    pub fn is_rust(&self) -> bool {
        self.name == RUST.name
    }

    /// By its name, its extension or its tool, in any letter case.
    pub fn named(word: &str) -> Option<&'static Self> {
        let word = &*word.to_lowercase();
        LANGUAGES.iter().find(|language| {
            language.name == word
                || language.extensions.contains(&word)
                || language.tools[0] == word
        })
    }

    pub fn of_file(name: &str) -> Option<&'static Self> {
        let extension = &*name.rsplit_once('.')?.1.to_lowercase();
        let has_it = |language: &&Language| language.extensions.contains(&extension);
        LANGUAGES.iter().find(has_it)
    }

    /// The other row for the same extension that a `#!` line names, as `#!/usr/bin/env pypy3` does.
    pub fn by_shebang(&self, text: &str) -> Option<&'static Self> {
        let line = text.lines().next()?.strip_prefix("#!")?;
        LANGUAGES.iter().find(|other| {
            other.extensions == self.extensions
                && other.name != self.name
                && line.contains(other.name)
        })
    }
}
