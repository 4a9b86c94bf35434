//! Changing a box that is filled.

use std::sync::Arc;

use super::game;
use super::turn::BONUS;
use crate::commands::args::join_args;
use crate::commands::prelude::*;
use crate::yahtzee::Category;

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "correct",
    arguments: "BOX… POINTS",
    options: &[
        Opt::new("as", Kind::Text("NAME"), "whose card, if several people play"),
        Opt::new("was", Kind::Text("BOX"), "the box that was filled by mistake, if it is another"),
        BONUS,
    ],
    summary: "Changes what an earlier turn wrote, and leaves the turns after it.",
    fields: "box points total",
    examples: &["players Ann Bob; score ones 3; score chance 22; correct twos 6 was=ones as=Ann"],
    suggests: |_| Category::all().map(Category::name).collect(),
    run: correct,
    ..Command::BLANK
}];

fn correct(cx: &mut Context, args: &Args) -> Result<Record> {
    let Some((points, name)) = args.all().split_last() else {
        return Err(Error::usage("`correct` needs a box and its points"));
    };
    let (game, right) = (game(cx)?, join_args(name, " ").parse(Category::parse)?);
    let wrong = args.text("was").map_or(Ok(right), |name| name.parse(Category::parse))?;
    let seat = game.seat_of(args.text("as").map(|name| name.text.as_str()))?;
    let points = points.number("POINTS", 0, u16::MAX.into())?;
    let (game, entry) = game.corrected(seat, wrong, right, points, args.flag("bonus"))?;
    let total = game.cards()[seat].total();
    cx.view.say(format!("{}: {entry}, for a total of {total}.", game.players()[seat].name));
    cx.session.yahtzee = Some(Arc::new(game));
    Ok(record! { box: right.name(), points: entry.points, total: total })
}
