//! A web page holds its puzzles as a table, in which its script looks up each guess.
//! `web/page/standalone/table.js` has the same types, for the reader of that table.

use std::collections::BTreeMap;
use std::io::Write;

use super::{Lettering, web_assets};
use crate::calendar::Day;
use crate::error::{Error, Result};
use crate::words::Dictionary;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use quick_xml::escape::escape;
use serde::Serialize;

const MOST_PUZZLES: usize = 2000;

/// A phone would take seconds to unpack a larger table.
const MOST_WORDS: usize = 500_000;

#[derive(Serialize)]
pub(crate) struct PagePuzzle {
    /// This is the game's title.
    pub name: &'static str,
    /// A reader's words are stored under this key, which does not change when the puzzle is turned.
    pub key: String,
    pub rules: String,
    /// The puzzle is this day's in `play daily`.
    pub daily: Option<Day>,
    /// Only the game and its own views know what these fields are.
    pub figure: serde_json::Value,
    pub code: PageCode,
    pub answers: Vec<PageAnswer>,
    pub bonus: Vec<String>,
    #[serde(skip)]
    pub flaw: Option<&'static str>,
}

/// Every result code of the puzzle has these fields.
#[derive(Serialize)]
pub(crate) struct PageCode {
    pub game: u8,
    pub puzzle: String,
    pub checksum: u64,
}

/// An answer has its word, its points, whether it is a pangram or in the goal, its place in a
/// result code, and its place among the clues.
pub(crate) type PageAnswer = (String, u32, bool, usize, usize);

/// Each word has its spelling if that differs, its definition, and up to two clues. A word that
/// several puzzles have stands here once.
pub(crate) type Glossary = BTreeMap<String, [String; 4]>;

#[derive(Default, Serialize)]
pub(crate) struct WebPage {
    pub title: String,
    /// The first puzzle opens on this day, and one more on each day after it.
    pub start: Option<Day>,
    pub glossary: Glossary,
    /// Each puzzle comes with its label, which may be empty.
    puzzles: Vec<(String, PagePuzzle)>,
    #[serde(flatten)]
    lettering: Lettering,
    #[serde(skip)]
    words: usize,
}

impl WebPage {
    pub fn check_length(puzzles: usize) -> Result<()> {
        if puzzles > MOST_PUZZLES {
            let cause =
                format!("the page would have more than the limit of {MOST_PUZZLES} puzzles");
            return Err(Error::limit(cause).with_help("split it"));
        }
        Ok(())
    }

    pub fn add(&mut self, puzzle: PagePuzzle, label: String) -> Result<()> {
        self.words += puzzle.answers.len() + puzzle.bonus.len();
        if self.words > MOST_WORDS {
            let cause = format!("the page would have more than the limit of {MOST_WORDS} words");
            return Err(Error::limit(cause).with_help("split it, or load a smaller word list"));
        }
        self.puzzles.push((label, puzzle));
        Ok(())
    }

    pub fn into_html(mut self, dictionary: &Dictionary) -> String {
        self.lettering = Lettering::of(dictionary);
        let language = self.lettering.language;
        let is_hebrew_or_arabic = |c| ('\u{590}'..='\u{8ff}').contains(&c);
        let is_from_right =
            self.puzzles.iter().all(|(_, own)| own.key.contains(is_hebrew_or_arabic));
        let direction = if is_from_right { "rtl" } else { "ltr" };

        let table = serde_json::to_string(&self).expect("the table's keys are text");
        let (style, script) = (web_assets::standalone_style(), web_assets::standalone_script());
        let (title, loader) = (escape(&self.title), web_assets::loader());
        let [style_hash, script_hash, loader_hash] =
            [&style, &script, &loader].map(|text| web_assets::hash(text));
        let [style, table, script] = [style, table, script].map(|text| packed(&text));
        format!(
            r#"<!doctype html>
<html lang="{language}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{loader_hash}' 'sha256-{script_hash}'; style-src 'sha256-{style_hash}'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>{title}</title>
</head>
<body lang="en" dir="ltr">
<noscript>This puzzle needs JavaScript. If you see this in a preview, open the file in a browser.</noscript>
<script type="text/plain" id="style">{style}</script>
<script type="text/plain" id="table">{table}</script>
<script type="text/plain" id="script">{script}</script>
<script type="module">{loader}</script>
</body>
</html>
"#
        )
    }
}

/// Packing also keeps the answers from a glance, and any text from being read as markup.
fn packed(text: &str) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let bytes = packer.write_all(text.as_bytes()).and_then(|()| packer.finish());
    BASE64_STANDARD.encode(bytes.expect("a vector takes any bytes"))
}
