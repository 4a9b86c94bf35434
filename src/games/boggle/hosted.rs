//! At a hosted table, all play one board against one clock.

use serde_json::Value;

use super::commands::clock::OVERTIME;
use super::commands::dice::{LOAD_DICE, SOURCE};
use super::commands::hint::{HINT, KIND, Kind};

use super::commands::rival::{LEVEL, RIVAL, Setting as RivalSetting};
use super::commands::round::{GUESS, NEW};
use super::commands::rules::{MIN, RULES, STRIKE, TIME};
use super::engine::{BoggleGame, Die, Edition, Phase, RIVAL_NAME, is_goal_word};
use super::page::check_size;
use super::play::{BoggleMoves, phase};
use super::{game, game_mut, hosted_view, position};

use crate::commands::{ALLOW, HOUSE_WORDS};
use crate::error::{Error, ErrorKind, Result};
use crate::game_basics::player_name;
use crate::games::word_game::engine::{Refusal, Ruling};
use crate::games::word_game::hosted::{
    OneWord, WordMove, meaning, not_on_offer, ruling_reply, seat_of,
};
use crate::games::word_game::play::guessing;
use crate::phrase::minutes;
use crate::play::table::{
    HostedGame, Outcome, PlayerScore, Presence, Setting, Stage, TableState, Viewer, Views,
    read_move,
};
use crate::play::{Countdown, Moves, Next, PlayContext, Seat};
use crate::shell::prelude::{Cancel, InputPath};
use crate::shell::{Invocation, Session};

pub(super) fn hosted(_: &Session) -> Box<dyn HostedGame> {
    Box::<HostedBoggle>::default()
}

#[derive(Default)]
pub(super) struct HostedBoggle {
    /// These keep the time, as they do in the terminal.
    moves: BoggleMoves,
    timing: Timing,
    /// One who plays alone has uncovered the board.
    is_uncovered: bool,
    pub shows_counts: bool,
}

#[derive(Default)]
enum Timing {
    #[default]
    Stopped,
    Running(Option<Countdown>),
}

impl HostedBoggle {
    /// Tells whether the board is in view and takes words.
    pub fn is_open(&self, session: &Session, table: &TableState) -> bool {
        if !table.is_alone() {
            return table.stage == Stage::Playing;
        }
        let is_in_view = self.is_uncovered || game(session).rules.seconds == 0;
        is_in_view && matches!(phase(session), Phase::Running | Phase::Overtime)
    }

    fn guess(&self, cx: &mut PlayContext, table: &TableState, typed: &str) -> Result<Outcome> {
        let (dictionary, cancel) = (cx.session().dictionary.clone(), Cancel::default());
        let word = dictionary.accents().spell(typed);
        if !self.is_open(cx.session(), table) {
            let late = Ruling::Refused(Refusal::TimeUp);
            return Ok(Outcome::Told(ruling_reply(&word, late, Default::default(), &dictionary)));
        }
        // The command's result has only the name of a refusal, and a page wants its details.
        let mut trial = game(cx.session()).clone();
        let ruling = trial.guess(Some(cx.seat.name()), &[&word], &dictionary, &cancel)?.0[0].1;
        cx.run(guessing(&GUESS, &word, cx.seat))?;
        let praise = match table.is_alone() && is_goal_word(&dictionary)(&word) {
            true if position(cx.session(), &cancel)?
                .own_goal()?
                .is_some_and(|own| own.is_finished()) =>
            {
                ("that is the whole goal!".into(), true)
            }
            true => ("a goal word".into(), false),
            false => Default::default(),
        };
        Ok(Outcome::Logged(ruling_reply(&word, ruling, praise, &dictionary)))
    }

    /// Makes the word count for all who had played it in time.
    fn allow(cx: &mut PlayContext, word: &str) -> Result<()> {
        cx.run(Invocation::of(&ALLOW).with(&HOUSE_WORDS, vec![word.into()]))?;
        let round = game(cx.session()).round()?.clone();
        for (name, _) in round.players() {
            if round.refused.of(name).any(|refused| refused == word) {
                cx.run(guessing(&GUESS, word, &Seat::Player(name.clone())))?;
            }
        }
        Ok(())
    }
}

impl HostedGame for HostedBoggle {
    fn settings(&self, session: &Session, _: &TableState) -> Vec<Setting> {
        let game = game(session);
        let (seconds, shortest) = (game.rules.seconds, game.rules.shortest.to_string());
        let times =
            [("60", "1:00"), ("120", "2:00"), ("180", "3:00"), ("300", "5:00"), ("0", "No limit")];
        let lengths = [("3", "3"), ("4", "4"), ("5", "5")];
        let strikes = [("true", "Struck"), ("false", "Count for all")];
        let rivals = [("off", "None"), ("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")];
        let mut settings = vec![
            Setting::new("time", "Time", &times, (&seconds.to_string(), &minutes(seconds))),
            Setting::new("min", "Fewest letters", &lengths, (&shortest, &shortest)),
            Setting::new(
                "strike",
                "Shared words",
                &strikes,
                (&game.rules.strikes_shared_words.to_string(), ""),
            ),
            Setting::new(
                "rival",
                "Computer rival",
                &rivals,
                (game.rival().map_or("off", Into::into), ""),
            ),
        ];
        // The editions' dice have English letters.
        if session.dictionary.is_english() {
            let editions = [("standard", "4 × 4"), ("big", "5 × 5"), ("super-big", "6 × 6")];
            let is_loaded = |name: &&str| {
                let own = Edition::named(name).map(|edition| edition.dice().dice().to_vec());
                faces(game).is_none_or(|faces| Some(faces) == own)
            };
            let loaded = editions.iter().map(|edition| edition.0).find(is_loaded).unwrap_or("own");
            settings.insert(1, Setting::new("dice", "Board", &editions, (loaded, "Your own dice")));
        }
        settings
    }

    fn start(&mut self, cx: &mut PlayContext, table: &TableState, fresh: bool) -> Result<()> {
        let dice = table.choice("dice").filter(|name| Edition::named(name).is_some());
        let before = game(cx.session()).clone();
        if let Some(name) = dice {
            cx.run(Invocation::of(&LOAD_DICE).with(&SOURCE, Some(InputPath(name.into()))))?;
        }
        let has_new_dice = faces(game(cx.session())) != faces(&before);
        // The last round's points are added up first, by the rules that it was played by.
        if fresh || has_new_dice || before.round().is_err() || before.is_time_up() {
            cx.run(Invocation::of(&NEW))?;
        }
        if let Some(board) = before.board().filter(|_| fresh) {
            // The session would otherwise keep all the words of a class's last twenty rounds.
            let mut session = cx.session().clone();
            game_mut(&mut session).forget_round_on(board);
            cx.shell.adopt(session);
        }
        check_size(&game(cx.session()).round()?.board)?;
        let mut rules = Invocation::of(&RULES);
        if let Some(seconds) = table.choice("time") {
            rules = rules.with_option(&TIME, seconds);
        }
        if let Some(shortest) = table.choice("min") {
            rules = rules.with_option(&MIN, shortest);
        }
        if let Some(strikes) = table.choice("strike") {
            rules = rules.with_option(&STRIKE, strikes);
        }
        cx.run(rules)?;
        if let Some(level) = table.choice("rival") {
            cx.run(Invocation::of(&RIVAL).with(&LEVEL, level.parse::<RivalSetting>().ok()))?;
        }
        for guest in &table.guests {
            // A guest for whom the match has no room is told so at their first word.
            let seated = cx.run(guessing(&GUESS, "", &Seat::Player(guest.name.clone())));
            seated.or_else(|error| {
                if error.kind() == ErrorKind::Limit { Ok(false) } else { Err(error) }
            })?;
        }
        *self = Self::default();
        Ok(())
    }

    fn finish(&mut self, cx: &mut PlayContext) -> Result<()> {
        self.moves.give_up(cx).map(drop)
    }

    fn keep_time(&mut self, cx: &mut PlayContext, table: &TableState) -> Result<bool> {
        let is_left = table.is_alone() && table.owner != Presence::Here;
        let was_covered = is_left && std::mem::take(&mut self.is_uncovered);
        if is_left || !self.is_open(cx.session(), table) {
            self.moves.interrupt();
            self.timing = Timing::Stopped;
            return Ok(was_covered);
        }
        let before = cx.session().clone();
        match self.timing {
            Timing::Running(Some(countdown)) if cx.now >= countdown.deadline => {
                cx.run((countdown.run_out)())?;
            }
            _ => self.moves.keep_time(cx)?,
        }
        if game(cx.session()).is_time_up() && !table.is_alone() {
            self.finish(cx)?;
        } else if matches!(self.timing, Timing::Stopped)
            || !before.shares_state(cx.game, cx.session())
        {
            self.timing = match self.moves.next(cx)? {
                Next::Move(countdown) => Timing::Running(countdown),
                _ => Timing::Stopped,
            };
        }
        Ok(false)
    }

    fn take(
        &mut self,
        cx: &mut PlayContext,
        table: &TableState,
        viewer: &Viewer,
        sent: &Value,
    ) -> Result<Outcome> {
        let (is_over, is_open) = (table.stage == Stage::Over, self.is_open(cx.session(), table));
        let hint = |kind| Invocation::of(&HINT).with(&KIND, Some(kind));
        match read_move(sent)? {
            WordMove::Guess { word: OneWord(word) } => {
                return seat_of(viewer).and_then(|_| self.guess(cx, table, &word));
            }
            WordMove::Define { word: OneWord(word) } => {
                return Ok(meaning(&word, is_over, &cx.session().dictionary));
            }
            WordMove::Allow { .. } if !viewer.is_owner => {
                return Err(Error::rule("only the table's owner can do that"));
            }
            WordMove::Allow { word: OneWord(word) } if is_over && !table.is_alone() => {
                Self::allow(cx, &word)?
            }
            _ if is_over || !table.is_alone() => return Err(not_on_offer()),
            WordMove::Start => self.is_uncovered = true,
            WordMove::Pause => self.is_uncovered = false,
            WordMove::Overtime => self.is_uncovered = cx.run(Invocation::of(&OVERTIME))?,
            WordMove::GiveUp => self.finish(cx)?,
            WordMove::Clue if is_open => drop(cx.run(hint(Kind::Clue))?),
            WordMove::More if is_open => drop(cx.run(hint(Kind::More))?),
            WordMove::Hints if is_open => {
                cx.run(hint(Kind::Tiles))?;
                self.shows_counts = !self.shows_counts;
            }
            _ => return Err(not_on_offer()),
        }
        Ok(Outcome::Changed(Value::Null))
    }

    fn is_computer(&self, session: &Session, name: &str) -> bool {
        game(session).rival().is_some() && player_name::same(name, RIVAL_NAME)
    }

    fn is_over(&self, session: &Session, table: &TableState) -> bool {
        if table.is_alone() { phase(session) == Phase::Over } else { game(session).is_time_up() }
    }

    fn scores(&self, session: &Session) -> Result<Vec<PlayerScore>> {
        Ok(hosted_view::scores(&position(session, &Cancel::default())?.outcomes()))
    }

    fn views(&self, session: &Session, table: &TableState) -> Result<Views> {
        hosted_view::views(self, session, table)
    }
}

/// A save keeps only the faces of the dice, so those tell one set from another.
fn faces(game: &BoggleGame) -> Option<Vec<Die>> {
    game.dice.as_ref().map(|set| set.dice().to_vec())
}
