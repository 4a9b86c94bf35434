//! Changing a box that is filled.

use std::sync::Arc;

use super::game;
use super::turn::BONUS;
use crate::commands::args::join_args;
use crate::commands::prelude::*;
use crate::phrase::suggest_or_list;
use crate::player_name;
use crate::yahtzee::{Category, Game};

pub(super) const COMMANDS: &[Command] = &[Command {
    name: "correct",
    arguments: "BOX… POINTS",
    options: &[
        Opt::new("as", Kind::Text("NAME"), "whose card, if several people play"),
        Opt::new("was", Kind::Text("BOX"), "the box that was filled by mistake, if it is another"),
        BONUS,
    ],
    summary: "Changes what an earlier turn wrote, and leaves the turns after it.",
    fields: "box points yahtzee_bonus total",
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
    let seat = seat(&game, args)?;
    let points = points.number("POINTS", 0, u16::MAX.into())?;
    let old_bonus = game.cards()[seat].yahtzee_bonus();
    let (game, entry) = game.corrected(seat, wrong, right, points, args.flag("bonus"))?;
    let (total, bonus) = (game.cards()[seat].total(), game.cards()[seat].yahtzee_bonus());
    cx.view.say(format!("{}: {entry}, for a total of {total}.", game.players()[seat].name));
    if bonus != old_bonus {
        cx.view.warn(format!("The card's Yahtzee bonus goes from {old_bonus} to {bonus}."));
    }
    cx.session.yahtzee = Some(Arc::new(game));
    Ok(
        record! { box: right.name(), points: entry.points, yahtzee_bonus: entry.yahtzee_bonus(), total: total },
    )
}

/// That of the person named, or of the only person there is.
fn seat(game: &Game, args: &Args) -> Result<usize> {
    let people = (0..).zip(game.players()).filter(|(_, player)| player.level.is_none());
    let (seats, known): (Vec<usize>, Vec<_>) =
        people.map(|(seat, player)| (seat, &player.name)).unzip();
    match (args.text("as"), &seats[..]) {
        (None, &[only]) => Ok(only),
        (None, _) => {
            Err(Error::usage("`correct` needs to know whose card").with_help("add `as=NAME`"))
        }
        (Some(name), _) => name.parse(|name| {
            let at = known.iter().position(|known| player_name::same(known, name));
            at.map(|at| seats[at]).ok_or_else(|| {
                Error::rule(format!("no person at the table is called {}", quote(name)))
                    .or_help(suggest_or_list(name, &known, "there are"))
            })
        }),
    }
}
