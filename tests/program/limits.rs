//! Input that would overflow the stack or fill the memory if nothing stopped it.

use crate::support::{folder, pipe, run_in};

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

#[test]
fn a_file_of_very_many_tiny_parts_is_refused_before_it_is_parsed() {
    let json = format!("[{}0]", "[],".repeat(2_000_001));
    let files = folder(&[
        ("cells", "a,".repeat(16_000_001)),
        ("json", json),
        ("rows", "a\n".repeat(4_000_001)),
        ("long", "a".repeat((32 << 20) + 1)),
    ]);
    let commands = [
        "load dictionary cells",
        "load dictionary json",
        "restore json",
        "load board rows",
        "load board long",
        "load dice long",
        "source rows",
    ];
    for command in commands {
        let run = run_in(&files, &["--json", "-c", command], b"");
        assert_eq!(run.json()[0]["error"]["kind"], "limit", "{command}: {run:?}");
    }
}

#[test]
fn very_many_arguments_dice_or_codes() {
    assert_limit(&format!("guess{}\n", " a".repeat(1000)).repeat(4001));
    assert_limit(
        "quiet puzzle LYCENTX; guess code=(join([(share).code for n in 0..100], ' ')) as=Ann",
    );
    let files = folder(&[("dice.txt", "abcdef\n".repeat(1001 * 1001))]);
    run_in(&files, &["-c", "expect error 1000x1000 { load dice dice.txt }"], b"").success();
}

#[test]
fn a_board_with_a_row_too_many_is_not_read_without_it() {
    let files = folder(&[("board.txt", ("a".repeat(2000) + "\n").repeat(2001))]);
    run_in(&files, &["-c", "expect error cells { load board board.txt }"], b"").success();
}
