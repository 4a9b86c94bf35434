//! `export`: a picture to print, a table, or a script that replays the session.

mod svg;
mod table;

pub(super) use svg::{Anchor, Page};
pub(super) use table::Table;

use super::prelude::*;
use super::saving::{FORCE, restoring, write_file};
use super::{Part, registry};
use crate::session::Journal;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "export",
    arguments: "FILE",
    options: &[
        Opt::new("title", Kind::Text("TEXT"), "the heading of a picture"),
        Opt::new("answers", Kind::Bool, "adds the key to a picture"),
        Opt::new("definitions", Kind::Bool, "adds each answer's first definition to a table"),
        FORCE,
    ],
    summary: "Writes the current game as a picture (.svg) or table (.csv), or all that was done as a script that replays it (.wg).",
    fields: "file",
    examples: &["shake; export board.svg title='Round one' answers=true", "roll; export replay.wg"],
    is_replayed: false,
    run: export,
    ..Command::BLANK
}];

fn export(cx: &mut Context, args: &Args) -> Result<Record> {
    let file = args.joined("");
    let game = || cx.session.current.ok_or_else(|| registry::no_game("export"));
    let (signature, contents) = match file.text.to_lowercase().rsplit_once('.').unzip().1 {
        Some("wg") => (Journal::SIGNATURE, cx.journal.script(restoring)?),
        Some("csv") => (Part::of(game()?).table)(cx, args.flag("definitions") == Some(true))
            .map(|table| (table.signature, table.to_csv()))?,
        Some("svg") => {
            let game = game()?;
            let mut page = Page::new(args.text("title").map_or(game.title(), |title| &title.text));
            (Part::of(game).picture)(cx, &mut page, args.flag("answers") == Some(true))?;
            (svg::SIGNATURE, page.finish())
        }
        _ => file.parse(|name| {
            Err(Error::usage(format!("{} does not end in .svg, .csv or .wg", quote(name))))
        })?,
    };
    write_file(cx, args, signature, &contents)
}
