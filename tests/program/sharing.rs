//! `export`.

use std::fs;

use crate::support::{folder, run, run_in};

const SLY_NAME: &str = r#"let sly = "=<b>&\"; exit 9 \$x \u{1b}""#;

fn exported(script: &str, name: &str) -> String {
    let files = folder(&[("words.txt", "cell\nlent\n")]);
    run_in(&files, &["-c", &format!("{SLY_NAME}; {script}")], b"").success();
    fs::read_to_string(files.path().join(name)).unwrap()
}

#[test]
fn a_replay_passes_from_another_folder_and_fails_if_a_result_differs() {
    let session = "shake; guess (solve).words[0..2] as=$sly; undo; redo; review; expect error { board a/bc }; boggle daily
        load dictionary words.txt; puzzle LYCENTX; guess cell; board; test aside { expect (shake).rows != [] }
        players $sly cpu:medium; roll; keep .dice[0]; roll; solve; score chance; save a.json; shake; restore a.json; card
        export replay.wg";
    let files = folder(&[("words.txt", "cell\nlent\n")]);
    run_in(&files, &["-c", &format!("{SLY_NAME}; {session}")], b"").success();
    let replay = fs::read_to_string(files.path().join("replay.wg")).unwrap();
    let elsewhere = folder(&[("replay.wg", &replay)]);
    let code = || run(&["test", elsewhere.path().to_str().unwrap()]);
    assert_eq!(code().success().lines().last(), Some("1 passed, 0 failed"));
    fs::write(files.path().join("words.txt"), "cell\n").unwrap();
    assert_eq!(code().code, 1);
}

#[test]
fn pictures_are_well_formed_and_spoil_nothing_unasked() {
    let texts = |script: &str| -> Vec<String> {
        let svg = exported(script, "a.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        document
            .descendants()
            .filter(|node| node.has_tag_name("text"))
            .map(|node| node.text().unwrap().into())
            .collect()
    };
    let sly = "=<b>&\"; exit 9 $x \\u{1b}".to_owned();
    assert_eq!(texts("board qi/_e; export a.svg title=$sly")[..4], [&sly, "Qu", "I", "E"]);
    assert!(texts("players $sly; export a.svg").contains(&sly));
    let key = "excellently (18) *".to_owned();
    assert!(!texts("puzzle LYCENTX; export a.svg").contains(&key));
    assert!(texts("puzzle LYCENTX; export a.svg answers=true").contains(&key));
}

#[test]
fn tables_hold_no_formulas() {
    assert_eq!(
        exported("load dictionary words.txt; puzzle LYCENTX; export a.csv", "a.csv"),
        "answer,length,points\ncell,4,1\nlent,4,1\n"
    );
    let defined = exported("board ge/ne; export a.csv definitions=true", "a.csv");
    assert!(
        defined.starts_with("answer,length,points,definition\n")
            && defined.contains("\ngene,4,1,unit of heredity"),
        "{defined}"
    );
    insta::assert_snapshot!(exported("players $sly Bob; score sixes 18; export a.csv", "a.csv"));
}

#[test]
fn a_replay_holds_its_saves_refusals_and_long_results() {
    let session =
        "puzzle LYCENTX; guess cell; save a.json; restore a.json; guess cycle zzzz; save a.json
        expect error { puzzle ABC }; board pers/latg/sine/ters; solve; export replay.wg";
    let replay = exported(session, "replay.wg");
    let passes =
        |replay: &str| run_in(folder(&[("a.wg", replay)]), &["test", "a.wg"], b"").code == 0;
    assert!(passes(&replay));
    for (old, new) in [("puzzle ABC }", "puzzle ABCDEFG }"), ("zzzz\n", "zzzy\n")] {
        assert!(replay.contains(old) && !passes(&replay.replace(old, new)), "{old}");
    }
    // Another word of the same length, so that every count and score stays.
    let swapped = replay.replace("\nsolve\n", "\nban plate; allow pelat; solve\n");
    assert!(!passes(&swapped));
}

#[test]
fn a_replay_names_its_editions_and_expects_no_wording_and_no_whole_struct() {
    let session = "puzzle LYCENTX; hint clue; define cell; status; expect error { puzzle ABC }
        load dictionary; ban from=common; players Ann cpu; roll; solve; score chance; card; review
        export replay.wg";
    let replay = exported(session, "replay.wg");
    let lines: Vec<_> = replay.lines().collect();
    assert_eq!(lines[1], "quiet load dictionary standard-3");
    for line in
        ["bee load dictionary standard-3", "ban from=common-3", "expect error { puzzle ABC }"]
    {
        assert!(lines.contains(&line), "{line}");
    }
    for unkept in [".clue", ".definitions", ".bee", "checksum(.moves)", "checksum(.players)", "[{"]
    {
        assert!(!replay.contains(unkept), "{unkept} in {replay}");
    }
    let code = |replay: &str| {
        let args = ["--dictionary", "large", "test", "a.wg"];
        run_in(folder(&[("a.wg", replay)]), &args, b"").code
    };
    assert_eq!([code(&replay), code(&replay.replace("Ann cpu\n", "Ann cpu:easy\n"))], [0, 1]);
}

#[test]
fn a_replay_takes_for_a_path_only_what_is_declared_as_one() {
    let files = folder(&[("large", "cell\n"), ("big", "cell\n"), ("cell", "")]);
    let session = "load dictionary large big; load dice big; allow cell; export replay.wg";
    run_in(&files, &["-c", session], b"").success();
    let replay = fs::read_to_string(files.path().join("replay.wg")).unwrap();
    let line = |start: &str| replay.lines().find(|line| line.starts_with(start)).unwrap();
    // `big` is an edition of dice, but no built-in list.
    assert!(line("load dictionary large-3 ").ends_with("/big\""), "{replay}");
    assert_eq!([line("load dice"), line("allow")], ["load dice big", "allow cell"]);
}

#[test]
fn a_replay_follows_a_turn_to_another_game_by_a_command_that_it_leaves_out() {
    let replay =
        exported("shake; puzzle LYCENTX; boggle export a.csv; show; export replay.wg", "replay.wg");
    run_in(folder(&[("a.wg", replay)]), &["test", "a.wg"], b"").success();
}

#[test]
fn a_replay_holds_records_and_patterns() {
    let session = "pick [{'a b': [1], '$c': {}}]; words 'xyl'; board qie/ltx/zbk; guess a-b '{' lit; review; export replay.wg";
    let replay = exported(session, "replay.wg");
    assert!(replay.contains(r#"expect .item == {"a b": [1], "\$c": {}}"#), "{replay}");
    run_in(folder(&[("a.wg", replay)]), &["test", "a.wg"], b"").success();
}
