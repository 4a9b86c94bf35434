//! `play table=true` asks for the board of a real tray, and then for each player's list in turn.

use super::commands::clock::setting_clock;
use super::commands::players::{FRESH, TOTALS, draw_totals};
use super::commands::review::REVIEW;
use super::commands::round::{GUESS, NEW};
use super::commands::setup::{BOARD, ROWS};
use super::play_view::BoardView;
use super::{game, position};
use crate::game_basics::player_name;
use crate::games::word_game::play::guessing;
use crate::play::{GameView, Guide, Moves, Next, PlayContext, Seat, Start, UNDO_KEY};
use crate::shell::Invocation;
use crate::shell::prelude::*;

const GUIDE: Guide = Guide {
    noun: "words",
    help: "Type this player's words, on one line or several. Enter alone goes on to the next player, and after the last one scores the round.",
    bare_commands: &[],
    keys: &[],
    shortcuts: &[UNDO_KEY],
};

#[derive(Default)]
pub(super) struct ScorePad {
    /// The player at this place in the round is the one whose list is being typed.
    seat: usize,
    /// These people are seated at each new board.
    names: Vec<String>,
}

fn names(session: &Session) -> Vec<String> {
    let round = game(session).round().into_iter().filter(|round| round.has_named_players());
    round.flat_map(|round| round.players()).map(|(name, _)| name.clone()).collect()
}

/// Finds the last player who has words.
fn last_seat(session: &Session) -> usize {
    let players = game(session).round().map(|round| round.players()).unwrap_or_default();
    players.iter().rposition(|(_, found)| !found.is_empty()).unwrap_or(0)
}

impl ScorePad {
    fn next_question(&self) -> Start {
        if self.names.is_empty() {
            return Start::ask("Who is playing? ", player_name::HOW_TO_LIST);
        }
        let help = "Type the rows as they lie in the tray, as in `pers latg sine ters`. Enter alone shakes a board.";
        Start::ask("What is on the board? ", help)
    }

    /// Tells whether everyone has been seated.
    fn seat_everyone(&mut self, cx: &mut PlayContext) -> Result<bool> {
        self.seat = 0;
        for name in &self.names {
            if !cx.run(guessing(&GUESS, "", &Seat::Player(name.clone())).quietly())? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Moves for ScorePad {
    fn guide(&self, _: &Session) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        self.names = names(cx.session());
        if self.names.is_empty() || game(cx.session()).is_time_up() {
            return Ok(self.next_question());
        }
        self.seat = last_seat(cx.session());
        cx.begin_with(Invocation::of(&BOARD))
    }

    fn answer(&mut self, cx: &mut PlayContext, answer: &str) -> Result<Start> {
        if self.names.is_empty() {
            self.names = player_name::listed(answer);
            return Ok(self.next_question());
        }
        let is_new_match = names(cx.session()).is_empty();
        let setting = match answer.split_whitespace().map(Word::from).collect::<Vec<_>>() {
            rows if rows.is_empty() => Invocation::of(&NEW),
            rows => Invocation::of(&BOARD).with(&ROWS, rows),
        };
        if !cx.run(setting.quietly())? {
            return Ok(self.next_question());
        }
        if is_new_match {
            cx.run(Invocation::of(&TOTALS).with_option(&FRESH, true).quietly())?;
        }
        if self.seat_everyone(cx)? {
            cx.begin_with(Invocation::of(&BOARD))
        } else {
            Ok(Start::Failed)
        }
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        if game(cx.session()).is_time_up() {
            return Ok(Next::GameOver("`play table=true` starts the next round."));
        }
        // A command may have set another board, or taken players away.
        match names(cx.session()) {
            seated if !seated.is_empty() => self.names = seated,
            _ if self.seat_everyone(cx)? => {}
            _ => return Ok(Next::Leave),
        }
        self.seat = self.seat.min(self.names.len().saturating_sub(1));
        Ok(Next::Move(None))
    }

    fn asked(&self, session: &Session) -> Option<String> {
        names(session).into_iter().nth(self.seat).filter(|_| !game(session).is_time_up())
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        if !typed.is_empty() {
            cx.run(guessing(&GUESS, typed, &Seat::Player(self.names[self.seat].clone())))?;
        } else if self.seat + 1 < self.names.len() {
            self.seat += 1;
        } else {
            self.give_up(cx)?;
        }
        Ok(())
    }

    fn give_up(&mut self, cx: &mut PlayContext) -> Result<bool> {
        cx.run(setting_clock(0))?;
        cx.run(Invocation::of(&REVIEW))?;
        cx.show(Invocation::of(&TOTALS)).map(|_| true)
    }

    fn after_undo_or_redo(&mut self, cx: &mut PlayContext, _: &Command) -> Result<()> {
        self.seat = last_seat(cx.session());
        Ok(())
    }

    fn view(&self, session: &Session, draft: &str) -> Result<Box<dyn GameView>> {
        Ok(Box::new(BoardView::of_score_pad(session, self.asked(session).as_deref(), draft)?))
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        draw_totals(out, &position(session, cancel)?.outcomes());
        Ok(())
    }
}
