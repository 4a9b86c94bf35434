//! How final totals are spread. Neither command touches the game in play.

use super::coach::percentage;
use super::setup::current_rules;
use crate::games::yahtzee::engine::{Level, final_totals};
use crate::games::yahtzee::situation;
use crate::general::{RUNS, Simulation, Statistics};
use crate::parallel::Workers;
use crate::render::draw_histogram;
use crate::shell::prelude::*;

impl Choice for Level {}

const TARGET: Arg<Option<u16>> = Arg::new("N").called("a total");
const LEVEL: Opt<Level> = Opt::new("level", "who plays; perfect by default");

pub(super) const COMMANDS: &[Command] = &[
    Command::new("odds", &odds)
        .arguments(&[TARGET.spec])
        .summary("Draws the exact distribution of the final total under play for the best average, and gives the chance of N or more.")
        .examples(&["position ones=3 twos=6 threes=9 fours=8 fives=15 yahtzee=0; odds 200"]),
    Command::new("simulate", &simulate)
        .arguments(&[RUNS.spec])
        .options(&[LEVEL.spec])
        .role(Role::Shared)
        .summary("Plays N solitaire games, and draws how their totals are spread.")
        .examples(&["yahtzee simulate 1000 level=medium"]),
];

results! {
    struct Odds {
        statistics: Statistics as Flattened,
        /// From a total to its chance.
        distribution: Record,
        probability: Option<f64> as Optional,
    }
}

fn odds(cx: &mut Context, args: &Args) -> Result<Odds> {
    let target = args.get(&TARGET)?.map(u64::from);
    let (card, roll) = situation(cx.session);
    let totals = final_totals(&card, roll, &cx.environment.progress("Counting"))?;
    cx.view.draw(|out| draw_histogram(out, &totals));
    let probability = target.map(|target| totals.share(target..));
    if let Some((target, chance)) = target.zip(probability) {
        cx.view.say(format!("The chance of {target} or more is {}.", percentage(chance)));
    }
    let distribution = totals.shares().map(|(total, share)| (total.to_string(), share)).collect();
    Ok(Odds { statistics: Statistics::of(&totals), distribution, probability })
}

fn simulate(cx: &mut Context, args: &Args) -> Result<Simulation> {
    let (runs, rules) = (args.get(&RUNS)?, current_rules(cx));
    let strategy = args.option(&LEVEL).unwrap_or_default().strategy(rules);
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Playing"));
    let totals = Workers::new(|| ()).simulate(runs, draw, &progress, |(), chance| {
        Ok(strategy.play_alone(rules, chance).into())
    })?;
    Ok(Simulation::present(&mut cx.view, runs, "game", &totals))
}
