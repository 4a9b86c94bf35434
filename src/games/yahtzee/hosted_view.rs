//! Every page has all the cards and the dice, as far as the turns have been shown.

use itertools::Itertools;
use serde_json::{Value, json};

use super::commands::rules::describe;
use super::engine::{Decision, Event, Line, Mark, Move, YahtzeeGame, review};
use super::hosted::{HostedYahtzee, allows_coach};
use super::view::line_label;
use crate::error::Result;
use crate::play::table::{PlayerScore, Stage, Standings, TableState, Views};
use crate::shell::Session;
use crate::work::cancel::Cancel;

/// The end shows so many of each player's costliest moves.
const COSTLY_MOVES: usize = 3;

pub(super) fn scores(game: &YahtzeeGame) -> Vec<PlayerScore> {
    let seats = game.seats();
    seats
        .map(|(player, card)| PlayerScore {
            name: player.name.clone(),
            score: card.total().into(),
            total: None,
        })
        .collect()
}

pub(super) fn views(
    hosted: &HostedYahtzee,
    session: &Session,
    table: &TableState,
) -> Result<Views> {
    let (game, is_all_shown) = hosted.in_view(session)?;
    let is_over = table.stage == Stage::Over;
    let roll = game.current_roll().filter(|_| !is_over);
    let last = game.log().last().and_then(|event| match event {
        Event::Scored { seat, entry } => Some(json!({
            "seat": seat,
            "box": entry.category.name(),
            "points": entry.points,
            "bonus": entry.yahtzee_bonus(),
        })),
        Event::Rolled { .. } => None,
    });
    // The dice that were scored stay in view until the next roll.
    let dice = roll.or_else(|| game.played_turns().last()?.rolls().last());
    let common = json!({
        "rules": describe(game.card().rules()),
        "names": game.players().iter().map(|player| table.shown_name(&player.name)).collect_vec(),
        "seat": game.seat(),
        "turn": game.turn(),
        "turns": game.turns(),
        "step": game.log().len(),
        "dice": dice.map(|roll| roll.dice.faces().collect_vec()),
        "kept": roll.map(|roll| roll.kept.faces().collect_vec()),
        "rollsLeft": game.rolls_left(),
        "isJoker": roll.is_some_and(|roll| game.card().is_joker(roll.dice)),
        "scored": last,
        "lines": lines(&game, is_over),
        "isWaiting": is_all_shown && !is_over && !game.is_over(),
        "isOverdue": hosted.is_overdue,
        "allowsCoach": allows_coach(table),
        "reports": game.is_over().then(|| reports(&game)).filter(|_| is_over),
        "perfect": game.perfect_total(&Cancel::default())?,
    });
    let status = match is_over {
        true => "over".into(),
        false => format!("turn {} of {}", game.turn(), game.turns()),
    };
    let standings = Standings::Scores(scores(&game));
    Ok(Views { common, own: None, standings, status })
}

/// Each line has a cell for each card, and what the dice would score there if they may.
fn lines(game: &YahtzeeGame, is_over: bool) -> Vec<Value> {
    let (rules, roll) = (game.card().rules(), game.current_roll().filter(|_| !is_over));
    let options = roll.into_iter().flat_map(|roll| game.card().options(roll.dice)).collect_vec();
    let line = |(line, is_upper): (Line, bool)| {
        let offer = options.iter().find(|entry| line == Line::Box(entry.category));
        json!({
            "label": line_label(line),
            "kind": match line {
                Line::Box(_) => "box",
                Line::UpperSubtotal | Line::LowerSubtotal => "subtotal",
                Line::UpperBonus | Line::YahtzeeBonus => "bonus",
                Line::Total => "total",
            },
            "isUpper": is_upper,
            "cells": game.cards().iter().map(|card| card.points_on(line)).collect_vec(),
            "offer": offer.map(|entry| json!({
                "play": Move::Score(entry.category).to_string(),
                "points": entry.points,
                "bonus": entry.yahtzee_bonus(),
            })),
        })
    };
    let upper = rules.upper_lines().into_iter().map(|line| (line, true));
    let lower = rules.lower_lines().into_iter().filter(|&line| line != Line::LowerSubtotal);
    upper.chain(lower.map(|line| (line, false))).map(line).collect()
}

fn reports(game: &YahtzeeGame) -> Vec<Value> {
    let costly = |decision: &Decision| {
        json!({
            "turn": decision.turn(),
            "dice": decision.roll.dice.to_string(),
            "played": decision.played.to_string(),
            "best": decision.best.to_string(),
            "loss": decision.loss,
        })
    };
    let reports = review(game).into_iter().map(|report| {
        let marked = report.decisions.iter().filter(|decision| Mark::of(decision.loss).is_some());
        let worst = marked.k_largest_by(COSTLY_MOVES, |a, b| a.loss.total_cmp(&b.loss));
        let (par, luck, loss) = (report.par, report.luck, report.loss);
        json!({ "par": par, "luck": luck, "loss": loss, "costly": worst.map(costly).collect_vec() })
    });
    reports.collect()
}
