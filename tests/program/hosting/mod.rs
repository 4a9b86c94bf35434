//! `host`, driven over loopback. The pages themselves are tested in `tests/browser`.

mod client;
mod durability;
mod fuzz;
mod guards;

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use self::client::{Server, guess};
use crate::support::{self, folder, run_in};

const BOARD: &str = "quiet board pers/latg/sine/ters";

fn home() -> TempDir {
    folder(&[("x.wg", "exit 9")])
}

fn at(home: &TempDir, mut command: Command) -> Command {
    command.current_dir(home).env(support::STATE_HOME, home.path().join("state"));
    command
}

fn host(home: &TempDir, script: &str) -> Server {
    Server::start(at(home, support::program()), script)
}

fn answers() -> Vec<String> {
    let solved = support::run(&["--json", "-c", &format!("{BOARD}; solve")]).json();
    serde_json::from_value(solved[0]["words"].clone()).unwrap()
}

#[test]
fn the_game_is_the_session_s_afterward_and_no_secret_is_in_it() {
    let home = home();
    let script =
        "quiet ban rating; quiet rules min=4; host; totals; review; save a.json; export a.wg";
    let server = host(&home, &format!("{BOARD}; {script}"));
    let (mut ann, mut bob) = (server.owner.join("Ann"), server.guest.join("<b>"));
    ann.order(json!("start"));
    bob.await_round();
    let kinds = ["plate", "rating", "pea"].map(|word| bob.act(guess(word)).unwrap()["kind"].take());
    assert_eq!(kinds, ["accepted", "unknown-word", "too-short"]);
    ann.order(json!("finish"));
    ann.order(json!("end"));
    let secrets = [json!(server.guest.key), json!(server.owner.key), ann.seat, bob.seat];
    let (results, told) = server.finish();
    let players = json!([{ "name": "<b>", "score": 2, "total": 2 }, { "name": "Ann", "score": 0, "total": 0 }]);
    assert_eq!(
        results[0],
        json!({ "command": "host", "game": "boggle", "players": players, "rounds": 1 })
    );
    assert_eq!((&results[1]["players"], &results[2]["winners"]), (&players, &json!(["<b>"])));
    assert!(
        told.contains("<b> has joined")
            && told.contains("Round 1, Boggle: the time is up. <b> 2, Ann 0."),
        "{told}"
    );

    let [save, replay] =
        ["a.json", "a.wg"].map(|name| std::fs::read_to_string(home.path().join(name)).unwrap());
    for secret in secrets.iter().map(|secret| secret.as_str().unwrap()) {
        assert!(secret.len() == 32 && !format!("{save}{replay}{results:?}").contains(secret));
    }
    assert_eq!(run_in(&home, &["test", "a.wg"], b"").code, 0);
    assert_eq!(home.path().join("state/wordgames/tables").read_dir().unwrap().count(), 0);
}

#[test]
fn a_guest_named_like_a_strategy_is_a_person_and_the_dice_are_the_session_s() {
    let home = home();
    let server =
        host(&home, "quiet seed 5; host yahtzee; quiet save a.json; quiet restore a.json; show");
    let (mut owner, mut guest) = (server.owner.open(), server.guest.join("cpu:x.wg"));
    owner.order(json!("start"));
    guest.await_round();
    let throw =
        |step, play: Value| json!({ "play": { "step": step, "kind": "play", "play": play } });
    assert!(guest.act(throw(0, json!("roll 66666"))).is_err());
    guest.act(throw(0, Value::Null)).unwrap();
    owner.order(json!("end"));
    let rolled = support::run(&["--json", "-c", "quiet seed 5; quiet players Ann; roll"]).json();
    let shown = &server.finish().0[1];
    assert_eq!((&shown["player"], &shown["dice"]), (&json!("cpu:x.wg"), &rolled[0]["dice"]));
    assert_eq!(guest.view["game"]["dice"], rolled[0]["dice"]);
}

#[test]
fn the_code_in_the_terminal_reads_as_the_guests_link() {
    let server = host(&home(), "host");
    let lines = server.invitation.lines().filter(|line| line.starts_with(['█', '▀']));
    let lines: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    // With its links it fits the smallest usual terminal.
    assert!(lines.len() + 4 < 24);
    const SCALE: usize = 4;
    let is_light = |x: usize, y: usize| ["▀█", "▄█"][y % 2].contains(lines[y / 2][x]);
    let side = SCALE * lines[0].len();
    let mut picture = rqrr::PreparedImage::prepare_from_bitmap(side, side, |x, y| {
        !is_light(x / SCALE, y / SCALE)
    });
    let (_, link) = picture.detect_grids()[0].decode().unwrap();
    assert_eq!(link, format!("http://{}/#{}", server.guest.address, server.guest.key));
    assert!(link.starts_with("http://127.0.0.1:") && server.invitation.contains("`lan=true`"));
}

#[test]
fn what_cannot_be_hosted_is_refused_with_its_cause() {
    let (home, taken) = (home(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port();
    for (script, cause) in [
        (format!("host port={port}"), format!("cannot listen on port {port}")),
        ("host url=example.org".into(), "is not a plain web address".into()),
        ("host chess".into(), "a game is".into()),
    ] {
        let mut command = at(&home, support::program());
        command.args(["-c", &script]);
        let run = support::finish(command, b"");
        assert!(run.code == 3 && run.stderr.contains(&cause), "{run:?}");
    }
    assert!(!home.path().join("state").exists());
    let mut rpc = support::program();
    rpc.arg("--rpc");
    let reply = support::served(rpc, &[json!({ "script": "host" })]);
    assert!(reply[0].to_string().contains("hosted only from the prompt"), "{reply:?}");
}
