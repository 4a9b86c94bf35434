//! No message, however odd, stops the server or keeps its table from being taken up.

use std::io::Write;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{BOARD, home, host};

/// `W` stands for a word, `S` for the step of the page's view, and `X` for any odd value.
const ACTIONS: &str = r#"{"join":W} {"join":X} "ready" {"owner":"start"} {"owner":"finish"} {"owner":"list"}
    {"owner":{"game":"bee"}} {"owner":{"game":"boggle"}} {"owner":{"game":"yahtzee"}} {"owner":{"game":X}}
    {"owner":{"remove":W}} {"owner":{"close-door":false}} {"owner":{"choose":[X,X]}} {"owner":{"choose":["dice","big"]}}
    {"owner":{"choose":["time","0"]}} {"owner":{"choose":["rival","hard"]}} {"owner":{"choose":["computer-0","easy"]}}
    {"owner":{"choose":["coach","on"]}} {"owner":{"choose":["difficulty","3"]}} {"owner":X} {"play":X} X
    {"play":{"kind":"guess","word":W}} {"play":{"kind":"guess","word":W}} {"play":{"kind":"guess","word":X}}
    {"play":{"kind":"define","word":W}} {"play":{"kind":"allow","word":W}} {"play":{"kind":X}}
    {"play":{"kind":"clue"}} {"play":{"kind":"more"}} {"play":{"kind":"hints"}} {"play":{"kind":"give-up"}}
    {"play":{"kind":"start"}} {"play":{"kind":"pause"}} {"play":{"kind":"overtime"}}
    {"play":{"step":S,"kind":"play"}} {"play":{"step":S,"kind":"play","play":"keep"}} {"play":{"step":S,"kind":"hint"}}
    {"play":{"step":S,"kind":"play","play":"score\u0020chance"}} {"play":{"step":S,"kind":"play","play":X}}
    {"play":{"step":X,"kind":"play"}} {"play":{"step":S,"kind":"stand-in"}}"#;

const WORDS: &str =
    r#""plate" "pelat" "cell" "Ann" "cpu" "You" "and" "ß" "İ" "\u0301" "語" "ǆ" "q""#;

const ODD: &str = r#"null true -1 1e99 18446744073709551615 [] [[]] {} "" "\u001b[2J" "/exit" "cpu:x.wg" "keep\u00207"
    "keep\u00201111111111111111111" "score" "score\u0020é" "\ud83c\udfb2" "a\nb" "../x.wg" "$(exit)" "\u0000""#;

fn fuzz(script: &str, again: &str) {
    let moves = std::env::var("WORDGAMES_FUZZ").map_or(1500, |number| number.parse().unwrap());
    let (home, mut chance) = (home(), ChaCha8Rng::seed_from_u64(31));
    let server = host(&home, script);
    let links = [&server.owner, &server.owner, &server.guest, &server.guest, &server.guest];
    let mut pages = links.map(|link| link.open());
    let (mut taken, mut refused) = (0, 0);
    for _ in 0..moves {
        let at = chance.random_range(0..pages.len());
        let mut pick = |all: &'static str| {
            all.split_whitespace()
                .nth(chance.random_range(0..all.split_whitespace().count()))
                .unwrap()
        };
        let step = pages[at].view["game"]["step"].as_u64().unwrap_or(0).to_string();
        let action =
            pick(ACTIONS).replace('S', &step).replace('W', pick(WORDS)).replace('X', pick(ODD));
        match pages[at].act(serde_json::from_str(&action).unwrap()) {
            Ok(_) => taken += 1,
            Err(_) if pages[at].view["receipt"]["number"] == pages[at].sent["number"] => {
                refused += 1
            }
            Err(_) => pages[at] = links[at].come_back(&pages[at]),
        }
        let view = &pages[at].view;
        assert!(
            view["table"].is_null()
                || view["game"].is_null() == (view["table"]["stage"] == "lobby"),
            "{action}: {view}"
        );

        // A move with one byte changed may be anything, or no text at all.
        let mut bytes = pages[at].sent.to_string().into_bytes();
        let place = chance.random_range(0..bytes.len());
        bytes[place] = chance.random();
        if chance.random_ratio(1, 20) {
            let mut page = links[at].come_back(&pages[at]);
            page.say(&String::from_utf8_lossy(&bytes)).unwrap();
            page.socket.get_mut().write_all(&bytes).into_iter().for_each(drop);
        }
    }
    assert!(taken > moves / 10 && refused > moves / 10, "{taken} {refused}");
    let standing = |view: &Value| {
        json!([view["table"]["epoch"], view["table"]["stage"], view["game"]["found"]])
    };
    let before = standing(&server.owner.open().view);
    drop(server);
    let server = host(&home, again);
    let mut owner = server.owner.open();
    assert!(again == "host daily" || standing(&owner.view) == before);
    owner.order(json!("end"));
    assert!(!server.finish().1.contains('\u{1b}'));
}

#[test]
fn at_a_table() {
    fuzz(&format!("quiet puzzle LYCENTX; {BOARD}; host"), "host; save a.json; restore a.json");
}

#[test]
fn alone() {
    fuzz("host daily", "host daily");
}
