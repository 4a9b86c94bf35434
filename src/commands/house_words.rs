//! `allow` and `ban` change which words count, with any list.

use std::sync::Arc;

use itertools::Itertools;

use super::files::{ENCODING, SHEET, read_options};
use super::word_lists::{draw_reading, edition_of, list_source};
use crate::shell::prelude::*;
use crate::words::{self, Accents, HouseRule, ImportOptions};

pub(crate) const HOUSE_WORDS: Arg<Vec<Word>> = Arg::new("WORD");
const FROM: Opt<InputPath> =
    Opt::new("from", "the words of a file, read as `load dictionary` does").or_builtin(edition_of);

const FILE: Need =
    Need { what: "a call with `from=`", is_met: |args, _| args.option(&FROM).is_some() };

pub(crate) const ALLOW: Command = Command::new("allow", &allow)
    .arguments(&[HOUSE_WORDS.spec])
    .options(&[FROM.spec, SHEET.only_for(FILE).spec, ENCODING.only_for(FILE).spec])
    .summary("Makes words count, with any list, and lifts a ban on them.")
    .details("Alone, it lists them.")
    .examples(&["allow lyxent; allow", "allow from=house-words.txt"]);

pub(super) const BAN: Command = Command::new("ban", &ban)
    .arguments(&[HOUSE_WORDS.spec])
    .options(&[FROM.spec, SHEET.only_for(FILE).spec, ENCODING.only_for(FILE).spec])
    .summary("Keeps words from counting, with any list.")
    .details("Alone, it lists them.")
    .examples(&["ban telex telly; ban", "ban from=house-words.txt"]);

results! {
    struct HouseWords {
        count: usize,
        words: Option<Vec<String>> as Optional,
    }
}

fn allow(cx: &mut Context, args: &Args) -> Result<HouseWords> {
    house_rule(cx, args, HouseRule::Allow, "allowed")
}

fn ban(cx: &mut Context, args: &Args) -> Result<HouseWords> {
    house_rule(cx, args, HouseRule::Ban, "banned")
}

fn house_rule(cx: &mut Context, args: &Args, rule: HouseRule, done: &str) -> Result<HouseWords> {
    let mut house = cx.session.dictionary.house().clone();
    let accents = cx.session.dictionary.accents();
    let mut ruled = Vec::new();
    for word in args.get(&HOUSE_WORDS)? {
        for piece in word.pieces().map(|piece| accents.lower_case(piece)) {
            house.rule(rule, &piece).map_err(|error| {
                word.blame(error.with_help("`from=FILE` takes the words of a file"))
            })?;
            ruled.push(piece);
        }
    }
    if let Some(file) = args.option(&FROM) {
        for word in words_of_file(cx, args, &file)? {
            house.rule(rule, &word)?;
            ruled.push(word);
        }
    }
    if rule == HouseRule::Allow {
        house.lift_bans(&ruled, accents);
    }
    let number = house.count(rule);
    let tally = format!("{} {done}", count(number, "house word"));
    if args.is_bare() {
        let words: Vec<_> = house
            .words(rule)
            .into_iter()
            .cloned()
            .sorted_by(|a, b| accents.alphabetical(a, b))
            .collect();
        let listed = if words.is_empty() { ".".into() } else { format!(": {}", words.join(" ")) };
        cx.view.say(tally + &listed);
        return Ok(HouseWords { count: number, words: Some(words) });
    }
    cx.view.say(format!("{tally}."));
    cx.session.dictionary = Arc::new(cx.session.dictionary.with_house(house)?);
    Ok(HouseWords { count: number, words: None })
}

fn words_of_file(cx: &mut Context, args: &Args, file: &InputPath) -> Result<Vec<String>> {
    let accents = cx.session.dictionary.accents();
    let options = ImportOptions {
        // Only the language can tell whether I is the capital of i or of ı.
        accents: Some(if accents.has_dotless_i() { accents } else { Accents::Keep }),
        reading: read_options(args)?,
        keep_names: Some(true),
        ..ImportOptions::default()
    };
    let imported = words::import(vec![list_source(cx, file)], options, cx.environment);
    let (dictionary, report) = imported.map_err(|error| file.0.blame(error))?;
    let list = dictionary.list();
    cx.view.draw(|out| draw_reading(out, &report));
    Ok(list.words().map(|word| list.alphabet().decode(word)).collect())
}
