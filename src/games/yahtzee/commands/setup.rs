//! Starting a game, or setting one up by hand.

use super::turn::{DICE, ROLLS, Turn, pass_turn, show, typed_dice};
use crate::game_progress::GameProgress;
use crate::games::yahtzee::engine::{Card, Category, Player, Rules, YahtzeeGame};
use crate::games::yahtzee::errors::suggest_box;
use crate::games::yahtzee::view::draw_card;
use crate::games::yahtzee::{State, game, situation};
use crate::shell::prelude::*;

pub(crate) const NAMES: Arg<Vec<Word>> =
    Arg::new("NAME").suggesting(|_| vec!["cpu", "cpu:easy", "cpu:medium", "cpu:perfect"]);
const BOXES: Opt<u16> = Opt::new("BOX", "a box that is filled")
    .shown_as("POINTS")
    .family(|key| Category::parse(key).map(Category::name).map_err(|_| suggest_box(key)));
const BONUSES: Opt<u64> = Opt::new("bonuses", "Yahtzee bonuses earned so far").within(0..=12);

pub(crate) const PLAYERS: Command = Command::new("players", &players)
    .arguments(&[NAMES.spec])
    .role(Role::Question)
    .summary("Starts a game for 1 to 8, or shows who plays.")
    .details("`cpu` seats the perfect player, and `cpu:medium` or `cpu:easy` a weaker one.")
    .examples(&["players Ann cpu"]);

pub(crate) const NEW: Command = Command::new("new", &new)
    .role(Role::SharedOrNamed)
    .summary("Starts again with the same players and rules.")
    .examples(&["new yahtzee"]);

const POSITION: Command = Command::new("position", &position)
    .arguments(&[DICE.spec])
    .options(&[ROLLS.spec, BOXES.spec, BONUSES.spec])
    .role(Role::Question)
    .summary("Sets up a solitaire game at any point, or shows the position.")
    .examples(&["position 33333 rolls=1 yahtzee=50 threes=9"]);

pub(super) const COMMANDS: &[Command] = &[PLAYERS, NEW, POSITION];

results! {
    struct Players {
        players: Vec<String>,
    }
}

/// Those of the game there is, or else a person and the computer.
fn current_players(cx: &Context) -> Vec<Player> {
    match game(cx.session) {
        Ok(game) => game.players().to_vec(),
        Err(_) => vec![Player::unnamed(), Player::computer()],
    }
}

pub(super) fn current_rules(cx: &Context) -> Rules {
    situation(cx.session).0.rules()
}

fn draw_players(out: &mut Screen, players: &[Player]) {
    for (number, player) in (1..).zip(players) {
        let level = player.level.map(|level| format!(" ({} computer)", level.name()));
        out.plain(format!("  Player {number}: ")).put(Style::Strong, &player.name);
        out.line(Style::Faint, level.unwrap_or_default());
    }
}

fn replace_game(cx: &mut Context, game: YahtzeeGame) {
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

/// A new game with the same players.
pub(super) fn restart(cx: &mut Context, rules: Rules) -> Result<()> {
    seat(cx, current_players(cx), rules);
    pass_turn(cx)
}

fn players(cx: &mut Context, args: &Args) -> Result<Players> {
    if args.is_bare() {
        let game = game(cx.session)?;
        cx.view.draw(|out| draw_players(out, game.players()));
    } else {
        let names = args.get(&NAMES)?;
        let names: Vec<_> = names.iter().map(|name| name.text.as_str()).collect();
        seat(cx, Player::seat(&names)?, current_rules(cx));
        pass_turn(cx)?;
    }
    Ok(Players { players: current_players(cx).into_iter().map(|player| player.name).collect() })
}

fn new(cx: &mut Context, _: &Args) -> Result<Turn> {
    restart(cx, current_rules(cx))?;
    Ok(Turn::of(game(cx.session)?))
}

fn position(cx: &mut Context, args: &Args) -> Result<Turn> {
    if !args.is_bare() {
        let filled =
            |category: Category| Some((category, args.member(&BOXES, category.name())?.into()));
        let boxes: Vec<_> = Category::all().filter_map(filled).collect();
        let card = Card::filled_in(current_rules(cx), &boxes, args.option(&BONUSES).unwrap_or(0))?;
        let dice = typed_dice(args)?.map(|(dice, rolls_left)| (dice, rolls_left.unwrap_or(2)));
        let person = current_players(cx).into_iter().find(Player::is_person);
        replace_game(
            cx,
            YahtzeeGame::at_position(person.unwrap_or_else(Player::unnamed), card, dice)?,
        );
    }
    let game = game(cx.session)?;
    if game.card().filled() > 0 && !game.is_over() {
        cx.view.draw(|out| draw_card(out, game));
    }
    show(cx, args)
}
