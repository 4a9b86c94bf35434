//! `allow` and `ban`.

use std::sync::Arc;

use super::prelude::*;
use super::word_games::typed_words;
use super::word_lists::{draw_reading, source};
use crate::words::{self, Accents, HouseRule, ImportOptions};

const FROM: &[Opt] =
    &[Opt::new("from", Kind::Text("FILE"), "the words of a file, read as `load dictionary` does")];

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "allow",
        options: FROM,
        arguments: "[WORD…]",
        summary: "Makes words count, with any list, and lifts a ban on them. Alone, it lists them.",
        fields: "count words",
        examples: &["allow lyxent; allow", "allow from=house-words.txt"],
        run: |cx, args| house_rule(cx, args, HouseRule::Allow),
        ..Command::BLANK
    },
    Command {
        name: "ban",
        options: FROM,
        arguments: "[WORD…]",
        summary: "Keeps words from counting, with any list. Alone, it lists them.",
        fields: "count words",
        examples: &["ban telex telly; ban"],
        run: |cx, args| house_rule(cx, args, HouseRule::Ban),
        ..Command::BLANK
    },
];

fn house_rule(cx: &mut Context, args: &Args, rule: HouseRule) -> Result<Record> {
    let mut house = cx.session.dictionary.house().clone();
    for arg in args.all() {
        arg.parse(|text| typed_words(text).try_for_each(|word| house.rule(rule, word)))
            .map_err(|error| error.with_help("`from=FILE` takes the words of a file"))?;
    }
    if let Some(file) = args.text("from") {
        let options = ImportOptions {
            accents: Accents::Keep,
            keep_names: Some(true),
            ..ImportOptions::default()
        };
        let (words, report) = file
            .parse(|name| words::import(vec![source(cx, name)], options, &cx.environment.cancel))?;
        let list = words.list();
        list.words().try_for_each(|word| house.rule(rule, &list.alphabet().decode(word)))?;
        cx.view.draw(|out| draw_reading(out, &report));
    }
    let done = if rule == HouseRule::Allow { "allowed" } else { "banned" };
    let tally = format!("{} {done}", count(house.count(rule), "house word"));
    let result = record! { count: house.count(rule) };
    if args.is_bare() {
        let words = house.words(rule);
        cx.view.say(if words.is_empty() {
            format!("{tally}.")
        } else {
            format!("{tally}: {}", join(&words, " "))
        });
        return Ok(result.with("words", Value::list(words)));
    }
    cx.view.say(format!("{tally}."));
    cx.session.dictionary = Arc::new(cx.session.dictionary.with_house(house)?);
    Ok(result)
}
