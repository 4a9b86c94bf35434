//! A page can ask for these things, and for nothing else.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::guests::{Guest, Presence, checked_name};
use super::{News, Outcome, Sender, SentMove, Setting, Stage, Table, game_named, hosted};
use crate::error::{Error, Result};
use crate::game_basics::player_name::{self, MAX_PLAYERS, UNNAMED};
use crate::phrase::count;
use crate::play::Seat;
use crate::play::opening::{put_daily_on_table, turn_to};
use crate::shell::GameId;

/// Once the owner has been away for so long, the guests can agree to go on.
const OWNER_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Action {
    Join(String),
    /// Only the game knows what this is.
    Play(Value),
    Ready,
    Owner(OwnerAction),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum OwnerAction {
    Start,
    Finish,
    Game(String),
    /// One who plays alone goes back to the list of the day's puzzles.
    List,
    Choose(String, String),
    Remove(String),
    CloseDoor(bool),
    End,
}

impl Table<'_> {
    pub(super) fn act(&mut self, sender: Sender, sent: &SentMove) -> Result<Outcome> {
        match &sent.action {
            Action::Play(game_move) => return self.play(sender, sent, game_move),
            Action::Join(name) if !self.state.is_alone() => self.join(sender, name)?,
            Action::Ready if self.takes_votes() => {
                self.check_epoch(sent)?;
                let own = self.state.guests.iter_mut().filter(|guest| guest.seat == sender.seat);
                own.for_each(|guest| guest.is_ready = true);
                self.refresh(News::Minor);
                return Ok(Outcome::Told(Value::Null));
            }
            Action::Owner(action) if sender.is_owner => self.obey(action, sent)?,
            _ => return Err(Error::rule("only the table's owner can do that")),
        }
        Ok(Outcome::Changed(Value::Null))
    }

    pub(super) fn check_epoch(&self, sent: &SentMove) -> Result<()> {
        if sent.epoch != self.state.epoch {
            return Err(Error::rule("that round has ended"));
        }
        Ok(())
    }

    fn play(&mut self, sender: Sender, sent: &SentMove, game_move: &Value) -> Result<Outcome> {
        let viewer = self.viewer(sender);
        if viewer.seat.is_none() && !viewer.is_owner {
            return Err(Error::rule("you have not joined the table"));
        }
        self.check_epoch(sent)?;
        if self.state.stage == Stage::Lobby {
            return Err(Error::rule("the round has not begun"));
        } else if self.busy_in == Some(self.state.epoch) {
            return Err(Error::rule("the computer is still thinking"));
        }
        let seat = viewer.seat.clone().unwrap_or(Seat::Keyboard);
        self.in_game(&seat, |game, cx, table| game.take(cx, table, &viewer, game_move))
    }

    fn join(&mut self, Sender { seat, is_owner }: Sender, typed: &str) -> Result<()> {
        let name = checked_name(typed)?;
        // The session's own moves are kept under the name of the unnamed player.
        let is_reserved = player_name::same(&name, UNNAMED) && !is_owner;
        if self.is_seated(seat) {
            return Err(Error::rule("you have joined already"));
        } else if self.state.is_door_closed && !is_owner {
            return Err(Error::rule("the door is closed"));
        } else if self.state.guests.len() >= MAX_PLAYERS {
            return Err(Error::limit(format!("the table is full, with {MAX_PLAYERS} players")));
        } else if is_reserved || self.hosted.is_computer(self.shell.session(), &name) {
            return Err(Error::rule("that name is taken"));
        } else if self.state.guest_named(&name).is_some() {
            return Err(Error::rule(
                "that name is taken; if it is yours, the table's owner can remove it for you",
            ));
        }
        self.state.removed.remove(&name.to_lowercase());
        let number = count(self.state.guests.len() + 1, "player");
        self.notices.push(format!("{name} has joined, which makes {number}."));
        let (receipts, presence) = (Default::default(), Presence::Here);
        self.state.guests.push(Guest { name, seat, receipts, presence, is_ready: false });
        Ok(())
    }

    fn obey(&mut self, action: &OwnerAction, sent: &SentMove) -> Result<()> {
        match action {
            OwnerAction::End => self.is_ended = true,
            OwnerAction::Game(name) => self.turn_to(game_named(self.shell.session(), name)?)?,
            OwnerAction::List if self.state.is_alone() => self.enter(Stage::Lobby),
            OwnerAction::List => return Err(Error::usage("this table has no list")),
            _ if self.state.is_alone() => return Err(Error::rule("this table is for one person")),
            OwnerAction::Start => self.check_epoch(sent).and_then(|()| self.start())?,
            OwnerAction::Finish => {
                self.check_epoch(sent)?;
                if self.state.stage == Stage::Playing {
                    self.in_game(&Seat::Keyboard, |game, cx, _| game.finish(cx))?;
                    self.busy_in = None;
                    self.end_round();
                }
            }
            OwnerAction::Choose(key, value) => {
                let settings = self.hosted.settings(self.shell.session(), &self.state);
                let own = settings.iter().filter(|setting| setting.key == *key);
                if !own.flat_map(|setting| &setting.choices).any(|choice| choice.0 == *value) {
                    return Err(Error::usage("there is no such setting"));
                }
                self.state.game_at_table().choices.insert(key.clone(), value.clone());
            }
            OwnerAction::Remove(name) => {
                let place = self.state.guests.iter().position(|guest| guest.name == *name);
                let place = place.ok_or_else(|| Error::rule("that guest is not at the table"))?;

                self.state.guests.remove(place);
                self.state.removed.insert(name.to_lowercase());
                self.notices.push(format!("{name} has been removed."));
            }
            OwnerAction::CloseDoor(is_closed) => self.state.is_door_closed = *is_closed,
        }
        Ok(())
    }

    /// If the game cannot be opened, the table stays with the one that it has.
    pub(super) fn turn_to(&mut self, game: GameId) -> Result<()> {
        let (old_game, old_stage, old_day) = (self.game, self.state.stage, self.state.day);
        let before = self.shell.session().clone();
        let opened = self.open_game(game);
        if opened.is_err() {
            self.shell.adopt(before);
            self.hosted = hosted(self.games, old_game, self.shell.session())?;
            (self.game, self.state.game) = (old_game, old_game.name.into());
            (self.state.stage, self.state.day) = (old_stage, old_day);
        }
        opened
    }

    fn open_game(&mut self, game: GameId) -> Result<()> {
        (self.game, self.state.game) = (game, game.name.into());
        self.state.game_at_table();
        if self.state.is_alone() {
            let today = (self.shell.environment().today)();
            let daily = self.shell.registry().commands_of(game).play.daily.as_ref();
            let daily = daily.ok_or_else(|| Error::usage("that game has no daily puzzle"))?;
            self.state.day = Some(today);
            self.shell.prompt_state().playing_since = Some(today);
            self.in_game(&Seat::Keyboard, |_, cx, _| put_daily_on_table(cx, daily, today))?;
        }
        self.in_game(&Seat::Keyboard, |_, cx, _| turn_to(cx))?;
        self.hosted = hosted(self.games, game, self.shell.session())?;
        self.state.stage = Stage::Lobby;
        match self.state.is_alone() {
            false if !self.hosted.has_lobby() => return self.start(),
            false => self.enter(Stage::Lobby),
            true => {
                self.state.note_round();
                self.enter(Stage::Playing);
            }
        }
        Ok(())
    }

    fn start(&mut self) -> Result<()> {
        if self.state.guests.is_empty() && self.hosted.has_lobby() {
            return Err(Error::rule("nobody has joined yet"));
        }
        let fresh = self.state.stage != Stage::Lobby || self.state.game_at_table().has_ended;
        if self.shell.autosaver().is_some() && self.shell.keep_in_record().is_ok() {
            // An autosaver holds on to all of its games, and a table's may be large.
            self.shell.start_autosaving();
        }
        self.in_game(&Seat::Keyboard, |game, cx, table| game.start(cx, table, fresh))?;
        self.state.note_round();
        for Setting { key, value, .. } in self.hosted.settings(self.shell.session(), &self.state) {
            self.state
                .game_at_table()
                .choices
                .retain(|chosen, own| (chosen, &*own) != (&key, &value));
        }
        self.enter(Stage::Playing);
        Ok(())
    }

    fn enter(&mut self, stage: Stage) {
        self.state.stage = stage;
        self.state.epoch += 1;
        self.state.guests.iter_mut().for_each(|guest| guest.is_ready = false);
    }

    pub(super) fn takes_votes(&self) -> bool {
        self.state.stage == Stage::Over
            && self.state.owner.time_away(self.state.now) >= OWNER_PATIENCE
    }

    pub(super) fn start_if_all_are_ready(&mut self) {
        let present = || self.state.guests.iter().filter(|guest| guest.presence == Presence::Here);
        if self.takes_votes() && present().count() > 0 && present().all(|guest| guest.is_ready) {
            self.state.guests.iter_mut().for_each(|guest| guest.is_ready = false);
            if let Err(error) = self.start() {
                self.notices.push(format!("The next round could not begin: {}.", error.cause()));
            }
            self.note_change();
        }
    }
}
