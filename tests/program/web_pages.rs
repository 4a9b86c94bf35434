//! What can be told of a web page without a browser. `tests/browser` plays them.

use std::fs;
use std::io::read_to_string;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::ZlibDecoder;
use sha2::{Digest, Sha256};

use crate::support::run_in;

/// Gives the `page.html` that a script writes.
fn page(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, &["-c", script], b"").success();
    fs::read_to_string(folder.path().join("page.html")).unwrap()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn unpacked(page: &str, id: &str) -> String {
    let bytes = BASE64_STANDARD.decode(between(page, &format!("id=\"{id}\">"), "<")).unwrap();
    read_to_string(ZlibDecoder::new(&bytes[..])).unwrap()
}

fn table(page: &str) -> serde_json::Value {
    serde_json::from_str(&unpacked(page, "table")).unwrap()
}

#[test]
fn the_policy_admits_the_page_s_own_parts_and_nothing_else() {
    let page = page("quiet puzzle LYCENTX; export page.html");
    let loader = between(&page, "<script type=\"module\">", "</script>").to_owned();
    let [loader, script, style] = [loader, unpacked(&page, "script"), unpacked(&page, "style")]
        .map(|text| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))));
    assert_eq!(
        between(&page, "Content-Security-Policy\" content=\"", "\""),
        format!(
            "default-src 'none'; script-src {loader} {script}; style-src {style}; img-src data:; base-uri 'none'; form-action 'none'"
        )
    );
}

#[test]
fn a_page_is_always_the_same_and_shows_no_answer() {
    let first = page("quiet puzzle LYCENTX; export page.html");
    assert!(first == page("quiet puzzle LYCENTX; quiet guess cell; quiet hint; export page.html"));
    assert!(!first.contains("excellently"));
    let puzzle = &table(&first)["puzzles"][0][1];
    assert_eq!(puzzle["answers"].as_array().unwrap().len(), 16);
    assert!(puzzle["bonus"].as_array().unwrap().contains(&"xylyl".into()));
}

#[test]
fn the_richest_pages_keep_to_their_sizes() {
    let year = "let all = []; for n in 0..364 { quiet bee daily (date('2027-01-01', $n)); let all += [.letters] }";
    for (script, most) in [
        ("quiet load dictionary large; quiet puzzle EAINRST; export page.html".into(), 100_000),
        (
            "quiet load dictionary large; quiet board sers/patg/line/sers; export page.html".into(),
            150_000,
        ),
        (format!("{year}; booklet page.html $all start=2027-01-01"), 2_000_000),
    ] {
        let size = page(&script).len();
        assert!(size <= most, "{size} bytes from {script}");
    }
}

#[test]
fn a_title_stays_text() {
    let page = page("quiet shake; export page.html title='</title><b>&'");
    assert_eq!(between(&page, "<title>", "</title>"), "&lt;/title&gt;&lt;b&gt;&amp;");
}

#[test]
fn hives_and_boards_are_told_apart_whatever_the_current_game() {
    for before in ["", "bee ", "boggle "] {
        let table = table(&page(&format!(
            "{before}booklet page.html LYCENTX qie/ltx/zbk perslatgsineters"
        )));
        let kinds = [0, 1, 2].map(|at| table["puzzles"][at][1]["figure"]["kind"].clone());
        assert_eq!(kinds, ["hive", "board", "board"]);
        assert_eq!(table["title"], "Spelling Bee and Boggle");
    }
}

#[test]
fn what_cannot_be_a_page_is_refused_and_leaves_no_file() {
    let script = r#"let side = join(["abcdefghijk" for n in 1..11], "/")
        expect error "puzzle 2" { bee booklet a.html LYCENTX LYCENTXAB }
        expect error "10 rows" { booklet a.html $side }
        expect error "2000 puzzles" { booklet a.html (["LYCENTX" for n in 1..2001]) }
        expect error "500000 words" { booklet a.html (["pers/latg/sine/ters" for n in 1..600]) }
        expect error ".pdf file" { booklet a.html LYCENTX answers=true }
        expect error ".pdf file" { booklet a.html LYCENTX per-page=2 }
        expect error ".html file" { booklet a.pdf LYCENTX start=today }
        expect error "date" { booklet a.html LYCENTX start=soon }
        expect error "no puzzle" { quiet roll; export a.html }
        expect error "no puzzle" { yahtzee booklet a.html }"#;
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, &["-c", script], b"").success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_booklet_s_result_counts_its_puzzles() {
    let result =
        run_in(tempfile::tempdir().unwrap(), &["--json"], b"booklet a.html LYCENTX qie/ltx/zbk")
            .json();
    assert_eq!(result, [serde_json::json!({"command": "booklet", "file": "a.html", "puzzles": 2})]);
}
