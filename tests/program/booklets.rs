//! PDF files, read back with a reader that shares no code with their writer.

use std::fs;

use tempfile::TempDir;

use crate::support::{ROOT, folder, run_in};

fn after(script: &str) -> TempDir {
    let files = folder(&[("greek.txt", "καλημέρα\nκαλά\nκέρμα\n")]);
    run_in(&files, &["--seed", "1", "-c", script], b"").success();
    files
}

/// The text of each page, with single spaces between its words.
fn pages_of(files: &TempDir, name: &str) -> Vec<String> {
    let pages =
        pdf_extract::extract_text_from_mem_by_pages(&fs::read(files.path().join(name)).unwrap())
            .unwrap();
    pages.iter().map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ") + " ").collect()
}

fn pages(script: &str) -> Vec<String> {
    pages_of(&after(script), "a.pdf")
}

#[test]
fn each_layout_has_its_puzzles_in_front_and_their_answers_at_the_back() {
    let hives = "LYCENTX VDELNOP HBGILNT CAEILNT PAEILMR DACEHRT FACEILT";
    for (per_page, paper) in
        [1, 2, 4, 6].into_iter().flat_map(|count| [(count, "a4"), (count, "letter")])
    {
        let script = format!(
            "bee; print (booklet a.pdf {hives} title='Week one' per-page={per_page} paper={paper} answers=true).pages > 1"
        );
        let (pages, fronts) = (pages(&script), 7usize.div_ceil(per_page));
        for number in 1..=7 {
            assert!(
                pages[(number - 1) / per_page].contains(&format!("Puzzle {number} ")),
                "{per_page} {number}"
            );
        }
        for (number, page) in (1..).zip(&pages) {
            assert!(
                page.starts_with("Week one")
                    && page.contains(&format!("Page {number} of {}", pages.len())),
                "{page}"
            );
            assert_eq!(
                page.contains("center letter") && page.contains("Genius") && !page.contains('('),
                number <= fronts,
                "{page}"
            );
        }
        assert!(
            pages[fronts].contains("excellently (18) * ")
                && pages[fronts].contains("cell (1) cycle"),
            "{}",
            pages[fronts]
        );
    }
}

#[test]
fn a_long_key_flows_over_pages_and_loses_no_word() {
    let files = after(
        "board pers/latg/sine/ters; write words.txt (solve).words; export a.pdf definitions=true",
    );
    let pages = pages_of(&files, "a.pdf");
    assert!(pages.len() > 4 && pages[2].contains("continued") && !pages[0].contains("plastering"));
    let key = pages[1..].concat();
    for word in fs::read_to_string(files.path().join("words.txt")).unwrap().lines() {
        assert!(key.contains(&format!(" {word} (")), "{word}");
    }
    assert!(key.contains("twinkling point of light"));
}

#[test]
fn cards_are_blank_in_a_booklet_and_filled_in_an_export() {
    let blank = pages("players Ann; score chance 27; booklet a.pdf cards=5 per-page=4");
    assert_eq!(
        blank.iter().map(|page| page.matches("Full house").count()).collect::<Vec<_>>(),
        [4, 1]
    );
    assert!(!blank[0].contains("Ann") && !blank[0].contains("27"));
    let filled = pages("players Ann; score chance 27; export a.pdf");
    assert!(filled.len() == 1 && filled[0].contains("Ann") && filled[0].contains("Chance 27"));
}

#[test]
fn titles_and_labels_stay_text_in_three_scripts() {
    let (title, label) = (r"Ünï (a) \ <b>&%PDF Пчела", "Μέλισσα ) Tj =1+1");
    let script = format!(
        "load dictionary greek.txt; bee; booklet a.pdf ΑΚΛΗΜΕΡ title='{title}' labels=['{label}'] answers=true"
    );
    let pages = pages(&script);
    assert!(
        pages[0].starts_with(title) && pages[0].contains(label) && pages[1].contains("καλημέρα"),
        "{pages:?}"
    );
}

#[test]
fn the_rules_may_be_in_the_class_s_language() {
    let page = &pages("bee booklet a.pdf LYCENTX rules='Βρες λέξεις με 4 γράμματα.'")[0];
    assert!(page.contains("Βρες λέξεις με 4 γράμματα.") && !page.contains("Make words"), "{page}");
}

#[test]
fn what_cannot_be_printed_is_named_and_nothing_is_written() {
    let files = folder(&[("other.pdf", "%PDF-1.7\n%abcd")]);
    let long = "x".repeat(301);
    for (options, cause) in [
        ("a.pdf LYCENTX ABC RAEGINT", "puzzle 2: a puzzle has exactly seven letters"),
        ("a.pdf LYCENTX title=語", "no `語` (U+8A9E)"),
        ("a.pdf LYCENTX RAEGINT labels=a,שלום", "label 2: a PDF cannot set `ש`"),
        (r#"a.pdf LYCENTX title="a\u{1b}""#, "U+001B"),
        (&format!("a.pdf LYCENTX title={long}"), "limit of 300"),
        ("a.pdf LYCENTX RAEGINT labels=[1]", "has 1 label, but the booklet needs 2"),
        ("a.pdf LYCENTX per-page=3", "`4` or `6`"),
        ("a.pdf hives.txt", "(lines(\"hives.txt\"))"),
        ("a.pdf []", "is empty"),
        ("a.pdf ['LYCENTX' for n in 0..2000]", "limit of 2000 pages"),
        ("a.pdf cards=2", "only for a game with score cards"),
        ("a.svg LYCENTX", "does not end in .pdf"),
        ("other.pdf LYCENTX", "would be lost"),
    ] {
        let run = run_in(&files, &["-c", &format!("bee booklet {options}")], b"");
        assert!(run.code > 0 && run.stderr.contains(cause), "{options}: {}", run.stderr);
        assert_eq!(fs::read_dir(&files).unwrap().count(), 1);
    }
}

#[test]
fn huge_boards_reach_a_limit_before_they_fill_the_memory() {
    let script = "let board = join([replace(pad('', 100), ' ', 'x') for row in 1..100], '/'); boggle booklet a.pdf [$board for n in 1..200]";
    let run = run_in(folder(&[("other.txt", "")]), &["-c", script], b"");
    assert!(run.stderr.contains("limit of 3000000 tiles"), "{}", run.stderr);
}

#[test]
fn the_same_command_gives_the_same_bytes_and_leaves_the_game() {
    let script = "puzzle RAEGINT; guess granite; save a.json; repeat 2 { booklet a.pdf LYCENTX definitions=true }; \
        save b.json; expect read('a.json') == read('b.json')";
    let [first, second] = [0, 1].map(|_| fs::read(after(script).path().join("a.pdf")).unwrap());
    assert!(first == second);
}

#[test]
fn the_month_example_writes_a_schedule_and_its_booklet() {
    let files = folder(&[("other.txt", "")]);
    run_in(&files, &["--seed", "1", &format!("{ROOT}/examples/month.wg"), "2027-03-01"], b"")
        .success();
    let (schedule, pages) = (
        fs::read_to_string(files.path().join("month.csv")).unwrap(),
        pages_of(&files, "month.pdf"),
    );
    assert_eq!(schedule.lines().count(), 32);
    for (place, row) in schedule.lines().skip(1).enumerate() {
        let cells: Vec<_> = row.split(',').collect();
        assert!(
            pages[place / 4].contains(&format!("{}, difficulty {}", cells[0], cells[5])),
            "{row}"
        );
        assert!(pages[8..].concat().contains(&format!(" {} (", cells[6])), "{row}");
    }
}

#[test]
fn the_class_s_pack_hides_what_the_teacher_s_key_tells() {
    let files = folder(&[("other.txt", "")]);
    run_in(
        &files,
        &["--seed", "1", &format!("{ROOT}/examples/spelling-pack.wg"), "garden", "pupil"],
        b"",
    )
    .success();
    let [pack, key] = ["pack.pdf", "pack-key.pdf"].map(|name| pages_of(&files, name).concat());
    assert!(
        ["garden", "pupil"]
            .iter()
            .all(|word| !pack.contains(word) && key.contains(&format!(" {word} (")))
    );
}

#[test]
fn a_puzzle_with_a_flaw_is_pointed_out_and_another_language_gets_no_english_definitions() {
    let files = folder(&[("es.txt", "mesa\nqueso\n")]);
    let shown = run_in(&files, &["-c", "bee booklet a.pdf LYCENTX QZXJKVW"], b"").success();
    assert!(shown.starts_with("Puzzle 2 has no words."), "{shown}");
    let refused = run_in(
        &files,
        &["-c", "load dictionary es.txt language=es; boggle booklet b.pdf me/sa definitions=true"],
        b"",
    );
    assert!(refused.stderr.contains("definitions are of English words"), "{}", refused.stderr);
}

#[test]
fn a_page_of_a_hive_and_a_board_has_the_rules_and_the_legend_of_each() {
    let pages = pages("booklet a.pdf LYCENTX qie/ltx/zbk RAEGINT per-page=2 answers=true");
    let rules = |page: &String| (page.contains("center letter"), page.contains("tiles that touch"));
    assert_eq!([rules(&pages[0]), rules(&pages[1])], [(true, true), (true, false)]);
    assert!(pages[2].contains("marks a pangram") && pages[2].contains("marks the longest words"));
}

#[test]
fn a_board_of_seven_letters_and_two_blocked_cells_is_no_hive() {
    assert!(pages("boggle booklet a.pdf ab_cd_efg")[0].contains("tiles that touch"));
}
