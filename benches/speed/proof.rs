//! `boggle prove` beside danvk/hybrid-boggle, whose time is stated in that of the textbook scorer.

use crate::boggle::textbook_seconds;
use crate::support::{Session, report, seconds, word_list};

/// The peer's proof for 3x3 takes as long as the textbook scorer does for so many boards.
const PEER_3X3: f64 = 20e6;

/// Its proof for 3x4 took 26,000 seconds on a machine where the other took 600.
const PEER_3X4: f64 = PEER_3X3 * 26_000.0 / 600.0;

pub fn run() {
    compare("3x3 min=500", 7, (42, 545), PEER_3X3);
}

pub fn run_3x4() {
    compare("3x4 min=1500", 1, (33, 1651), PEER_3X4);
}

/// `answer` is the number of boards and the best score with ENABLE2K.
fn compare(claim: &str, rounds: usize, answer: (usize, u64), peer_boards: f64) {
    let (list, is_enable) = word_list("enable2k.txt");
    let (mut least, mut megabytes, mut lists) = ([f64::INFINITY; 2], 0.0, Vec::new());
    for threads in [1, 2].repeat(rounds) {
        let mut session = Session::with_list(threads, "", &list);
        let time =
            seconds(|| lists.push(session.ask(&format!("boggle prove {claim}"))["boards"].take()));
        least[threads - 1] = least[threads - 1].min(time);
        megabytes = session.peak_megabytes().max(megabytes);
    }
    assert!(lists.iter().all(|boards| *boards == lists[0]));
    let found = (lists[0].as_array().unwrap().len(), lists[0][0]["score"].as_u64().unwrap_or(0));
    assert!(!is_enable || found == answer, "{found:?}");
    let work = format!("{claim}: {} boards, {megabytes:.0} MB", found.0);
    report(&work, least[0], "hybrid-boggle", peer_boards * textbook_seconds(&list));
    report("  two threads", least[1], "one", least[0]);
}
