//! `wordgames test`.

use crate::support::{folder, run_in};

const MIXED: &str = "test good { print 'unseen'; expect true }\ntest bad { print 'seen'; expect 1 == 2 }\ntest silent { }\n";

#[test]
fn the_report_is_in_order_and_shows_what_failures_printed() {
    let files = folder(&[
        ("a-slow.wg", "repeat 3000000 { }\nexpect (seed).seed == 1"),
        ("b/mixed.wg", MIXED),
        ("b/own-folder.wg", "expect read('note.txt') == 'here'"),
        ("b/note.txt", "here"),
        ("c-no-expect.wg", "shake; exit"),
        ("d-outside.wg", "test first { expect true }\npuzzle A\ntest never { expect true }"),
        ("e-broken.wg", "test a { slove }"),
    ]);
    let run = run_in(&files, &["test", "--threads", "4", "."], b"");
    assert_eq!(run, run_in(&files, &["--threads", "1", "test", "."], b""));
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn one_check_grades_the_files_that_follow_two_dashes() {
    let check =
        "for file in $args { test $file { expect read($file) == read(\"$here/key.txt\") } }";
    let files = folder(&[
        ("grading/check.wg", check),
        ("grading/key.txt", "cell"),
        ("in/ann.txt", "cell"),
        ("--json", "lent"),
    ]);
    let run = run_in(&files, &["--json", "test", "grading", "--", "in/ann.txt", "--json"], b"");
    let tests = run.json().into_iter().filter(|line| line["command"] == "test");
    let verdicts: Vec<_> =
        tests.map(|test| format!("{} {}", test["name"], test["passed"])).collect();
    assert_eq!(verdicts, ["\"in/ann.txt\" true", "\"--json\" false"]);
    // With nothing to grade, nothing has passed.
    assert_eq!(run_in(&files, &["test", "grading"], b"").code, 1);
}

#[test]
fn nothing_to_run_is_a_failure() {
    let files = folder(&[("notes/a.txt", ""), ("empty.wg", ""), ("broken.wg", "print (")]);
    for (path, code) in [("notes", 3), ("missing.wg", 3), ("empty.wg", 1), ("broken.wg", 2)] {
        assert_eq!(run_in(&files, &["test", path], b"").code, code, "{path}");
    }
}

#[test]
fn junit_parses_whatever_the_names_hold() {
    let name = r#""<a b='c'>&\"]]>\u{0}\u{1b}\u{ffff}é日本""#;
    let script = format!(
        "{MIXED}test {name} {{ print {name}; expect false, {name} }}\ntest error {{ puzzle A }}"
    );
    let run = run_in(folder(&[("a&b.wg", script)]), &["test", "--format", "junit", "a&b.wg"], b"");
    let document = roxmltree::Document::parse(&run.stdout).unwrap();
    let totals = ["tests", "failures", "errors"]
        .map(|total| document.root_element().attribute(total).unwrap());
    assert_eq!((run.code, totals), (1, ["5", "3", "1"]));
    let names: Vec<_> = document
        .descendants()
        .filter(|node| node.has_tag_name("testcase"))
        .map(|node| node.attribute("name"))
        .collect();
    assert_eq!(names[3], Some("<a b='c'>&\"]]>\\u{0}\\u{1b}\u{fffd}é日本"));
}

#[test]
fn a_script_that_only_writes_files_is_not_run() {
    let files = folder(&[("set.wg", "bee new; bee export hive.svg")]);
    let run = run_in(&files, &["test", "."], b"");
    assert!(run.code == 1 && run.stdout.contains("it was not run"), "{run:?}");
    assert!(!files.path().join("hive.svg").exists());
}

#[test]
fn junit_gives_every_test_a_name_of_its_own() {
    let names = ["a", "a (2)", "a", "", " ", "a"];
    let script = names.map(|name| format!("test '{name}' {{ expect true }}\n")).concat();
    let run = run_in(folder(&[("a.wg", script)]), &["test", "--format", "junit", "a.wg"], b"");
    let document = roxmltree::Document::parse(&run.stdout).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let written: Vec<_> = cases.filter_map(|node| node.attribute("name")).collect();
    assert_eq!(written, ["a", "a (2)", "a (3)", "(unnamed)", "(unnamed) (2)", "a (4)"]);
}
