//! `export`: a picture to print, a table, or a script that replays the session.

mod svg;

pub(super) use svg::{Anchor, Page};

use super::prelude::*;
use super::saving::{FORCE, write_file};
use super::word_games::Answers;
use super::{bee, boggle, registry, yahtzee};
use crate::base::screen::harmless;
use crate::session::{Game, Journal};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "export",
    arguments: "FILE",
    options: &[
        Opt::new("title", Kind::Text("TEXT"), "the heading of a picture"),
        Opt::new("answers", Kind::Bool, "adds the key to a picture"),
        FORCE,
    ],
    summary: "Writes the current game as a picture (.svg) or table (.csv), or all that was done as a script that replays it (.wg).",
    fields: "file",
    examples: &["shake; export board.svg title='Round one' answers=true", "roll; export replay.wg"],
    is_replayed: false,
    run: export,
    ..Command::BLANK
}];

/// What a game has to put on paper.
pub(super) struct Sheet {
    pub page: Page,
    /// The header first. Its first cell marks a file as ours.
    pub table: Vec<Vec<String>>,
}

impl Sheet {
    /// A puzzle on `page`, and under it, if they are `shown`, its answers.
    pub fn of_puzzle(
        mut page: Page,
        answers: &Answers,
        is_special: impl Fn(&str) -> bool,
        shown: bool,
    ) -> Self {
        if shown {
            page.key(
                &answers.totals(),
                answers
                    .0
                    .iter()
                    .map(|(word, points)| (format!("{word} ({points})"), is_special(word))),
            );
        }
        let rows = answers.0.iter().map(|(word, points)| {
            vec![word.clone(), word.chars().count().to_string(), points.to_string()]
        });
        Self {
            page,
            table: std::iter::once(["answer", "length", "points"].map(String::from).into())
                .chain(rows)
                .collect(),
        }
    }
}

fn export(cx: &mut Context, args: &Args) -> Result<Record> {
    let kind = args.joined("").parse(|name| {
        let ending = ["svg", "csv", "wg"]
            .into_iter()
            .find(|ending| name.to_lowercase().ends_with(&format!(".{ending}")));
        ending.ok_or_else(|| {
            Error::usage(format!("{} does not end in .svg, .csv or .wg", quote(name)))
        })
    })?;
    if kind == "wg" {
        return write_file(cx, args, Journal::SIGNATURE, &cx.journal.script()?);
    }
    let game = cx.session.current.ok_or_else(|| registry::no_game("export"))?;
    let page = Page::new(args.text("title").map_or(game.title(), |title| &title.text));
    let with_answers = args.flag("answers") == Some(true);
    let sheet = match game {
        Game::Boggle => boggle::sheet(cx, page, with_answers)?,
        Game::Bee => bee::sheet(cx, page, with_answers)?,
        Game::Yahtzee => yahtzee::sheet(cx, page)?,
    };
    if kind == "svg" {
        return write_file(cx, args, svg::SIGNATURE, &sheet.page.finish());
    }
    let signature = if game == Game::Yahtzee { "yahtzee box," } else { "answer,length,points\n" };
    write_file(cx, args, signature, &csv_text(&sheet.table))
}

fn csv_text(table: &[Vec<String>]) -> String {
    // A spreadsheet takes a cell that starts so for a formula, and one after an apostrophe for text.
    let as_text = |cell: &String| {
        format!(
            "{}{}",
            if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" },
            harmless(cell)
        )
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let written = table.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)));
    let bytes = written
        .ok()
        .and_then(|()| writer.into_inner().ok())
        .expect("rows of one length go into memory");
    String::from_utf8_lossy(&bytes).into()
}
