//! After a person's move, the computers that come next play their turns.

use super::computers::venue;
use crate::games::yahtzee::contestant::{Contestant, Venue};
use crate::games::yahtzee::engine::{Computer, Dice, DiceSource, PlayedTurn, YahtzeeGame};
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::view::{draw_game, draw_perfect, draw_played_turn};
use crate::games::yahtzee::{game, game_mut, strategy};
use crate::shell::prelude::*;

results! {
    pub(super) struct ComputerTurn {
        name: String,
        rolls: Vec<Dice>,
        keeps: Vec<Dice>,
        r#box: &'static str,
        key: String,
        points: u8,
        yahtzee_bonus: u32,
    }
}

/// Lets the computers whose turn it is play aloud, and closes the game if that was its end.
pub(super) fn pass_turn(cx: &mut Context) -> Result<Vec<ComputerTurn>> {
    let turns_before = game(cx.session)?.played_turns().count();
    if game(cx.session)?.is_computer_s_turn() {
        let (mut chance, venue) = (cx.session.generator.draw().stream(0), venue(cx));
        let game = game_mut(cx.session)?;
        while let Some(computer) = game.player().computer.as_ref().filter(|_| !game.is_over()) {
            let computer = as_it_is_now(computer, venue)?;
            let mut contestant = Contestant::new(&computer, venue)?;
            game.replace_computer(computer);
            contestant.play_turn(game, &mut DiceSource::Stream(&mut chance))?;
        }
    }
    let (game, is_playing) = (game(cx.session)?, cx.is_playing());
    let turns = || game.played_turns().skip(turns_before);
    let perfect = game.perfect_total(cx.cancel())?;
    cx.view.draw_in_lines(|out| {
        turns().for_each(|turn| draw_played_turn(out, game, &turn));
        draw_game(out, game, is_playing);
        draw_perfect(out, perfect);
    });
    Ok(turns().filter_map(|turn| ComputerTurn::of(game, &turn)).collect())
}

/// A strategy's file is read before each turn, so that a fault can be mended without leaving the
/// game. A file that only a save has named is not, since the save may be a stranger's.
fn as_it_is_now(computer: &Computer, Venue { environment, .. }: Venue) -> Result<Computer> {
    match computer {
        Computer::Strategy(file)
            if environment.has_loaded(&file.path) && environment.has_file(&file.path) =>
        {
            let name = strategy::short_name(file, environment);
            Ok(Computer::Strategy(strategy::read(environment, file.path.clone(), &name)?))
        }
        _ => Ok(computer.clone()),
    }
}

impl ComputerTurn {
    fn of(game: &YahtzeeGame, turn: &PlayedTurn) -> Option<Self> {
        let entry = turn.entry()?;
        Some(Self {
            name: game.players()[turn.seat()].name.clone(),
            rolls: turn.rolls().map(|roll| roll.dice).collect(),
            keeps: turn.rolls().skip(1).map(|roll| roll.kept).collect(),
            r#box: entry.category.name(),
            key: key(entry.category),
            points: entry.points,
            yahtzee_bonus: entry.yahtzee_bonus(),
        })
    }
}
