//! The `.wg` tests and the examples.

use std::process::Command;

use crate::support::{PROGRAM, ROOT, finish, run};

#[test]
fn the_script_tests_pass() {
    assert!(run(&["test", "tests/scripts"]).success().ends_with(" passed, 0 failed\n"));
}

#[test]
fn the_examples_pass_and_lint_clean() {
    assert!(run(&["test", "examples"]).success().ends_with(" passed, 0 failed\n"));
    assert_eq!(run(&["lint", "examples"]).success(), "");
}

#[test]
fn the_python_example_holds_a_conversation() {
    if Command::new("python3").arg("--version").output().is_err() {
        return eprintln!("skipped: there is no python3");
    }
    let mut python = Command::new("python3");
    python.current_dir(ROOT).args(["examples/converse.py", PROGRAM]);
    let said = finish(python, b"").success();
    assert!(
        said.contains("exactly seven") && said.contains("excellently: 18 points so far"),
        "{said}"
    );
}
