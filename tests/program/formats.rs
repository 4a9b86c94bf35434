//! What version 0.2.0 stored opens whole. The files and codes here are never edited.

use crate::support::{STATE_HOME, finish, folder, printed_with, program};

#[test]
fn a_save_in_format_3_from_windows_plays_on() {
    let files = [
        ("old.json", include_str!("saves/format-3-windows.json")),
        ("en.dic", "3\ncell/S\nlent\ncycle\n"),
        ("en.aff", "SFX S Y 1\nSFX S 0 s .\n"),
        ("week.csv", "word,meaning\nquilt,a warm cover\nquit,to stop\n"),
    ];
    let checks = r#"quiet restore old.json
        expect "was found beside the save" in .warning and "plays on from the copy" in .warning
        expect (words).words == ["cell", "cells", "cycle", "lent", "quilt", "quit"]
        expect (define quit).definitions[0] == "quit: to stop" and (twice 4) == 8
        expect [[$own.name, $own.words] for own in (bee review).players] == [["You", ["cell"]], ["Ann", ["cycle"]], ["Bob", ["cell"]]]
        expect (boggle show).found == ["quilt"] and (boggle show).overtime == ["quit"] and "in 3:20" in (boggle share).text
        quiet roll
        expect (score ones).turns[0].name == "cpu:first.wg" and (show).turn == 3"#;
    assert_eq!(printed_with(&files, checks), "");
}

#[test]
fn version_2_of_the_record_plays_on() {
    let home = folder(&[("wordgames/games.sqlite", include_bytes!("saves/record-2.sqlite"))]);
    let checks = r#"let games = (history).games
        expect [[$game.game, $game.score, $game.late] for game in $games] == [["yahtzee", 12, false], ["boggle", 5, false], ["bee", 14, true]]
        expect (today 2027-01-02).games.boggle.goal == {found: 3, words: 97, seconds: null}
        expect "hints" in (share 2027-01-01).text and (stats).longest_streak == 1
        quiet resume 1
        expect .letters == "MACINRU" and len((guess mania).accepted) == 1 and "mania" in (show).revealed
        quiet restore
        expect $wins == 3 and (yahtzee show).turn == 2"#;
    let mut command = program();
    command.env(STATE_HOME, home.path()).args(["-c", checks]);
    assert_eq!(finish(command, b"").success(), "");
}

#[test]
fn version_1_of_each_result_code_is_read() {
    let checks = r#"quiet load dictionary standard-3
        quiet puzzle LYCENTX; quiet guess code=wg100qqnh6d57drgzv3x7x2f4qtbkpfcj as=Ann
        expect (review).compared[0].only_theirs == ["cell", "excellently"]
        quiet board qie/ltx/zbk; quiet guess code=wg100wq109vqrdrd76fwbwbh3bxz6ksmg38xht as=Ann
        expect .help == ["hints"] and (review).compared[0].only_theirs == ["quilt"]
        quiet yahtzee daily 2027-01-01; quiet roll; quiet keep 5 5; quiet roll
        let points = (score chance).points
        expect (guess code=wg100g6q3p47v5b1dn2228r as=Ann).score == $points"#;
    assert_eq!(printed_with(&[("other.txt", "")], checks), "");
}
