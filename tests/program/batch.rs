//! `batch`, and work on many threads.

use std::fs;

use serde_json::json;

use crate::support::{finish, folder, pipe, program, run, run_in};

const BOARDS: &str = "# two and a bit\nqie/ltx/zbk\r\n\nQu I E/L T X/Z B K # again\nab/cd\n";

#[test]
fn boards_are_summed_and_written() {
    let files = folder(&[("boards.txt", BOARDS)]);
    let result =
        run_in(&files, &["--json", "-c", "boggle batch boards.txt out=scores.csv"], b"").json();
    let best = json!({"board": "Qu I E/L T X/Z B K", "score": 15});
    assert_eq!(result, [json!({"command": "batch", "runs": 3, "score": 34, "best": best})]);
    let rows =
        "board,words,points\nQu I E/L T X/Z B K,11,15\nQu I E/L T X/Z B K,11,15\nA B/C D,4,4\n";
    assert_eq!(fs::read_to_string(files.path().join("scores.csv")).unwrap(), rows);
    assert_eq!(pipe(&["--json", "-c", "boggle batch -"], BOARDS).json(), result);
}

#[test]
fn puzzles_are_written_with_their_pangrams_and_genius() {
    let files = folder(&[("week.csv", "Puzzle\nlycentx\n\"L, Y, C, E, N, T, X\"\nzqxjkvw\n")]);
    run_in(&files, &["-c", "load dictionary standard-1; bee batch week.csv out=checked.csv"], b"")
        .success();
    let rows = "letters,words,points,pangrams,genius\nLYCENTX,18,103,1,72\nLYCENTX,18,103,1,72\nZQXJKVW,0,0,0,0\n";
    assert_eq!(fs::read_to_string(files.path().join("checked.csv")).unwrap(), rows);
}

#[test]
fn a_bad_line_is_named_however_far_in_it_is() {
    let files = folder(&[
        ("boards.txt", "qie/ltx/zbk\n".repeat(50_000) + "abc/de\nab/cd\n"),
        ("old.csv", "board,words,points\nkept\n".into()),
    ]);
    let stopped = run_in(&files, &["-c", "boggle batch boards.txt out=old.csv force=true"], b"");
    assert!(
        stopped.code == 3 && stopped.stderr.contains("boards.txt, line 50001: row 2 has 2 tiles"),
        "{}",
        stopped.stderr
    );
    assert_eq!(
        fs::read_to_string(files.path().join("old.csv")).unwrap(),
        "board,words,points\nkept\n"
    );
    assert_eq!(fs::read_dir(&files).unwrap().count(), 2, "no draft is left behind");

    let skipped = run_in(&files, &["--json", "--keep-going", "-c", "boggle batch boards.txt"], b"");
    let lines = skipped.json();
    assert_eq!(
        (skipped.code, &lines[0]["error"]["kind"], &lines[1]["runs"]),
        (3, &json!("file"), &json!(50_001))
    );
}

#[test]
fn out_replaces_only_its_own_files() {
    let files = folder(&[("boards.txt", BOARDS)]);
    let code = |options: &str| {
        run_in(&files, &["-c", &format!("boggle batch boards.txt {options}")], b"").code
    };
    assert_eq!(
        [
            code("out=a.csv"),
            code("out=a.csv"),
            code("out=boards.txt"),
            code("out=."),
            code("out=no/a.csv")
        ],
        [0, 0, 3, 3, 3]
    );
    assert_eq!(fs::read_to_string(files.path().join("boards.txt")).unwrap(), BOARDS);
    assert_eq!(code("out=boards.txt force=true"), 0);
}

#[test]
fn nothing_to_score_is_an_error() {
    assert!(pipe(&["-c", "bee batch -"], "# none\n").stderr.contains("<stdin>: it has no puzzle"));
    assert!(pipe(&[], "bee batch -\nLYCENTX\n").stderr.contains("stdin is not free"));
}

#[test]
fn no_result_depends_on_threads_or_vectors() {
    let script = "boggle simulate 3000; generate score=900..; best 3x3 boards=30000; bee generate
        yahtzee simulate 300; players cpu cpu:medium; card
        position 12356 ones=3 twos=6 threes=9 fours=8 fives=15 chance=20; solve; solve target=240; odds 240";
    let results = |threads: &str, simd: &str| {
        let mut command = program();
        command.env("WORDGAMES_SIMD", simd).args([
            "--json",
            "--seed",
            "5",
            "--threads",
            threads,
            "-c",
            script,
        ]);
        finish(command, b"").success()
    };
    let plain = results("1", "portable");
    assert_eq!(results("2", "avx2"), plain);
    assert_eq!(results("16", "avx512"), plain);
}

#[test]
fn tests_side_by_side_can_share_the_solvers() {
    let script = "expect (yahtzee simulate 50).runs == 50 and (boggle simulate 50).runs == 50 and (bee best).score > 0";
    let names: Vec<_> = (0..16).map(|number| format!("{number}.wg")).collect();
    let files = folder(&names.iter().map(|name| (name.as_str(), script)).collect::<Vec<_>>());
    let report = run(&["test", "--threads", "16", files.path().to_str().unwrap()]).success();
    assert!(report.ends_with("16 passed, 0 failed\n"));
}

#[test]
fn rows_can_go_to_stdout_with_nothing_else() {
    let run = crate::support::pipe(&["-c", "boggle batch - out=-"], "qie/ltx/zbk\nab/cd\n");
    assert_eq!(run.success(), "board,words,points\nQu I E/L T X/Z B K,11,15\nA B/C D,4,4\n");
}

#[test]
fn try_catches_a_bad_line_though_the_script_keeps_going() {
    let files = folder(&[("boards.txt", "ab/cd\nab/c\nqie/ltx/zbk\n")]);
    let script = "try { quiet boggle batch boards.txt } catch e { print 'caught' }";
    assert_eq!(run_in(&files, &["--keep-going", "-c", script], b"").success(), "caught\n");
}
