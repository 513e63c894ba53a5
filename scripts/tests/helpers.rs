//! `scripts/stress.sh` with a user's generator, reference and checker.

use crate::support::{can_build, judge, read, Outcome, Scratch};

const COUNTS_UP: &str = "import sys\nprint(sys.argv[2])";
const DOUBLES: &str = "print(2 * int(input()))";

/// Stresses `mine.py` with `gen.py` and `ref.py`, which have these texts.
fn stress(scratch: &Scratch, [mine, generator, reference]: [&str; 3], more: &[&str]) -> Outcome {
    scratch
        .write("mine.py", mine)
        .write("gen.py", generator)
        .write("ref.py", reference);
    let words = [
        "stress",
        "mine.py",
        "--generator=gen.py",
        "--reference=ref.py",
    ];
    scratch.judge_with(&[("JUDGE_SHRINK_SECONDS", "60")], &[&words, more].concat())
}

#[test]
fn the_manuals_example_finds_its_bug() {
    if !can_build("py") {
        return;
    }
    let (manual, scratch) = (read("scripts/README.md"), Scratch::new("example"));
    for block in manual.split("```python\n# ").skip(1) {
        let (name, text) = block.split("```").next().unwrap().split_once(':').unwrap();
        scratch.write(name, format!("#{text}"));
    }
    let shown = manual.split("$ scripts/stress.sh mine.py ").nth(1).unwrap();
    let (words, report) = shown.split_once('\n').unwrap();
    let words = [
        vec!["stress", "mine.py"],
        words.split(' ').collect(),
        vec!["--save=found"],
    ]
    .concat();
    let found = scratch.judge_with(&[("JUDGE_SHRINK_SECONDS", "0")], &words);
    found.shows(1, &[report.split("    repeat").next().unwrap()]);
    scratch
        .judge(&["test", "--cases=found", "mine.py"])
        .shows(1, &["wrong answer"]);
    scratch
        .judge(&["test", "--cases=found", "brute.py"])
        .shows(0, &[]);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn sizes_grow_seeds_repeat_and_a_shorter_failure_is_sought() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("generated");
    let logs = format!(
        "import sys\nprint(*sys.argv[1:], file=open({:?}, 'a'))\nprint(sys.argv[1])",
        scratch.0.join("log")
    );
    let calls = |seed: &str| {
        scratch.write("log", "");
        stress(&scratch, [DOUBLES, &logs, DOUBLES], &["--count=3", seed])
            .shows(0, &["3/3", "of 10 s"]);
        read(scratch.0.join("log"))
    };
    assert_eq!(calls("--seed=1"), "1000000 1\n1000001 2\n1000002 3\n");
    assert_eq!(calls("--seed=2"), "2000000 1\n2000001 2\n2000002 3\n");

    stress(&scratch, [DOUBLES, "print(1)", DOUBLES], &["--count=8"])
        .shows(0, &["1/1", "prints the same input every time. Seed its"]);

    // The first failure is 333; only later seeds fail at size 1. The other ignores its arguments.
    let wrong_on_3 = "s = input()\nprint(0 if '3' in s else 2 * int(s))";
    let by_seed = "import sys\nprint(str(min(int(sys.argv[1]) % 1000 + 1, 3)) * int(sys.argv[2]))";
    let by_clock = "import os\nprint(3 if os.path.exists('again') else 333)\nopen('again', 'w')";
    for generator in [by_seed, by_clock] {
        stress(&scratch, [wrong_on_3, generator, DOUBLES], &["--count=9"])
            .shows(1, &[", shrunk\n", "input       3\n", "--seed 1"]);
    }
}

#[test]
fn a_broken_helper_is_the_culprit() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("culprits");
    for (generator, reference, message) in [
        (")(", DOUBLES, "the generator gen.py does not build"),
        (
            "1 / 0",
            DOUBLES,
            "the generator gen.py failed on seed 1000000 and size 1: runtime error",
        ),
        ("", DOUBLES, "the generator gen.py prints nothing"),
        (COUNTS_UP, ")(", "the reference ref.py does not build"),
        (
            COUNTS_UP,
            "n = int(input())\nprint(2 * n + 0 // (n - 2))",
            "the reference ref.py failed on the input \"2\\n\": runtime error",
        ),
    ] {
        stress(&scratch, [DOUBLES, generator, reference], &["--count=3"]).refuses(message);
    }
    scratch
        .judge(&["stress", "mine.py", "--generator=gen.py"])
        .refuses("--reference FILE");
    scratch
        .judge(&["stress", "9663", "--generator=nowhere.py"])
        .refuses("the generator nowhere.py");
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_brute_force_may_outgrow_its_time_but_not_start_too_slow() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("outgrown");
    let stalls_at =
        |size: usize| format!("n = int(input())\nwhile n == {size}: pass\nprint(2 * n)");
    let on = |generator: &str, reference: &str| {
        scratch
            .write("gen.py", generator)
            .write("ref.py", reference);
        let helpers = [
            "--generator=gen.py",
            "--reference=ref.py",
            "--count=9",
            "--time-limit=0.1",
        ];
        scratch.judge(&[&["stress", "--run=read n; echo $((2 * n))"][..], &helpers].concat())
    };
    on(COUNTS_UP, &stalls_at(3)).shows(0, &["passed up to size 2", "2/2"]);
    on(COUNTS_UP, &stalls_at(1))
        .refuses("the reference ref.py failed on the input \"1\\n\": time limit");
    on("while True: pass", DOUBLES)
        .refuses("the generator gen.py failed on seed 1000000 and size 1: time limit");
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn on_a_catalogue_problem_either_helper_replaces_only_its_part() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("one helper");
    scratch
        .write("gen.py", COUNTS_UP)
        .write("large.py", "print(99)");
    scratch.write("mine.py", "def solution(n): return 1");
    let counts = "[1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]";
    scratch.write(
        "ref.py",
        format!("def solution(n):\n    print('debug')\n    return {counts}[n - 1]"),
    );
    scratch.write("thirteen.py", "print(13)");
    let on = |more: &[&str]| {
        let words = [&["stress", "12952", "--case=01"], more].concat();
        scratch.judge_with(&[("JUDGE_SHRINK_SECONDS", "60")], &words)
    };
    on(&["mine.py", "--generator=gen.py"]).shows(1, &["expected    0", "input       2"]);
    on(&["mine.py", "--reference=ref.py"]).shows(1, &["expected    0", "input       2"]);
    on(&["mine.py", "--reference=ref.py", "--generator=thirteen.py"])
        .refuses("the reference ref.py failed on the input \"13\\n\": runtime error");
    on(&["mine.py", "--generator=large.py", "--count=2"]).shows(
        2,
        &["large.py prints an input that the problem does not allow"],
    );
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_reference_is_trusted_only_if_it_gets_the_small_stored_cases_right() {
    if !can_build("py") {
        return;
    }
    let scratch = Scratch::new("unfilled reference");
    scratch
        .judge(&["start", "9663", "starter.py"])
        .shows(0, &[]);
    let right = read("problems/study/ladder/step5_bitmasks.py");
    scratch.write("right.py", &right).write("in", "8");
    scratch.write("crashes.py", "n = int(input())\nprint(n // (n - 1))");
    scratch.write(
        "off_at_6.py",
        "print([1, 0, 0, 2, 10, 5, 40, 92][int(input()) - 1])",
    );
    for (reference, case) in [
        ("starter.py", "01"),
        ("off_at_6.py", "06"),
        ("crashes.py", "02"),
    ] {
        let said = format!("the reference {reference} fails the stored case {case}");
        for (script, more) in [("test", "--input=in"), ("stress", "--case=4")] {
            scratch
                .judge(&[script, "9663", "right.py", more, "--reference", reference])
                .shows(2, &[&said]);
        }
    }
    let slow = "import time\nwhile time.process_time() < 1.1: pass\nprint(0)";
    scratch
        .write("slow.py", slow)
        .judge(&[
            "test",
            "9663",
            "right.py",
            "--input=in",
            "--reference=slow.py",
        ])
        .shows(2, &["slow.py fails the stored case 01"]);
    // It may be too slow for the larger ones.
    scratch.write("brute.py", read("problems/study/ladder/step2_stack.py"));
    scratch
        .judge(&[
            "test",
            "9663",
            "right.py",
            "--input=in",
            "--reference=brute.py",
        ])
        .shows(0, &[]);
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_stored_case_that_is_too_much_for_a_reference_is_passed_over() {
    if !can_build("py") {
        return;
    }
    let own = |name: &str| format!("scripts/tests/cases/own/{name}");
    let [mine, cases, reference] = ["formula.py", "large", "recursive.py"].map(own);
    let helpers = [
        "--generator=echo $SIZE #",
        "--count=5",
        "--reference",
        &reference,
    ];
    judge(&[&["stress", &mine, "--cases", &cases][..], &helpers].concat()).shows(0, &["6/6"]);

    let scratch = Scratch::new("passed over");
    let slow = "n = int(input())\nwhile n == 2: pass\nprint(min(n, 2))";
    scratch.write("ref.py", slow);
    for n in ["1", "2", "3"] {
        scratch
            .write(&format!("testdata/p/{n}.in"), n)
            .write(&format!("testdata/p/{n}.out"), n);
    }
    let words = [
        "stress",
        "--cases=testdata/p",
        "--run=cat",
        "--generator=echo 1 #",
        "--reference=ref.py",
    ];
    scratch.judge(&words).ends(2, "fails the stored case 3");
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_problem_remembers_its_helpers_and_nothing_else_is_run() {
    let scratch = Scratch::new("remembered");
    let program = |body: &str| {
        format!(
            "fn main() {{ let words: Vec<String> = std::env::args().collect();
            let number = |text: &str| text.trim().parse::<u32>().unwrap();
            let read = |path: &str| number(&std::fs::read_to_string(path).unwrap()); {body} }}"
        )
    };
    // Any number a little above the input is right.
    let adds = |amount: &str| {
        program(&format!(
            "let n = read(\"/dev/stdin\"); println!(\"{{}}\", n + {amount});"
        ))
    };
    scratch
        .write("problems/common/lib.rs", "")
        .write("testdata/p/1.in", "1")
        .write("testdata/p/1.out", "9");
    scratch
        .write("testdata/p/gen.rs", program("println!(\"{}\", words[2]);"))
        .write("testdata/p/brute.rs", adds("7"));
    scratch.write(
        "testdata/p/checker.rs",
        program("assert!((1..99).contains(&(read(&words[2]) - read(&words[1]))), \"too small\");"),
    );
    let with = |header: &str| {
        scratch.write(
            "problems/p.rs",
            format!("{header}\n{}", adds("(n != 3) as u32")),
        )
    };

    with("// Reference: https://example.com/a.cpp")
        .judge(&["test", "p"])
        .shows(1, &["expected    9"]);
    scratch.judge(&["stress", "p"]).refuses("no generator");
    with("// Generator: gen.rs\n// Reference: brute.rs\n// Output: Any. Checker: checker.rs.");
    scratch.judge(&["test", "p"]).shows(0, &[]);
    scratch
        .judge_with(&[("JUDGE_SHRINK_SECONDS", "0")], &["stress", "p"])
        .shows(1, &["too small", "input       3"]);
    scratch.write("testdata/p/1.out", "0");
    let typed = [
        "test",
        "--cases=testdata/p",
        "--run=echo 0",
        "--checker=testdata/p/checker.rs",
    ];
    scratch
        .judge(&typed)
        .shows(2, &["not judged", "rejects the expected output itself"]);
    with("// Checker: ../p/checker.rs")
        .judge(&["test", "p"])
        .refuses("which is not a source file in");
}

#[test]
fn a_users_program_meets_the_extreme_cases_only_when_it_asks() {
    let scratch = Scratch::new("extreme");
    for (name, answer) in [("easy", "1"), ("hard", "2")] {
        scratch
            .write(&format!("{name}.in"), "1")
            .write(&format!("{name}.out"), answer);
    }
    scratch.write("extreme.txt", "# why\r\nhard\r\n");
    for script in ["test", "stress"] {
        let on = |more: &[&str]| {
            let count: &[&str] = if script == "stress" {
                &["--count=0"]
            } else {
                &[]
            };
            scratch.judge(&[&[script, "9663", "--cases=.", "--run=cat"], count, more].concat())
        };
        on(&[]).shows(0, &["note: 1 extreme case was left out", " --extreme"]);
        for asked in ["--extreme", "--case=hard"] {
            assert!(!on(&[asked])
                .shows(1, &["case hard"])
                .stdout
                .contains("left out"));
        }
    }
    scratch
        .judge(&["test", "leetcode_52", "--cases=."])
        .shows(1, &["case hard"]);
}

#[test]
fn a_helper_may_use_the_files_beside_it() {
    let scratch = Scratch::new("beside");
    scratch.write(
        "tools/pick.h",
        read("scripts/tests/cases/help/neighbour/pick.h"),
    );
    scratch
        .write("tools/pick.py", "seven = 7")
        .write("tools/pick.js", "exports.seven = 7;");
    scratch
        .write("tools/pick.rs", "pub const SEVEN: u8 = 7;")
        .write("tools/seven.txt", "7");
    scratch.write("tools/Pick.java", "class Pick { static int seven = 7; }");
    for (file, text) in [
        (
            "gen.cpp",
            &*read("scripts/tests/cases/help/neighbour/generator.cpp"),
        ),
        (
            "gen.py",
            "import pick\nprint(pick.seven, open('seven.txt').read())",
        ),
        ("gen.js", "console.log(require('./pick').seven);"),
        (
            "gen.rs",
            "mod pick;\nfn main() { println!(\"{}\", pick::SEVEN) }",
        ),
        (
            "gen.java",
            "class Gen { public static void main(String[] a) { System.out.println(Pick.seven); } }",
        ),
    ] {
        if can_build(file) {
            let files = || scratch.0.join("tools").read_dir().unwrap().count();
            let path = format!("tools/{file}");
            scratch.write(&path, text);
            let before = files();
            scratch
                .judge(&[
                    "stress",
                    "--run=cat",
                    "--reference=cat",
                    "--count=1",
                    "--generator",
                    &path,
                ])
                .shows(0, &["1/1"]);
            assert_eq!(files(), before, "{file} has left a file");
        }
    }
}

#[test]
fn a_generator_and_a_reference_may_be_commands() {
    let scratch = Scratch::new("commands");
    scratch.write("strict.sh", "[ $# = 2 ] && [ $1 = -n ] && echo $2");
    let on = |generator: &str| {
        let words = [
            "stress",
            "--run=sed s/3/0/",
            "--reference=cat",
            "--count=5",
            "--generator",
            generator,
        ];
        scratch.judge_with(&[("JUDGE_SHRINK_SECONDS", "0")], &words)
    };
    on("echo").shows(1, &["input       1000002 3\n"]);
    on("sh strict.sh -n $SIZE").shows(1, &["only as $SEED and $SIZE", "input       3\n"]);
    on("sh strict.sh")
        .refuses("the generator sh strict.sh failed on seed 1000000 and size 1: runtime error");
}

#[test]
fn a_file_with_a_shebang_is_still_a_source() {
    if can_build("py") {
        let scratch = Scratch::new("shebang");
        scratch.write("x.in", "1").write("x.out", "1");
        // It may not be executed, so as a command it would not start.
        scratch.write(
            "check.py",
            "#!/usr/bin/env python3\nimport sys\nassert int(open(sys.argv[2]).read()) == 1",
        );
        scratch
            .judge(&["test", "--cases=.", "--run=cat", "--checker=./check.py"])
            .shows(0, &[]);
    }
}

#[test]
fn a_helper_may_have_a_comment_in_another_encoding() {
    if can_build("py") {
        let scratch = Scratch::new("helper's encoding");
        scratch.write("gen.py", b"# \xb0\xa1\nprint(7)");
        scratch
            .judge(&[
                "stress",
                "--run=cat",
                "--reference=cat",
                "--count=1",
                "--generator=gen.py",
            ])
            .shows(0, &["1/1"]);
    }
}

#[test]
fn a_generator_with_few_inputs_is_not_run_to_the_end_and_is_not_told_to_seed() {
    let scratch = Scratch::new("few inputs");
    let generator = "--generator=echo >> calls; echo $((SEED % 36)) #";
    let words = ["stress", "--run=cat", "--reference=cat", generator];
    let said = scratch
        .judge(&words)
        .shows(0, &["36/36", "made 36 different inputs"]);
    assert!(!said.stdout.contains("Seed its"), "{said:?}");
    assert_eq!(read(scratch.0.join("calls")).len(), 36 + 125);
}
