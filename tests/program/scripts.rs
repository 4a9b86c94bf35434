//! The `.wg` tests and the examples.

use std::process::Command;

use crate::support::{PROGRAM, ROOT, finish, folder, run, run_in};

/// Runs an example twice in a scratch folder, and gives what it printed and the file that it wrote.
fn job(example: &str, args: &[&str], written: &str) -> (String, String) {
    let scratch = folder(&[("other.txt", "")]);
    let path = format!("{ROOT}/examples/{example}");
    let run = |seed| run_in(&scratch, &[&["--seed", seed, &path], args].concat(), b"").success();
    run("2");
    (run("1"), std::fs::read_to_string(scratch.path().join(written)).unwrap())
}

#[test]
fn the_script_tests_pass() {
    assert!(run(&["test", "tests/scripts"]).success().ends_with(" passed, 0 failed\n"));
}

#[test]
fn the_examples_pass_and_lint_clean() {
    // A test writes its files beside itself, so the examples are run in a copy.
    let copy = folder(&[("other.txt", "")]);
    for entry in walkdir::WalkDir::new(format!("{ROOT}/examples")) {
        let source = entry.unwrap().into_path();
        let target = copy.path().join(source.strip_prefix(ROOT).unwrap());
        if source.is_dir() {
            std::fs::create_dir(target).unwrap();
        } else {
            std::fs::copy(source, target).unwrap();
        }
    }

    // Those that are left out have tests of their own.
    let others = [
        "test",
        "examples",
        "--exclude",
        "editor",
        "--exclude",
        "./examples/class/",
        "--exclude",
        "dice-*.wg",
        "--exclude",
        "proof",
    ];
    let report = run_in(&copy, &others, b"").success();
    assert!(report.ends_with(" passed, 0 failed\n") && report.contains("month.wg"));
    assert!(["schedule", "mark.wg", "dice-study"].iter().all(|name| !report.contains(name)));
    assert_eq!(run(&["lint", "examples"]).success(), "");
}

#[test]
fn the_python_example_holds_a_conversation() {
    if Command::new("python3").arg("--version").output().is_err() {
        return eprintln!("skipped: there is no python3");
    }
    let mut python = Command::new("python3");
    python.current_dir(ROOT).args(["examples/converse.py", PROGRAM]);
    let chat = "#a !new LYCENTX\n#b !new \"; exit 9 {\n#b !new RAEGINT\n#a excellently\n#b excellently\n#a !quit\n#a cell\n";
    let said = finish(python, chat.as_bytes()).success();
    let answers = [
        "#b a puzzle has exactly seven",
        "#a +18  excellently",
        "#b  no  excellently",
        "#a `guess` needs a game",
    ];
    assert!(answers.iter().all(|answer| said.contains(answer)), "{said}");
}

#[test]
fn an_editor_gets_a_dated_month() {
    let (_, schedule) = job("editor/schedule.wg", &["2027-03-01"], "schedule.csv");
    let rows: Vec<Vec<_>> = schedule.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(
        (rows.len(), &rows[1][..2], rows[31][0]),
        (32, &["2027-03-01", "Monday"][..], "2027-03-31")
    );
    assert!(
        rows[1..].chunks(7).all(|week| week.is_sorted_by_key(|day| day[4].parse::<u32>().unwrap()))
    );
}

#[test]
fn a_teacher_gets_a_ranked_class() {
    let (printed, marks) = job("class/mark.wg", &[], "marks.csv");
    insta::assert_snapshot!(printed + "\n" + &marks);
}

#[test]
fn a_study_of_dice_is_written_as_json() {
    let (_, study) = job("dice-study.wg", &[], "dice-study.json");
    let study: serde_json::Value = serde_json::from_str(&study).unwrap();
    let boards =
        study["classic"]["bins"].as_object().unwrap().values().map(|bin| bin.as_u64().unwrap());
    assert_eq!(boards.sum::<u64>(), 1000);
    assert!(study["super-big"]["mean"].as_f64() > study["classic"]["mean"].as_f64());
}
