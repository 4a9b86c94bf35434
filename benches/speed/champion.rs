//! Yahtzee's champion: what it costs, and how often it wins. And how fast a script plays.

use std::process::Command;

use crate::support::{Session, in_project, report, seconds};
use crate::yahtzee::{first, solve};

pub fn run() {
    let (mut table, mut start) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..10 {
        table = table.min(solve(1, ""));
        start = start.min(first(Session::start(1, ""), "players cpu:champion Ann").0);
    }
    report("the champion's start, one thread", start, "the average table", table);
    for players in [2, 8] {
        slowest_move(players, table);
    }
    strategy();
    plain_games();
    edge();
}

/// Everyone plays the champion's moves, one command at a time.
fn slowest_move(players: usize, table: f64) {
    let mut session = Session::start(1, "");
    let names: Vec<_> = (1..=players).map(|seat| format!("P{seat}")).collect();
    session.ask(&format!("quiet players {}; odds win", names.join(" ")));
    let mut slowest = 0.0_f64;
    for _ in 0..400 / players {
        session.ask("yahtzee new");
        let mut is_over = false;
        while !is_over {
            let time = seconds(|| is_over = session.ask("auto level=champion")["over"] == true);
            slowest = slowest.max(time);
        }
    }
    let work = format!("its slowest move among {players}, {:.0} MB", session.peak_megabytes());
    report(&work, slowest, "the average table", table);
}

fn strategy() {
    const GAMES: u32 = 5000;
    let mut session = Session::start(1, "");
    session.ask("yahtzee solve");
    let file = in_project("examples/strategies/collector.wg");
    let [script, perfect] = [&format!("'{}'", file.display()), "perfect"].map(|level| {
        let command = format!("yahtzee simulate {GAMES} level={level}");
        seconds(|| assert_eq!(session.ask(&command)["runs"], GAMES)) / f64::from(GAMES)
    });
    report(
        &format!("a game of collector.wg, {:.0} a second", 1.0 / script),
        script,
        "cpu",
        perfect,
    );
}

fn plain_games() {
    const GAMES: u32 = 12_000;
    let table = Session::start(2, "").ask(&format!("tournament champion perfect games={GAMES}"));
    let percent = |field: &str| 100.0 * table["pairs"][0][field].as_f64().unwrap();
    let (share, margin) = (percent("win_rate"), percent("margin"));
    println!("  wins against cpu: {share:.2}% ± {margin:.2} in {GAMES} games");
}

/// The estimate needs every position's whole distribution, which only a test can reach.
fn edge() {
    let mut test = Command::new(env!("CARGO"));
    test.args(["test", "--lib", "the_champion_has_an_edge", "--", "--ignored", "--nocapture"]);
    let output =
        test.current_dir(in_project("")).env("WORDGAMES_EDGE_GAMES", "4000").output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let (_, edge) = printed.lines().find_map(|line| line.split_once("edge: ")).expect(&printed);
    println!("  the same from each turn's exact gain: {edge}");
}
