//! The modules and styles in `web/page` are joined here into one script and one style sheet.

use itertools::Itertools;
use regex_lite::Regex;

macro_rules! files {
    ($($path:literal),* $(,)?) => { [$(include_str!(concat!("../web/page/", $path))),*] };
}

pub(super) fn style() -> String {
    compact(&files![
        "styles/base.css",
        "styles/game.css",
        "styles/figures.css",
        "styles/panels.css"
    ])
}

pub(super) fn loader() -> String {
    compact(&files!["standalone/loader.js"])
}

/// The modules share one scope, so no two may declare the same name. Each comes after its imports.
pub(super) fn standalone_script() -> String {
    let script = compact(&files![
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
    ]);
    let links = Regex::new(r"(?m)^import [^;]*;\n|^export ").expect("the pattern is valid");
    links.replace_all(&script, "").into()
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
