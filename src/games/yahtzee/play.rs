//! In `play`, a line is the dice to keep, or the box to fill.

use std::time::Duration;

use super::commands::daily::DAILY;
use super::commands::setup::{NAMES, NEW, PLAYERS};
use super::commands::turn::{BOX, FACES, KEEP, ROLL, SCORE, SHOW};
use super::commands::why::{MOVE, WHY};
use super::dice_keys::DiceKeys;
use super::engine::{Advice, Dice, Mark, Move, Player, YahtzeeGame};
use super::game;
use super::score_pad::ScorePad;
use super::typed_move::{TypedMove, read_move};
use super::view::{CardsView, draw_recap};
use crate::commands::plays_moves_of;
use crate::game_basics::player_name::UNNAMED;
use crate::play::{
    GameView, Guide, Key, Moves, Next, PlayContext, Shortcut, ShortcutAction, Start, UNDO_KEY,
};
use crate::shell::prelude::*;
use crate::shell::{DailySpec, Invocation, PlaySpec};

const TUTOR: Opt<bool> = Opt::new("tutor", "warns before a blunder").only_for(Need {
    what: "Yahtzee with our dice",
    is_met: |args, session| plays_moves_of(super::GAME.name, args, session),
});

/// Each roll and entry of a computer stays in view for so long.
pub(super) const PACE: Duration = Duration::from_millis(900);

pub(super) const PLAY: PlaySpec = PlaySpec {
    aliases: ALIASES,
    daily: Some(DailySpec { command: &DAILY, place: 3, warning: None }),
    options: &[TUTOR.spec],
    examples: &["play yahtzee tutor=true"],
};

pub(super) fn moves(args: &Args, is_at_table: bool) -> Box<dyn Moves> {
    let moves = YahtzeeMoves { has_tutor: args.flag(&TUTOR), ..YahtzeeMoves::default() };
    if is_at_table { Box::new(ScorePad) } else { Box::new(moves) }
}

const ALIASES: &[(&str, &str)] = &[("totals", "card"), ("standings", "card")];

const GUIDE: Guide = Guide {
    noun: "move",
    help: "Type the dice to keep, or the box to fill. `hint` tells the best move and `why` explains it, `card` shows the score, and /stop leaves the game for later.",
    bare_commands: &[
        "hint", "why", "card", "totals", "solve", "odds", "review", "auto", "help", "undo", "redo",
        "stop", "quit", "exit",
    ],
    keys: &[("←→ Space", "hold"), ("↑↓", "box")],
    shortcuts: &[
        Shortcut { number: 2, name: "hint", line: "/hint", action: ShortcutAction::Enter },
        Shortcut { number: 3, name: "why", line: "/why", action: ShortcutAction::EnterWithLine },
        UNDO_KEY,
        Shortcut { number: 6, name: "review", line: "/review", action: ShortcutAction::Enter },
    ],
};

#[derive(Default)]
struct YahtzeeMoves {
    has_tutor: bool,
    /// This move was typed last, after so many events. Typing it again overrules a warning.
    last_attempt: Option<(usize, Move)>,
    keys: DiceKeys,
    /// This holds the game's id, and how many events of its log have been in view.
    seen: Option<(Option<u64>, usize)>,
}

impl YahtzeeMoves {
    /// Moves on to the computer's next unseen event, and tells whether there is one.
    fn show_next_event(&mut self, game: &YahtzeeGame) -> bool {
        let (log, seen) = (game.log(), self.seen.filter(|&(id, _)| id == game.tag.id));
        let seen = seen.map_or(log.len(), |(_, seen)| seen);
        let next = (seen..log.len()).find(|&at| !game.players()[log[at].seat()].is_person());
        self.seen = Some((game.tag.id, next.map_or(log.len(), |at| at + 1)));
        // The log's last event stays in view anyway.
        next.is_some_and(|at| at + 1 < log.len())
    }
}

impl Moves for YahtzeeMoves {
    fn guide(&self, _: &Session) -> &'static Guide {
        &GUIDE
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        match game(cx.session()) {
            Ok(game) if !game.is_over() => cx.begin_with(Invocation::of(&SHOW)),
            Ok(game) if game.tag.daily.is_some() => {
                let name = game.player().name.clone();
                seat_against_computer(cx, &name)
            }
            Ok(game) if game.players().iter().any(Player::is_person) => {
                cx.begin_with(Invocation::of(&NEW))
            }
            _ => {
                let help = "Type a name for your score card, or press Enter to play as You.";
                Ok(Start::ask("What is your name? ", help))
            }
        }
    }

    fn answer(&mut self, cx: &mut PlayContext, name: &str) -> Result<Start> {
        seat_against_computer(cx, if name.is_empty() { UNNAMED } else { name })
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        let game = game(cx.session())?;
        if cx.has_view && self.show_next_event(game) {
            return Ok(Next::Pause(PACE));
        }
        if game.is_over() {
            let advice = "`review` shows what each choice cost, and `play` starts again.";
            return Ok(Next::GameOver(advice));
        }
        if game.current_roll().is_none() && !cx.run(Invocation::of(&ROLL))? {
            return Ok(Next::Leave);
        }
        self.seen = super::game(cx.session()).ok().map(|game| (game.tag.id, game.log().len()));
        Ok(Next::Move(None))
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        let game = game(cx.session())?;
        let Some(roll) = game.current_roll() else { return Ok(()) };

        self.keys = DiceKeys::default();
        let has_held_dice = cx.has_view && roll.kept != Dice::NONE && roll.rolls_left > 0;
        let typed = match typed {
            "" if has_held_dice => "roll",
            "" => return cx.show(Invocation::of(&SHOW)).map(drop),
            typed => typed,
        };
        let TypedMove { play, is_scratch } =
            match read_move(&typed.to_lowercase(), game.card(), roll) {
                Ok(read) => read,
                Err(error) => return cx.report(pointed_to_command(error, typed, cx)),
            };
        let attempt = (game.log().len(), play);
        let is_insisted_on = self.last_attempt.replace(attempt) == Some(attempt);
        if !is_insisted_on && self.has_tutor && is_blunder(game, play) {
            cx.shell.say(Style::Marked, "Are you sure? Type it again to play it.")?;
            let asked = Some(play.to_string().as_str().into());
            return cx.run(Invocation::of(&WHY).with(&MOVE, asked)).map(drop);
        }
        match early_zero(game, play).filter(|_| !is_scratch && !is_insisted_on) {
            Some(warning) => cx.shell.say(Style::Marked, &warning),
            None => make_move(cx, play),
        }
    }

    fn after_undo_or_redo(&mut self, cx: &mut PlayContext, step: &'static Command) -> Result<()> {
        // A move and the roll that followed it by itself are two commands, but were typed as one.
        // Before the first roll there is no move to take back, only the game itself.
        let now = game(cx.session())?;
        let awaits_roll = now.current_roll().is_none() || now.pending_keep().is_some();
        if awaits_roll && !now.is_over() && !now.log().is_empty() {
            // There may be no such step, as after `restore`. Then the dice are just rolled again.
            let _ = cx.shell.invoke(None, Invocation::of(step));
        }
        if cx.is_playing() && game(cx.session())?.current_roll().is_some() {
            cx.run(Invocation::of(&SHOW))?;
        }
        Ok(())
    }

    fn interrupt(&mut self) {
        self.seen = None;
    }

    fn view(&self, session: &Session, typed: &str) -> Result<Box<dyn GameView>> {
        let now = game(session)?;
        let earlier = self.seen.filter(|&(_, seen)| seen < now.log().len());
        let earlier = earlier.map(|(_, seen)| now.as_of(seen)).transpose()?;
        let game = earlier.as_ref().unwrap_or(now);
        let selection =
            game.current_roll().map(|roll| self.keys.selection(game.card(), roll, typed));
        Ok(Box::new(CardsView::new(game, selection.unwrap_or_default(), false)?))
    }

    fn press(&mut self, key: Key, session: &Session, typed: &mut String) -> bool {
        let Ok(game) = game(session) else { return false };
        game.current_roll().is_some_and(|roll| self.keys.press(key, game.card(), roll, typed))
    }

    fn recap(&self, session: &Session, cancel: &Cancel, out: &mut Screen) -> Result<()> {
        draw_recap(out, game(session)?, cancel)
    }
}

fn pointed_to_command(error: Error, typed: &str, cx: &PlayContext) -> Error {
    let first = typed.split(' ').next().unwrap_or_default().to_lowercase();
    match first.as_str() {
        "keep" | "roll" | "score" => error,
        _ if !cx.shell.registry().is_built_in(&first) => error,
        _ => error.with_note("a command starts with `/` here, as `/stop` does"),
    }
}

fn seat_against_computer(cx: &mut PlayContext, name: &str) -> Result<Start> {
    let names = vec![name.into(), Player::computer().name.as_str().into()];
    cx.begin_with(Invocation::of(&PLAYERS).with(&NAMES, names))
}

/// A zero while there are rolls left is more often a slip than a choice.
fn early_zero(game: &YahtzeeGame, play: Move) -> Option<String> {
    let roll = game.current_roll().filter(|roll| roll.rolls_left > 0)?;
    let entry = game.card().options(roll.dice).find(|entry| play == Move::Score(entry.category))?;
    (entry.points == 0 && !entry.earns_bonus).then(|| {
        let left = count(roll.rolls_left, "roll");
        format!("Are you sure? That scores {entry}, with {left} left. Type it again to play it, or type the dice to keep.")
    })
}

fn is_blunder(game: &YahtzeeGame, play: Move) -> bool {
    let moves = Advice::for_average(game.card(), game.current_roll()).moves;
    moves.iter().any(|ranked| ranked.play == play && Mark::of(ranked.loss) == Some(Mark::Blunder))
}

pub(super) fn make_move(cx: &mut PlayContext, play: Move) -> Result<()> {
    match play {
        Move::Score(category) => drop(cx.run(Invocation::of(&SCORE).with(&BOX, Some(category)))?),
        Move::Keep(dice) => {
            let faces = (dice != Dice::NONE).then(|| dice.to_string().as_str().into());
            if cx.run(Invocation::of(&KEEP).with(&FACES, faces).quietly())? {
                cx.run(Invocation::of(&ROLL))?;
            }
        }
    }
    Ok(())
}
