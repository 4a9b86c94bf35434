//! Whole processes beside `grep`: start, load a list, solve one puzzle, exit.

use std::path::Path;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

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
    let [plain, tenfold] = [&endings[..1], &endings].map(|endings| {
        Vec::from_iter(
            words
                .lines()
                .flat_map(|word| endings.iter().map(move |ending| format!("{word}{ending}\r\n"))),
        )
    });
    let [loaded, baseline] =
        race(15, [&mut || solve(&enable, BOARD, "squat (2)"), &mut || grep(&enable)]);
    report("one board, list from a file", loaded, "grep", baseline);
    for (order, is_shuffled) in [("sorted", false), ("shuffled", true)] {
        let [plain, tenfold] = [plain.clone(), tenfold.clone()].map(|mut lines| {
            if is_shuffled {
                lines.shuffle(&mut ChaCha8Rng::seed_from_u64(1))
            } else {
                lines.sort()
            }
            scratch_file(lines.concat())
        });
        let [small, large] = race(
            5,
            [&mut || solve(plain.path(), BOARD, "squat (2)"), &mut || {
                solve(tenfold.path(), BOARD, "squat (2)")
            }],
        );
        let [less, more] =
            [plain, tenfold].map(|list| Session::with_list(1, "", list.path()).peak_megabytes());
        report(
            &format!("ten times the words, {order}, {more:.0} MB"),
            large,
            &format!("a tenth in {less:.0} MB"),
            small,
        );
    }
}
