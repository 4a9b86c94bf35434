//! How final totals are spread. Neither command touches the game in play.

use super::coach::percentage;
use super::setup::current_rules;
use super::situation;
use crate::commands::histogram::{self, SIMULATION_FIELDS};
use crate::commands::prelude::*;
use crate::parallel::Workers;
use crate::yahtzee::{Level, final_totals};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "odds",
        arguments: "[N]",
        summary: "Draws the exact distribution of the final total under play for the best average, and gives the chance of N or more.",
        fields: "mean sd median probability distribution",
        examples: &["position ones=3 twos=6 threes=9 fours=8 fives=15 yahtzee=0; odds 200"],
        run: odds,
        ..Command::BLANK
    },
    Command {
        name: "simulate",
        arguments: "N",
        options: &[Opt::new("level", Kind::Choice(&Level::NAMES), "who plays; perfect by default")],
        role: Role::Shared,
        summary: "Plays N solitaire games, and draws how their totals are spread.",
        fields: SIMULATION_FIELDS,
        examples: &["yahtzee simulate 1000 level=medium"],
        run: simulate,
        ..Command::BLANK
    },
];

fn odds(cx: &mut Context, args: &Args) -> Result<Record> {
    let target =
        args.first().map(|target| target.number("a total", 0, u16::MAX.into())).transpose()?;
    let (card, table) = situation(cx);
    let totals = final_totals(&card, table, &cx.environment.progress("Counting"))?;
    cx.view.draw(|out| histogram::draw(out, &totals));
    let shares = totals.shares().map(|(total, share)| (total.to_string(), share));
    let result = histogram::statistics(&totals).with("distribution", shares.collect::<Record>());
    let Some(target) = target else { return Ok(result) };
    cx.view
        .say(format!("The chance of {target} or more is {}.", percentage(totals.share(target..))));
    Ok(result.with("probability", totals.share(target..)))
}

fn simulate(cx: &mut Context, args: &Args) -> Result<Record> {
    let (runs, rules) = (histogram::runs(args)?, current_rules(cx));
    let strategy = args.choice("level").and_then(Level::named).unwrap_or_default().strategy(rules);
    let (draw, progress) = (cx.session.generator.draw(), cx.environment.progress("Playing"));
    let totals = Workers::new(|| ()).simulate(runs, draw, &progress, |(), chance| {
        Ok(strategy.play_alone(rules, chance).into())
    })?;
    Ok(histogram::present_simulation(cx, runs, "game", &totals))
}
