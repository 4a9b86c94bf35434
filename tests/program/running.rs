//! Files, `-c` and pipes: where they stop, and with what exit code.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{ROOT, folder, pipe, program, run, run_in};

#[test]
fn a_file_a_pipe_and_text_run_alike() {
    let script = "load dice\nshake\nsolve\npuzzle LYCENTX\nsolve\nroll\n";
    let piped = pipe(&["--seed", "3"], script).success();
    assert!(piped.starts_with("Die 0: D R L X E I\n") && piped.contains("excellently (18)"));
    assert_eq!(run(&["--seed", "3", "-c", script]).success(), piped);
    assert_eq!(pipe(&["--seed", "3", "-"], script).success(), piped);
    assert_eq!(run_in(folder(&[("a.wg", script)]), &["--seed", "3", "a.wg"], b"").success(), piped);
}

#[test]
fn exit_codes() {
    let cases = [
        ("shake", 0),
        ("expect 1 == 2", 1),
        ("test a { print 1 / 0 }; print 1", 1),
        ("test a { }", 1),
        ("test a { expect false }; exit 0", 1),
        ("test a { expect true; exit 0 }", 1),
        ("print (", 2),
        ("shaek", 2),
        ("load dise", 2),
        ("bee shake", 2),
        ("puzzle ABC", 3),
        ("shake size=4", 3),
        ("load dictionary nowhere.txt", 3),
        ("exit 256", 3),
        ("def leave { exit 7 }; print (leave)", 7),
    ];
    for (script, code) in cases {
        assert_eq!(
            (script, run(&["-c", script]).code, pipe(&[], script).code),
            (script, code, code)
        );
    }
    assert_eq!(run(&["--sed", "1"]).code, 2);
    assert_eq!(run(&["--dictionary", "nowhere.txt", "-c", "shake"]).code, 3);
}

#[test]
fn a_file_with_a_mistake_runs_nothing_but_a_pipe_runs_up_to_it() {
    for mistake in ["print (", "if false { slove }", "def never { print (slove) }\nnever", "break"]
    {
        let script = format!("print 1\n{mistake}\nprint 2\n");
        let (whole, piped) = (pipe(&["-"], &script), pipe(&[], &script));
        assert_eq!((whole.code, whole.stdout.as_str()), (2, ""), "{mistake}");
        assert_eq!((piped.code, piped.stdout.as_str()), (2, "1\n"), "{mistake}");
    }
}

#[test]
fn after_source_an_unknown_command_is_found_when_reached() {
    let files =
        folder(&[("lib.wg", "def greet { print 'hi' }"), ("a.wg", "source lib.wg\ngreet\ngret")]);
    let run = run_in(&files, &["a.wg"], b"");
    assert_eq!((run.code, run.stdout.as_str()), (2, "hi\n"));
    assert!(run.stderr.contains("did you mean `greet`?"));
}

#[test]
fn a_pipe_takes_blocks_over_many_lines() {
    let script = "def even n {\n if $n == 0 { return true }\n return (odd ($n - 1))\n}\ndef odd n { return not (even $n) }\nprint [\n(even 2)\n]\n";
    assert_eq!(pipe(&[], script).success(), "[true]\n");
    let unclosed = pipe(&[], "print 1\nrepeat 2 {\nprint 2\n");
    assert_eq!((unclosed.code, unclosed.stdout.as_str()), (2, "1\n"));
    assert!(unclosed.stderr.contains("never closed") && unclosed.stderr.contains("<stdin>:2:10"));
}

#[test]
fn keep_going() {
    let cases = [
        ("puzzle A\nexpect false\nprint 1", "1\n", 3),
        ("for n in [0, 1] { print 1 / $n; print $n }", "0\n1.0\n1\n", 3),
        ("let n = 0\nwhile $n < 2 { let n = $n + 1; expect false; print $n }", "1\n2\n", 1),
        ("while true { puzzle A; print 1 }\nprint 2", "2\n", 3),
        ("def both { both; both }\nboth\nprint 1", "1\n", 3),
        ("def half { puzzle A; return 1 }\nprint (half)\nprint 2", "2\n", 3),
        ("expect error { puzzle A; print 1 }", "", 0),
    ];
    for (script, printed, code) in cases {
        for run in [run(&["--keep-going", "-c", script]), pipe(&["--keep-going"], script)] {
            assert_eq!((run.stdout.as_str(), run.code), (printed, code), "{script}");
        }
    }
    let broken_block = pipe(&["--keep-going"], "if 1 = 2 {\nprint 'inside'\n}\nprint 'after'\n");
    assert_eq!((broken_block.stdout.as_str(), broken_block.code), ("after\n", 2));
}

#[test]
fn a_script_gets_its_arguments_and_folder() {
    let files = folder(&[(
        "in/a.wg",
        "#!/usr/bin/env wordgames\nprint $args, len(files(\"$here/*.wg\")), files('in/*')",
    )]);
    let printed = run_in(&files, &["in/a.wg", "--json", "test", "2"], b"").success();
    assert_eq!(printed.replace("\\\\", "/"), "[\"--json\", \"test\", \"2\"] 1 [\"in/a.wg\"]\n");
}

#[test]
fn quiet_and_parentheses_print_nothing() {
    assert_eq!(
        run(&["-c", "def loud { print 1; shake; return 2 }; quiet loud; let x = (loud); $x + ."])
            .success(),
        "4\n"
    );
}

#[test]
fn a_command_in_place_of_a_file_suggests_c() {
    assert!(run(&["puzzle", "LYCENTX"]).stderr.contains("wordgames -c 'puzzle LYCENTX'"));
}

#[test]
fn lint_finds_every_mistake_and_runs_nothing() {
    let script = "print 1\nslove\npuzzle A frsh=true\ndef mine { }\nmine\nbee solve\n";
    let linted = pipe(&["--json", "lint", "-"], script);
    let lines: Vec<_> =
        linted.json().iter().map(|line| line["error"]["line"].as_u64().unwrap()).collect();
    assert_eq!((linted.code, lines), (2, vec![2, 3]));
}

#[test]
fn completions_and_the_man_page_print() {
    assert!(run(&["completions", "fish"]).success().contains("keep-going"));
    assert!(run(&["man"]).success().contains(".TH wordgames"));
}

#[test]
fn a_closed_output_ends_a_loop_in_silence() {
    let mut command = program();
    command.current_dir(ROOT).args([
        "--keep-going",
        "-c",
        "while true { expect error { print 1 } }",
    ]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(141));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_any_loop_and_a_wait_for_input() {
    use std::io::Write;
    for script in [
        "while true { }",
        "repeat 9999999999999 { expect error { while true { } } }",
        "test a { for n in 0..9999999999999 { } }",
        "",
    ] {
        let mut child = program()
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        writeln!(stdin, "print 'ready'; {script}").unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        stdout.read_line(&mut String::new()).unwrap();
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130), "{script}");
    }
}

#[test]
fn a_record_and_a_catch_may_come_over_several_lines_of_a_pipe() {
    let lines = "let r = {\n  a: 1,\n}\ntry { print 1 / 0 }\ncatch e {\n  print $r.a, $e.kind\n}\n";
    assert_eq!(crate::support::pipe(&["--keep-going"], lines).success(), "1 usage\n");
}

#[test]
fn exit_passes_through_try() {
    assert_eq!(crate::support::pipe(&[], "try { exit 7 } catch { }\n").code, 7);
}
