//! A confirmed move outlasts whatever happens to the server.

use serde_json::json;

use super::client::guess;
use super::{BOARD, answers, home, host};

#[test]
fn after_a_kill_each_move_has_counted_once() {
    let (home, answers) = (home(), answers());
    let mut server = host(&home, &format!("{BOARD}; host"));
    let links = (server.guest.clone(), server.owner.clone());
    let mut ann = server.owner.join("Ann");
    ann.order(json!("start"));
    for (round, words) in answers.chunks(3).take(6).enumerate() {
        ann.act(guess(&words[0])).unwrap();
        ann.act(guess(&words[1])).unwrap();
        // Whether this one has arrived or not, its page sends it again.
        ann.send(guess(&words[2])).unwrap();
        if round % 2 == 0 {
            ann.receipt().unwrap();
        }
        drop(server);
        server = host(
            &home,
            if round < 3 { "host boggle" } else { "quiet board pers/latg/sine/ters; host" },
        );
        assert_eq!((server.guest.clone(), server.owner.clone()), links);
        ann = server.owner.come_back(&ann);
        ann.send_again().unwrap();
        assert_eq!(ann.receipt().unwrap()["kind"], "accepted");
        assert_eq!(ann.words(), answers[..3 * (round + 1)]);
    }
}

#[test]
fn the_clock_stands_still_while_the_server_is_down() {
    let home = home();
    let server = host(&home, "quiet boggle rules time=4; host");
    let mut ann = server.owner.join("Ann");
    ann.order(json!("start"));
    ann.until(|view| view["game"]["seconds"].as_u64() <= Some(3));
    drop(server);
    std::thread::sleep(std::time::Duration::from_secs(4));
    let server = host(&home, "host boggle");
    let game = &server.owner.come_back(&ann).view["game"];
    assert!((1..=3).contains(&game["seconds"].as_u64().unwrap()), "{game}");
}

#[test]
fn another_puzzle_gets_another_table_and_the_first_is_kept() {
    let home = home();
    let first =
        host(&home, "quiet seed 1; quiet load dictionary large; quiet puzzle LYCENTX; host");
    let (link, mut ann) = (first.guest.clone(), first.guest.join("Ann"));
    assert_eq!(ann.act(guess("xylyl")).unwrap()["kind"], "accepted");
    // A table that is being served is not taken up a second time.
    let second = host(&home, "host bee");
    assert_ne!(second.guest.key, link.key);
    second.owner.open().order(json!("end"));
    second.finish();
    drop(first);
    for script in ["quiet seed 1; quiet puzzle EAINRST; host", "host yahtzee", "host daily"] {
        let other = host(&home, script);
        assert_ne!(other.guest.key, link.key);
        other.owner.open().order(json!("end"));
        other.finish();
    }
    std::fs::write(home.path().join("state/wordgames/tables/a.sqlite"), "x".repeat(5000)).unwrap();
    let again = host(&home, "host");
    assert!(again.invitation.contains("a.sqlite: its file is damaged"), "{}", again.invitation);
    assert_eq!(link.come_back(&ann).view["game"]["score"], 5);
}

#[test]
fn a_table_that_is_taken_up_has_what_the_user_has_just_set() {
    let home = home();
    let first = host(&home, "quiet ban plate; host boggle");
    let (link, ann) = (first.guest.clone(), first.owner.join("Ann"));
    drop(first);
    let other = host(&home, "quiet load dictionary common; host boggle");
    assert_ne!(other.guest.key, link.key);
    other.owner.open().order(json!("end"));
    other.finish();
    let again = host(&home, "quiet boggle rules time=77; quiet ban rating; host; ban");
    let mut ann = again.owner.come_back(&ann);
    ann.order(json!("start"));
    assert_eq!(ann.view["game"]["seconds"], 77);
    ann.order(json!("end"));
    assert_eq!(again.finish().0[1]["words"], json!(["plate", "rating"]));
}

#[test]
fn a_session_that_has_an_earlier_round_takes_up_the_table_as_it_is_now() {
    let home = home();
    let first = host(&home, &format!("{BOARD}; quiet guess plate as=Ann; quiet save a.json; host"));
    let mut ann = first.owner.join("Ann");
    for order in [json!("start"), json!("finish"), json!("start"), json!({ "game": "bee" })] {
        ann.order(order);
    }
    drop(first);
    let again = host(&home, "quiet restore a.json; host boggle");
    assert_eq!(again.owner.come_back(&ann).view["game"], ann.view["game"]);
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_script_goes_on_and_the_table_waits_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    use rustix::process::{Pid, Signal, kill_process};

    let home = home();
    let server =
        host(&home, "quiet puzzle LYCENTX; host; quiet guess lynx as=Bob; host; show as=Ann");
    let interrupt = || kill_process(Pid::from_child(&server.process), Signal::INT).unwrap();
    let mut ann = server.guest.join("Ann");
    ann.act(guess("cell")).unwrap();
    let tables = home.path().join("state/wordgames/tables");
    for path in tables.read_dir().unwrap().map(|entry| entry.unwrap().path()).chain([tables]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
    interrupt();
    while ann.hear().is_ok() {}
    let ann = std::iter::repeat_with(|| server.guest.try_open(&ann.seat))
        .take(1_000_000)
        .find_map(Result::ok)
        .unwrap();
    assert_eq!(ann.words(), ["cell", "lynx"]);
    interrupt();
    let (results, told) = server.finish();
    assert_eq!((&results[1]["rounds"], &results[2]["found"]), (&json!(1), &json!(["cell"])));
    assert!(told.contains("`host bee` takes it up"), "{told}");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_confirmed_or_shown_while_the_disk_takes_no_more() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let (home, mut shell) = (home(), std::process::Command::new("sh"));
    shell.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", crate::support::PROGRAM]);
    let server = super::Server::start(super::at(&home, shell), "quiet puzzle LYCENTX; host");
    let limit_files = |current| {
        let process = Some(Pid::from_child(&server.process));
        prlimit(process, Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    let (mut ann, mut bob) = (server.owner.join("Ann"), server.guest.join("Bob"));
    limit_files(Some(0));
    bob.send(guess("cell")).unwrap();
    let mut later = server.guest.come_back(&bob);
    for page in [&mut ann, &mut bob] {
        let trouble = std::iter::repeat_with(|| page.hear().unwrap())
            .find(|own| own.get("trouble").is_some());
        assert_eq!(
            (trouble.unwrap()["trouble"].as_str(), page.words().len()),
            (Some("the disk has refused it"), 0)
        );
    }
    assert!(!later.view.to_string().contains("cell"));
    limit_files(None);
    assert_eq!(bob.receipt().unwrap()["kind"], "accepted");
    later.until(|view| view["game"]["words"] == 1);
    drop(server);
    assert_eq!(host(&home, "host bee").guest.come_back(&bob).words(), ["cell"]);
}

/// The file is never edited.
#[test]
fn version_1_of_a_table_plays_on() {
    let stored = include_bytes!("../saves/table-1.sqlite");
    let home = crate::support::folder(&[("state/wordgames/tables/1.sqlite", stored)]);
    let server = host(&home, "host boggle port=0");
    assert_eq!(server.guest.key, "3c35e80d4f34ee68d7c6c9217a5713f6");
    let mut bob = server.guest.try_open(&json!("f5cf4ff85fb549ef8b279ecb5acc0b2b")).unwrap();
    let mut owner = server.owner.open();
    // The stored moves came from pages with small numbers, as these would have.
    (bob.sent["page"], owner.sent["page"]) = (1_000_000.into(), 1_000_001.into());
    bob.act(guess("stain")).unwrap();
    assert_eq!(bob.words(), ["plate", "rating", "stain"]);
    owner.order(json!("finish"));
    owner.order(json!("end"));
    assert_eq!(
        server.finish().0[0]["players"][0],
        json!({ "name": "Bob", "score": 5, "total": 5 })
    );
}
