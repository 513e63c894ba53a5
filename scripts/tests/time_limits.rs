//! What a time limit says, on given times. Those named are from measured programs.

use crate::advice::growth::{Finding, Growth, Speed};
use crate::support::{binary, can_build, judge, read, run, Scratch};

/// For 9663 in Python. Each N below the `last` ones takes only the time to start.
fn times(start: f64, last: &[f64], stopped_at: usize) -> Vec<(usize, f64)> {
    let seconds = vec![start; stopped_at - 1 - last.len()]
        .into_iter()
        .chain(last.iter().copied());
    (1..).zip(seconds).collect()
}

fn on_baekjoon(times: &[(usize, f64)], limit: f64) -> Growth<'_> {
    Growth {
        times,
        limit,
        largest: 14,
    }
}

/// The table, the text, and the speed by which the lesson is chosen.
fn shown(finding: Option<Finding>) -> String {
    finding.map_or(String::new(), |Finding { table, text, speed }| {
        format!("{table}hint: {text}\n{speed:?}")
    })
}

fn advice(start: f64, last: &[f64], stopped_at: usize, limit: f64) -> String {
    shown(on_baekjoon(&times(start, last, stopped_at), limit).after_limit(stopped_at))
}

#[test]
fn a_row_scan_is_told_how_far_off_it_is() {
    let told = "\
N          10     11     12     13     14
seconds    0.27   0.97   4.3    26     about 160
hint: Your program is correct so far, but about 5 times too slow for N = 14.
";
    assert!(advice(0.06, &[0.27, 0.97, 4.3, 26.0], 14, 32.0).starts_with(told));
    assert!(read("scripts/README.md").contains(&told.replace('\n', "\n    ")));
}

#[test]
fn a_time_limit_is_foretold_only_when_the_growth_clearly_shows_it() {
    let forecast = |start, last: &[f64], next| {
        on_baekjoon(&times(start, last, next), 32.0)
            .forecast()
            .map(|finding| finding.speed)
    };
    let scan = [0.1, 0.27, 0.97, 4.3];
    assert_eq!(forecast(0.06, &scan[..2], 11), None);
    for next in [12, 13] {
        assert!(matches!(
            forecast(0.06, &scan[..next - 9], next),
            Some(Speed::Prunes(seconds)) if (100.0..250.0).contains(&seconds)
        ));
    }
    assert_eq!(
        forecast(0.06, &[0.085, 0.29, 2.5], 11),
        Some(Speed::DoesNotPrune)
    );
    // These three pass, also on a machine that is half as slow again.
    for (start, seconds) in [
        (0.02, [0.025, 0.04, 0.1, 0.48, 2.7]),
        (0.01, [0.01, 0.02, 0.04, 0.2, 0.63]),
        (0.05, [0.12, 0.16, 0.25, 0.65, 3.0]),
    ] {
        for measured in 2..=5 {
            assert_eq!(
                forecast(
                    1.5 * start,
                    &seconds.map(|time| 1.5 * time)[..measured],
                    9 + measured
                ),
                None
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: spends seconds of CPU time; .ci/run runs it"]
fn a_forecast_comes_once_and_before_the_verdict() {
    // The shell spins for a number of ticks that grows 5 times with each N, however fast the machine is.
    let spins = "--run=read n; t=$((n == 9 ? 10 : n == 10 ? 50 : n > 10 ? 999 : 0))
        while read -r s < /proc/$$/stat; set -- $s; [ $((${14} + ${15})) -lt $t ]; do :; done
        cat testdata/baekjoon_9663/$(printf %02d $n).out";
    let said = judge(&["test", "9663", spins, "--time-limit=2"])
        .shows(1, &["10 passed, 4 failed"])
        .stdout;
    let (before, _) = said.split_once("time limit: ").unwrap();
    assert!(
        before.contains("too slow for N = 14") && before.contains("Read steps 4 to 6"),
        "{said}"
    );
    assert_eq!(said.matches("will probably be too slow").count(), 1);
}

#[test]
fn an_estimate_is_within_a_factor_of_two() {
    for (program, start, seconds, at_14) in [
        ("scan", 0.06, [0.1, 0.27, 0.97, 4.3, 26.0], 160.0),
        ("flags", 0.02, [0.025, 0.04, 0.1, 0.48, 2.7], 17.0),
        ("mirror", 0.01, [0.01, 0.02, 0.04, 0.2, 0.63], 4.9),
        (
            "scan, warming up",
            0.05,
            [0.12, 0.16, 0.25, 0.65, 3.0],
            18.0,
        ),
    ] {
        for (measured, stopped_at) in [(4, 13), (5, 14)] {
            let told = advice(
                start,
                &seconds[..measured],
                stopped_at,
                seconds[measured - 1] * 2.0,
            );
            let estimate = told.lines().nth(1).and_then(|row| row.rsplit(' ').next());
            let ratio = estimate.expect(program).parse::<f64>().unwrap() / at_14;
            assert!(
                (0.5..2.0).contains(&ratio) && told.contains("Prunes("),
                "{program}: {told}"
            );
        }
    }
}

#[test]
fn a_search_that_does_not_prune_is_told_both_causes() {
    let permutations = advice(0.06, &[0.085, 0.29, 2.5, 29.0], 12, 32.0);
    assert!(
        permutations
            .contains("about 370\nhint: Each time N grows by 1, your program takes about 12 times"),
        "{permutations}"
    );
    let any_squares = advice(0.06, &[2.5], 7, 32.0);
    let warming_up = advice(0.05, &[0.1, 0.2, 0.7, 6.5], 12, 32.0);
    // The measured growth is under 8, but the run that was stopped shows more.
    let stopped = advice(0.06, &[0.1, 0.5, 3.5], 11, 32.0);
    assert!(stopped.contains("takes at least 9 times"), "{stopped}");
    for between in [[0.15, 0.7, 4.3], [0.15, 0.8, 5.5]] {
        let told = advice(0.06, &between, 11, 32.0);
        assert!(told.contains("may just be too slow"), "{told}");
    }
    for told in [permutations, any_squares, warming_up, stopped] {
        assert!(
            told.contains("does not prune")
                && told.contains("in every order")
                && told.ends_with("DoesNotPrune"),
            "{told}"
        );
    }
}

#[test]
fn an_endless_loop_is_not_called_slow_and_too_few_times_claim_no_growth() {
    let guess = "hint: Your program may just be too slow.\nUnknown";
    assert!(advice(0.06, &[0.07, 0.065], 5, 32.0).ends_with(&format!("0.07   0.065\n{guess}")));
    assert_eq!(
        advice(0.06, &[0.1, 0.27], 11, 32.0),
        "",
        "N = 11 would have ended"
    );
    // Permutations in Node.js, whose warm-up hides that they grow ten times.
    for last in [
        [0.11, 0.14, 0.13, 0.37],
        [0.1, 0.11, 0.14, 0.34],
        [0.083, 0.12, 0.12, 0.4],
    ] {
        let told = advice(0.09, &last, 10, 2.0);
        assert!(!told.contains("Prunes("), "{told}");
    }
    for few in [&[(13, 26.0)][..], &[(9, 0.1), (13, 26.0)]] {
        assert!(shown(on_baekjoon(few, 32.0).after_limit(14)).ends_with(guess));
    }
}

#[test]
fn larger_sizes_are_not_run_after_a_time_limit_unless_they_are_named() {
    let scratch = Scratch::new("larger sizes");
    let on = |more: &[&str]| {
        let spins = [
            "test",
            "52",
            "--time-limit=0.2",
            "--run=echo >> runs; while :; do :; done",
        ];
        let said = scratch
            .write("runs", "")
            .judge(&[&spins, more].concat())
            .shows(1, &["case 09\n"]);
        (read(scratch.0.join("runs")).len(), said)
    };
    let (runs, said) = on(&[]);
    let said = said
        .shows(
            1,
            &[
                "even for N = 1",
                "not run, because N = 1",
                "0 passed, 9 failed",
            ],
        )
        .stdout;
    assert_eq!((runs, said.matches("time limit: ").count()), (1, 9));
    assert_eq!(said.matches("not run, because").count(), 1);
    assert_eq!(on(&["--case=08", "--case=09"]).0, 2);
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: builds programs in many languages; .ci/run runs it"]
fn a_slow_count_is_sent_to_the_step_that_the_guide_names_for_its_language() {
    let scratch = Scratch::new("next steps");
    // No machine counts this board in time.
    scratch.write("18.in", "18").write("18.out", "0");
    let guide = read("problems/study/README.md");
    let row = guide.lines().find(|line| line.starts_with("| First step that is fast enough")).unwrap();
    let steps = Vec::from_iter(row.split("**").skip(1).step_by(2));
    let columns = [("py", "python"), ("py", "pypy"), ("js", "js"), ("java", "java"), ("cpp", "c++"), ("rs", "rust")];
    assert_eq!(steps.len(), columns.len());
    for ((extension, language), step) in columns.into_iter().zip(steps).filter(|row| can_build(row.0.0)) {
        let text = match extension {
            "rs" => "fn main() { loop {} }".to_string(),
            _ => read(format!("problems/study/ladder/step3_board.{extension}")),
        };
        let words = ["9663", "--cases=.", "--time-limit=0.2", "--language", language];
        let said = scratch.judge_file(&format!("a.{extension}"), &text, &words).stdout;
        assert!(said.contains(&format!("step {step} is fast enough")) && !said.contains("ladder"), "{said}");
        assert_eq!(said.contains("add --language pypy"), language == "python");
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_program_that_is_stuck_or_wrong_gets_no_advice_on_speed() {
    let (stuck, spins) = ("does not end even for N = 1", "while :; do :; done");
    let wrong_then_slow = format!("read n; [ $n -gt 4 ] || exec echo 7; {spins}");
    for (script, problem, cases, command, hint) in [
        ("test", "9663", "01", spins, stuck),
        ("test", "9663", "01", "sleep 9", stuck),
        ("stress", "9663", "01", spins, stuck),
        ("test", "P1562", "01_open", spins, stuck),
        ("test", "9663", "0*", "read n; [ $n -lt 9 ] && exec echo 7; while :; do :; done", "Fix the wrong answer on case 01 first"),
        ("test", "P1562", "0*_open", &wrong_then_slow, "Fix the wrong answer on case 01_open first"),
    ] {
        let said = judge(&[script, problem, "--case", cases, "--time-limit=0.1", "--run", command]).shows(1, &["time limit", hint]);
        let (_, of_limit) = said.stdout.split_once("stopped after").unwrap();
        let of_limit = of_limit.split("repeat:").next().unwrap();
        assert!(!of_limit.contains("problems/study"), "{said:?}");
    }
}

#[test]
fn a_slow_list_is_not_sent_to_the_mirror() {
    let spins = "--run=while :; do :; done";
    judge(&["test", "P1219", "--case=13", spins, "--time-limit=0.02"])
        .shows(1, &["Read steps 4 and 5 of"]);
}

#[test]
fn a_comment_does_not_change_the_step() {
    if can_build("js") {
        let scratch = Scratch::new("commented");
        scratch.write("18.in", "18").write("18.out", "0");
        let text = read("scripts/tests/cases/help/copies.js");
        for comment in ["", "// abs(a) & -a >> 1, n / 2"] {
            let words = ["9663", "--cases=.", "--time-limit=0.2"];
            scratch
                .judge_file("a.js", &format!("{text}{comment}"), &words)
                .shows(1, &["Read step 2 of"]);
        }
    }
}

#[test]
fn a_time_limit_on_any_problem_names_a_lesson_and_a_program_that_are_there() {
    for entry in crate::catalogue::CATALOGUE {
        // Its example is its smallest N, on which a program is not slow, but stuck.
        let case = if entry.name == "luogu_p1219" {
            "08"
        } else {
            entry.example
        };
        let spins = "--run=while :; do :; done";
        let words = [
            "test",
            entry.name,
            spins,
            "--time-limit=0.02",
            "--case",
            case,
        ];
        let said = judge(&words).shows(1, &["problems/study/"]).stdout;
        let paths = said
            .split_whitespace()
            .filter(|word| word.starts_with("problems/"));
        let texts = String::from_iter(paths.map(|path| read(path.trim_end_matches(','))));
        let lesson = said
            .split_once("ead \"")
            .map(|(_, rest)| format!("# {}\n", rest.split('"').next().unwrap()));
        let step = said
            .split_once("Read step")
            .map(|(_, rest)| format!("# Step {}:", rest.split(' ').nth(1).unwrap()));
        let headings = Vec::from_iter(lesson.iter().chain(&step));
        assert!(
            !headings.is_empty() && headings.iter().all(|heading| texts.contains(*heading)),
            "{said}"
        );
        let has_holes = ["cses_1624", "luogu_p1562"].contains(&entry.name);
        assert_eq!(headings.len() == 2, has_holes, "{said}");
    }
}

#[test]
#[rustfmt::skip]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_stuck_learner_is_led_on() {
    let (mistakes, pypy) = ("\"The usual mistakes\" in problems/study/README.md", "add --language pypy");
    for (file, problem, case, texts) in [
        ("shared_rows.js", "12952", "04", &[mistakes][..]),
        ("no_let.js", "12952", "04", &["a loop variable without `let`"]),
        ("string_n.js", "9663", "04", &[mistakes]),
        ("rows_in_order.py", "30242", "20_none_due_to_rising_r1c2_r2c1", &["Given queens", "baekjoon_30242.py", pypy]),
        ("masks.py", "P1562", "14_open", &["\"If that is too slow in Python\" in problems/study/constraints.md", pypy]),
    ] {
        let path = format!("scripts/tests/cases/help/{file}");
        for script in ["test", "stress"].into_iter().filter(|_| can_build(file)) {
            let words = [script, problem, &path, "--case", case, "--time-limit=0.5"];
            run(binary("judge").args(words).env("JUDGE_SHRINK_SECONDS", "0"), "").shows(1, texts);
        }
    }
    assert!(read("problems/study/README.md").contains("## The usual mistakes\n"));
    assert!(read("problems/study/constraints.md").contains("# If that is too slow in Python\n"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_pass_that_used_over_a_quarter_of_its_limit_gets_a_note() {
    // The shell spins until it has used 0.6 s of CPU time, however fast or busy the machine is.
    let spins = "--run=while read -r s < /proc/$$/stat; set -- $s; [ $((${14} + ${15})) -lt 60 ]; do :; done; echo 92";
    let on = |limit| judge(&["test", "9663", "--case=8", spins, limit]).shows(0, &[]);
    assert!(on("--time-limit=2.2")
        .stdout
        .contains("try to stay under 25%"));
    assert!(!on("--time-limit=3").stdout.contains("note"));
}

#[test]
fn pypy_is_offered_only_where_it_can_be_chosen() {
    if can_build("py") {
        let outcome = Scratch::new("no pypy").judge_file(
            "a.py",
            "while True: pass",
            &["12952", "--case=08", "--time-limit=0.1"],
        );
        assert!(!outcome
            .shows(1, &["Read step 4 of"])
            .stdout
            .contains("PyPy"));
    }
}

#[test]
fn a_search_where_only_a_formula_will_do_is_sent_to_the_lesson() {
    let lesson = "problems/study/construction.md";
    assert!(!read(lesson).is_empty());
    if can_build("py") {
        let searches = "scripts/tests/cases/help/searches.py";
        let said = judge(&["test", "3344", searches, "--case=213", "--time-limit=0.2"]);
        assert!(!said
            .shows(1, &["time limit", lesson])
            .stdout
            .contains("PyPy"));
        let scratch = Scratch::new("formula");
        for problem in ["3344", "21133", "9175", "2764"] {
            let on = |text| {
                scratch.judge_file("a.py", text, &[problem, "--fail-fast", "--time-limit=9"])
            };
            on("def deep(): deep()\ndeep()").shows(1, &["RecursionError", lesson]);
            assert!(!on("1 / 0").shows(1, &[]).stdout.contains(lesson));
        }
    }
}

#[test]
fn one_fault_is_told_once() {
    let said = judge(&["test", "12952", "--run=echo oops $(cat) >&2; exit 3"])
        .shows(1, &["12 failed"])
        .stdout;
    assert_eq!(
        (
            said.matches("runtime error: ").count(),
            said.matches("oops 1").count()
        ),
        (12, 1)
    );
    if can_build("py") {
        let scratch = Scratch::new("told once");
        let on = |text| {
            scratch
                .judge_file("a.py", text, &["12952"])
                .shows(1, &["12 failed"])
                .stdout
        };
        let two_faults = on("def solution(n):\n    if n == 7: return 1 // 0\n    return [][n]");
        assert_eq!(two_faults.matches("Traceback").count(), 2, "{two_faults}");
        assert_eq!(on("def solution(n): print(n)").matches("got  ").count(), 1);
    }
}

#[test]
#[ignore = "slow: starts many programs; .ci/run runs it"]
fn a_wrong_answer_on_a_smaller_case_comes_before_advice_on_memory() {
    if can_build("py") {
        let text = "n, all = int(input()), []\nwhile n > 8: all.append(b'1' * 999999)\nprint(7)";
        let said = Scratch::new("wrong and hungry").judge_file(
            "a.py",
            text,
            &["3344", "--case=8", "--case=26", "--memory-limit=50"],
        );
        let (_, of_limit) = said
            .stdout
            .split_once("memory limit: ")
            .expect(&said.stdout);
        let hint = of_limit.split("repeat:").next().unwrap();
        assert!(
            hint.contains("Fix the wrong answer on case 00008 first") && !hint.contains("formula"),
            "{said:?}"
        );
    }
}
