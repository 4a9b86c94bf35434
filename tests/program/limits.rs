//! Scripts that would overflow the stack if nothing stopped them.

use crate::support::pipe;

#[track_caller]
fn assert_limit(script: &str) {
    let run = pipe(&["--json", "-"], script);
    assert_eq!(
        (run.code, run.json()[0]["error"]["kind"].as_str()),
        (3, Some("limit")),
        "{}",
        &script[..40]
    );
}

#[test]
fn deep_nesting_and_long_chains() {
    let openers = [
        "(",
        "[",
        "not ",
        "-",
        "len(",
        "if true {",
        "quiet ",
        "\"${",
        "1+",
        "true and ",
        "(shake ",
    ];
    for opener in openers {
        assert_limit(&(opener.repeat(100_000) + "1"));
    }
    assert_limit(&format!("$a{}", ".b".repeat(100_000)));
}

#[test]
fn the_limits_themselves_are_allowed() {
    assert_eq!(pipe(&["-"], &format!("{}1{}", "(".repeat(100), ")".repeat(100))).success(), "1\n");
    assert_eq!(pipe(&["-"], &["1"; 1000].join("+")).success(), "1000\n");
}

/// Every level goes through every operator, which takes the most stack.
#[test]
fn recursion_from_deep_inside_an_expression() {
    for levels in [4, 97] {
        let open = "false or true and 0 < 0..1 + 1 * abs(".repeat(levels);
        assert_limit(&format!(
            "def again {{ expect {open}(again){} }}\nagain",
            ")[0]".repeat(levels)
        ));
    }
}
