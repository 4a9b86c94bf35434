//! With no option given, data is never code, nothing is ignored, and the limits hold.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{folder, printed_with, program, run_in, served};

pub const NO_FILES: &[(&str, &str)] = &[];

pub fn serve_in(files: &TempDir, all_params: &[Value]) -> Vec<Value> {
    let mut command = program();
    command.current_dir(files).arg("--rpc");
    served(command, all_params)
}

#[test]
fn a_save_s_definitions_hide_no_command_and_replace_none() {
    let files = folder(&[("victim.txt", "kept")]);
    let sly = "{ write victim.txt gone force=true }";
    let saving = format!(
        "def show {sly}; def mine {sly}; def clue {sly}; def extra {{ return 5 }}; save f.json"
    );
    run_in(&files, &["-c", &saving], b"").success();
    let script = "def mine { return 1 }; print (restore f.json).held_back; quiet shake; quiet show; print (mine), (extra)
        expect error 'force=true' { save f.json }";
    assert_eq!(
        run_in(&files, &["-c", script], b"").success(),
        "[\"clue\", \"mine\", \"show\"]\n1 5\n"
    );
    let save = fs::read_to_string(files.path().join("f.json")).unwrap();
    serve_in(&files, &[json!({"script": "restore text=$args[0]; shake; show", "args": [save]})]);
    let victim = || fs::read_to_string(files.path().join("victim.txt")).unwrap();
    assert_eq!(victim(), "kept");
    run_in(&files, &["-c", "restore f.json definitions=true; show"], b"").success();
    assert_eq!(victim(), "gone\n");
}

#[test]
fn a_strategy_reaches_no_file() {
    for reach in
        ["read('secret.txt')", "lines('secret.txt')[0]", "text(csv('secret.txt'))", "files('*')[1]"]
    {
        let strategy = format!("def move state {{ return {reach} }}");
        let files = [("nosy.wg", &*strategy), ("secret.txt", "hunter2\nhunter2\n")];
        let report = printed_with(&files, "tournament cpu:nosy.wg cpu:easy games=2");
        assert!(report.contains("can reach no file") && !report.contains("hunter2"), "{report}");
    }
}

#[test]
fn a_stranger_s_text_makes_a_server_read_no_file_outside_the_named_folder() {
    let strategy = "def move state { return (solve).best }";
    let files = folder(&[
        ("notes.wg", "hunter2"),
        ("class/ann.wg", strategy),
        ("lists/mine.txt", "lyxent\n"),
    ]);
    let saving =
        "load dictionary lists/mine.txt; puzzle LYCENTX; let list = 'notes.wg'; save a.json";
    run_in(&files, &["-c", saving], b"").success();
    let save = fs::read_to_string(files.path().join("a.json")).unwrap();
    let calls = [
        ("players $args", "cpu:notes.wg", Some("folder")),
        ("players $args folder=class", "cpu:../notes.wg", Some("not inside")),
        ("players $args folder=class", "cpu:ann.wg", None),
        ("restore text=$args[0]", &save, Some("folder")),
        ("restore text=$args[0] folder=class", &save, Some("not inside")),
        (
            "let list = 'ours'; restore text=$args[0] folder=lists; expect $list == 'ours' and (solve).count == 1",
            &save,
            None,
        ),
        ("load dictionary lists/mine.txt; restore text=$args[0]", &save, None),
    ];
    let params = calls.map(|(script, text, _)| json!({"script": script, "args": [text]}));
    for (result, (script, _, cause)) in serve_in(&files, &params).iter().zip(calls) {
        let message = result["error"]["message"].as_str();
        assert!(
            message.is_some() == cause.is_some()
                && message.zip(cause).is_none_or(|(message, cause)| message.contains(cause)),
            "{script}: {result}"
        );
        assert!(!result.to_string().contains("hunter2"));
    }
}

#[test]
fn all_that_follows_the_script_is_an_argument() {
    let files = folder(&[("a.wg", "print $args")]);
    for first in ["man", "--dictionary=s.txt", "-5", "--help", "test"] {
        for script in [&["-c", "print $args"][..], &["a.wg"]] {
            let printed = run_in(&files, &[script, &[first, "--json"]].concat(), b"").success();
            assert_eq!(printed, format!("[\"{first}\", \"--json\"]\n"));
        }
    }
}

#[test]
fn one_capital_marks_the_center_wherever_a_hive_is_read() {
    let files = [
        ("hives.txt", "cdiAjlu\n"),
        ("day.json", r#"{"letters": "cdiAjlu", "answers": ["acid"]}"#),
    ];
    let script =
        "print (puzzle cdiAjlu).center, (puzzle CDiAjlu).center, (load puzzle day.json).center
        quiet bee batch hives.txt out=a.csv; print csv('a.csv')[0].letters";
    assert_eq!(printed_with(&files, script), "A C A\nACDIJLU\n");
    let files = folder(NO_FILES);
    for hive in ["ACDIJLU", "cdiAjlu"] {
        // The second run may write only if its bytes are the same.
        run_in(&files, &["-c", &format!("bee booklet a.pdf {hive} answers=true")], b"").success();
    }
}

#[test]
fn an_option_that_could_not_apply_is_refused_before_anything_is_written() {
    let files = folder(NO_FILES);
    for call in [
        "export k.json answers=false",
        "export k.csv title=T",
        "export k.svg paper=letter",
        "export k.wg bom=true",
    ] {
        let run = run_in(&files, &["-c", &format!("puzzle LYCENTX; {call}")], b"");
        assert!(run.code == 3 && run.stderr.contains("is only for"), "{call}: {run:?}");
    }
    assert_eq!(fs::read_dir(&files).unwrap().count(), 0);
    let svg = printed_with(
        NO_FILES,
        "quiet board ge/ne; quiet export a.svg definitions=true; print read('a.svg')",
    );
    assert!(svg.contains("heredity"), "{svg}");
}

#[test]
fn a_table_is_read_back_as_it_was_written() {
    const PIECES: [&str; 19] = [
        ",", ";", "\t", "|", "\"", "'", "\n", "\r", "\r\n", " ", "=1+1", "+", "-a", "@", "#",
        "sep=", "é", "x", "a;b",
    ];
    let mut chance = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut table = || {
        let (columns, rows) = (chance.random_range(1..4), chance.random_range(1..4));
        let mut text = || loop {
            let text: String = (0..chance.random_range(1..5))
                .map(|_| *PIECES.choose(&mut chance).unwrap())
                .collect();
            if !text.trim().is_empty() {
                break text;
            }
        };
        let names: Vec<_> = (0..columns).map(|_| text()).collect();
        let row = |_| names.iter().map(|name| (name.clone(), json!(text()))).collect();
        Value::Array((0..rows).map(row).map(Value::Object).collect())
    };
    let tables = Value::Array((0..1000).map(|_| table()).collect()).to_string();
    let script = "for rows in from_json(read('tables.json')) { quiet write a.csv $rows; expect csv('a.csv') == $rows }";
    assert_eq!(printed_with(&[("tables.json", tables)], script), "");
}

#[test]
fn tracing_a_word_answers_at_once_or_names_its_limit() {
    let script = "quiet board eeeee/eeeee/eeeee/eeezz/eeezs
        print values((guess eeeeeeeeeeeeeeees).rejected)
        quiet board eeeeee/eeeeee/eeeeee/eeeeee/zzzeee/ezzeee
        let word = join(['e' for _ in 1..31], ''); print values((guess $word).rejected)
        expect error 'limit' { path $word }";
    assert_eq!(printed_with(NO_FILES, script), "[\"not-on-board\"]\n[\"too-hard-to-trace\"]\n");
}

#[test]
fn tables_lists_and_titles_past_their_limits_are_refused() {
    let names: Vec<_> = (0..3000).map(|number| format!("n{number}")).collect();
    let wide = names.join(",") + &"\nx".repeat(3000);
    let numbers = format!("[{}1]", "1,".repeat(4_000_000));
    let script = "expect error 'limit of 4000000' { print len(csv('wide.csv')) }
        expect error 'limit of 4000000' { load dictionary numbers.json }
        quiet shake; expect error 'limit of 300' { export a.svg title=(read('wide.csv')) }";
    assert_eq!(printed_with(&[("wide.csv", wide), ("numbers.json", numbers)], script), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_session_that_fills_the_server_harms_no_other() {
    let fill = "let t = 'x'; repeat 26 { let t = $t + $t }
        let a = upper($t); let b = lower($t); let c = upper($b); let d = lower($a)";
    let run = |session: &str, script: &str| json!({"session": session, "script": script});
    let mut params = vec![run("small", "puzzle LYCENTX; guess cell")];
    params.extend(["1", "2", "3", "4", "5", "6", "7", "8", "9"].map(|session| run(session, fill)));
    params.extend(["small", "1", "new"].map(|session| run(session, "puzzle LYCENTX; solve")));
    let results = served(crate::support::capped(&["--rpc"]), &params);
    let errors: Vec<_> = results.iter().map(|result| result["error"]["message"].as_str()).collect();
    assert!(
        errors[9].is_some_and(|message| message.contains("the server's sessions")),
        "{errors:?}"
    );
    assert_eq!([&errors[..2], &errors[10..]].concat(), [None; 5]);
}

#[cfg(unix)]
#[test]
fn a_timeout_ends_the_wait_for_a_pipe() {
    let files = folder(NO_FILES);
    assert!(
        std::process::Command::new("mkfifo")
            .arg(files.path().join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    for script in ["read('pipe')", "load dictionary pipe", "boggle batch pipe"] {
        let results = serve_in(&files, &[json!({"script": script, "timeout": 0.1})]);
        assert_eq!(results[0]["error"]["kind"], "interrupted", "{script}");
    }
}
