//! `play`: a line is the dice to keep, or the box to fill.

use super::commands::setup::{NAMES, NEW, PLAYERS};
use super::commands::turn::{BOX, FACES, Faces, KEEP, ROLL, SCORE, SHOW};
use super::engine::{Advice, Card, Category, Dice, Mark, Move, Player, Roll, YahtzeeGame};
use super::errors::still_open;
use super::game;
use crate::general::{REDO, UNDO};
use crate::player_name::UNNAMED;
use crate::shell::prelude::*;
use crate::shell::{Guide, Invocation, Moves, Next, PlayHost, PlaySpec};

const TUTOR: Opt<bool> = Opt::new("tutor", "in Yahtzee, warns before a blunder");

pub(super) const PLAY: PlaySpec = PlaySpec {
    moves: || Box::<YahtzeeMoves>::default(),
    options: &[TUTOR.spec],
    examples: &["play yahtzee tutor=true"],
    guide: Guide {
        noun: "move",
        help: "Type the dice to keep, or the box to fill. `hint` tells the best move, `card` shows the score, and /stop leaves the game for later.",
        bare_commands: &[
            "hint", "card", "solve", "odds", "review", "auto", "help", "undo", "redo", "stop",
            "quit", "exit",
        ],
    },
};

#[derive(Default)]
struct YahtzeeMoves {
    has_tutor: bool,
    /// The last move that was typed, after how many events. Typing it again overrules the tutor.
    last_attempt: Option<(usize, Move)>,
}

impl Moves for YahtzeeMoves {
    fn begin(&mut self, host: &mut dyn PlayHost, args: &Args) -> Result<bool> {
        *self = Self { has_tutor: args.flag(&TUTOR), last_attempt: None };
        match game(host.session()) {
            Ok(game) if !game.is_over() => host.run(Invocation::of(&SHOW)),
            Ok(game) if game.players().iter().any(Player::is_person) => {
                host.run(Invocation::of(&NEW))
            }
            _ => seat_newcomer(host),
        }
    }

    fn next(&mut self, host: &mut dyn PlayHost) -> Result<Next> {
        let game = game(host.session())?;
        if game.is_over() {
            return Ok(Next::GameOver(
                "`review` shows what each choice cost, and `play` starts again.",
            ));
        }
        let has_dice = game.current_roll().is_some() || host.run(Invocation::of(&ROLL))?;
        Ok(if has_dice { Next::Move } else { Next::Leave })
    }

    fn make(&mut self, host: &mut dyn PlayHost, typed: &str) -> Result<()> {
        let game = game(host.session())?;
        let Some(roll) = game.current_roll().filter(|_| !typed.is_empty()) else {
            return host.run(Invocation::of(&SHOW)).map(drop);
        };
        let play = match parse_move(&typed.to_lowercase(), game.card(), roll) {
            Ok(play) => play,
            Err(error) => return host.report(error),
        };
        let attempt = (game.log().len(), play);
        let is_insisted_on = self.last_attempt.replace(attempt) == Some(attempt);
        if self.has_tutor
            && !is_insisted_on
            && let Some(warning) = warning(game, play)
        {
            return host.say(Style::Marked, &warning);
        }
        make_move(host, play)
    }

    fn after_undo(&mut self, host: &mut dyn PlayHost) -> Result<()> {
        // Before the first roll there is no move to take back, only the game itself.
        if !game(host.session())?.log().is_empty() {
            pass_over_roll(host, &UNDO)?;
        }
        show_dice(host)
    }

    fn after_redo(&mut self, host: &mut dyn PlayHost) -> Result<()> {
        pass_over_roll(host, &REDO)?;
        show_dice(host)
    }
}

/// Tells whether a game was started.
fn seat_newcomer(host: &mut dyn PlayHost) -> Result<bool> {
    let Some(name) = host.ask("What is your name? ")? else { return Ok(false) };
    let name = if name.is_empty() { UNNAMED } else { &name };
    let names = vec![name.into(), Player::computer().name.as_str().into()];
    host.run(Invocation::of(&PLAYERS).with(&NAMES, names))
}

/// A move and the roll that followed it by itself are two commands, but were typed as one.
fn pass_over_roll(host: &mut dyn PlayHost, step: &'static Command) -> Result<()> {
    if game(host.session())?.awaits_roll() {
        // There may be no such step, as after `restore`. Then the dice are just rolled again.
        let _ = host.attempt(Invocation::of(step));
    }
    Ok(())
}

fn show_dice(host: &mut dyn PlayHost) -> Result<()> {
    if host.is_playing() && game(host.session())?.current_roll().is_some() {
        host.run(Invocation::of(&SHOW))?;
    }
    Ok(())
}

fn warning(game: &YahtzeeGame, play: Move) -> Option<String> {
    let moves = Advice::for_average(game.card(), game.current_roll()).moves;
    let loss = moves.iter().find(|ranked| ranked.play == play)?.loss;
    (Mark::of(loss) == Some(Mark::Blunder)).then(|| {
        format!("Are you sure? `{play}` gives up {loss:.1} points on average. Type it again to play it, or `hint`.")
    })
}

fn make_move(host: &mut dyn PlayHost, play: Move) -> Result<()> {
    match play {
        Move::Score(category) => drop(host.run(Invocation::of(&SCORE).with(&BOX, Some(category)))?),
        Move::Keep(dice) => {
            if host.run(Invocation::of(&KEEP).with(&FACES, Some(Faces(dice))).quietly())? {
                host.run(Invocation::of(&ROLL))?;
            }
        }
    }
    Ok(())
}

/// A lone digit is a die to keep while there are rolls left, and after that an upper box.
fn parse_move(typed: &str, card: &Card, roll: Roll) -> Result<Move> {
    let keep = |faces| Ok(Move::Keep(Dice::parse(faces)?));
    let score = |name| match Category::parse(name) {
        Ok(category) => Ok(Move::Score(category)),
        Err(error) => Err(Error::from(error).with_help(still_open(card.open()))),
    };
    let are_faces = typed.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == ',');
    match typed.split_once(' ').unwrap_or((typed, "")) {
        ("none" | "0", "") => Ok(Move::Keep(Dice::NONE)),
        ("roll", "") => Ok(Move::Keep(roll.kept)),
        ("keep", faces) => keep(faces),
        ("score", name) => score(name),
        _ if are_faces && (roll.rolls_left > 0 || typed.len() > 1) => keep(typed),
        _ => score(typed)
            .map_err(|error| error.with_note("a command starts with `/` here, as `/stop` does")),
    }
}
