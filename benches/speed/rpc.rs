//! Many sessions in one server.

use serde_json::json;

use crate::support::{Session, report, seconds, word_list};

const SESSIONS: usize = 1000;

pub fn run() {
    let (list, _) = word_list("enable2k.txt");
    let playing = "quiet shake; guess (solve).words[..9]; quiet new bee; guess (solve).words[..9]; hint clue; quiet roll; hint";
    let works = [
        ("all three games", playing.to_owned()),
        ("the same, each loading a file", format!("quiet load dictionary $args; {playing}")),
    ];
    for (work, script) in works {
        let mut server = Session::with_flags(&["--rpc", "--seed", "1"], "");
        let mut open = |name: usize| {
            let params = json!({"script": script, "args": [list], "session": name.to_string()});
            let reply = server.ask(
                &json!({"jsonrpc": "2.0", "id": name, "method": "run", "params": params})
                    .to_string(),
            );
            assert!(reply["result"]["error"].is_null(), "{reply}");
        };
        let first = seconds(|| open(0));
        let others = seconds(|| (1..SESSIONS).for_each(&mut open)) / (SESSIONS - 1) as f64;
        report(work, others, "the first session", first);
        println!("    peak memory of {SESSIONS} sessions: {:.0} MB", server.peak_megabytes());
    }
}
