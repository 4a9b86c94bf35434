//! Files for other tools, and files that come back from them.

use std::fs;

use crate::support::{folder, printed_with, run_in};

#[test]
fn a_hive_goes_out_with_its_house_words_and_comes_back() {
    let files = folder(&[("other.txt", "")]);
    let out = "quiet puzzle LYCENTX; quiet allow lyxent; quiet ban cell; repeat 2 { quiet export a.json date=2027-01-04 }; print (solve).words";
    let words = run_in(&files, &["-c", out], b"").success();
    assert!(words.contains("lyxent") && !words.contains("\"cell\""));
    assert_eq!(
        run_in(
            &files,
            &["-c", "expect (load puzzle a.json).date == '2027-01-04'; print (solve).words"],
            b""
        )
        .success(),
        words
    );
}

#[test]
fn every_csv_takes_a_byte_order_mark() {
    for command in [
        "puzzle LYCENTX; export a.csv",
        "write a.csv [{name: 'José'}]",
        "bee batch hives.txt out=a.csv difficulty=true",
        "boggle batch boards.txt out=a.csv",
        "boggle simulate 2 out=a.csv",
        "boggle prove 1x3 out=a.csv",
        "yahtzee simulate 2 level=easy out=a.csv",
        "tournament cpu:easy cpu:medium games=2 out=a.csv",
    ] {
        let files = folder(&[("hives.txt", "LYCENTX\n"), ("boards.txt", "qie/ltx\n")]);
        let path = files.path().join("a.csv");
        let written = |more: &str| {
            run_in(&files, &["--seed", "1", "-c", &format!("{command} {more}")], b"").success();
            fs::read_to_string(&path).unwrap()
        };
        let plain = written("");
        assert_eq!(written("bom=true force=true"), format!("\u{feff}{plain}"), "{command}");
    }
}

#[test]
fn a_batch_points_out_flaws_and_grades_as_solve_does() {
    let files = [("hives.txt", "LYCENTX\nQZXJKVW\n\nLXTNECY\nEBCDFGH\n")];
    let script = "let checked = (bee batch hives.txt out=a.csv difficulty=true)
        print $checked.no_words, $checked.no_pangram, $checked.repeated
        for row in csv('a.csv') { quiet puzzle $row.letters; if (solve).count > 0 { expect number($row.difficulty) == (solve).difficulty } }";
    assert_eq!(printed_with(&files, script), "[2] [5] [4]\n");
    let shown = printed_with(&files, "bee batch hives.txt; puzzle QZXJKVW; puzzle EBCDFGH");
    for remark in [
        "No words: QZXJKVW in line 2",
        "Repeated: LXTNECY in line 4",
        "has no words",
        "has no pangram",
    ] {
        assert!(shown.contains(remark), "{shown}");
    }
}
