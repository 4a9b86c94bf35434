//! What other programs and bad disks may do to the record of games.

use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{folder, home, printed_at};
use crate::window::Window;

const PATH: &str = "state/wordgames/games.sqlite";
const PAGE: usize = 4096;
const COUNT: &str = "print len((history last=100).games)";

fn file(home: &TempDir) -> PathBuf {
    home.path().join(PATH)
}

static THIRTY_GAMES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let home = home();
    let line = "repeat 30 { quiet bee new; quiet guess (solve).words[0] }; print 6 * 1111";
    Window::open(&home, &[], "play").enter(line, "6666").leave();
    fs::read(file(&home)).unwrap()
});

/// Plays one more game, and tells how many the record has then.
fn games_after_play(home: &TempDir) -> usize {
    let mut window = Window::open(home, &[], "play");
    window.enter("history; stats; puzzle LYCENTX; guess cell", "+1");
    assert!(!window.screen().contains("not saved"), "{}", window.screen());
    window.leave();
    printed_at(home, COUNT).parse().unwrap()
}

fn set_aside(home: &TempDir) -> Option<Vec<u8>> {
    fs::read(file(home).with_file_name("games-damaged-1.sqlite")).ok()
}

#[test]
#[ignore = "it damages each page in turn; .ci/run runs it"]
fn one_damaged_page_costs_only_the_games_on_it() {
    let sound = folder(&[(PATH, &*THIRTY_GAMES)]);
    let query = "SELECT pageno, iif(name = 'games' AND pagetype = 'leaf', ncell, 0) FROM dbstat";
    let record = Connection::open(file(&sound)).unwrap();
    let mut query = record.prepare(query).unwrap();
    for row in query.query_map([], |row| <(u32, u32)>::try_from(row)).unwrap() {
        let (page, lost) = row.map(|(page, lost)| (page as usize, lost as usize)).unwrap();
        let mut damaged = THIRTY_GAMES.clone();
        damaged[(page - 1) * PAGE..page * PAGE].fill(b'x');
        let home = folder(&[(PATH, &damaged)]);
        assert_eq!(games_after_play(&home), 31 - lost, "page {page}");
        assert!(lost == 0 || set_aside(&home) == Some(damaged), "page {page}");
    }
}

#[test]
fn a_bad_header_a_changed_column_and_a_garbled_cell_are_damage() {
    let sound = folder(&[(PATH, &*THIRTY_GAMES)]);
    let place = |text: &str| {
        THIRTY_GAMES.windows(text.len()).position(|bytes| bytes == text.as_bytes()).unwrap()
    };
    let shared = Connection::open(file(&sound))
        .unwrap()
        .query_row("SELECT share || moves FROM games WHERE id = 30", [], |row| {
            row.get::<_, String>(0)
        })
        .unwrap();
    for (at, byte) in
        [(47, 5), (18, 9), (16, 2), (place("is_rated    INTEGER"), b'x'), (place(&shared), 0xff)]
    {
        let mut damaged = THIRTY_GAMES.clone();
        damaged[at] = byte;
        let home = folder(&[(PATH, &damaged)]);
        assert_eq!(games_after_play(&home), 31, "byte {at}");
        assert!(set_aside(&home).is_some(), "byte {at}");
        printed_at(
            &home,
            "for game in (history last=100).games { expect (resume $game.id).count == 1 }",
        );
    }
}

#[test]
fn a_script_that_meets_damage_is_told_and_gets_its_answer() {
    let mut damaged = THIRTY_GAMES.clone();
    damaged[47] = 5;
    let printed = printed_at(&folder(&[(PATH, &damaged)]), "history last=1");
    assert!(printed.contains("has the 30 games") && printed.contains("`resume 30`"), "{printed}");
}

#[test]
fn a_record_from_a_dump_opens() {
    let home = folder(&[(PATH, include_bytes!("saves/record-1.sqlite"))]);
    // A dump has all but these two.
    let lose_marks = "PRAGMA application_id = 0; PRAGMA user_version = 0";
    Connection::open(file(&home)).unwrap().execute_batch(lose_marks).unwrap();
    assert_eq!(
        (printed_at(&home, COUNT).as_str(), games_after_play(&home), set_aside(&home)),
        ("4", 5, None)
    );
}

#[test]
fn a_reader_keeps_no_move_from_being_saved() {
    let home = folder(&[(PATH, &*THIRTY_GAMES)]);
    let reader = Connection::open(file(&home)).unwrap();
    reader.execute_batch("BEGIN").unwrap();
    reader.query_row("SELECT count(*) FROM games", [], |_| Ok(())).unwrap();
    assert_eq!(games_after_play(&home), 31);
}
