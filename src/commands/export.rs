//! `export` writes a web page, a sheet, a picture, a table, a puzzle's data, or a replay of the session.

use super::files::{
    BOM, CSV_FILE, DESTINATION, FORCE, Written, create, create_csv, ending, finish, write_file,
};
use super::saving::restoring;
use super::word_lists::loading;
use crate::calendar::Day;
use crate::render::{Booklet, PagePuzzle, Paper, PerPage, Sheet, WebPage, check_printable};
use crate::shell::prelude::*;
use crate::shell::{GameId, KeyWanted, OutputFile};

impl Choice for Paper {}

pub(super) const TITLE: Opt<Word> = Opt::new("title", "the heading");
pub(super) const ANSWERS: Opt<bool> = Opt::new("answers", "adds the key");
pub(super) const DEFINITIONS: Opt<bool> =
    Opt::new("definitions", "adds the key, with each answer's first definition");
pub(super) const PAPER: Opt<Paper> = Opt::new("paper", "the size of the pages, a4 by default");

const DATE: Opt<Word> = Opt::new("date", "the day on which the puzzle is to run")
    .shown_as("DATE")
    .only_for(Need { what: "a .json file", is_met: |args, _| ending(args) == "json" });

pub(super) const PDF: Need = Need { what: "a .pdf file", is_met: |args, _| ending(args) == "pdf" };
const TITLED: Need = Need {
    what: "a .html, .pdf or .svg file",
    is_met: |args, _| is_sheet(args) || ending(args) == "html",
};
const PUZZLE_SHEET: Need = Need {
    what: "a puzzle in a .pdf or .svg file",
    is_met: |args, session| is_sheet(args) && has_answers(session),
};
const PUZZLE_KEY: Need = Need {
    what: "a puzzle in a .pdf, .svg or .csv file",
    is_met: |args, session| (is_sheet(args) || ending(args) == "csv") && has_answers(session),
};

/// A longer title or label would shrink until it could not be read.
const MAX_CAPTION: usize = 300;

pub(super) const EXPORT: Command = Command::new("export", &export)
    .arguments(&[DESTINATION.spec])
    .options(&[
        TITLE.only_for(TITLED).spec,
        ANSWERS.only_for(PUZZLE_SHEET).spec,
        DEFINITIONS.only_for(PUZZLE_KEY).spec,
        PAPER.only_for(PDF).spec,
        DATE.spec,
        BOM.only_for(CSV_FILE).spec,
        FORCE.spec,
    ])
    .summary("Writes the current game as a web page that plays (.html), a sheet (.pdf), picture (.svg) or table (.csv), a hive for `load puzzle` (.json), or all that was done as a script that replays it (.wg).")
    .examples(&["shake; export board.pdf title='Round one' answers=true", "puzzle LYCENTX; export hive.html", "roll; export replay.wg"])
    .not_replayed();

fn is_sheet(args: &Args) -> bool {
    matches!(&*ending(args), "pdf" | "svg")
}

/// Gives true without a game too, so that the error is about the missing game.
pub(super) fn has_answers(session: &Session) -> bool {
    session.current.is_none_or(|game| game.print.puzzles().is_some())
}

fn export(cx: &mut Context, args: &Args) -> Result<Written> {
    let written = write_export(cx, args)?;
    let puzzle = cx.session.current.filter(|_| has_answers(cx.session) && ending(args) != "wg");
    let sheet =
        puzzle.and_then(|game| (game.print.sheet)(cx.session, cx.cancel(), KeyWanted::No).ok());
    if sheet.is_some_and(|sheet| sheet.flaw == Some(Sheet::SPELLS_SLUR)) {
        cx.view.warn(format!("This puzzle {}.", Sheet::SPELLS_SLUR));
    }
    Ok(written)
}

fn write_export(cx: &mut Context, args: &Args) -> Result<Written> {
    let path = args.get(&DESTINATION)?;
    let game = cx.session.current.ok_or_else(|| cx.registry.no_game(EXPORT.name));
    let sheet =
        |game: GameId| (game.print.sheet)(cx.session, cx.cancel(), key_wanted(cx.session, args)?);
    match &*ending(args) {
        "csv" => {
            check_definitions(cx.session, args)?;
            let table = (game?.print.table)(cx.session, cx.cancel(), args.flag(&DEFINITIONS))?;
            let file = create_csv(cx, args, &path)?;
            finish(cx, file, table.to_csv().as_bytes())
        }
        "wg" => write_file(cx, args, &cx.journal.script(&loading(Default::default()), restoring)?),
        "svg" => {
            let game = game?;
            let title = title(args, game.title, check_length)?;
            write_file(cx, args, &sheet(game)?.to_svg(&title))
        }
        "pdf" => {
            let game = game?;
            let (title, paper) = (title(args, game.title, check_caption)?, args.option(&PAPER));
            let mut booklet = Booklet::new(title, paper.unwrap_or_default(), PerPage::One);
            booklet.add_page(&[(sheet(game)?, String::new())])?;
            write_pdf(cx, create(cx, args, &path)?, booklet)
        }
        "html" => {
            let (game, mut page) = (game?, WebPage::default());
            page.title = title(args, game.title, check_length)?;
            let puzzle = puzzle_on_table(cx.session, cx.cancel(), game, &mut page)?;
            page.add(puzzle, String::new())?;
            write_file(cx, args, &page.into_html(&cx.session.dictionary))
        }
        "json" => write_file(cx, args, &puzzle_data(cx, args, game?)?),
        _ => {
            let name = quote(&path.0.text);
            let cause = format!("{name} does not end in .html, .pdf, .svg, .csv, .json or .wg");
            Err(path.0.blame(Error::usage(cause)))
        }
    }
}

pub(super) fn puzzle_on_table(
    session: &Session,
    cancel: &Cancel,
    game: GameId,
    page: &mut WebPage,
) -> Result<PagePuzzle> {
    let lacks = || {
        Error::usage(format!("{} has no puzzle to put on a web page", game.title))
            .with_help("a .pdf file takes its score card")
    };
    let mut puzzle =
        (game.print.puzzles().ok_or_else(lacks)?.page)(session, cancel, None, &mut page.glossary)?;
    // With other words, a result cannot pass for one of that day.
    if puzzle.daily.is_some() && !game.other_words(session, cancel)?.is_empty() {
        puzzle.daily = None;
    }
    Ok(puzzle)
}

fn puzzle_data(cx: &Context, args: &Args, game: GameId) -> Result<String> {
    let lacks = || {
        Error::usage(format!("{} has no puzzle file to export", game.title))
            .with_help("`save FILE.json` keeps the games, and `write FILE.json (solve)` a result")
    };
    let mut data = game.print.data.ok_or_else(lacks)?(cx.session)?;
    if let Some(date) = args.option(&DATE) {
        let day = date.parse(|date| Day::parse(date, cx.environment.today))?;
        data = data.with("date", day.to_string());
    }
    Ok(Value::from(data).to_json(true)? + "\n")
}

fn check_definitions(session: &Session, args: &Args) -> Result<()> {
    if args.flag(&DEFINITIONS) && !session.dictionary.has_definitions() {
        let cause =
            "the built-in definitions are of English words, and this list is in another language";
        let help = "`load dictionary FILE definitions=COLUMN` takes its own, and `answers=true` gives the words alone";
        return Err(Error::usage(cause).with_help(help));
    }
    Ok(())
}

pub(super) fn key_wanted(session: &Session, args: &Args) -> Result<KeyWanted> {
    check_definitions(session, args)?;
    match (args.option(&ANSWERS), args.flag(&DEFINITIONS)) {
        (Some(false), true) => {
            Err(Error::usage("definitions go with the answers, which `answers=false` leaves out"))
        }
        (_, true) => Ok(KeyWanted::WithDefinitions),
        (Some(true), false) => Ok(KeyWanted::Words),
        (_, false) => Ok(KeyWanted::No),
    }
}

pub(super) fn check_length(caption: &str) -> Result<()> {
    if caption.chars().nth(MAX_CAPTION).is_some() {
        let cause =
            format!("{} is longer than the limit of {MAX_CAPTION} characters", quote(caption));
        return Err(Error::limit(cause));
    }
    Ok(())
}

/// Checks a title or a label for a PDF, whose font does not have every character.
pub(super) fn check_caption(text: &str) -> Result<()> {
    check_length(text).and_then(|()| check_printable(text))
}

pub(super) fn title(args: &Args, usual: &str, check: fn(&str) -> Result<()>) -> Result<String> {
    let Some(title) = args.option(&TITLE) else { return Ok(usual.into()) };
    title.parse(check).map(|()| title.text)
}

pub(super) fn write_pdf(cx: &mut Context, file: OutputFile, booklet: Booklet) -> Result<Written> {
    let pages = booklet.pages();
    let bytes = booklet.into_pdf(&cx.environment.progress("Printing"))?;
    let written = finish(cx, file, &bytes)?;
    cx.view.say(format!("It has {}.", count(pages, "page")));
    Ok(written)
}
