//! `export`: a picture or a page to print, a table, a puzzle's data, or a script that replays the session.

use super::files::{BOM, DESTINATION, FORCE, Written, create_csv, create_file, finish, write_file};
use super::saving::restoring;
use crate::calendar::Day;
use crate::render::{Booklet, PDF_SIGNATURE, Paper, PerPage, SVG_SIGNATURES, check_printable};
use crate::shell::prelude::*;
use crate::shell::{GameId, Journal, KeyWanted};

impl Choice for Paper {}

pub(super) const TITLE: Opt<Word> = Opt::new("title", "the heading of a picture or a page");
pub(super) const ANSWERS: Opt<bool> = Opt::new("answers", "adds the key");
pub(super) const DEFINITIONS: Opt<bool> =
    Opt::new("definitions", "adds each answer's first definition to the key");
pub(super) const PAPER: Opt<Paper> = Opt::new("paper", "the size of a PDF's pages; a4 by default");

const DATE: Opt<Word> =
    Opt::new("date", "the day on which a puzzle in a .json file is to run").shown_as("DATE");

/// Of a title or a label in a PDF. More would shrink until it could not be read.
const MAX_CAPTION: usize = 300;

const DATA_SIGNATURE: &str = "{\n  \"written_by\": \"wordgames\"";

pub(super) const EXPORT: Command = Command::new("export", &export)
    .arguments(&[DESTINATION.spec])
    .options(&[TITLE.spec, ANSWERS.spec, DEFINITIONS.spec, PAPER.spec, DATE.spec, BOM.spec, FORCE.spec])
    .summary("Writes the current game as a page (.pdf), picture (.svg) or table (.csv), a hive for `load puzzle` (.json), or all that was done as a script that replays it (.wg).")
    .examples(&["shake; export board.pdf title='Round one' answers=true", "roll; export replay.wg"])
    .not_replayed();

fn export(cx: &mut Context, args: &Args) -> Result<Written> {
    let path = args.get(&DESTINATION)?;
    let (file, name) = (&path.0, path.0.text.to_lowercase());
    let game = cx.session.current.ok_or_else(|| cx.session.registry.no_game(EXPORT.name));
    match name.rsplit_once('.').map(|(_, ending)| ending) {
        Some("csv") => {
            check_definitions(cx.session, args)?;
            let table = (game?.print.table)(cx.session, cx.cancel(), args.flag(&DEFINITIONS))?;
            let file = create_csv(cx, args, &path, &[table.signature])?;
            finish(cx, file, path, table.to_csv())
        }
        _ if args.flag(&BOM) => Err(Error::usage("`bom=` is for a .csv file")),
        Some("wg") => write_file(cx, args, &[Journal::SIGNATURE], &cx.journal.script(restoring)?),
        Some("svg") => {
            let game = game?;
            // In the first release, `definitions=` alone changed no picture.
            let wanted =
                if args.flag(&ANSWERS) { key_wanted(cx.session, args)? } else { KeyWanted::No };
            let title = args.option(&TITLE).map_or(game.title.into(), |title| title.text);
            write_file(
                cx,
                args,
                SVG_SIGNATURES,
                &(game.print.sheet)(cx.session, cx.cancel(), wanted)?.to_svg(&title),
            )
        }
        Some("pdf") => {
            let game = game?;
            let mut booklet = Booklet::new(
                title(args, game)?,
                args.option(&PAPER).unwrap_or_default(),
                PerPage::One,
            );
            booklet.add(
                &(game.print.sheet)(cx.session, cx.cancel(), key_wanted(cx.session, args)?)?,
                "",
            )?;
            let (pages, bytes) =
                (booklet.pages(), booklet.into_pdf(&cx.environment.progress("Printing"))?);
            write_pdf(cx, args, &bytes, pages)
        }
        Some("json") => {
            let game = game?;
            let lacks = || {
                Error::usage(format!("{} has no puzzle file to export", game.title)).with_help(
                    "`save FILE.json` keeps the games, and `write FILE.json (solve)` a result",
                )
            };
            let mut data = game.print.data.ok_or_else(lacks)?(cx.session)?;
            if let Some(date) = args.option(&DATE) {
                data = data.with(
                    "date",
                    date.parse(|date| Day::parse(date, cx.environment.today))?.to_string(),
                );
            }
            let json = Value::from(Record::default().with("written_by", "wordgames").and(&data))
                .to_json(true)?;
            write_file(cx, args, &[DATA_SIGNATURE], &(json + "\n"))
        }
        _ => {
            let cause =
                format!("{} does not end in .pdf, .svg, .csv, .json or .wg", quote(&file.text));
            Err(file.blame(Error::usage(cause)))
        }
    }
}

fn check_definitions(session: &Session, args: &Args) -> Result<()> {
    if args.flag(&DEFINITIONS)
        && session.dictionary.accents().language().is_some_and(|language| language.code() != "en")
    {
        return Err(Error::usage(
            "the definitions are of English words, and this list is in another language",
        )
        .with_help("`answers=true` gives the words alone"));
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

/// For a title or a label in a PDF.
pub(super) fn check_caption(text: &str) -> Result<()> {
    if text.chars().count() > MAX_CAPTION {
        return Err(Error::limit(format!(
            "{} is longer than the limit of {MAX_CAPTION} characters",
            quote(text)
        )));
    }
    check_printable(text)
}

/// That of a PDF.
pub(super) fn title(args: &Args, game: GameId) -> Result<String> {
    let Some(title) = args.option(&TITLE) else { return Ok(game.title.into()) };
    title.parse(check_caption).map(|()| title.text)
}

pub(super) fn write_pdf(
    cx: &mut Context,
    args: &Args,
    bytes: &[u8],
    pages: usize,
) -> Result<Written> {
    let path = args.get(&DESTINATION)?;
    let file = create_file(cx, args, &path, &[PDF_SIGNATURE])?;
    let written = finish(cx, file, path, bytes)?;
    cx.view.say(format!("It has {}.", count(pages, "page")));
    Ok(written)
}
