//! Whole processes beside `grep`: start, load a list, solve one puzzle, exit.

use std::path::Path;

use crate::support::{
    PROGRAM, Session, grep, in_project, output, race, report, scratch_file, word_list,
};

const BOARD: &str = "board uhno/lsdu/gqat/tywl; solve";

fn solve(list: &Path, script: &str, word: &str) {
    assert!(
        output(PROGRAM, &["--dictionary", list.to_str().unwrap(), "-c", script]).contains(word)
    );
}

pub fn run() {
    let (standard, (enable, _)) = (Path::new("standard"), word_list("enable2k.txt"));
    let [hive, board, baseline] = race(
        50,
        [
            &mut || solve(standard, "puzzle LYCENTX; solve", "excellently (18)"),
            &mut || solve(standard, BOARD, "squat (2)"),
            &mut || grep(&in_project("data/standard.txt")),
        ],
    );
    report("one hive, default list", hive, "grep", baseline);
    report("one board, default list", board, "grep", baseline);

    let words = std::fs::read_to_string(&enable).unwrap();
    let endings = ["", "qa", "qb", "qc", "qd", "qe", "qf", "qg", "qh", "qi"];
    let tenfold = scratch_file(String::from_iter(
        words.lines().flat_map(|word| endings.map(|ending| format!("{word}{ending}\n"))),
    ));
    let [loaded, larger, baseline] = race(
        15,
        [
            &mut || solve(&enable, BOARD, "squat (2)"),
            &mut || solve(tenfold.path(), BOARD, "squat (2)"),
            &mut || grep(&enable),
        ],
    );
    report("one board, list from a file", loaded, "grep", baseline);
    report("the same with ten times the words", larger, "the plain list", loaded);
    let [plain, larger] =
        [&enable, tenfold.path()].map(|list| Session::with_list(1, "", list).peak_megabytes());
    println!("  peak memory: {plain:.0} MB, and {larger:.0} MB with ten times the words");
}
