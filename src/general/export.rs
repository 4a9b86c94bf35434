//! `export`: a picture to print, a table, or a script that replays the session.

use super::files::{DESTINATION, FORCE, Written, write_file};
use super::saving::restoring;
use crate::render::Page;
use crate::shell::Journal;
use crate::shell::prelude::*;

const TITLE: Opt<Word> = Opt::new("title", "the heading of a picture");
const ANSWERS: Opt<bool> = Opt::new("answers", "adds the key to a picture");
const DEFINITIONS: Opt<bool> =
    Opt::new("definitions", "adds each answer's first definition to a table");

pub(super) const EXPORT: Command = Command::new("export", &export)
    .arguments(&[DESTINATION.spec])
    .options(&[TITLE.spec, ANSWERS.spec, DEFINITIONS.spec, FORCE.spec])
    .summary("Writes the current game as a picture (.svg) or table (.csv), or all that was done as a script that replays it (.wg).")
    .examples(&["shake; export board.svg title='Round one' answers=true", "roll; export replay.wg"])
    .not_replayed();

fn export(cx: &mut Context, args: &Args) -> Result<Written> {
    let OutputPath(file) = args.get(&DESTINATION)?;
    let game = cx.session.current.ok_or_else(|| cx.session.registry.no_game(EXPORT.name));
    match file.text.to_lowercase().rsplit_once('.').map(|(_, ending)| ending) {
        Some("wg") => write_file(cx, args, &[Journal::SIGNATURE], &cx.journal.script(restoring)?),
        Some("csv") => {
            let table = (game?.table)(cx.session, cx.cancel(), args.flag(&DEFINITIONS))?;
            write_file(cx, args, &[table.signature], &table.to_csv())
        }
        Some("svg") => {
            let game = game?;
            let mut page =
                Page::new(&args.option(&TITLE).map_or(game.title.into(), |title| title.text));
            (game.picture)(cx.session, cx.cancel(), &mut page, args.flag(&ANSWERS))?;
            write_file(cx, args, Page::SIGNATURES, &page.finish())
        }
        _ => {
            let cause = format!("{} does not end in .svg, .csv or .wg", quote(&file.text));
            Err(file.blame(Error::usage(cause)))
        }
    }
}
