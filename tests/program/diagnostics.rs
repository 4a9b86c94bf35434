//! How errors look.

use crate::support::{folder, run_in};

fn diagnostics(scripts: &[&str]) -> String {
    let diagnostic = |script: &&str| {
        let files = folder(&[
            ("a.wg", *script),
            ("lib.wg", "def divide n {\n  return 1 / $n\n}\ndivide 0\n"),
        ]);
        run_in(&files, &["a.wg"], b"").stderr
    };
    scripts.iter().map(diagnostic).collect::<Vec<_>>().join("\n")
}

#[test]
fn syntax() {
    insta::assert_snapshot!(diagnostics(&[
        "shake\nslove",
        "plate",
        "repeat 2 {\n  shake\n",
        "load dictionary $folder/words.txt",
        r#"load dictionary "C:\words.txt""#,
        "let found = solve",
        "if .count = 3 { }",
        "print lenn([])",
        "print \"open",
    ]));
}

#[test]
fn running() {
    insta::assert_snapshot!(diagnostics(&[
        "puzzle LYC3NTX",
        "quiet puzzle LYCENTX\nprint .centre",
        "expect 1 < 2 and [\"a\", \"b\"] == [\"b\", \"c\"]",
        "def outer { source lib.wg }\nouter",
        "def again { again }\nagain",
    ]));
}

#[test]
fn spans_after_tabs_accents_and_wide_characters() {
    insta::assert_snapshot!(diagnostics(&[
        "\tprint 'é\u{301}日本語\t', $nope, 1",
        "print '\u{1b}[31m', $nope"
    ]));
}

#[test]
fn a_long_line_is_trimmed() {
    let padding = "x".repeat(100_000);
    insta::assert_snapshot!(diagnostics(&[&format!("print '{padding}', $nope, '{padding}'")]));
}

#[test]
fn records_assignment_and_patterns() {
    insta::assert_snapshot!(diagnostics(&[
        "let r = {\n  a: 1\n  b: 2\n}",
        "let r = {a: 1, a: 2}",
        "write a.json {a: 1}",
        "repeat { shake }",
        "let r = {a: {b: 1}}\nlet r.a.c += 1",
        "print [1 / $n for n in [1, 0]]",
        "try { shake }\nprint 1",
        "try { print [(slove) for n in []] } catch { }",
        "words [aeiou]+",
        "words ^qu",
        "table sort($rows, 'n') columns=n",
    ]));
}
