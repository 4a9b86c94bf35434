//! `load dictionary` changes the word list.

use std::sync::Arc;

use super::files::{ENCODING, SHEET, column_of, read_options};
use crate::shell::Replay;
use crate::shell::prelude::*;
use crate::words::{
    self, Accents, Builtin, ImportOptions, Letters, ListSource, Report, Skip, Skipped,
};

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum NameChoice {
    Keep,
    Skip,
}

impl Choice for NameChoice {}
impl Choice for AccentChoice {}

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum AccentChoice {
    Keep,
    Fold,
}

#[derive(Clone, Copy, PartialEq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Spelling {
    American,
    British,
}

impl Choice for Spelling {}

const SPELLING: Opt<Spelling> =
    Opt::new("spelling", "which spelling counts; the other is a bonus word").only_for(Need {
        what: "a built-in list of the latest edition",
        is_met: |args, _| {
            let lists = args.get(&LISTS).unwrap_or_default();
            let mut builtin = lists.iter().filter_map(|list| Builtin::named(&list.0.text));
            lists.is_empty() || builtin.any(Builtin::is_latest)
        },
    });

pub(crate) const LISTS: Arg<Vec<InputPath>> =
    Arg::new("NAME|FILE").or_builtin(edition_of).suggesting(|_| Builtin::names());
const NAMES: Opt<NameChoice> = Opt::new("names", "what to do with capitalised words");
const ACCENTS: Opt<AccentChoice> = Opt::new("accents", "whether ñ and ä are letters of their own");
const LANGUAGE: Opt<Word> =
    Opt::new("language", "gives the list that language's letters, as with `es` or `de`")
        .shown_as("CODE");
const KEEP: Opt<Word> = Opt::new("keep", "letters that do not fold").shown_as("LETTERS");
const COLUMN: Opt<Word> = Opt::new("column", "which column has the words").shown_as("NAME|N");
const DEFINITIONS: Opt<Word> =
    Opt::new("definitions", "which column has the definitions, for `define`, clues and keys")
        .shown_as("NAME|N");
const AFFIXES: Opt<bool> =
    Opt::new("affixes", "if false, takes only the stems of a hunspell dictionary");
const HEADER: Opt<bool> = Opt::new("header", "whether the first line is a header");

const FILES: Need = Need {
    what: "a list from a file",
    is_met: |args, _| args.get(&LISTS).is_ok_and(|lists| lists.iter().any(is_file)),
};

pub(crate) const LOAD_DICTIONARY: Command = Command::new("load dictionary", &load_dictionary)
    .arguments(&[LISTS.spec])
    .options(&[
        SPELLING.spec,
        NAMES.only_for(FILES).spec,
        ACCENTS.only_for(FILES).spec,
        LANGUAGE.only_for(FILES).spec,
        KEEP.only_for(FILES).spec,
        COLUMN.only_for(FILES).spec,
        DEFINITIONS.only_for(FILES).spec,
        HEADER.only_for(FILES).spec,
        AFFIXES.only_for(FILES).spec,
        SHEET.only_for(FILES).spec,
        ENCODING.only_for(FILES).spec,
    ])
    .summary("Plays with the list `common`, `standard` or `large`, or with files, merged.")
    .details("`standard-1` and the like name one edition of a list, which never changes.")
    .examples(&[
        "load dictionary large",
        "load dictionary standard house-words.txt",
        "load dictionary common spelling=british",
    ]);

results! {
    struct LoadedList {
        entries: usize,
        count: usize,
        /// Each reason maps to how many entries it kept out.
        skipped: Record,
        reading: Vec<String> as NotReplayed,
    }
}

/// Gives the name of the edition that a built-in list's name stands for.
pub(super) fn edition_of(name: &str) -> Option<&str> {
    Builtin::named(name).map(Builtin::lasting_name)
}

/// Gives the line with which a replay takes these same words in any release.
pub(super) fn loading(list: Builtin) -> String {
    format!("{} {}", LOAD_DICTIONARY.name, list.lasting_name())
}

fn is_file(InputPath(name): &InputPath) -> bool {
    edition_of(&name.text).is_none()
}

pub(super) fn list_source(cx: &Context, InputPath(name): &InputPath) -> ListSource {
    let file =
        || ListSource::File { name: name.text.clone(), path: cx.environment.locate(&name.text) };
    Builtin::named(&name.text).map_or_else(file, ListSource::Builtin)
}

fn load_dictionary(cx: &mut Context, args: &Args) -> Result<LoadedList> {
    let lists = args.get(&LISTS)?;
    let spelled = |list: Builtin| match args.option(&SPELLING).filter(|_| list.is_latest()) {
        Some(Spelling::American) => list.beside(Builtin::Standard),
        Some(Spelling::British) => list.beside(Builtin::BritishStandard),
        None => list,
    };
    let source = |list| match list_source(cx, list) {
        ListSource::Builtin(list) => ListSource::Builtin(spelled(list)),
        file => file,
    };
    let mut sources: Vec<_> = lists.iter().map(source).collect();
    if lists.is_empty() {
        let list = spelled(Builtin::default());
        sources.push(ListSource::Builtin(list));
        // A game's name before the command may have turned to that game.
        let game = cx.session.current.map(|game| format!("{} ", game.name)).unwrap_or_default();
        cx.replay = Replay::As(game + &loading(list));
    }
    let options = ImportOptions {
        accents: accents(args)?,
        reading: read_options(args)?,
        keep_names: args.option(&NAMES).map(|names| names == NameChoice::Keep),
        column: column_of(args, &COLUMN)?,
        definitions: column_of(args, &DEFINITIONS)?,
        only_stems: args.option(&AFFIXES) == Some(false),
        is_for_stored_game: false,
        has_header: args.option(&HEADER),
    };
    let imported = words::import(sources, options, cx.environment);
    let (dictionary, report) = imported.map_err(|error| Word::join(&lists, " ").blame(error))?;
    for InputPath(name) in lists.iter().filter(|list| is_file(list)) {
        cx.environment.note_loaded(&cx.environment.locate(&name.text));
    }
    if args.option(&HEADER).is_some() && !report.has_lines {
        let cause = "`header=` is only for a table or lines of words, not for JSON or hunspell";
        return Err(Error::usage(cause));
    }
    if args.option(&AFFIXES).is_some() && !report.has_affixes {
        return Err(Error::usage(
            "`affixes=` is only for a hunspell `.dic` with its `.aff` beside it",
        ));
    }
    let house = cx.session.dictionary.house().clone();
    cx.session.dictionary = Arc::new(dictionary.with_house(house)?);

    let kept = report.kept();
    cx.view.draw(|out| {
        out.line(Style::Plain, format!("There are {} entries in the dictionary", report.entries));
        draw_reading(out, &report);
        if !report.skipped.is_empty() {
            out.say(Style::Plain, format!("That leaves {}.", count(kept, "word")));
        }
    });
    let skipped = report
        .skipped
        .iter()
        .map(|(reason, skipped)| (<&str>::from(reason), skipped.count))
        .collect();
    Ok(LoadedList { entries: report.entries, count: kept, skipped, reading: report.readings })
}

fn accents(args: &Args) -> Result<Option<Accents>> {
    let (language, keep) = (args.option(&LANGUAGE), args.option(&KEEP));
    let keeps_all = args.option(&ACCENTS) == Some(AccentChoice::Keep);
    if language.is_none() && keep.is_none() {
        return Ok(args
            .option(&ACCENTS)
            .map(|_| if keeps_all { Accents::Keep } else { Accents::Fold }));
    }
    if keeps_all {
        let cause = "`accents=keep` keeps every accent, so it takes no `language=` or `keep=`";
        return Err(Error::usage(cause));
    }
    let mut letters = Letters::default();
    if let Some(code) = language {
        letters = code.parse(|code| letters.with_language(code))?;
    }
    if let Some(kept) = keep {
        letters = kept.parse(|_| letters.keeping(&kept.pieces().collect::<String>()))?;
    }
    Ok(Some(Accents::Except(letters)))
}

pub(super) fn draw_reading(out: &mut Screen, report: &Report) {
    for reading in &report.readings {
        out.hanging(Style::Faint, 2, format!("Read {reading}."));
    }
    for (&reason, skipped) in &report.skipped {
        out.hanging(Style::Faint, 2, left_out(reason, skipped));
    }
    if let Some(percent) = report.heavy_loss() {
        let warning = format!("Warning: {percent}% of the entries were left out, as listed above.");
        out.say(Style::Marked, warning);
    }
}

fn left_out(reason: Skip, skipped: &Skipped) -> String {
    let (noun, more) = match reason {
        Skip::Name => ("capitalised name", "; `names=keep` keeps them"),
        Skip::NotLetters => ("entry", " with more than letters"),
        Skip::Phrase => ("phrase", ""),
        Skip::TooLong => ("entry", " of more than 250 letters"),
        Skip::Flagged => ("entry", " marked as forbidden, or as only part of a word"),
        Skip::Duplicate => ("duplicate", ""),
    };
    let example = match skipped.examples.join(", ") {
        none if none.is_empty() => none,
        some if skipped.count > skipped.examples.len() => format!(" ({some}, …)"),
        all => format!(" ({all})"),
    };
    format!("Left out {}{example}{more}.", count(skipped.count, noun))
}
