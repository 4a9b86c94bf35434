//! `load dictionary`.

use std::sync::Arc;

use super::prelude::*;
use crate::words::{self, Accents, Builtin, ImportOptions, ListSource, Report, Skip};

pub(super) const COMMANDS: &[Command] = &[Command {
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
}];

pub(super) fn source(cx: &Context, name: &str) -> ListSource {
    let file = || ListSource::File { name: name.into(), path: cx.environment.locate(name) };
    Builtin::named(name).map_or_else(file, ListSource::Builtin)
}

fn load_dictionary(cx: &mut Context, args: &Args) -> Result<Record> {
    let sources = args.all().iter().map(|arg| source(cx, &arg.text));
    let options = ImportOptions {
        accents: if args.choice("accents") == Some("keep") { Accents::Keep } else { Accents::Fold },
        keep_names: args.choice("names").map(|choice| choice == "keep"),
        column: args.number("column").map(|column| column as usize - 1),
        has_header: args.flag("header"),
    };
    let (dictionary, report) = args
        .joined(" ")
        .parse(|_| words::import(sources.collect(), options, &cx.environment.cancel))?;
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

pub(super) fn draw_reading(out: &mut Screen, report: &Report) {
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
