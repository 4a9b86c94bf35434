//! `save` and `restore`.

use std::fs;

use crate::support::{folder, run_in};

/// The file of each format stays as it was written, and is never edited.
const FORMAT_1: &str = include_str!("saves/format-1.json");
const FORMAT_1_POSITION: &str = include_str!("saves/format-1-position.json");

#[test]
fn format_1_opens_whole() {
    let checks = r#"quiet restore old.json
        expect .warning == null and (status).game == "yahtzee" and (status).seed == 1 and (status).dictionary == "common-1"
        expect (show).kept == [4, 4] and (card).players[0].total == 50 and (players).players == ["Ann", "cpu:easy"]
        expect (rules).max_yahtzees == 4 and (review).players[0].decisions[0].move == "score yahtzee"
        expect (bee show).found == ["cell", "lyxent"] and (ban).words == ["cycle"]
        quiet puzzle RAEGINT
        expect (show).found == ["rate"]
        expect (boggle show as=Bob).found == ["quilt"] and (rules).min == 4 and (review).players[0].total == 4
        expect len((shake).rows) == 5 and (double $sizes[0]) == 3.0 and $sizes[1] == 2..3 and $hive.center == "L"
        expect $sizes[2] == 1.0e16 and $sizes[3] == "é""#;
    assert_eq!(run_in(folder(&[("old.json", FORMAT_1)]), &["-c", checks], b"").success(), "");
}

#[test]
fn format_1_with_a_position_and_a_list_from_a_file_opens_whole() {
    let checks = r#"expect (restore old.json).warning == null and (status).dictionary == "house.txt"
        expect (yahtzee show).rolls_left == 1 and (card).players[0].total == 170
        expect (boggle rules).q == "plain" and (boggle rules).scoring == "super-big""#;
    let files = folder(&[("old.json", FORMAT_1_POSITION), ("house.txt", "cell\nlent\n")]);
    assert_eq!(run_in(files, &["-c", checks], b"").success(), "");
}

#[test]
fn a_damaged_edited_or_newer_save_is_refused_and_changes_nothing() {
    let edited = |old: &str, new: &str| {
        assert!(FORMAT_1.contains(old), "{old}");
        FORMAT_1.replacen(old, new, 1)
    };
    let saves = [
        (FORMAT_1[..500].into(), "not a whole save"),
        ("[1]".into(), "save"),
        ("{}".into(), "not a wordgames save"),
        (edited("\"version\": 1", "\"version\": 4"), "newer"),
        (edited("\"draws\"", "\"drows\""), "unknown field `drows`"),
        (edited("\"points\": 50", "\"points\": 49"), "step 2 of the log"),
        (edited("\"rolls_left\": 2", "\"rolls_left\": 200"), "step 1 of the log"),
        (edited("\"keep\": \"4 4\"", "\"keep\": \"6 6\""), "cannot keep 6 6"),
        (edited("\"quilt\"", "\"zebra\""), "`zebra` cannot be made"),
        (edited("\"letters\": \"LYCENTX\"", "\"letters\": \"LYCENTL\""), "more than once"),
        (edited("\"draws\": 1", "\"draws\": 2"), "checksum"),
        (edited("\"time\": 180", "\"time\": 4000000000"), "more than `rules` takes"),
        (edited("def double", "shake; def double"), "not a single `def`"),
    ];
    for (save, cause) in saves {
        let script = "quiet puzzle ABCDEFG; expect error $args[0] { restore a.json }; print (status).game, (puzzle).letters";
        assert_eq!(
            run_in(folder(&[("a.json", save)]), &["-c", script, cause], b"").success(),
            "bee ABCDEFG\n"
        );
    }
}

#[test]
fn a_list_that_has_changed_moved_or_gone_gives_a_warning() {
    let files = folder(&[("lists/mine.txt", "cell\nlent\n")]);
    run_in(
        &files,
        &["-c", "load dictionary lists/mine.txt; puzzle LYCENTX; guess cell; save a.json"],
        b"",
    )
    .success();
    let restored = || {
        run_in(&files, &["-c", "print (restore a.json).warning, (show).found, (solve).count"], b"")
            .success()
    };
    assert_eq!(restored(), "null [\"cell\"] 2\n");
    fs::rename(files.path().join("lists/mine.txt"), files.path().join("mine.txt")).unwrap();
    assert_eq!(
        restored(),
        "The word list `lists/mine.txt` has moved, and was found beside the save. [\"cell\"] 2\n"
    );
    fs::write(files.path().join("mine.txt"), "cell\n").unwrap();
    assert_eq!(
        restored(),
        "The word list `lists/mine.txt` has changed since this was saved. [\"cell\"] 1\n"
    );
    fs::remove_file(files.path().join("mine.txt")).unwrap();
    assert!(
        restored().starts_with("The word list `lists/mine.txt` is gone")
            && restored().ends_with("[\"cell\"] 16\n")
    );
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_save_whole() {
    let files = folder(&[("a.json", FORMAT_1)]);
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(&files).args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" -c 'save a.json force=true'",
        crate::support::PROGRAM,
    ]);
    let run = crate::support::finish(shell, b"");
    assert!(run.code == 3 && run.stderr.contains("cannot write a.json"), "{run:?}");
    assert_eq!(fs::read_to_string(files.path().join("a.json")).unwrap(), FORMAT_1);
    assert_eq!(fs::read_dir(&files).unwrap().count(), 1);
}

#[test]
fn only_what_a_save_says_counts_as_an_edit_and_force_opens_a_legal_one() {
    let mut json: serde_json::Value = serde_json::from_str(FORMAT_1).unwrap();
    json.sort_all_objects();
    let restored = |save: String, options: &str| {
        let script = format!("print (restore a.json {options}).warning, (seed).seed");
        run_in(folder(&[("a.json", save)]), &["-c", &script], b"").success()
    };
    assert_eq!(restored(format!("\u{feff}{json}\r\n"), ""), "null 1\n");
    json["seed"] = 7.into();
    assert_eq!(restored(json.to_string(), "force=true"), "null 7\n");
}

#[test]
fn boards_and_hives_with_marks_for_letters_come_back() {
    let files = folder(&[("hindi.txt", "हिन्दी\nनमस्ते\nनमस्कार\nनुक़्ता\nµµµµ\n")]);
    let script = r#"quiet load dictionary hindi.txt; quiet puzzle "न,\u{93c},म,स,\u{94d},त,\u{947}"; quiet guess नमस्ते
        repeat 20 {
          let before = [(shake).board, (shuffle).letters]
          quiet save a.json; quiet restore a.json
          expect [(board).board, (puzzle).letters] == $before and (bee show).count == 1
        }"#;
    assert_eq!(run_in(&files, &["--seed", "1", "-c", script], b"").success(), "");
}

#[test]
fn a_restore_offers_undo_only_if_it_changed_something() {
    let offers_undo = |between: &str| {
        let script = format!("puzzle LYCENTX; guess cell; save a.json; {between}; restore a.json");
        run_in(folder(&[("a.json", "")]), &["-c", &script], b"").success().contains("`undo`")
    };
    assert!(offers_undo("guess lent") && !offers_undo("show"));
}

#[test]
fn a_computer_s_level_is_stored_apart_from_its_name() {
    let files = folder(&[("old.json", FORMAT_1)]);
    run_in(
        &files,
        &["-c", "restore old.json; save a.json; players Ann cpu:easy cpu:easy; save b.json"],
        b"",
    )
    .success();
    let players = |name: &str| {
        let save: serde_json::Value =
            serde_json::from_slice(&fs::read(files.path().join(name)).unwrap()).unwrap();
        save["games"]["yahtzee"]["players"].clone()
    };
    assert_eq!(players("a.json")[1], serde_json::json!({ "name": "cpu:easy", "level": "easy" }));
    assert_eq!(players("b.json")[2], serde_json::json!({ "name": "cpu:easy 2", "level": "easy" }));
}

#[test]
fn records_of_any_depth_and_keys_come_back_with_the_refused_words() {
    let set_up =
        "let r = {range: [1, 2], record: {}, '.a': 1..2}; repeat 98 { let r = {record: $r} }";
    let files = folder(&[("other", "")]);
    let saving = format!(
        "{set_up}; let kept = $r; board qie/ltx/zbk; rules strike=false; guess zzz; guess lit; save a.json"
    );
    run_in(&files, &["-c", &saving], b"").success();
    let checks = format!(
        "restore a.json; {set_up}; expect text($kept) == text($r) and not (rules).strike and (review).players[0].refused == ['zzz']"
    );
    run_in(&files, &["-c", &checks], b"").success();
}

#[test]
fn no_comment_lets_a_false_expectation_pass() {
    let script =
        "# A replay written by wordgames. \nseed 1\ndefine cat\nexpect .definitions == 1\n";
    assert_eq!(run_in(folder(&[("old.wg", script)]), &["test", "old.wg"], b"").code, 1);
}

#[test]
fn a_stored_replay_passes() {
    run_in(folder(&[("old.wg", include_str!("saves/replay-2.wg"))]), &["test", "old.wg"], b"")
        .success();
}

#[test]
fn format_2_opens_whole() {
    let checks = r#"expect "greedy.wg has gone" in (restore old.json).warning
        expect (show).kept == [4, 4] and [$card.total for card in (card).players] == [18, 40, 15]
        expect "With hints and undo" in (share).text and len((score fours).turns) == 2
        expect (bee show).revealed == ["cell"] and (solve).words == ["cell", "excellently", "tell"]
        expect (allow).words == ["lyxent"] and (ban).words == ["cycle"]
        quiet bee daily 2027-01-01
        expect (show).count == 1
        expect (boggle show as=Bob).board == "Z L Qu/B T I/K X E" and (clock).seconds == 45 and (rival).level == "easy"
        expect (boggle review as=Bob).players[0].refused == ["zebra"] and (boggle rules).strike == false
        expect (boggle hint reveal).word == "quit" and "Ann" in [$player.name for player in (totals).players]
        expect (double $sizes[0]) == 3.0 and $sizes[1..] == [2..3, {"a b": null}, "é"]"#;
    let files = folder(&[("old.json", include_str!("saves/format-2.json"))]);
    assert_eq!(run_in(files, &["-c", checks], b"").success(), "");
}

#[test]
fn format_2_keeps_its_words_though_its_lists_would_now_be_refused_or_read_otherwise() {
    let files = folder(&[
        ("old.json", include_str!("saves/format-2-lists.json")),
        ("es.dic", "3\naño/S\nano\ncaña\ncana\n"),
        ("es.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"),
        ("phrases.txt", "cat\ndog\nice cream\nhot dog\n"),
        ("pairs.csv", "English,French\ncoin,piece\nnice,gentil\n"),
    ]);
    let checks = r#"for save in ["old.json", "new.json"] {
            quiet restore $save; quiet save new.json
            expect (show).found == ["ano", "ice", "nice"] and (allow).words == ["ice"]
            expect (define cana).known and not (define anos).known
        }"#;
    assert_eq!(run_in(files, &["-c", checks], b"").success(), "");
}

#[test]
fn format_3_opens_whole() {
    let checks = r#"quiet restore old.json
expect "With hints, undo and a restart" in (share).text and (show).turn == 2
expect "With no clock" in (boggle share).text and (boggle show).count == 1 and (rules).min == 4
quiet puzzle LYCENTX; quiet guess lynx
expect (show).found == ["cell", "lynx"] and (show).revealed == ["lynx"]"#;
    let files = folder(&[("old.json", include_str!("saves/format-3.json"))]);
    assert_eq!(run_in(files, &["-c", checks], b"").success(), "");
}

#[test]
fn overtime_codes_and_the_players_of_a_hive_survive_a_save() {
    let script = "quiet puzzle LYCENTX; quiet guess cell; quiet guess cycle as=Ann
        quiet guess code=(share).code as=Bob
        quiet board qie/ltx/zbk; quiet guess quilt; quiet clock 0 extra=20; quiet overtime
        quiet guess blitz quiet quite exit quit; quiet save a.json
        let before = [(boggle show), (share).text, (bee review)]
        write before.txt (json($before))";
    let checks = r#"quiet restore a.json
        let after = [(boggle show), (share).text, (bee review)]
        expect $after == from_json(read("before.txt")) and "in 3:20" in $after[1]
        expect [$player.name for player in $after[2].players] == ["You", "Ann", "Bob"]"#;
    let files = tempfile::tempdir().unwrap();
    run_in(&files, &["-c", script], b"").success();
    run_in(&files, &["-c", checks], b"").success();
}

#[test]
fn what_was_given_away_survives_a_save() {
    let script =
        "quiet puzzle LYCENTX; quiet solve; quiet guess cell; quiet hint clue ly; quiet save a.json
        quiet puzzle LYCENTX fresh=true; quiet restore a.json; quiet guess tell
        print (show).revealed, (hint reveal).word";
    let printed = run_in(tempfile::tempdir().unwrap(), &["-c", script], b"").success();
    assert_eq!(printed, "[\"cell\", \"tell\"] lynx\n");
}

#[test]
fn format_1_says_how_to_take_the_latest_list() {
    let script = "restore old.json; quiet load dictionary common; print (bee show).found";
    let printed = run_in(folder(&[("old.json", FORMAT_1)]), &["-c", script], b"").success();
    assert!(printed.contains("`load dictionary common` takes the"), "{printed}");
    assert!(printed.ends_with("[\"cell\", \"lyxent\"]\n"), "{printed}");
}
