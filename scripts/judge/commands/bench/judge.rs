//! The wait from an edit to its verdict, beside the plain commands: the compiler, and then the
//! program on each case. Every program adds two numbers.

use crate::program::{languages::Language, tools::Tool};
use crate::terminal::{print, progress};
use crate::workspace::{cannot, Scratch};
use crate::Result;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, path::Path};

/// The first two runs with the same flags may fill the cache, so they are not timed.
const WARM_UP_ROUNDS: usize = 2;

struct Sample {
    file: &'static str,
    text: &'static str,
    /// The plain commands. `{tool}` is the language's tool, and `{dir}` is the folder.
    build: &'static str,
    run: &'static str,
}

const CPP: Sample = Sample {
    file: "a.cpp",
    text: "#include <bits/stdc++.h>\nusing namespace std;\n\
           int main() { vector<int> v(2); cin >> v[0] >> v[1]; cout << v[0] + v[1] << endl; }",
    build: "{tool} -O2 -std=gnu++2a a.cpp -o a.exe",
    run: "{dir}/a.exe",
};
const JAVA: Sample = Sample {
    file: "Main.java",
    text: "public class Main { public static void main(String[] args) {\n\
           var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }",
    build: "javac Main.java",
    run: "{tool} Main",
};
const PYTHON: Sample = Sample {
    file: "a.py",
    text: "a, b = map(int, input().split())\nprint(a + b)",
    build: "",
    run: "{tool} a.py",
};
const RUST: Sample = Sample {
    file: "a.rs",
    text: "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
           println!(\"{}\", text.split_whitespace().flat_map(str::parse::<i32>).sum::<i32>()); }",
    build: "{tool} -O a.rs -o a.exe",
    run: "{dir}/a.exe",
};
const NODE: Sample = Sample {
    file: "a.js",
    text: "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\nconsole.log(a + b);",
    build: "",
    run: "{tool} a.js",
};

/// A title, a program, its number of cases, what stands for its `+`, and how the report starts.
#[rustfmt::skip]
const WORK: [(&str, &Sample, usize, &str, &str); 9] = [
    ("C++, right", &CPP, 3, "+", "ok"),
    ("C++, wrong answer", &CPP, 3, "-", "wrong answer"),
    ("C++, typo, until the error", &CPP, 3, "plus", "compile error"),
    ("Java", &JAVA, 3, "+", "ok"),
    ("Python", &PYTHON, 100, "+", "ok"),
    ("C++", &CPP, 1000, "+", "ok"),
    ("Rust", &RUST, 3, "+", "ok"),
    ("Python", &PYTHON, 3, "+", "ok"),
    ("Node.js", &NODE, 3, "+", "ok"),
];

pub fn main(arguments: &[String]) -> Result<bool> {
    let rounds = super::number(arguments, 5, 100, "rounds")?;
    print(&format!(
        "{:<27} {:>5} {:>9} {:>9} {:>6}",
        "work", "cases", "judge", "plain", "ratio"
    ));
    let mut all_are_right = true;
    for (title, sample, cases, sign, verdict) in WORK {
        let language = Language::of_file(sample.file).expect("a known extension");
        let Some(tool) = Tool::probed(language) else {
            print(&format!(
                "{title:<27} skipped: {} is not installed",
                language.needs
            ));
            continue;
        };
        let scratch = Scratch::new()?;
        for case in 1..=cases {
            scratch.write(&format!("cases/{case}.in"), format!("{case} 1\n"))?;
            scratch.write(&format!("cases/{case}.out"), format!("{}\n", case + 1))?;
        }

        let (folder, mut times) = (scratch.path(), [Vec::new(), Vec::new()]);
        let mut is_right = true;
        for round in 0..WARM_UP_ROUNDS + rounds {
            progress(&format!("{title}, round {}", round + 1));
            let edit = "\n".repeat(round);
            scratch.write(
                sample.file,
                sample.text.replace(" + ", &format!(" {sign} ")) + &edit,
            )?;
            let (report, seconds) =
                judge(sample.file, folder).map_err(cannot("judge in", folder))?;
            is_right &= report.starts_with(verdict);
            if round >= WARM_UP_ROUNDS {
                times[0].push(seconds);
                times[1]
                    .push(plain(sample, &tool, cases, folder).map_err(cannot("run in", folder))?);
            }
        }
        let [ours, plain] = times.map(median);
        print(&format!(
            "{title:<27} {cases:>5} {ours:>7.2} s {plain:>7.2} s {:>5.1}x",
            plain / ours
        ));
        if !is_right {
            print(&format!("   the verdict should have been: {verdict}"));
            all_are_right = false;
        }
    }
    Ok(all_are_right)
}

/// The report, and the seconds until its end. For a compile error, until its start.
fn judge(file: &str, folder: &Path) -> io::Result<(String, f64)> {
    let (mut judge, start) = (Command::new(env::current_exe()?), Instant::now());
    judge
        .args(["test", file, "--cases=cases", "--site=baekjoon"])
        .current_dir(folder);
    let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut stdout, mut report) = (judge.stdout.take().expect("piped"), String::new());
    stdout.by_ref().take(1).read_to_string(&mut report)?;
    let until_start = start.elapsed();
    stdout.read_to_string(&mut report)?;
    judge.wait()?;
    let time = if report.starts_with("compile error") {
        until_start
    } else {
        start.elapsed()
    };
    Ok((report, time.as_secs_f64()))
}

/// The seconds of the plain commands. They compare no output.
fn plain(sample: &Sample, tool: &Tool, cases: usize, folder: &Path) -> io::Result<f64> {
    let run = |line: &str, stdin: Stdio| {
        let [tool, dir] = [&tool.path, folder].map(Path::to_string_lossy);
        let mut words = line
            .split(' ')
            .map(|word| word.replace("{tool}", &tool).replace("{dir}", &dir));
        let mut command = Command::new(words.next().unwrap_or_default());
        command
            .args(words)
            .current_dir(folder)
            .stdin(stdin)
            .output()
    };
    let start = Instant::now();
    if sample.build.is_empty() || run(sample.build, Stdio::null())?.status.success() {
        for case in 1..=cases {
            run(
                sample.run,
                File::open(folder.join(format!("cases/{case}.in")))?.into(),
            )?;
        }
    }
    Ok(start.elapsed().as_secs_f64())
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}
