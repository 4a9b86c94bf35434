//! A full table of Boggle on loopback. The players are threads of this process, on the same cores.

#[path = "../../tests/program/hosting/client.rs"]
mod client;

use std::io::Write;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

use self::client::{Page, Server, guess};
use crate::support::{PROGRAM, Session, megabytes, report, seconds};

const PLAYERS: usize = 100;
const SET_UP: &str =
    "quiet load dictionary large; quiet board pers/latg/sine/ters; quiet rules time=3600";
const USUAL_PACE: Duration = Duration::from_millis(500);
/// This is just within the limit of messages.
const FAST_PACE: Duration = Duration::from_millis(55);
/// At the usual pace, a player sends so many words in three minutes.
const ROUND: usize = 360;

struct Player {
    page: Page,
    /// The player sends these in turn, and has had so many confirmed.
    words: Vec<String>,
    confirmed: usize,
    is_waiting: bool,
}

impl Player {
    /// Gives the time until each receipt. It stops early if the server has gone.
    fn play(&mut self, words: usize, pace: Duration, first: Instant) -> Vec<f64> {
        let mut times = Vec::new();
        for due in (0..words as u32).map(|number| first + number * pace) {
            // A page reads whatever comes between its moves.
            while let Some(left) =
                due.checked_duration_since(Instant::now()).filter(|left| !left.is_zero())
            {
                self.page.socket.get_ref().set_read_timeout(Some(left)).unwrap();
                if self.page.hear_text().is_err() {
                    std::thread::sleep(due.saturating_duration_since(Instant::now()));
                }
            }
            self.page.socket.get_ref().set_read_timeout(None).unwrap();
            let sent = Instant::now();
            let Ok(()) = self.send_word() else { break };
            times.push(sent.elapsed().as_secs_f64());
        }
        times
    }

    /// The views are searched and not parsed, which would take the cores from the server.
    fn send_word(&mut self) -> Result<(), String> {
        match std::mem::replace(&mut self.is_waiting, true) {
            true => self.page.send_again()?,
            false => self.page.send(guess(&self.words[self.confirmed]))?,
        }
        let receipt = format!(r#""number":{},"reply":"#, self.page.sent["number"]);
        let view = loop {
            let view = self.page.hear_text()?;
            if view.contains(&receipt) {
                break view;
            }
        };
        assert!(
            view.contains(&format!(r#"{receipt}{{"kind":"accepted""#)),
            "a word was doubled or refused"
        );
        (self.confirmed, self.is_waiting) = (self.confirmed + 1, false);
        Ok(())
    }
}

struct Party {
    home: TempDir,
    server: Server,
    players: Vec<Player>,
    engine: Session,
    chance: ChaCha8Rng,
}

fn serve(home: &TempDir, script: &str) -> Server {
    let mut command = Command::new(PROGRAM);
    command.env("XDG_STATE_HOME", home.path());
    Server::start(command, script)
}

impl Party {
    fn gather(script: &str) -> Self {
        // The usual folder for temporary files may be in memory, where a sync costs nothing.
        let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let server = serve(&home, &format!("quiet seed 1; {SET_UP}; {script}"));
        let player = |number| {
            let page = server.guest.join(&format!("Player {number}"));
            Player { page, words: Vec::new(), confirmed: 0, is_waiting: false }
        };
        let (players, mut engine) = ((0..PLAYERS).map(player).collect(), Session::start(1, ""));
        engine.ask("load dictionary large");
        Self { home, server, players, engine, chance: ChaCha8Rng::seed_from_u64(1) }
    }

    /// Starts a round on a board where everyone has a whole round of good words to send.
    fn start_round(&mut self) {
        let mut owner = self.server.owner.open();
        let (mut words, mut epoch) = (Vec::<String>::new(), Value::Null);
        while words.len() < ROUND {
            owner.order(json!("start"));
            let game = &owner.view["game"];
            let faces = game["grid"]["tiles"]
                .as_array()
                .unwrap()
                .iter()
                .map(|tile| tile["face"].as_str().unwrap_or("_"));
            let faces: Vec<_> = faces.collect();
            let rows: Vec<_> = faces.chunks(faces.len().isqrt()).map(|row| row.join(" ")).collect();
            let solve = format!("quiet board '{}'; quiet rules min=4; solve", rows.join("/"));
            words = serde_json::from_value(self.engine.ask(&solve)["words"].take()).unwrap();
            epoch = owner.view["table"]["epoch"].clone();
        }
        for player in &mut self.players {
            words.shuffle(&mut self.chance);
            (player.words, player.confirmed) = (words.clone(), 0);
            player.page.view["table"]["epoch"] = epoch.clone();
        }
    }

    /// Gives the times of all the receipts.
    fn play(
        &mut self,
        words: usize,
        pace: Duration,
        meanwhile: impl FnOnce(&mut Server),
    ) -> Vec<f64> {
        let start = Instant::now();
        std::thread::scope(|scope| {
            let threads = self.players.iter_mut().map(|player| {
                let first = start + pace.mul_f64(self.chance.random());
                scope.spawn(move || player.play(words, pace, first))
            });
            let threads: Vec<_> = threads.collect();
            meanwhile(&mut self.server);
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        })
    }

    fn use_large_boards(&mut self) {
        self.server.owner.open().order(json!({ "choose": ["dice", "super-big"] }));
    }
}

fn percentile(sorted: &[f64], share: f64) -> f64 {
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// Times appending a page to a file and syncing it, again and again while the work runs. A disk that
/// stalls then shows in both figures.
fn beside_syncs(work: impl FnOnce() -> Vec<f64>) -> (Vec<f64>, Vec<f64>) {
    let mut file = tempfile::tempfile_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (working, done) = std::sync::mpsc::channel::<()>();
    let syncs = std::thread::spawn(move || {
        let mut times = Vec::new();
        while done.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
            times.push(seconds(|| {
                file.write_all(&[1; 4096]).and_then(|()| file.sync_all()).unwrap()
            }));
        }
        times
    });
    let times = work();
    drop(working);
    (times, syncs.join().unwrap())
}

fn report_times(work: &str, (mut times, mut syncs): (Vec<f64>, Vec<f64>)) {
    times.sort_by(f64::total_cmp);
    syncs.sort_by(f64::total_cmp);
    for (name, share) in [("median", 0.5), ("99%", 0.99), ("slowest", 1.0)] {
        let label = format!("{work}, {name} of {}", times.len());
        report(
            &label,
            percentile(&times, share),
            &format!("the disk's sync, {name}"),
            percentile(&syncs, share),
        );
    }
}

pub fn run() {
    let mut party = Party::gather("host");

    party.start_round();
    // The end of a round is its hardest part, since the lists are longest then.
    party.play(ROUND - 60, FAST_PACE, |_| {});
    report_times("a word", beside_syncs(|| party.play(60, USUAL_PACE, |_| {})));
    drop(party);

    // A table has one game at a time. So the thinking is set off in Yahtzee, and goes on in its
    // threads while the owner turns to Boggle.
    let (mut times, mut syncs) = (Vec::new(), Vec::new());
    for (rules, kind) in ["official", "free-joker", "no-bonus", "yatzy"]
        .into_iter()
        .flat_map(|rules| [(rules, "why"), (rules, "play")])
    {
        let mut party = Party::gather("host");
        let mut owner = party.server.owner.open();
        owner.order(json!({ "game": "yahtzee" }));
        let computers = (0..7).map(|place| (format!("computer-{place}"), "champion"));
        for choice in computers.chain([("rules".into(), rules), ("coach".into(), "on")]) {
            owner.order(json!({ "choose": choice }));
        }
        owner.order(json!("start"));
        let mut mover = party.server.guest.come_back(&party.players[0].page);
        mover.sent["page"] = u32::MAX.into();
        mover.await_round();
        mover.act(json!({ "play": { "step": 0, "kind": "play" } })).unwrap();
        mover.send(json!({ "play": { "step": 1, "kind": kind, "play": "score chance" } })).unwrap();
        std::thread::sleep(Duration::from_millis(10));
        owner.order(json!({ "game": "boggle" }));
        party.start_round();
        // The mover's own words would wait for the answer.
        party.players.remove(0);
        let mut thought = Duration::ZERO;
        let await_thought = |_: &mut Server| {
            let start = Instant::now();
            assert_eq!(mover.receipt().unwrap_err(), "that round has ended");
            thought = start.elapsed();
        };
        let (own_times, own_syncs) = beside_syncs(|| party.play(1, USUAL_PACE, await_thought));
        if thought >= USUAL_PACE {
            times.extend(own_times);
            syncs.extend(own_syncs);
        }
    }
    report_times("a word during thought", (times, syncs));
}

/// Sends an hour's worth of words as fast as the limit of messages allows.
pub fn run_hour() {
    let mut party = Party::gather("host");
    party.use_large_boards();
    for round in 1..=20 {
        party.start_round();
        assert_eq!(party.play(ROUND, FAST_PACE, |_| {}).len(), PLAYERS * ROUND);
        let reveal = seconds(|| party.server.owner.open().order(json!("finish")));
        let [now, most] =
            ["VmRSS:", "VmHWM:"].map(|figure| megabytes(&party.server.process, figure));
        println!(
            "  after round {round:>2}: {now:.0} MB, and at most {most:.0} MB; the reveal took {reveal:.2} s"
        );
    }
    party.server.owner.open().order(json!("end"));
    assert_eq!(party.server.finish().0[0]["players"].as_array().unwrap().len(), PLAYERS);
}

pub fn run_kills() {
    let mut party = Party::gather("host");
    party.start_round();
    let (mut cut_short, mut slowest_start) = (0, 0.0f64);
    for _ in 0..100 {
        let life = Duration::from_secs_f64(party.chance.random_range(0.0..1.5));
        party.play(4, USUAL_PACE, |server| {
            std::thread::sleep(life);
            server.process.kill().unwrap();
        });
        slowest_start =
            slowest_start.max(seconds(|| party.server = serve(&party.home, "host boggle")));
        assert!(party.server.invitation.contains("This is the table"));
        for player in &mut party.players {
            player.page = party.server.guest.come_back(&player.page);
            let (found, sent) = (player.page.words(), &player.words[..=player.confirmed]);
            let kept = sent.iter().take_while(|word| found.contains(&word.as_str())).count();
            assert!(kept >= player.confirmed && kept == found.len(), "a confirmed word was lost");
            cut_short += kept - player.confirmed;
        }
    }
    let words: usize = party.players.iter().map(|player| player.confirmed).sum();
    println!("  100 kills: none of {words} confirmed words was lost or doubled");
    println!(
        "  {cut_short} times a word was on disk but not confirmed; the slowest start took {slowest_start:.2} s"
    );
}
