//! `players` and `new` start a game.

use super::computer_turns::{ComputerTurn, pass_turn};
use super::computers::{COMPUTERS, FOLDER, Seating, players_named};
use crate::game_basics::player_name::is_conjunction;
use crate::game_basics::progress::GameProgress;
use crate::games::yahtzee::engine::{Computer, Player, Rules, YahtzeeGame, check_count};
use crate::games::yahtzee::shared_results::Turn;
use crate::games::yahtzee::{State, game, situation};
use crate::shell::prelude::*;

pub(crate) const NAMES: Arg<Vec<Seating>> = Arg::new("NAME").suggesting(|_| COMPUTERS.into());

pub(crate) const PLAYERS: Command = Command::new("players", &players)
    .arguments(&[NAMES.spec])
    .options(&[FOLDER.spec])
    .role(Role::Question)
    .summary("Starts a game for 1 to 8, or shows who plays.")
    .details("`cpu` plays for the best average, and `cpu:champion` to win. `cpu:medium` and `cpu:easy` are weaker, and `cpu:FILE.wg` is a strategy of your own.")
    .examples(&["players Ann cpu", "players cpu:greedy.wg Ann"]);

pub(crate) const NEW: Command = Command::new("new", &new)
    .role(Role::SharedOrNamed)
    .summary("Starts again with the same players and rules.")
    .examples(&["new yahtzee"]);

pub(super) const COMMANDS: &[Command] = &[PLAYERS, NEW];

results! {
    struct Players {
        players: Vec<String>,
        turns: Vec<ComputerTurn>,
    }

    pub(super) struct GameStart {
        turn: Turn as Flattened,
        turns: Vec<ComputerTurn>,
    }
}

/// Lets the computers open a game that has just been set up.
pub(super) fn begin(cx: &mut Context) -> Result<GameStart> {
    let turns = pass_turn(cx)?;
    Ok(GameStart { turn: Turn::of(game(cx.session)?), turns })
}

/// Gives the players of the game there is, or else a person and the computer.
pub(super) fn current_players(cx: &Context) -> Vec<Player> {
    match game(cx.session) {
        Ok(game) => game.players().to_vec(),
        Err(_) => vec![Player::unnamed(), Player::computer()],
    }
}

pub(super) fn first_person(cx: &Context) -> Player {
    current_players(cx).into_iter().find(Player::is_person).unwrap_or_else(Player::unnamed)
}

pub(super) fn current_rules(cx: &Context) -> Rules {
    situation(cx.session).0.rules()
}

fn draw_players(out: &mut Screen, players: &[Player]) {
    for (number, player) in (1..).zip(players) {
        let level = player.computer.as_ref().map(|computer| match computer {
            Computer::Level(level) if player.name.contains(level.name()) => " (computer)".into(),
            Computer::Level(level) => format!(" ({} computer)", level.name()),
            Computer::Strategy(_) => " (strategy)".into(),
        });
        out.plain(format!("  Player {number}: ")).put(Style::Strong, &player.name);
        out.line(Style::Faint, level.unwrap_or_default());
    }
}

pub(super) fn replace_game(cx: &mut Context, game: YahtzeeGame) {
    let old = cx.session.state_mut::<State>().replace(game);
    if old.is_some_and(|old| old.progress() == GameProgress::UnderWay) {
        cx.view.replaced("the game in progress");
    }
}

/// Seats the players at empty cards and greets them.
fn seat(cx: &mut Context, players: Vec<Player>, rules: Rules) {
    replace_game(cx, YahtzeeGame::new(players.clone(), rules));
    cx.view.draw(|out| {
        out.line(Style::Strong, "Welcome to Yahtzee!");
        out.line(Style::Plain, "Let's Play Yahtzee!");
        draw_players(out, &players);
    });
}

pub(super) fn start_if_none(cx: &mut Context) {
    if game(cx.session).is_err() {
        seat(cx, current_players(cx), Rules::default());
    }
}

/// Starts a new game with the same players.
pub(super) fn restart(cx: &mut Context, rules: Rules) -> Result<GameStart> {
    seat(cx, current_players(cx), rules);
    begin(cx)
}

fn players(cx: &mut Context, args: &Args) -> Result<Players> {
    let mut turns = Vec::new();
    if args.is_bare() {
        let game = game(cx.session)?;
        cx.view.draw(|out| draw_players(out, game.players()));
    } else {
        let mut names = args.get(&NAMES)?;
        if let [_, .., Seating::Named(word), _] = &names[..]
            && is_conjunction(&word.text)
        {
            cx.view.warn(format!("{} is not taken for a name.", quote(&word.text)));
            names.remove(names.len() - 2);
        }
        check_count(names.len())?;
        let players = Player::seat(players_named(cx, args, &names)?)?;
        let people = players.iter().filter(|player| player.is_person());
        for name in people.map(|person| &person.name).filter(|name| name.ends_with(".wg")) {
            cx.view.warn(format!(
                "{name} is seated as a person. For the strategy, write `cpu:{name}`."
            ));
        }
        seat(cx, players, current_rules(cx));
        turns = pass_turn(cx)?;
    }
    Ok(Players { players: game(cx.session)?.names(), turns })
}

fn new(cx: &mut Context, _: &Args) -> Result<GameStart> {
    restart(cx, current_rules(cx))
}
