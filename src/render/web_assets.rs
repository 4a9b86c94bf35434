//! The modules and styles in `web/page` are joined here into one script and one style sheet.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use regex_lite::Regex;
use sha2::{Digest, Sha256};

macro_rules! files {
    ($($path:literal),* $(,)?) => { &[$(include_str!(concat!("../web/page/", $path))),*] };
}

const STYLES: &[&str] =
    files!["styles/base.css", "styles/game.css", "styles/figures.css", "styles/panels.css"];

const HOSTED_STYLES: &[&str] = files!["styles/table.css", "styles/dice.css"];

/// The modules of a page share one scope, so no two may declare the same name. Each comes after its imports.
const VIEWS: &[&str] = files![
    "phrases.js",
    "trace.js",
    "views/dom.js",
    "views/dialog.js",
    "views/entry.js",
    "views/words.js",
    "views/clue.js",
    "views/share.js",
    "views/frame.js",
    "views/hint-grid.js",
    "views/hive.js",
    "views/tiles.js",
    "views/board.js",
];

const STANDALONE: &[&str] = files![
    "standalone/table.js",
    "standalone/calendar.js",
    "standalone/streak.js",
    "standalone/progress.js",
    "standalone/code.js",
    "standalone/results.js",
    "standalone/round.js",
    "standalone/hive-round.js",
    "standalone/board-round.js",
    "standalone/contents.js",
    "standalone/main.js",
];

const HOSTED: &[&str] = files![
    "hosted/storage.js",
    "hosted/connection.js",
    "hosted/live.js",
    "hosted/notices.js",
    "hosted/invitation.js",
    "hosted/standings.js",
    "hosted/owner.js",
    "hosted/door.js",
    "hosted/company.js",
    "hosted/word-games.js",
    "hosted/dice.js",
    "hosted/score-card.js",
    "hosted/dice-game.js",
    "hosted/overview.js",
    "hosted/day.js",
    "hosted/main.js",
];

/// This is the one page of a hosted table, with its content security policy.
pub(crate) struct HostedPage {
    pub html: String,
    pub policy: String,
}

pub(crate) fn hosted_page() -> HostedPage {
    let (style, script) = (compact(&[STYLES, HOSTED_STYLES].concat()), script(HOSTED));
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'sha256-{}'; img-src data:; \
        connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        hash(&script),
        hash(&style)
    );
    let html = format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>wordgames</title>
<style>{style}</style>
</head>
<body lang="en" dir="ltr">
<noscript>This table needs JavaScript.</noscript>
<script type="module">{script}</script>
</body>
</html>
"#
    );
    HostedPage { html, policy }
}

pub(super) fn standalone_style() -> String {
    compact(STYLES)
}

pub(super) fn loader() -> String {
    compact(files!["standalone/loader.js"])
}

pub(super) fn standalone_script() -> String {
    script(STANDALONE)
}

/// A policy knows a script or a style sheet by this.
pub(super) fn hash(text: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(text))
}

fn script(modules: &[&str]) -> String {
    let links = Regex::new(r"(?m)^import [^;]*;\n|^export ").expect("the pattern is valid");
    links.replace_all(&compact(&[VIEWS, modules].concat()), "").into()
}

/// Drops comments and indentation. No text in the files spans lines or holds the mark of a comment.
fn compact(files: &[&str]) -> String {
    let comments = Regex::new(r"(?s)/\*.*?\*/").expect("the pattern is valid");
    let text = comments.replace_all(&files.concat(), "").into_owned();
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .join("\n")
}
