//! `play table=true`: the board of a real tray, and each player's list in turn.

use super::commands::players::{AS, FRESH, TOTALS, draw_totals};
use super::commands::review::REVIEW;
use super::commands::round::{GUESS, NEW};
use super::commands::setup::{BOARD, ROWS};
use super::engine::Outcome;
use super::play::{board_scene, setting_clock};
use super::{game, position};
use crate::game_basics::player_name;
use crate::games::word_game::guesses::GUESSES;
use crate::games::word_game::play::{UNDO_KEY, draw_word_list};
use crate::shell::prelude::*;
use crate::shell::{Guide, Invocation, Moves, Next, PlayHost, Room, Scene};

const GUIDE: Guide = Guide {
    noun: "words",
    help: "Type this player's words, on one line or several. Enter alone goes on to the next player, and after the last one scores the round.",
    bare_commands: &[],
    keys: &[],
    shortcuts: &[UNDO_KEY],
};

#[derive(Default)]
pub(super) struct ScorePad {
    /// Whose list is being typed, among the round's players.
    seat: usize,
}

fn names(session: &Session) -> Vec<String> {
    let round = game(session).round().into_iter().filter(|round| round.has_named_players());
    round.flat_map(|round| round.players()).map(|(name, _)| name.clone()).collect()
}

/// The last player who has words.
fn last_seat(session: &Session) -> usize {
    let players = game(session).round().map(|round| round.players()).unwrap_or_default();
    players.iter().rposition(|(_, found)| !found.is_empty()).unwrap_or(0)
}

fn guessing(words: &str, name: &str) -> Invocation {
    Invocation::of(&GUESS).with(&GUESSES, vec![words.into()]).with_option(&AS, name)
}

/// Tells whether there is a board.
fn ask_for_board(host: &mut dyn PlayHost) -> Result<bool> {
    let help = "Type the rows as they lie in the tray, as in `pers latg sine ters`. Enter alone shakes a board.";
    while let Some(rows) = host.ask("What is on the board? ", help)? {
        let setting = match rows.split_whitespace().map(Word::from).collect::<Vec<_>>() {
            rows if rows.is_empty() => Invocation::of(&NEW),
            rows => Invocation::of(&BOARD).with(&ROWS, rows),
        };
        if host.run(setting.quietly())? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Moves for ScorePad {
    fn guide(&self) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        let mut names = names(host.session());
        let is_new_match = names.is_empty();
        if !is_new_match && !game(host.session()).is_time_up() {
            self.seat = last_seat(host.session());
            return host.show(Invocation::of(&BOARD));
        }
        while names.is_empty() {
            let Some(typed) = host.ask("Who is playing? ", player_name::HOW_TO_LIST)? else {
                return Ok(false);
            };
            names = player_name::listed(&typed);
        }
        if !ask_for_board(host)? {
            return Ok(false);
        }
        if is_new_match {
            host.run(Invocation::of(&TOTALS).with_option(&FRESH, true).quietly())?;
        }
        for name in &names {
            if !host.run(guessing("", name).quietly())? {
                return Ok(false);
            }
        }
        self.seat = 0;
        host.show(Invocation::of(&BOARD))
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        if game(host.session()).is_time_up() {
            return Ok(Next::GameOver("`play table=true` starts the next round."));
        }
        Ok(if self.asked(host.session()).is_some() { Next::Move } else { Next::Leave })
    }

    fn asked(&self, session: &Session) -> Option<String> {
        names(session).into_iter().nth(self.seat).filter(|_| !game(session).is_time_up())
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        let names = names(host.session());
        if !typed.is_empty() {
            host.run(guessing(typed, &names[self.seat]))?;
        } else if self.seat + 1 < names.len() {
            self.seat += 1;
        } else {
            self.give_up(host)?;
        }
        Ok(())
    }

    fn give_up(&mut self, host: &mut dyn PlayHost) -> Result<bool> {
        host.run(setting_clock(0))?;
        host.run(Invocation::of(&REVIEW))?;
        host.show(Invocation::of(&TOTALS)).map(|_| true)
    }

    fn after_undo(&mut self, host: &mut dyn PlayHost) -> Result<()> {
        self.seat = last_seat(host.session());
        Ok(())
    }

    fn scene(&self, session: &Session, cancel: &Cancel, typed: &str, room: Room) -> Result<Scene> {
        let position = position(session, cancel)?;
        let outcomes = position.outcomes();
        let leaders = format!("In the lead: {}", series(Outcome::leaders(&outcomes), "and"));
        let mut scene = board_scene(leaders, &position, typed, room)?;
        draw_totals(&mut scene.side, &outcomes);
        if let Some(name) = self.asked(session) {
            scene.side.end_line();
            scene.side.say(Style::Strong, format!("The list of {name}"));
            let own = position.standing_of(&name);
            draw_word_list(
                &mut scene.side,
                &own,
                session.dictionary.spellings(),
                room.height,
                |_| false,
            );
        }
        Ok(scene)
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        draw_totals(out, &position(session, cancel)?.outcomes());
        Ok(())
    }
}
