//! `solve` and `hint` tell what to do next.

use strum::{VariantArray, VariantNames};

use crate::commands::ALL;
use crate::game_basics::tag::Aid;
use crate::games::yahtzee::engine::{Advice, Dice, Move, Outlook, RankedMove, YahtzeeGame};
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::view::percentage;
use crate::games::yahtzee::{game, situation};
use crate::shell::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Aim {
    Average,
    Win,
}

impl Choice for Aim {}

pub(super) const FOR: Opt<Aim> =
    Opt::new("for", "goes by the average final total, or by the chance of winning");
const TARGET: Opt<u16> = Opt::new("target", "plays for the chance of this total or more");

const ALL_MOVES: Opt<bool> = ALL.saying("shows every move, and not only the best few");

pub(crate) const HINT: Command = Command::new("hint", &hint)
    .options(&[TARGET.spec, FOR.spec])
    .role(Role::Shared)
    .summary("Tells the best move.")
    .examples(&["roll; hint", "roll; hint target=20", "roll; hint for=win"]);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("solve", &solve)
        .options(&[TARGET.spec, FOR.spec, ALL_MOVES.spec])
        .role(Role::Shared)
        .summary("Ranks every legal move by the final total that it leads to, on average.")
        .examples(&[
            "position 11666; solve",
            "position 11666 ones=3 twos=6 threes=9 fours=8 fives=15 yahtzee=0 chance=22; solve target=200",
            "roll; solve for=win",
        ]),
    HINT,
];

results! {
    /// With no dice on the table, coaching has only the worth.
    struct Coaching {
        best: Option<String> as Optional,
        worth: Worth as Flattened,
        exact: Option<bool> as Optional,
        moves: Option<Vec<RatedMove>> as Optional,
    }

    /// The goal decides which of the two fields a worth has.
    struct Worth {
        expected: Option<f64> as Optional,
        probability: Option<f64> as Optional,
    }

    struct RatedMove {
        r#move: String,
        keep: Option<Dice> as Optional,
        r#box: Option<&'static str> as Optional,
        key: Option<String> as Optional,
        worth: Worth as Flattened,
        loss: f64,
    }
}

#[derive(Clone, Copy)]
enum Goal {
    Average,
    Target(u16),
    Win { is_exact: bool },
}

impl Goal {
    fn worth(self, value: f64) -> Worth {
        match self {
            Self::Average => Worth { expected: Some(value), probability: None },
            _ => Worth { expected: None, probability: Some(value) },
        }
    }

    fn rate(self, &RankedMove { play, value, loss }: &RankedMove) -> RatedMove {
        let (keep, category) = match play {
            Move::Keep(dice) => (Some(dice), None),
            Move::Score(category) => (None, Some(category)),
        };
        let (r#box, key) = category.map(|category| (category.name(), key(category))).unzip();
        RatedMove { r#move: play.to_string(), keep, r#box, key, worth: self.worth(value), loss }
    }

    fn figure(self, value: f64) -> String {
        if matches!(self, Self::Average) { format!("{value:.2}") } else { percentage(value) }
    }

    fn outlook(self, value: f64) -> String {
        match self {
            Self::Average => format!("an expected final total of {value:.4}"),
            Self::Target(target) => format!("a {} chance of {target} or more", percentage(value)),
            Self::Win { is_exact: true } => format!("a {} chance of winning", percentage(value)),
            Self::Win { is_exact: false } => {
                format!("about a {:.1}% chance of winning", 100.0 * value)
            }
        }
    }
}

/// Gives the game, if it has an opponent to win against.
pub(super) fn check_company(session: &Session) -> Result<&YahtzeeGame> {
    let game = game(session)?;
    if game.players().len() == 1 {
        return Err(Error::rule("a player who is alone at the table has nobody to win against")
            .with_help(
                "`players Ann cpu` seats an opponent, and `solve target=N` plays for a total",
            ));
    }
    Ok(game)
}

fn solve(cx: &mut Context, args: &Args) -> Result<Coaching> {
    const FEW: usize = 6;
    let most = if args.flag(&ALL_MOVES) { usize::MAX } else { FEW };
    advise(cx, args, |out, advice, goal| draw_ranking(out, advice, goal, most))
}

fn hint(cx: &mut Context, args: &Args) -> Result<Coaching> {
    advise(cx, args, draw_best)
}

fn advise(
    cx: &mut Context,
    args: &Args,
    draw: impl FnOnce(&mut Screen, &Advice, Goal),
) -> Result<Coaching> {
    let (card, roll) = situation(cx.session);
    let progress = cx.environment.progress("Solving");
    let (goal, advice) = match (args.option(&TARGET), args.option(&FOR)) {
        (Some(_), Some(_)) => {
            return Err(Error::usage("`target=` and `for=` name two goals; give one"));
        }
        (Some(target), None) => {
            (Goal::Target(target), Advice::for_target(&card, roll, target, &progress)?)
        }
        (None, Some(Aim::Win)) => {
            let outlook = Outlook::of(check_company(cx.session)?.standings(), &progress)?;
            (Goal::Win { is_exact: outlook.is_exact() }, outlook.advice(roll))
        }
        (None, _) => (Goal::Average, Advice::for_average(&card, roll)),
    };
    let worth = goal.worth(advice.value);
    let exact = if let Goal::Win { is_exact } = goal { Some(is_exact) } else { None };
    let Some(best) = advice.moves.first() else {
        cx.view.say(format!("From here, the best play has {}.", goal.outlook(advice.value)));
        return Ok(Coaching { best: None, worth, exact, moves: None });
    };
    cx.session.note_aid(Aid::Hints);
    cx.view.draw(|out| draw(out, &advice, goal));
    let moves = advice.moves.iter().map(|ranked| goal.rate(ranked)).collect();
    Ok(Coaching { best: Some(best.play.to_string()), worth, exact, moves: Some(moves) })
}

fn draw_ranking(out: &mut Screen, advice: &Advice, goal: Goal, most: usize) {
    draw_best(out, advice, goal);
    let row = |ranked: &RankedMove| {
        let (style, loss) = if ranked.loss == 0.0 {
            (Style::Good, String::new())
        } else {
            (Style::Plain, goal.figure(ranked.loss))
        };
        let (play, value) = (ranked.play.to_string(), goal.figure(ranked.value));
        vec![(style, play), (style, value), (Style::Faint, loss)]
    };
    let worth = match goal {
        Goal::Average => "Expected",
        Goal::Win { is_exact: false } => "Chance, about",
        _ => "Chance",
    };
    let mut rows = vec![["Move", worth, "Loss"].map(|text| (Style::Strong, text.into())).to_vec()];
    rows.extend(advice.moves.iter().take(most).map(row));
    out.table(&[Align::Left, Align::Right], &rows);
    if let Some(more @ 1..) = advice.moves.len().checked_sub(most) {
        out.say(Style::Faint, format!("and {more} more, which `all=true` shows"));
    }
}

fn draw_best(out: &mut Screen, advice: &Advice, goal: Goal) {
    let (best, outlook) = (advice.moves[0].play, goal.outlook(advice.value));
    out.say(Style::Strong, format!("Best is `{best}`, for {outlook}."));
}
