//! `boggle prove` on several threads and in shards.

use std::fs;

use serde_json::json;

use crate::defaults::{NO_FILES, serve_in};
use crate::support::{ROOT, folder, run, run_in};

#[test]
fn the_number_of_threads_changes_nothing() {
    let script = "boggle prove 2x4 min=170; boggle prove 2x3; rules min=6; boggle prove 2x3";
    let [one, many] =
        ["1", "7"].map(|threads| run(&["--json", "--threads", threads, "-c", script]).success());
    assert!(one == many && one.matches("\"count\"").count() > 10, "{one}");
}

#[test]
fn shards_merge_only_into_a_whole_proof() {
    let scratch = folder(&[("few.txt", "tea\neat\nteas\n")]);
    let example = |name: &str, args: &[&str]| {
        run_in(&scratch, &[&[&*format!("{ROOT}/examples/proof/{name}.wg")], args].concat(), b"")
    };
    let shard = |part, min, file, list| example("shard", &["2x3", min, part, file, list]).success();
    let assert_refused = |cause| {
        let merged = example("merge", &["."]);
        assert!(merged.code == 1 && merged.stderr.contains(cause), "{}", merged.stderr);
    };
    shard("1/3", "70", "1.json", "standard");
    shard("3/3", "70", "3.json", "standard");
    assert_refused("lacks 1 of 3 shards, the first being 2");
    shard("2/3", "70", "2.json", "few.txt");
    assert_refused("are from different lists");
    shard("2/3", "71", "2.json", "standard");
    assert_refused("differ in their `min`");
    shard("2/3", "70", "2.json", "standard");

    let whole = run(&["-c", "table (boggle prove 2x3 min=70).boards"]).success();
    let merged = example("merge", &["."]).success();
    assert!(whole.lines().count() == 10 && merged.starts_with(&whole), "{merged}\n{whole}");
    fs::copy(scratch.path().join("1.json"), scratch.path().join("4.json")).unwrap();
    assert_refused("shard 1 is there twice");
}

#[test]
fn work_that_is_stopped_tells_its_best_board_and_that_it_is_unproven() {
    for script in ["boggle prove 4x4", "boggle best 5x5 boards=1000000000"] {
        let results = serve_in(&folder(NO_FILES), &[json!({"script": script, "timeout": 3})]);
        let error = &results[0]["error"];
        assert_eq!(error["kind"], "interrupted");
        assert!(error.to_string().contains("the best so far, which is unproven, is `"), "{error}");
    }
}

#[test]
fn a_list_of_very_repetitive_words_is_refused() {
    let scratch = folder(&[("drone.txt", "aaaaaaaab\nbaaaaaaa\nabba\n")]);
    let refused = run_in(&scratch, &["-c", "load dictionary drone.txt; boggle prove 3x3"], b"");
    assert!(
        refused.code != 0 && refused.stderr.contains("words like `aaaaaaaab`"),
        "{}",
        refused.stderr
    );
}

#[test]
fn rows_of_boards_can_be_read_back() {
    let script = r#"
        let proved = (boggle prove 2x3 min=70 out=proved.csv).boards
        expect [$row.board for row in csv("proved.csv")] == [$found.board for found in $proved]
        let commonest = (boggle simulate 50 top=1 out=shakes.csv).top[0]
        let having = 0
        for row in csv("shakes.csv") {
          board $row.board; solve
          expect .score == number($row.points) and .count == number($row.words)
          if $commonest.word in .words { let having += 1 }
        }
        expect $commonest.probability == $having / 50"#;
    run_in(folder(&[("rows.wg", script)]), &["rows.wg"], b"").success();
}
