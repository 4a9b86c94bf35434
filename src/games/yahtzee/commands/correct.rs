//! `correct` changes a box that is filled.

use super::daily::check_not_daily;
use super::turn::{BONUS, BoxWritten};
use crate::game_basics::player_name;
use crate::games::yahtzee::engine::{Category, YahtzeeGame};
use crate::games::yahtzee::{game, game_mut};
use crate::phrase::suggest_or_list;
use crate::shell::prelude::*;

const BOX: Arg<Category> =
    Arg::new("BOX").phrase().suggesting(|_| Category::all().map(Category::name).collect());
const POINTS: Arg<u16> = Arg::new("POINTS");
const AS: Opt<Word> = Opt::new("as", "whose card, if several people play").shown_as("NAME");
const WAS: Opt<Word> =
    Opt::new("was", "the box that was filled by mistake, if it is another").shown_as("BOX");

pub(super) const COMMANDS: &[Command] = &[Command::new("correct", &correct)
    .arguments(&[BOX.spec, POINTS.spec])
    .options(&[AS.spec, WAS.spec, BONUS.spec])
    .summary("Changes what an earlier turn wrote, and leaves the turns after it.")
    .examples(&["players Ann Bob; score ones 3; score chance 22; correct twos 6 was=ones as=Ann"])];

fn correct(cx: &mut Context, args: &Args) -> Result<BoxWritten> {
    if args.has_no_words() {
        return Err(Error::usage("`correct` needs a box and its points"));
    }
    check_not_daily(cx.session)?;
    let old = game(cx.session)?;
    // The rest of a name with a space would be taken for a part of the box, or for the points.
    let given = args.option(&AS);
    let whole_name = old.names().into_iter().find(|name| {
        let both = given.as_ref().zip(name.split_once(' '));
        both.is_some_and(|(given, (first, _))| player_name::same(&given.text, first))
    });
    let right = args.get(&BOX).map_err(|error| match &whole_name {
        Some(name) => Error::usage("a name with a space needs quotes")
            .with_help(format!("write `as={}`", Value::from(name).literal())),
        None => error,
    })?;
    let wrong = args.option(&WAS).map_or(Ok(right), |name| name.parse(Category::parse))?;
    let seat = seat(old, given)?;
    let points = args.get(&POINTS)?.into();
    let (game, entry) = old.corrected(seat, wrong, right, points, args.option(&BONUS))?;

    let total = game.cards()[seat].total();
    cx.view.say(format!("{}: {entry}, for a total of {total}.", game.players()[seat].name));
    let [old_bonus, bonus] = [old, &game].map(|game| game.cards()[seat].yahtzee_bonus());
    if bonus != old_bonus {
        cx.view.warn(format!("The card's Yahtzee bonus goes from {old_bonus} to {bonus}."));
    }
    *game_mut(cx.session)? = game;
    Ok(BoxWritten::new(entry, total))
}

/// Gives the seat of the person named, or of the only person there is.
fn seat(game: &YahtzeeGame, named: Option<Word>) -> Result<usize> {
    let people = (0..).zip(game.players()).filter(|(_, player)| player.is_person());
    let (seats, known): (Vec<usize>, Vec<_>) =
        people.map(|(seat, player)| (seat, &player.name)).unzip();
    match (named, &seats[..]) {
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
