//! What players see.

use unicode_width::UnicodeWidthStr;

use crate::support::{finish, program, run};

const SCRIPTS: [(&str, &str); 5] = [
    ("data", include_str!("screens/data.wg")),
    ("boggle", include_str!("screens/boggle.wg")),
    ("bee", include_str!("screens/bee.wg")),
    ("yahtzee", include_str!("screens/yahtzee.wg")),
    ("general", include_str!("screens/general.wg")),
];

fn screen(script: &str, columns: usize) -> String {
    let mut command = program();
    command.env("COLUMNS", columns.to_string()).args(["--seed", "1"]);
    finish(command, script.as_bytes()).success()
}

/// These also pin what seed 1 shakes and rolls, which no release may change.
#[test]
fn screens_at_80_columns() {
    for (name, script) in SCRIPTS {
        insta::assert_snapshot!(name, screen(script, 80));
    }
}

#[test]
fn screens_fit_narrow_terminals() {
    for (columns, (_, script)) in
        [40, 80].into_iter().flat_map(|columns| SCRIPTS.map(|script| (columns, script)))
    {
        for line in screen(script, columns).lines() {
            assert!(line.width() <= columns, "wider than {columns}: {line}");
        }
    }
}

#[test]
fn a_review_fits_one_screen_and_has_the_rest_on_request() {
    let class = |words| format!("for n in 1..30 {{ quiet guess {words} as=\"Pupil $n\" }}");
    for game in [
        "quiet board pers/latg/sine/ters; quiet guess plate".into(),
        format!("quiet board pers/latg/sine/ters; {}", class("plate rate")),
        "quiet puzzle RAEGINT; quiet guess granite".into(),
        format!("quiet puzzle RAEGINT; {}", class("granite")),
        "quiet players Ann Bob; for box in [1, 2, 3, 4, 5, 6, '3k', '4k', 'fh', 'ss', 'ls', 'y', 'c'] {
            repeat 2 { quiet roll; quiet score $box } }"
            .to_owned(),
    ] {
        let lines = |review| screen(&format!("{game}\n{review}"), 80).lines().count();
        assert!(lines("review") <= 22 && lines("review all=true") > lines("review"), "{game}");
    }
}

#[test]
fn help_fits_one_screen() {
    for columns in [40, 80] {
        assert!(screen("help", columns).lines().count() < 24);
    }
}

#[test]
fn the_center_is_yellow_and_pangrams_are_blue() {
    let colored = run(&["--color", "always", "-c", "puzzle LYCENTX; solve"]).success();
    assert!(
        colored.contains("\x1b[30;43m[L]") && colored.contains("\x1b[34mexcellently (18)"),
        "{colored:?}"
    );
}

#[test]
fn users_text_cannot_drive_the_terminal() {
    let script = r#"let sly = "a\u{1b}[2J"; players $sly; card; print $sly; puzzle LYCENTX; guess $sly; test $sly { puzzle $sly }"#;
    let run = run(&["-c", script]);
    assert!(run.stdout.contains(r"a\u{1b}[2J") && !(run.stdout + &run.stderr).contains('\x1b'));
}
