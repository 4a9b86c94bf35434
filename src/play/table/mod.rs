//! A table is `play` for many people at once. It takes numbered moves from pages, and tells what has
//! to be stored before they are confirmed. Like `play` it never waits, reads no clock, and knows no game.

mod actions;
mod game;
mod guests;
mod slow_move;
mod state;
mod view;

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::actions::Action;
pub(crate) use self::game::{
    HostedGame, Outcome, PlayerScore, Setting, SlowMove, Standings, Viewer, Views, read_move,
};
use self::guests::Receipts;
pub(crate) use self::guests::{Presence, Receipt, Secret};
pub(crate) use self::slow_move::{SlowJob, SlowResult};
pub(crate) use self::state::{Stage, TableState};
use self::view::Drawn;
use super::{PlayContext, PlayableGame, Seat};
use crate::error::{Error, Result};

use crate::shell::{GameId, Interpreter, Session};

/// A longer log would make a restart slow, so the whole table is stored in its place.
const MOST_LOGGED: usize = 2000;

pub(crate) struct Table<'a> {
    pub shell: &'a mut Interpreter,
    pub state: TableState,
    /// These are in the order of the shell's games.
    games: &'static [&'static PlayableGame],
    pub game: GameId,
    hosted: Box<dyn HostedGame>,
    unsaved: Unsaved,
    logged: usize,
    /// A slow move of this epoch is under way, and the game takes no other.
    busy_in: Option<u32>,
    drawn: Option<Drawn>,
    news: News,
    /// These sentences are for the terminal.
    pub notices: Vec<String>,
    last_status: String,
    pub is_ended: bool,
}

/// A sender has shown one of the table's links, and holds the secret of a seat that may be empty.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sender {
    pub seat: Secret,
    pub is_owner: bool,
}

impl Sender {
    /// The owner is one person, whichever seats their pages have.
    pub fn is_same_as(self, other: Self) -> bool {
        self == other || self.is_owner && other.is_owner
    }
}

/// A page numbers its moves, so that one that it sends again is known.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SentMove {
    page: u32,
    number: u32,
    /// The page showed this epoch when the move was made.
    epoch: u32,
    action: Action,
}

impl SentMove {
    /// Tells whether the move is about the table, and not in its game.
    pub fn is_for_table(&self) -> bool {
        !matches!(self.action, Action::Play(_))
    }
}

/// An entry of the log is a move, or without one only the passing of time.
#[derive(Serialize, Deserialize)]
pub(crate) struct LogEntry {
    at: Duration,
    sent: Option<(Sender, SentMove)>,
}

pub(crate) enum Unsaved {
    Entries(Vec<LogEntry>),
    Everything,
}

/// News tells how soon all the pages should be drawn again.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum News {
    #[default]
    None,
    Minor,
    Major,
}

pub(crate) enum Taken {
    Answered(Receipt),
    Later(SlowJob),
}

impl<'a> Table<'a> {
    /// Opens a table, or takes one up with the entries that were logged after its state was stored.
    pub fn open(
        shell: &'a mut Interpreter,
        games: &'static [&'static PlayableGame],
        state: TableState,
        log: Vec<LogEntry>,
    ) -> Result<Self> {
        let game = game_named(shell.session(), &state.game)?;
        let mut table = Self {
            hosted: hosted(games, game, shell.session())?,
            shell,
            state,
            games,
            game,
            unsaved: Unsaved::Everything,
            logged: 0,
            busy_in: None,
            drawn: None,
            news: News::None,
            notices: Vec::new(),
            last_status: String::new(),
            is_ended: false,
        };
        let today = (table.shell.environment().today)();
        match table.state.day {
            Some(day) if day == today && table.state.stage != Stage::Lobby => {
                table.turn_to(game)?
            }
            Some(_) => table.state.stage = Stage::Lobby,
            None if table.state.epoch == 0 => table.turn_to(game)?,
            None => {}
        }
        table.note_change();
        for LogEntry { at, sent } in log {
            table.let_pass(at.saturating_sub(table.state.now));
            sent.into_iter().for_each(|(sender, sent)| drop(table.take(sender, sent)));
        }
        table.note_present(&[]);
        Ok(table)
    }

    pub fn let_pass(&mut self, time: Duration) {
        self.state.now += time;
        if self.keep_time() {
            self.redraw(News::Major);
            self.end_round_if_over();
        }
        self.start_if_all_are_ready();
    }

    /// Tells whether anything has changed.
    fn keep_time(&mut self) -> bool {
        if self.state.stage != Stage::Playing {
            return false;
        }
        let before = self.shell.session().clone();
        // A game whose time cannot be kept stays as it is, and its next move tells why.
        let is_redrawn = self.in_game(&Seat::Keyboard, |game, cx, table| game.keep_time(cx, table));
        let has_moved = !before.shares_state(self.game, self.shell.session());
        if has_moved {
            self.log(None);
        }
        has_moved || is_redrawn.unwrap_or(false)
    }

    /// Notes who has a page open.
    pub fn note_present(&mut self, senders: &[Sender]) {
        let TableState { guests, owner, now, .. } = &mut self.state;
        let seats: HashSet<_> = senders.iter().map(|sender| sender.seat).collect();
        guests.iter_mut().for_each(|guest| guest.presence.note(seats.contains(&guest.seat), *now));
        owner.note(senders.iter().any(|sender| sender.is_owner), *now);
        self.refresh(News::Minor);
    }

    pub fn is_seated(&self, seat: Secret) -> bool {
        self.state.guest_in(seat).is_some()
    }

    pub fn take(&mut self, sender: Sender, sent: SentMove) -> Taken {
        let known = self.receipts(sender).and_then(|known| known.find(sent.page, sent.number));
        if let Some(receipt) = known {
            return Taken::Answered(receipt);
        }
        let reply = match self.act(sender, &sent) {
            Ok(Outcome::Slow(work)) => {
                return Taken::Later(self.put_off(Some((sender, sent)), work));
            }
            Ok(Outcome::Told(reply)) => Ok(reply),
            Ok(Outcome::Logged(reply)) => {
                self.log(Some((sender, sent.clone())));
                self.redraw(News::Minor);
                self.end_round_if_over();
                Ok(reply)
            }
            Ok(Outcome::Changed(reply)) => {
                self.note_change();
                Ok(reply)
            }
            Err(error) => Err(error),
        };
        Taken::Answered(self.answer(sender, &sent, reply))
    }

    fn answer(&mut self, sender: Sender, sent: &SentMove, reply: Result<Value>) -> Receipt {
        let refusal = reply.as_ref().err().map(|error| error.cause().into());
        let receipt = Receipt {
            page: sent.page,
            number: sent.number,
            reply: reply.unwrap_or_default(),
            refusal,
        };
        self.receipts(sender).into_iter().for_each(|known| known.add(receipt.clone()));
        receipt
    }

    fn receipts(&mut self, sender: Sender) -> Option<&mut Receipts> {
        let TableState { guests, owner_receipts, .. } = &mut self.state;
        let guest = guests.iter_mut().find(|guest| guest.seat == sender.seat);
        if sender.is_owner { Some(owner_receipts) } else { Some(&mut guest?.receipts) }
    }

    fn viewer(&self, Sender { seat, is_owner }: Sender) -> Viewer {
        let guest = self.state.guest_in(seat).map(|guest| Seat::Player(guest.name.clone()));
        Viewer { seat: if self.state.is_alone() { Some(Seat::Keyboard) } else { guest }, is_owner }
    }

    /// Hands the game its turn to work. If that fails, the session is as it was.
    fn in_game<T>(
        &mut self,
        seat: &Seat,
        work: impl FnOnce(&mut dyn HostedGame, &mut PlayContext, &TableState) -> Result<T>,
    ) -> Result<T> {
        let (before, game, now) = (self.shell.session().clone(), self.game, self.state.now);
        let mut cx = PlayContext { shell: self.shell, game, seat, now, has_view: true };
        let outcome = work(&mut *self.hosted, &mut cx, &self.state);

        outcome.inspect_err(|_| self.shell.adopt(before))
    }

    fn end_round_if_over(&mut self) {
        if self.state.stage == Stage::Playing
            && self.hosted.is_over(self.shell.session(), &self.state)
        {
            self.end_round();
        }
    }

    fn end_round(&mut self) {
        self.state.stage = Stage::Over;
        let scores = self.hosted.scores(self.shell.session()).unwrap_or_default();
        let game = self.state.game_at_table();
        game.has_ended = true;
        for PlayerScore { name, score, .. } in scores {
            *game.totals.entry(name.to_lowercase()).or_default() += score;
        }
        self.note_change();
    }

    fn note_change(&mut self) {
        self.unsaved = Unsaved::Everything;
        self.redraw(News::Major);
        self.keep_time();
        self.end_round_if_over();
    }

    fn log(&mut self, sent: Option<(Sender, SentMove)>) {
        match &mut self.unsaved {
            // The day's games are in the record, and a log could not be played on top of those.
            Unsaved::Entries(entries) if self.logged < MOST_LOGGED && !self.state.is_alone() => {
                self.logged += 1;
                entries.push(LogEntry { at: self.state.now, sent });
            }
            unsaved => *unsaved = Unsaved::Everything,
        }
    }

    pub fn unsaved(&self) -> &Unsaved {
        &self.unsaved
    }

    pub fn note_saved(&mut self) {
        if let Unsaved::Everything =
            std::mem::replace(&mut self.unsaved, Unsaved::Entries(Vec::new()))
        {
            self.logged = 0;
        }
    }
}

fn game_named(session: &Session, name: &str) -> Result<GameId> {
    session.games.named(name).ok_or_else(|| Error::usage("there is no such game"))
}

fn hosted(games: &[&PlayableGame], game: GameId, session: &Session) -> Result<Box<dyn HostedGame>> {
    let make = games[session.games.place_of(game)].hosted;
    Ok(make.ok_or_else(|| Error::usage(format!("{} cannot be hosted", game.title)))?(session))
}
