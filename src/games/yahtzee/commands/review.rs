//! `review` tells what each choice cost.

use super::coach::{Aim, FOR, check_company};
use crate::games::yahtzee::engine::{
    self, Decision, Dice, Mark, Report, Swing, WinReview, YahtzeeGame,
};
use crate::games::yahtzee::game;
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::view::{draw_chances, draw_report};
use crate::shell::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command::new("review", &review)
    .options(&[FOR.spec])
    .role(Role::Shared)
    .summary("Holds each decision against the best, and tells luck from skill.")
    .details("With `for=win` the figures are percentage points of the chance of winning.")
    .examples(&["roll 11666; score ones; review", "roll 11666; score ones; review for=win"])];

results! {
    struct Review {
        players: Vec<PlayerReview>,
        exact: Option<bool> as Optional,
        turning_point: Option<Option<TurningPoint>> as Optional,
    }

    struct PlayerReview {
        name: String,
        total: u32,
        expected: f64,
        par: f64,
        luck: f64,
        loss: f64,
        decisions: Vec<JudgedMove>,
        /// These are the chances of winning at the start, and after each turn of any player.
        chances: Option<Vec<f64>> as Optional,
    }

    struct JudgedMove {
        turn: usize,
        dice: Dice,
        rolls_left: u8,
        r#move: String,
        best: String,
        loss: f64,
        mark: Option<&'static str>,
        /// This is the chance of winning once the move is made.
        chance: Option<f64> as Optional,
    }

    /// This turn did most for the `leader`, whose chance is given before and after it.
    struct TurningPoint {
        name: String,
        turn: usize,
        r#move: String,
        r#box: &'static str,
        key: String,
        points: u8,
        leader: String,
        before: f64,
        after: f64,
    }
}

impl JudgedMove {
    fn of(decision: &Decision, aim: Aim) -> Self {
        let &Decision { roll, played, best, value, loss, .. } = decision;
        Self {
            turn: decision.turn(),
            dice: roll.dice,
            rolls_left: roll.rolls_left,
            r#move: played.to_string(),
            best: best.to_string(),
            loss,
            mark: Mark::of(loss).map(Into::into),
            chance: (aim == Aim::Win).then_some(value),
        }
    }
}

impl TurningPoint {
    fn of(game: &YahtzeeGame, leader: usize, swing: &Swing) -> Self {
        let category = swing.entry.category;
        Self {
            name: game.players()[swing.seat].name.clone(),
            turn: swing.turn,
            r#move: engine::Move::Score(category).to_string(),
            r#box: category.name(),
            key: key(category),
            points: swing.entry.points,
            leader: game.players()[leader].name.clone(),
            before: swing.before[leader],
            after: swing.after[leader],
        }
    }
}

fn review(cx: &mut Context, args: &Args) -> Result<Review> {
    let rows = cx.page_rows();
    if args.option(&FOR) != Some(Aim::Win) {
        let game = game(cx.session)?;
        let players = present(&mut cx.view, game, engine::review(game), Aim::Average, rows);
        return Ok(Review { players, exact: None, turning_point: None });
    }
    let game = check_company(cx.session)?;
    let review = WinReview::of(game, &cx.environment.progress("Reviewing"))?;
    cx.view.draw(|out| draw_chances(out, game, &review));
    let mut players = present(&mut cx.view, game, review.reports.clone(), Aim::Win, None);
    for (seat, player) in players.iter_mut().enumerate() {
        let later = review.turns.iter().map(|swing| swing.after[seat]);
        player.chances = Some([review.opening[seat]].into_iter().chain(later).collect());
    }
    let turning_point =
        review.turning_point().map(|(leader, swing)| TurningPoint::of(game, leader, swing));
    Ok(Review { players, exact: Some(review.is_exact), turning_point: Some(turning_point) })
}

fn present(
    view: &mut View,
    game: &YahtzeeGame,
    reports: Vec<Report>,
    aim: Aim,
    rows: Option<usize>,
) -> Vec<PlayerReview> {
    // Each player has a heading, and each person a tally and a line on what is left out.
    let people = game.players().iter().filter(|player| player.is_person()).count().max(1);
    let most_flaws = rows.map_or(usize::MAX, |rows| {
        (rows.saturating_sub(reports.len()) / people).saturating_sub(3).max(1)
    });
    let mut players = Vec::new();
    for (player, mut report) in game.players().iter().zip(reports) {
        if !player.is_person() {
            // A computer's decisions count in its loss, but nobody needs coaching on them.
            report.decisions.clear();
        }
        let outcome = match (aim, game.is_over()) {
            (Aim::Average, true) => report.total.to_string(),
            (Aim::Average, false) => format!("heading for {:.1}", report.expected()),
            (Aim::Win, _) => format!("{:.1}%", report.expected()),
        };
        view.draw(|out| draw_report(out, player, &outcome, &report, most_flaws));
        let decisions = report.decisions.iter().map(|decision| JudgedMove::of(decision, aim));
        players.push(PlayerReview {
            name: player.name.clone(),
            total: report.total,
            expected: report.expected(),
            par: report.par,
            luck: report.luck,
            loss: report.loss,
            decisions: decisions.collect(),
            chances: None,
        });
    }
    players
}
