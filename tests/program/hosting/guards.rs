//! Nobody gets in who does not belong, and nobody who is in gets more than their share.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::client::{Link, guess};
use super::{BOARD, answers, home, host};

fn http(link: &Link, request: &str) -> String {
    let mut stream = TcpStream::connect(&link.address).unwrap();
    let request = request.replace("OWN", &link.address).replace('\n', "\r\n") + "\r\n\r\n";
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = Vec::new();
    // The server does not read a request to its end once it has refused it, which resets the connection.
    let _ = stream.read_to_end(&mut response);
    String::from_utf8(response).unwrap()
}

#[test]
fn without_a_secret_a_request_learns_nothing() {
    let (home, other_home) = (home(), home());
    let (server, other) = (host(&home, &format!("{BOARD}; host")), host(&other_home, "host bee"));
    let ann = server.guest.join("Ann");
    let [page, other_page] =
        [&server, &other].map(|own| http(&own.guest, "GET / HTTP/1.1\nHost: OWN"));
    let (head, body) = page.split_once("\r\n\r\n").unwrap();
    assert!(other_page.ends_with(body) && body.len() > 1000);
    for part in [
        "policy: default-src 'none'; script-src 'sha256-",
        "frame-ancestors 'none'",
        "referrer-policy: no-referrer",
    ] {
        assert!(head.contains(part), "{head}");
    }
    for (request, status) in [
        ("GET / HTTP/1.1\nHost: rebound.example", "421"),
        ("GET / HTTP/1.1\nHost: 192.168.1.2", "421"),
        ("GET / HTTP/1.0", "421"),
        ("GET / HTTP/1.1\nHost: OWN\nOrigin: http://other.example", "403"),
        ("GET /../x.wg HTTP/1.1\nHost: OWN", "404"),
        ("POST / HTTP/1.1\nHost: OWN", "405"),
        (&format!("GET / HTTP/1.1\nHost: OWN\nCookie: {}", "x".repeat(17_000)), "431"),
    ] {
        assert_eq!(&http(&server.guest, request)[9..12], status, "{request:.50}");
    }
    for origin in ["http://other.example", "null", &format!("http://{}", other.guest.address)] {
        assert!(server.guest.connect(origin).unwrap_err().contains("403"));
    }
    for key in ["", "0", &other.guest.key, ann.seat.as_str().unwrap()] {
        let link = Link { key: key.into(), ..server.guest.clone() };
        assert_eq!(link.try_open(&ann.seat).err().unwrap(), "unknown");
    }
    let visitor = server.guest.try_open(&json!(server.owner.key)).unwrap();
    assert!(visitor.view["isOwner"] == false && !visitor.view.to_string().contains("Ann"));
    #[cfg(target_os = "linux")]
    assert!(TcpStream::connect(server.guest.address.replace("127.0.0.1", "127.0.0.2")).is_err());
}

#[test]
fn a_guest_is_no_owner_and_sees_no_word_before_its_time() {
    let (home, answers) = (home(), answers());
    let server = host(&home, &format!("{BOARD}; host"));
    let (mut ann, mut bob) = (server.owner.join("Ann"), server.guest.join("Bob"));
    assert_eq!((&bob.view["game"], &ann.view["game"]), (&Value::Null, &Value::Null));
    ann.order(json!("start"));
    bob.await_round();
    for order in [
        json!("start"),
        json!("finish"),
        json!("end"),
        json!({ "game": "bee" }),
        json!({ "remove": "Ann" }),
        json!({ "close-door": true }),
        json!({ "choose": ["min", "5"] }),
    ] {
        assert_eq!(
            bob.act(json!({ "owner": order })).unwrap_err(),
            "only the table's owner can do that"
        );
    }
    for kind in ["clue", "hints", "give-up", "pause", "overtime"] {
        assert!(bob.act(json!({ "play": { "kind": kind } })).is_err());
    }
    for word in ["/solve", "plate rating", "plate,rating", "plate as=Ann", "(exit)", ""] {
        assert!(bob.act(guess(word)).is_err());
    }
    assert!(bob.act(json!({ "play": { "kind": "guess", "word": "plate", "as": "Ann" } })).is_err());
    assert!(server.guest.open().act(guess("plate")).is_err());
    ann.act(guess("stranger")).unwrap();
    bob.act(guess("review")).unwrap();
    assert_eq!(
        bob.view["table"]["players"][0],
        json!({ "name": "Ann", "words": 1, "presence": "here" })
    );
    let text = bob.view.to_string() + &server.owner.open().view.to_string();
    let quoted = |word: &&String| word.len() > 4 && text.contains(&format!("\"{word}\""));
    assert_eq!(Vec::from_iter(answers.iter().filter(quoted)), Vec::<&String>::new());
    assert!(!text.contains(&server.owner.key) && !text.contains(ann.seat.as_str().unwrap()));

    ann.order(json!("finish"));
    let view = bob.until(|view| view["table"]["stage"] == "over");
    assert!(view.to_string().contains("stranger") && view["own"].get("disputes").is_none());
    assert!(bob.act(json!({ "play": { "kind": "allow", "word": "pelat" } })).is_err());
}

#[test]
fn past_a_limit_a_page_is_sent_away() {
    let home = home();
    let server = host(&home, "host bee");
    let farewell = |page: &mut super::client::Page| {
        std::iter::repeat_with(|| page.hear()).find_map(Result::err).unwrap()
    };
    let mut ann = server.guest.join("Ann");
    assert_eq!(ann.act(guess(&"a".repeat(3900))).unwrap()["points"], 0);
    assert_eq!(ann.act(guess(&"a".repeat(4100))).unwrap_err(), "too-long");

    let mut ann = server.guest.come_back(&ann);
    let sent = (0..100_000).take_while(|_| ann.send(guess("a")).is_ok()).count();
    assert!((100..100_000).contains(&sent), "{sent}");

    let mut pages = Vec::from_iter((0..6).map(|_| server.guest.come_back(&ann)));
    assert_eq!(farewell(&mut pages[0]), "replaced");
    let _visitors = Vec::from_iter((0..200).map(|_| server.guest.open()));
    assert_eq!(server.guest.try_open(&Value::Null).err().unwrap(), "full");
    server.guest.come_back(&ann).act(guess("a")).unwrap();
    server.owner.open().order(json!("end"));
}

#[test]
fn stalled_connections_keep_nobody_out() {
    let home = home();
    let server = host(&home, "quiet puzzle LYCENTX; host");
    let _deaf = server.guest.join("Ann");
    let stall = |_| {
        let mut stream = TcpStream::connect(&server.guest.address).unwrap();
        stream.write_all(b"GET / HTT").map(|()| stream).unwrap()
    };
    let mut stalled = Vec::from_iter((0..320).map(stall));
    assert_eq!(server.guest.join("Bob").act(guess("cell")).unwrap()["kind"], "accepted");
    // The oldest has been closed, and the newest still waits.
    stalled.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
    let mut waits = |at: usize| {
        stalled[at]
            .read(&mut [0])
            .is_err_and(|error| error.kind() == std::io::ErrorKind::WouldBlock)
    };
    assert_eq!([waits(0), waits(319)], [false, true]);
}
