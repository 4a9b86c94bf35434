//! Daily puzzles are played on their day, over midnight and late, with a real record of games.

use super::type_in;

#[track_caller]
fn assert_has(transcript: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(transcript.contains(part), "no {part} in\n{transcript}"));
}

#[test]
fn a_sitting_that_runs_over_midnight_belongs_to_the_day_on_which_it_began() {
    let folder = tempfile::tempdir().unwrap();
    let transcript =
        type_in(&folder, "play daily|(midnight)|cram|/next||gate|/giveup|chance|/next|history");
    assert_has(
        &transcript,
        &["Boggle for 2027-01-01", "Yahtzee for 2027-01-01", "`share 2027-01-01`"],
    );
    assert_has(
        &transcript,
        &["over, with 1 point and 1 of 64 goal words", "Your streak is 1 day."],
    );
    let is_late = transcript.split(|c: char| !c.is_alphabetic()).any(|word| word == "late");
    assert!(!is_late && !transcript.contains("2027-01-02"), "{transcript}");
}

#[test]
fn a_day_that_is_played_late_is_marked_and_mends_no_streak() {
    let folder = tempfile::tempdir().unwrap();
    type_in(
        &folder,
        "play daily|cram|/stop|(midnight)|(midnight)|yahtzee daily; roll; score chance",
    );
    let transcript = type_in(
        &folder,
        "play daily yesterday|/next|/next|chance|/pause|share yesterday|history|stats|print (stats).days|share 2027-01-01",
    );
    assert_has(
        &transcript,
        &[
            "`play daily 2027-01-02` goes on",
            "Saturday 2027-01-02",
            "begun (late), with",
            "wordgames Yahtzee 2027-01-02, played late",
            "late for 2027-01-02",
            "  28 Dec  ·  ·  ·  ·  ●  ○  ●\n",
            "Your streak is 1 day, and your longest 1.",
            "wordgames Spelling Bee 2027-01-01\n",
        ],
    );
}

#[test]
fn a_code_leaves_the_record_alone_and_points_to_the_game_that_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    let rows = || {
        let record = rusqlite::Connection::open(folder.path().join("state/games.sqlite")).unwrap();
        let query =
            "SELECT group_concat(id || moved || score || share || moves || save) FROM games";
        record.query_row(query, [], |row| row.get::<_, String>(0)).unwrap()
    };
    type_in(&folder, "bee daily; guess cram|write code.txt (share).code|guess maim");
    let before = rows();
    let transcript = type_in(
        &folder,
        "guess code=(read('code.txt')) as=Ann|resume 1|guess code=(read('code.txt')) as=Ann",
    );
    assert_has(
        &transcript,
        &["for 2027-01-01, which is not on the table; `resume 1`", "found by both"],
    );
    assert_eq!(rows(), before);
}
