//! `simulate` plays many solitaire games. The game in play is not touched.

use strum::{VariantArray, VariantNames};

use super::computers::{LEVEL, LEVEL_FOLDER, chosen_computer, venue};
use super::setup::current_rules;
use crate::chance::distribution::Distribution;
use crate::commands::{BOM_OUT, FORCE_OUT, OUT, RUNS, RunFile, Simulation, batches};
use crate::games::yahtzee::contestant::play_games;
use crate::games::yahtzee::engine::{Card, Computer, DiceSource, Level, Player, YahtzeeGame};
use crate::games::yahtzee::game;
use crate::games::yahtzee::notation::key;
use crate::shell::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Origin {
    Start,
    Position,
}

impl Choice for Origin {}

const FROM: Opt<Origin> =
    Opt::new("from", "an empty card (the default), or the card and dice of the one to move");

pub(super) const COMMANDS: &[Command] = &[Command::new("simulate", &simulate)
    .arguments(&[RUNS.spec])
    .options(&[LEVEL.spec, LEVEL_FOLDER.spec, FROM.spec, OUT.spec, BOM_OUT.spec, FORCE_OUT.spec])
    .role(Role::Shared)
    .summary("Plays N solitaire games, and draws how their totals are spread.")
    .examples(&[
        "yahtzee simulate 1000 level=medium",
        "position 11666 yahtzee=50; simulate 100 from=position level=greedy.wg out=games.csv",
    ])];

const COLUMNS: [&str; 4] = ["run", "total", "upper_bonus", "yahtzee_bonus"];

fn simulate(cx: &mut Context, args: &Args) -> Result<Simulation> {
    let (runs, rules) = (args.get(&RUNS)?, current_rules(cx));
    let computer = [chosen_computer(cx, args)?.unwrap_or(Computer::Level(Level::default()))];
    let start = match args.option(&FROM) {
        Some(Origin::Position) => game(cx.session)?.alone(),
        _ => YahtzeeGame::new(vec![Player::computer()], rules),
    };
    let boxes: Vec<_> = rules.categories().iter().map(key).collect();
    let header: Vec<_> = COLUMNS.into_iter().chain(boxes.iter().map(String::as_str)).collect();
    let mut file = RunFile::create(cx, args, &header)?;

    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Playing"));
    let mut totals = Distribution::default();
    progress.set_total(runs);
    for batch in batches(runs, 1) {
        let cards = play_games(batch.clone(), &computer, venue(cx), |contestants, run| {
            progress.advance(1)?;
            let (mut game, mut chance) = (start.clone(), draw.stream(run));
            while !game.is_over() {
                contestants[0].play_turn(&mut game, &mut DiceSource::Stream(&mut chance))?;
            }
            Ok(*game.card())
        })?;
        cards.iter().for_each(|card| totals.add(card.total().into(), 1.0));
        file.add((batch.start + 1..).zip(&cards).map(|(run, card)| row(run, card)))?;
    }
    let simulation = Simulation::present(&mut cx.view, runs, "game", &totals);
    if computer == [Computer::Level(Level::Champion)] {
        cx.view
            .say("Alone, the champion plays for its average. `tournament` shows what it can do.");
    }
    if args.option(&FROM).is_none() && game(cx.session).is_ok_and(has_position) {
        cx.view.warn("They began with an empty card. `from=position` plays on from the game here.");
    }
    file.finish(&mut cx.view)?;
    Ok(simulation)
}

fn has_position(game: &YahtzeeGame) -> bool {
    !game.is_over() && (game.card().filled() > 0 || game.current_roll().is_some())
}

fn row(run: u64, card: &Card) -> Vec<String> {
    let boxes = card.rules().categories().iter().filter_map(|category| card.points(category));
    let sums = [card.total(), card.upper_bonus(), card.yahtzee_bonus()];
    let points = sums.into_iter().chain(boxes.map(u32::from));
    [run].into_iter().chain(points.map(u64::from)).map(|cell| cell.to_string()).collect()
}
