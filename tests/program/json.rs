//! `--json`.

use serde_json::json;

use crate::support::pipe;

#[test]
fn each_result_is_one_object() {
    let script = "bee puzzle LYCENTX\nquiet solve\nlet n = 2\nprint 'a', $n\ndef two { return 2 }\ntwo\ntest t { expect true }\n";
    let expected = [
        json!({"command": "puzzle", "letters": "LYCENTX", "center": "L"}),
        json!({"command": "print", "text": "a 2"}),
        json!({"command": "two", "value": 2}),
        json!({"command": "test", "name": "t", "passed": true}),
    ];
    assert_eq!(pipe(&["--json", "--color", "always"], script).json(), expected);
}

#[test]
fn each_error_has_its_kind_and_place() {
    let script = "print 'é日本', )\n\tsolve\npuzzle ABC\nload dice nowhere\nprint 9223372036854775807 + 1\nexpect true and 1 > 2\n";
    let run = pipe(&["--json", "--keep-going"], script);
    let errors: Vec<_> = run.json().into_iter().map(|line| line["error"].clone()).collect();
    let places: Vec<_> =
        errors.iter().map(|error| json!([error["kind"], error["line"], error["column"]])).collect();
    let expected = json!([
        ["syntax", 1, 14],
        ["usage", 2, 2],
        ["rule", 3, 8],
        ["file", 4, 11],
        ["limit", 5, 7],
        ["expect", 6, 17]
    ]);
    assert_eq!(json!(places), expected);
    assert!(errors.iter().all(|error| error["file"] == "<stdin>" && error["message"].is_string()));
    assert_eq!((run.code, run.stderr.as_str()), (2, ""));
}

#[test]
fn control_characters_come_through_escaped() {
    let run = pipe(&["--json"], r#"print "\u{1b}\u{9b}\u{2028}""#);
    assert!(run.stdout.is_ascii());
    assert_eq!(run.json()[0]["text"], "\u{1b}\u{9b}\u{2028}");
}

#[test]
fn a_bad_flag_is_an_error_object_too() {
    let refused = crate::support::run(&["--json", "--sed", "1"]);
    let error = &refused.json()[0]["error"];
    assert_eq!(
        (refused.code, error["kind"].as_str(), refused.stderr.as_str()),
        (2, Some("usage"), "")
    );
    assert!(error["message"].as_str().unwrap().contains("--sed"));
}
