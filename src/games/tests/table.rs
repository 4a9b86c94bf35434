//! A table is handed its time, so these tests of waiting take none.

use std::time::Duration;

use serde_json::{Value, json};

use super::{folder, fresh, run};
use crate::games::GAMES;
use crate::play::table::{Secret, Sender, Table, TableState, Taken};
use crate::shell::Interpreter;

const OWNER: Sender = Sender { seat: Secret(u128::MAX), is_owner: true };

fn guest(number: u128) -> Sender {
    Sender { seat: Secret(number), is_owner: false }
}

struct Party<'a> {
    table: Table<'a>,
    moves: u32,
}

impl Party<'_> {
    fn view(&mut self, sender: Sender) -> Value {
        self.table.take_news();
        serde_json::from_str(&self.table.view(sender, None)).unwrap()
    }

    fn send(&mut self, sender: Sender, action: Value) -> Result<Value, String> {
        self.moves += 1;
        let epoch = self.view(OWNER)["table"]["epoch"].take();
        let sent = json!({ "page": 1, "number": self.moves, "epoch": epoch, "action": action });
        let receipt = match self.table.take(sender, serde_json::from_value(sent).unwrap()) {
            Taken::Answered(receipt) => receipt,
            Taken::Later(work) => self.table.finish_slow_move(work()).unwrap(),
        };
        receipt.refusal.map_or(Ok(receipt.reply), Err)
    }

    fn order(&mut self, action: Value) {
        self.send(OWNER, json!({ "owner": action })).unwrap();
    }

    fn guess(&mut self, sender: Sender, word: &str) -> Value {
        self.send(sender, json!({ "play": { "kind": "guess", "word": word } })).unwrap()["kind"]
            .take()
    }

    fn throw(&mut self, sender: Sender, kind: &str, play: Option<&str>) -> Result<Value, String> {
        let step = self.view(OWNER)["game"]["step"].take();
        self.send(sender, json!({ "play": { "step": step, "kind": kind, "play": play } }))
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.table.let_pass(Duration::from_secs(1));
            self.table.own_move().and_then(|job| self.table.finish_slow_move(job()));
        }
    }
}

/// The guests are called `P0`, `P1` and so on, and all are there with the owner.
fn at_table(script: &str, guests: u128, test: impl FnOnce(&mut Party)) {
    let folder = folder();
    let mut prompt = fresh(&folder);
    run(&mut prompt, script).unwrap();
    let (session, environment) = (prompt.session().clone(), prompt.environment().clone());
    let state = TableState::new(session.current.unwrap().name, None);
    let shell = &mut Interpreter::unseen(prompt.registry(), session, environment);
    let mut party =
        Party { table: Table::open(shell, GAMES, state, Vec::new()).unwrap(), moves: 0 };
    for number in 0..guests {
        party.send(guest(number), json!({ "join": format!("P{number}") })).unwrap();
    }
    party.table.note_present(&Vec::from_iter((0..guests).map(guest).chain([OWNER])));
    test(&mut party);
}

#[test]
fn the_clock_ends_the_round_and_new_rules_do_not_rescore_it() {
    at_table("board pers/latg/sine/ters", 2, |party| {
        party.order(json!("start"));
        party.wait(179);
        assert_eq!(party.guess(guest(0), "pea"), "accepted");
        party.wait(1);
        assert_eq!(party.guess(guest(1), "plate"), "time-up");
        party.order(json!({ "choose": ["min", "5"] }));
        party.order(json!({ "choose": ["time", "60"] }));
        party.order(json!("start"));
        assert_eq!(party.view(guest(0))["game"]["seconds"], 60);
        party.wait(60);
        let players = party.table.result().players;
        assert_eq!(
            Vec::from_iter(players.iter().map(|own| (&*own.name, own.total))),
            [("P0", 1), ("P1", 0)]
        );
    });
}

#[test]
fn a_full_table_plays_several_rounds_beside_a_rival() {
    at_table("boggle daily; rival easy", 100, |party| {
        let refusal = party.send(guest(100), json!({ "join": "Late" })).unwrap_err();
        assert_eq!(refusal, "the table is full, with 100 players");
        for _ in 0..3 {
            party.order(json!("start"));
            party.guess(guest(5), "word");
            party.order(json!("finish"));
        }
        // The day's board has not become the user's own game.
        assert_eq!(party.table.result().players.len(), 101);
    });
}

#[test]
fn the_guests_go_on_without_an_owner_who_is_away() {
    at_table("shake", 3, |party| {
        party.order(json!("start"));
        party.order(json!("finish"));
        party.table.note_present(&[guest(0), guest(1)]);
        party.wait(59);
        assert!(party.send(guest(0), json!("ready")).is_err());
        party.wait(1);
        assert_eq!(party.view(guest(0))["table"]["takesVotes"], true);
        for (number, stage) in [(0, "over"), (1, "playing")] {
            party.send(guest(number), json!("ready")).unwrap();
            party.wait(1);
            assert_eq!(party.view(guest(0))["table"]["stage"], stage);
        }
    });
}

#[test]
fn the_computer_stands_in_only_for_one_who_is_away_or_idle() {
    at_table("yahtzee", 3, |party| {
        party.order(json!("start"));
        assert_eq!(party.throw(guest(1), "play", None).unwrap_err(), "it is the turn of P0");
        party.table.note_present(&[guest(1), guest(2)]);
        for (patience, next) in [(30, 1), (90, 2)] {
            party.wait(patience - 5);
            assert!(party.throw(guest(2), "stand-in", None).is_err());
            party.wait(5);
            party.throw(guest(2), "stand-in", None).unwrap();
            party.wait(4);
            assert_eq!(party.view(guest(2))["game"]["seat"], next);
        }
        // The one who is still away holds up no further turn, but the idle one is waited for again.
        party.throw(guest(2), "play", None).unwrap();
        party.throw(guest(2), "play", Some("score chance")).unwrap();
        party.wait(20);
        let game = party.view(guest(2))["game"].take();
        assert_eq!((&game["turn"], &game["seat"]), (&json!(2), &json!(1)));
    });
}

#[test]
fn no_view_has_a_roll_or_a_score_of_a_computer_before_its_time() {
    at_table("players You cpu:easy", 1, |party| {
        party.order(json!("start"));
        party.throw(guest(0), "play", None).unwrap();
        assert_eq!(
            party.throw(guest(0), "hint", None).unwrap_err(),
            "the owner has not allowed the coach"
        );
        party.throw(guest(0), "play", Some("score chance")).unwrap();
        for step in 2..4 {
            let view = party.view(guest(0));
            assert_eq!(
                (&view["game"]["step"], &view["table"]["players"][1]["score"]),
                (&json!(step), &json!(0))
            );
            assert_eq!(party.throw(guest(0), "play", None).unwrap_err(), "the game has moved on");
            party.wait(1);
        }
        party.wait(3);
        party.throw(guest(0), "play", None).unwrap();
    });
}

#[test]
fn those_who_have_watched_get_the_next_seats() {
    at_table("yahtzee", 9, |party| {
        party.order(json!({ "choose": ["computer-0", "easy"] }));
        party.order(json!({ "choose": ["rules", "yatzy"] }));
        for people in [[0, 1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 7, 8]] {
            party.order(json!("start"));
            let names = people.iter().map(|number| format!("P{number}")).chain(["cpu:easy".into()]);
            let game = party.view(OWNER)["game"].take();
            assert_eq!((&game["names"], &game["turns"]), (&names.collect(), &json!(15)));
        }
    });
}

#[test]
fn a_game_waits_while_another_is_played_and_its_points_count_once() {
    at_table("puzzle LYCENTX", 1, |party| {
        party.guess(guest(0), "excel");
        for has_ended in [false, true] {
            party.order(json!({ "game": "boggle" }));
            party.order(json!({ "game": "bee" }));
            assert_eq!(party.view(guest(0))["game"]["words"], usize::from(!has_ended));
            party.order(json!("finish"));
            assert_eq!(party.table.result().players[0].total, 5);
        }
    });
}

#[test]
fn one_who_is_removed_and_joins_again_has_their_words_and_their_points() {
    at_table("board pers/latg/sine/ters", 1, |party| {
        party.order(json!("start"));
        party.guess(guest(0), "plate");
        party.order(json!({ "remove": "P0" }));
        assert!(!party.view(OWNER).to_string().contains("P0"));
        party.send(guest(1), json!({ "join": "P0" })).unwrap();
        assert_eq!(party.view(guest(1))["own"]["score"], 2);
        party.order(json!({ "game": "yahtzee" }));
        assert_eq!(party.table.result().players[0].total, 2);
    });
}

#[test]
fn the_session_s_game_goes_on_only_if_the_guests_can_play_it() {
    for (script, names) in
        [("roll", json!(["P0", "cpu:perfect"])), ("players Ann P0; roll", json!(["Ann", "P0"]))]
    {
        at_table(script, 1, |party| {
            party.order(json!("start"));
            assert_eq!(party.view(OWNER)["game"]["names"], names);
        });
    }
    for (script, words) in [("guess cell as=Ann", 1), ("guess cell as=Ann; review", 0)] {
        at_table(&format!("puzzle LYCENTX; {script}"), 0, |party| {
            assert_eq!(party.view(OWNER)["game"]["words"], words);
        });
    }
    at_table("shake", 0, |party| {
        party.send(guest(0), json!({ "join": "cpu" })).unwrap();
        party.order(json!({ "choose": ["rival", "easy"] }));
        assert!(
            party
                .send(OWNER, json!({ "owner": "start" }))
                .unwrap_err()
                .contains("cannot both be called")
        );
    });
}

#[test]
fn a_name_that_could_mislead_or_hurt_is_refused() {
    at_table("shake; rival easy", 1, |party| {
        let slur = crate::words::screening::slurs().next().unwrap();
        let long = "x".repeat(25);
        for name in
            ["", " ,", "p0", "you", "CPU", "\u{200b}", "a\u{202e}b", "\u{1b}[2J", &long, slur]
        {
            assert!(party.send(guest(1), json!({ "join": name })).is_err(), "{name}");
        }
        party.send(guest(1), json!({ "join": " Zoë \n van  Dyke " })).unwrap();
        assert_eq!(party.view(guest(1))["name"], "Zoë van Dyke");
    });
}
