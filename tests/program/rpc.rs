//! `--rpc`.

use serde_json::{Value, json};

use crate::support::{folder, pipe, run, run_in};

fn replies(lines: &[u8]) -> Vec<Value> {
    let run = run_in(folder(&[("list.txt", "cell\n")]), &["--rpc", "--seed", "1"], lines);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.json()
}

/// The results of `run` with each of these parameters.
fn results(all_params: &[Value]) -> Vec<Value> {
    let request = |params| {
        json!({"jsonrpc": "2.0", "id": 1, "method": "run", "params": params}).to_string() + "\n"
    };
    let lines: String = all_params.iter().map(request).collect();
    replies(lines.as_bytes()).into_iter().map(|reply| reply["result"].clone()).collect()
}

#[test]
fn a_failure_comes_after_the_results_before_it() {
    let script = "print $args[0]\npuzzle ABC; print 2";
    let expected = json!({
        "results": [{"command": "print", "text": "\"; exit 9 {"}],
        "text": "\"; exit 9 {\n",
        "error": {"kind": "rule", "message": "a puzzle has exactly seven letters, but `ABC` has 3", "file": "<script>", "line": 2, "column": 8},
        "exit_code": null,
    });
    assert_eq!(results(&[json!({"script": script, "args": ["\"; exit 9 {"]})]), [expected]);
}

#[test]
fn faults_have_their_standard_codes() {
    let cases: [(&[u8], _, _); _] = [
        (br#"{"jsonrpc": "2.0", "method": "run, "id": 1}"#, json!(null), -32700),
        (b"\xff", json!(null), -32700),
        (b"[]", json!(null), -32600),
        (b"7", json!(null), -32600),
        (br#"{"jsonrpc": "2.0", "method": 1, "params": "bar"}"#, json!(null), -32600),
        (br#"{"jsonrpc": "1.0", "method": "run", "id": 2}"#, json!(2), -32600),
        (br#"{"jsonrpc": "2.0", "method": "run", "id": [1]}"#, json!(null), -32600),
        (br#"{"jsonrpc": "2.0", "method": "foobar", "id": "1"}"#, json!("1"), -32601),
        (br#"{"jsonrpc": "2.0", "method": "run", "id": null}"#, json!(null), -32602),
        (br#"{"jsonrpc": "2.0", "method": "run", "params": {"script": "", "args": [1]}, "id": 3}"#, json!(3), -32602),
        (br#"{"jsonrpc": "2.0", "method": "close", "params": {"sesion": "a"}, "id": 4}"#, json!(4), -32602),
        (&[b' '; 17 << 20], json!(null), -32600),
    ];
    let lines: Vec<_> = cases.iter().map(|case| case.0).collect();
    let found = replies(&lines.join(&b'\n'))
        .into_iter()
        .map(|reply| json!([reply["id"], reply["error"]["code"]]));
    assert_eq!(Vec::from_iter(found), cases.map(|(_, id, code)| json!([id, code])));
}

#[test]
fn notifications_get_no_reply_and_a_batch_gets_one() {
    let lines = r#"{"jsonrpc": "2.0", "method": "run", "params": ["let n = 5"]}
        {"jsonrpc": "2.0", "method": "nothing"}

        [{"jsonrpc": "2.0", "method": "run", "params": ["let n += 1"]}]
        [{"jsonrpc": "2.0", "method": "run", "params": ["print $n"], "id": 12345678901234567890123}, 1, {"jsonrpc": "2.0", "method": "close", "id": "c"}]
        {"jsonrpc": "2.0", "method": "close", "id": 0}"#;
    assert!(pipe(&["--rpc"], lines).success().contains(r#""id":12345678901234567890123,"#));
    let [batch, last] = &replies(lines.as_bytes())[..] else { panic!("not two replies") };
    assert_eq!(
        (&batch[0]["result"]["text"], &batch[1]["error"]["code"]),
        (&json!("6\n"), &json!(-32600))
    );
    assert_eq!(
        (&batch[2]["result"]["closed"], &last["result"]["closed"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn no_script_harms_the_server_or_another_session() {
    let hoard =
        "let a = pad('', 120000000); let b = upper($a); let c = upper($a); let d = upper($a)";
    let harms = [
        (json!("print ("), "syntax"),
        (json!("boggle batch -"), "usage"),
        (json!("while true { try { print pad('', 1000000) } catch { } }"), "limit"),
        #[cfg(unix)]
        (json!("print read('/dev/stdin')"), "file"),
        #[cfg(unix)]
        (json!("load dictionary /dev/stdout"), "file"),
        (json!(format!("{hoard}; let e = upper($a); let f = upper($a)")), "limit"),
    ];
    let mut requests = vec![json!({"script": "puzzle LYCENTX; guess cell", "session": "calm"})];
    requests.extend(harms.iter().map(|(script, _)| json!({"script": script})));
    requests.push(json!({"script": "while true { try { } catch { } }", "timeout": 0.05}));
    requests.push(json!({"script": "exit 7"}));
    requests.push(json!({"script": "print [(show).found]; undo", "session": "calm"}));
    let [_, failures @ .., late, left, calm] = &results(&requests)[..] else { panic!("too few") };
    assert_eq!(
        Vec::from_iter(failures.iter().map(|run| &run["error"]["kind"])),
        harms.map(|harm| harm.1).iter().collect::<Vec<_>>()
    );
    assert_eq!((&late["error"]["kind"], &left["exit_code"]), (&json!("interrupted"), &json!(7)));
    assert_eq!(calm["text"], "[[\"cell\"]]\nTook back `guess cell`.\n");
}

#[test]
fn sessions_have_a_limit_and_close_makes_room() {
    let open = |name: usize| json!({"jsonrpc": "2.0", "id": 1, "method": "run", "params": ["", [], name.to_string()]});
    let close = json!({"jsonrpc": "2.0", "method": "close", "params": ["0"]});
    let lines: String = (0..=10_000)
        .map(open)
        .chain([close, open(10_000)])
        .map(|request| format!("{request}\n"))
        .collect();
    let codes: Vec<_> = replies(lines.as_bytes())[9999..]
        .iter()
        .map(|reply| reply["error"]["code"].as_i64())
        .collect();
    assert_eq!(codes, [None, Some(-32000), None]);
}

#[test]
fn it_goes_with_no_script_or_subcommand() {
    assert_eq!([run(&["--rpc", "-c", "shake"]).code, run(&["--rpc", "man"]).code], [2, 2]);
}
