//! The prompt with ten years of daily games in its record, beside one that has a single day's.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{PROGRAM, race, report};

const DAYS: u32 = 3653;

const A_DAY: &str = "bee daily; guess (solve).words[..14]; boggle daily; guess (solve).words[..30]; \
    yahtzee daily; while not (auto level=medium).over { }";

fn program(home: &TempDir) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .env("XDG_STATE_HOME", home.path())
        .env("TERM", "xterm")
        .args(["--no-rc", "--color", "never"]);
    command
}

/// rexpect's own wait sleeps for longer than these take.
fn await_prompt(window: &mut PtySession) {
    let mut shown = String::new();
    while !(shown.contains("\x1b[?2004h") && shown.ends_with("> ")) {
        window.try_read().map_or_else(std::thread::yield_now, |c| shown.push(c));
    }
}

fn open(home: &TempDir) -> PtySession {
    let mut window = spawn_command(program(home), None).unwrap();
    await_prompt(&mut window);
    window
}

fn enter(window: &mut PtySession, line: &str) {
    window.send_line(line).unwrap();
    await_prompt(window);
}

fn home_with(days: u32) -> TempDir {
    let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    enter(&mut open(&home), A_DAY);
    let copies = format!(
        "CREATE TEMP TABLE ago AS WITH RECURSIVE ago (n) AS (SELECT 0 UNION SELECT n + 1 FROM ago LIMIT {days})
            SELECT n, '-' || n || ' days' AS shift FROM ago WHERE n > 0;
        INSERT INTO games SELECT NULL, game, tag + n, window, moved - n * 86400000000000, date(date, shift),
            date(daily, shift), puzzle, score, out_of, is_over, is_rated, is_at_table, share, moves, missed,
            mistakes, save FROM games, ago;
        INSERT INTO days SELECT date(day, shift), {days} - n FROM days, ago;"
    );
    Connection::open(home.path().join("wordgames/games.sqlite"))
        .unwrap()
        .execute_batch(&copies)
        .unwrap();
    home
}

pub fn run() {
    let (none, day, decade) = (TempDir::new().unwrap(), home_with(1), home_with(DAYS));
    let mut opened = Vec::new();
    let mut opening = |home| opened.push(open(home));
    let mut times = [f64::INFINITY; 3];
    for _ in 0..30 {
        for (time, home) in times.iter_mut().zip([&none, &day, &decade]) {
            *time = time.min(crate::support::seconds(|| opening(home)));
        }
    }
    drop(opened);
    report("opening the prompt, ten years", times[2], "no record", times[0]);
    report("opening the prompt, ten years", times[2], "one day", times[1]);

    let [mut short, mut long] = [&day, &decade].map(open);
    for window in [&mut short, &mut long] {
        enter(window, "puzzle LYCENTX; guess cell");
    }
    let [one, ten] =
        race(100, [&mut || enter(&mut short, "shuffle"), &mut || enter(&mut long, "shuffle")]);
    report("a move, saved, ten years", ten, "one day", one);

    let stats = |home, games: u32| {
        let shown = program(home).args(["-c", "stats"]).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&shown).contains(&format!("Yahtzee: {games} game")));
    };
    let [one, ten] = race(10, [&mut || stats(&day, 1), &mut || stats(&decade, DAYS)]);
    report("stats, a whole process, ten years", ten, "one day", one);
}
