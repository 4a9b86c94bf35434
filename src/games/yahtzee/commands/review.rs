//! `review` tells what each choice cost.

use super::coach::{Aim, FOR, check_company};
use super::compare::{ComparedGame, compared_games, draw_compared};
use crate::commands::{ALL, screenful};
use crate::games::yahtzee::engine::{
    self, Decision, Dice, Mark, Report, Swing, WinReview, YahtzeeGame,
};
use crate::games::yahtzee::game;
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::view::{draw_chances, draw_reports, draw_turning_point};
use crate::shell::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command::new("review", &review)
    .options(&[FOR.spec, ALL.spec])
    .role(Role::Shared)
    .summary("Holds each decision against the best, and tells luck from skill.")
    .details("With `for=win` the figures are percentage points of the chance of winning.")
    .examples(&["roll 11666; score ones; review", "roll 11666; score ones; review for=win"])];

results! {
    struct Review {
        players: Vec<PlayerReview>,
        exact: Option<bool> as Optional,
        turning_point: Option<Option<TurningPoint>> as Optional,
        compared: Vec<ComparedGame>,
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
        /// `why move=N` takes this number.
        number: usize,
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
    fn of(number: usize, decision: &Decision, aim: Aim) -> Self {
        let &Decision { roll, played, best, value, loss, .. } = decision;
        Self {
            number,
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
    let rows = screenful(cx, args);
    if args.option(&FOR) != Some(Aim::Win) {
        let game = game(cx.session)?;
        let (reports, compared) = (engine::review(game), compared_games(game)?);
        cx.view.draw(|out| {
            let mut others = Screen::new(out.width());
            for (place, sent) in (1..).zip(&compared) {
                draw_compared(&mut others, sent, rows.is_none() || place == compared.len());
            }
            let rows = rows.map(|rows| rows.saturating_sub(others.lines().len()));
            draw_reports(out, game, &reports, false, rows);
            out.append(&others);
        });
        let players = results(game, &reports, Aim::Average);
        return Ok(Review { players, exact: None, turning_point: None, compared });
    }
    let game = check_company(cx.session)?;
    let review = WinReview::of(game, &cx.environment.progress("Reviewing"))?;
    cx.view.draw(|out| {
        draw_turning_point(out, game, &review);
        // The chances of a whole game would take most of the screen.
        let rounds = review.turns.len() / game.players().len();
        let has_chances = rows.is_none_or(|rows| rounds <= rows / 3);
        if has_chances {
            draw_chances(out, game, &review);
        } else {
            out.say(Style::Faint, "`all=true` adds the chance of winning after each turn.");
        }
        draw_reports(out, game, &review.reports, true, rows);
    });
    let mut players = results(game, &review.reports, Aim::Win);
    for (seat, player) in players.iter_mut().enumerate() {
        let later = review.turns.iter().map(|swing| swing.after[seat]);
        player.chances = Some([review.opening[seat]].into_iter().chain(later).collect());
    }
    let turning_point =
        review.turning_point().map(|(leader, swing)| TurningPoint::of(game, leader, swing));
    Ok(Review {
        players,
        exact: Some(review.is_exact),
        turning_point: Some(turning_point),
        compared: Vec::new(),
    })
}

/// A computer's decisions count in its loss, but nobody needs coaching on them. They have no
/// numbers, and so are left out.
fn results(game: &YahtzeeGame, reports: &[Report], aim: Aim) -> Vec<PlayerReview> {
    let result = |(seat, report): (usize, &Report)| {
        let decisions = game.move_numbers(seat).into_iter().zip(&report.decisions);
        PlayerReview {
            name: game.players()[seat].name.clone(),
            total: report.total,
            expected: report.expected(),
            par: report.par,
            luck: report.luck,
            loss: report.loss,
            decisions: decisions
                .map(|(number, decision)| JudgedMove::of(number, decision, aim))
                .collect(),
            chances: None,
        }
    };
    reports.iter().enumerate().map(result).collect()
}
