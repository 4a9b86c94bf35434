//! Commands that choose the words that count, and say what they mean.

use std::sync::Arc;

use super::prelude::*;
use super::word_games::typed_words;
use crate::words::{
    self, Accents, Builtin, HouseRule, ImportOptions, Ingredient, Report, Sense, Skip,
};

const FROM: &[Opt] =
    &[Opt::new("from", Kind::Text("FILE"), "the words of a file, read as `load dictionary` does")];

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "load dictionary",
        arguments: "[NAME|FILE…]",
        options: &[
            Opt::new("names", Kind::Choice(&["keep", "skip"]), "what to do with capitalised words"),
            Opt::new(
                "accents",
                Kind::Choice(&["keep", "fold"]),
                "whether ñ and ä are letters of their own",
            ),
            Opt::new("column", Kind::Number { least: 1, most: 1000 }, "which column has the words"),
            Opt::new("header", Kind::Bool, "whether the first line is a header"),
        ],
        summary: "Plays with the list `common`, `standard` or `large`, or with files, merged.",
        fields: "entries count skipped reading",
        examples: &["load dictionary large", "load dictionary standard house-words.txt"],
        suggests: |_| Builtin::ALL.map(Builtin::name).into(),
        run: load_dictionary,
        ..Command::BLANK
    },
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
    Command {
        name: "define",
        arguments: "WORD",
        summary: "Says what an English word means, and whether it is in the list.",
        fields: "word known definitions",
        examples: &["define geese"],
        run: define,
        ..Command::BLANK
    },
];

fn ingredient(cx: &Context, name: &str) -> Ingredient {
    let file = || Ingredient::File { name: name.into(), path: cx.environment.locate(name) };
    Builtin::named(name).map_or_else(file, Ingredient::Builtin)
}

fn load_dictionary(cx: &mut Context, args: &Args) -> Result<Record> {
    let ingredients = args.all().iter().map(|arg| ingredient(cx, &arg.text));
    let options = ImportOptions {
        accents: if args.choice("accents") == Some("keep") { Accents::Keep } else { Accents::Fold },
        keep_names: args.choice("names").map(|choice| choice == "keep"),
        column: args.number("column").map(|column| column as usize - 1),
        has_header: args.flag("header"),
    };
    let (dictionary, report) = args
        .joined(" ")
        .parse(|_| words::import(ingredients.collect(), options, &cx.environment.cancel))?;
    let kept = report.entries - report.skipped.values().map(|skipped| skipped.count).sum::<usize>();
    cx.session.dictionary = Arc::new(dictionary.with_house(cx.session.dictionary.house().clone())?);
    cx.view.draw(|out| draw_report(out, &report, kept));
    let skipped =
        report.skipped.iter().map(|(&reason, skipped)| (skip_words(reason).0, skipped.count));
    Ok(record! {
        entries: report.entries,
        count: kept,
        skipped: skipped.collect::<Record>(),
        reading: Value::list(&report.readings),
    })
}

/// The reason's field in the result, what one such entry is called, and advice.
fn skip_words(reason: Skip) -> (&'static str, &'static str, &'static str) {
    match reason {
        Skip::Name => ("names", "capitalised name", "; `names=keep` keeps them"),
        Skip::NotLetters => ("not_letters", "entry", " with more than letters"),
        Skip::Phrase => ("phrases", "phrase", ""),
        Skip::TooLong => ("too_long", "entry", " of more than 250 letters"),
        Skip::Duplicate => ("duplicates", "duplicate", ""),
    }
}

fn draw_report(out: &mut Screen, report: &Report, kept: usize) {
    out.line(Style::Plain, format!("There are {} entries in the dictionary", report.entries));
    draw_reading(out, report);
    if !report.skipped.is_empty() {
        out.say(Style::Plain, format!("That leaves {}.", count(kept, "word")));
    }
}

fn draw_reading(out: &mut Screen, report: &Report) {
    report
        .readings
        .iter()
        .for_each(|reading| out.hanging(Style::Faint, 2, format!("Read {reading}.")));
    for (&reason, skipped) in &report.skipped {
        let (_, noun, more) = skip_words(reason);
        let example = skipped
            .example
            .as_ref()
            .map(|example| format!(" ({example}{})", if skipped.count > 1 { ", …" } else { "" }));
        out.hanging(
            Style::Faint,
            2,
            format!(
                "Left out {}{}{more}.",
                count(skipped.count, noun),
                example.unwrap_or_default()
            ),
        );
    }
}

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
        let (words, report) = file.parse(|name| {
            words::import(vec![ingredient(cx, name)], options, &cx.environment.cancel)
        })?;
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

fn define(cx: &mut Context, args: &Args) -> Result<Record> {
    let dictionary = &cx.session.dictionary;
    let word = dictionary.accents().spell(args.joined("").text.trim());
    let (known, senses) =
        (dictionary.list().contains(&word), words::define(&Accents::Fold.spell(&word)));
    cx.view.draw(|out| {
        let standing = match known {
            true => "is in",
            false if dictionary.is_bonus(&word) => "is a bonus word with",
            false => "is not in",
        };
        out.say(
            Style::Strong,
            format!("{} {standing} the list {}.", quote(&word), quote(dictionary.name())),
        );
        draw_senses(out, &senses);
    });
    let definitions = senses
        .iter()
        .map(|sense| format!("{} ({}): {}", sense.headword, sense.part_of_speech, sense.meaning));
    Ok(record! { word: &word, known: known, definitions: Value::list(definitions) })
}

fn draw_senses(out: &mut Screen, senses: &[Sense]) {
    const SHOWN: usize = 4;
    if senses.is_empty() {
        out.say(Style::Plain, "There is no definition of it.");
    }
    for group in
        senses.chunk_by(|a, b| (a.headword, a.part_of_speech) == (b.headword, b.part_of_speech))
    {
        out.put(Style::Command, group[0].headword)
            .line(Style::Faint, format!(", {}", group[0].part_of_speech));
        for (number, sense) in (1..=SHOWN).zip(group) {
            out.plain(format!("  {number}. ")).hanging(Style::Plain, 5, sense.meaning);
        }
        if group.len() > SHOWN {
            out.pad(5).hanging(
                Style::Faint,
                5,
                format!("and {} more in `.definitions`", group.len() - SHOWN),
            );
        }
    }
}
