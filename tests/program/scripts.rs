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
    let home = folder(&[("other.txt", "")]);
    let converse = |chat: &[u8]| {
        let mut python = Command::new("python3");
        python.current_dir(&home).args([&format!("{ROOT}/examples/converse.py"), PROGRAM]);
        finish(python, chat).success()
    };
    let said = converse(b"#a !new LYCENTX\n#b !new \"; exit 9 {\n#b !new RAEGINT\n#a excellently\n#b excellently \xff\n#a !quit\n#a cell\n#b grain\n");
    let answers = [
        "#b a puzzle has exactly seven",
        "#a +18  excellently",
        "#b  no  excellently",
        "#a `guess` needs a game",
    ];
    assert!(answers.iter().all(|answer| said.contains(answer)), "{said}");
    let after_restart = converse(b"#b !score\n#a !score\n");
    assert!(after_restart.contains("grain") && after_restart.contains("#a `show` needs a game"));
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
fn a_lesson_in_spanish_goes_from_a_spreadsheet_to_the_marks() {
    let (list, week) = ("es.dic", "palabra;significado\nárbol;una planta alta\n");
    let spanish =
        "aro ala ola oro bol lar loa bar rol rabo bola lobo roba obra loba labor bolo alba robo"
            .split(' ');
    let stems = spanish.map(|word| format!("{word}/SRN\n")).collect::<String>();
    let affixes = ["s", "r", "n"]
        .map(|end| format!("SFX {0} Y 1\nSFX {0} 0 {end} .\n", end.to_uppercase()))
        .concat();
    let files = folder(&[
        (list, &*stems),
        ("es.aff", &affixes),
        ("semana.csv", week),
        ("in/José.txt", "1. Árbol\n"),
    ]);
    let run = |args: &[&str]| run_in(&files, &[&["--seed", "1"], args].concat(), b"").success();
    run(&[&format!("{ROOT}/examples/spelling-pack.wg"), "semana.csv", list]);
    let board = std::fs::read_to_string(files.path().join("pack.txt")).unwrap();
    let on_a_phone =
        "load dictionary es.dic semana.csv definitions=significado; board (lines('pack.txt')[0])
        expect 'una planta alta' in (define árbol).definitions[0]
        guess árbol; write in/Eva.txt (share).text
        expect error 'this is a result code' { guess from=in/Eva.txt }";
    run(&["-c", on_a_phone]);
    run(&[&format!("{ROOT}/examples/class/mark.wg"), "in", board.trim(), "pack-words.txt", list]);
    let marks = std::fs::read_to_string(files.path().join("marks.csv")).unwrap();
    assert_eq!(marks.lines().skip(1).collect::<Vec<_>>(), ["Eva,2,1,", "José,2,1,"]);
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
