//! What to do next.

use crate::games::yahtzee::engine::{Advice, Dice, Move, RankedMove};
use crate::games::yahtzee::situation;
use crate::shell::prelude::*;

const TARGET: Opt<u16> = Opt::new("target", "plays for the chance of this total or more");

pub(super) const COMMANDS: &[Command] = &[
    Command::new("solve", &solve)
        .options(&[TARGET.spec])
        .role(Role::Shared)
        .summary("Ranks every legal move by the final total that it leads to, on average.")
        .examples(&[
            "position 11666; solve",
            "position 11666 ones=3 twos=6 threes=9 fours=8 fives=15 yahtzee=0 chance=22; solve target=200",
        ]),
    Command::new("hint", &hint)
        .options(&[TARGET.spec])
        .role(Role::Shared)
        .summary("Tells the best move.")
        .examples(&["roll; hint", "roll; hint target=20"]),
];

results! {
    /// With no dice on the table it has only the worth.
    struct Coaching {
        best: Option<String> as Optional,
        worth: Worth as Flattened,
        moves: Option<Vec<RatedMove>> as Optional,
    }

    /// The goal decides which of the two it has.
    struct Worth {
        expected: Option<f64> as Optional,
        probability: Option<f64> as Optional,
    }

    struct RatedMove {
        r#move: String,
        keep: Option<Dice> as Optional,
        r#box: Option<&'static str> as Optional,
        worth: Worth as Flattened,
        loss: f64,
    }
}

/// What is being played for.
#[derive(Clone, Copy)]
enum Goal {
    Average,
    Target(u16),
}

impl Goal {
    fn worth(self, value: f64) -> Worth {
        match self {
            Self::Average => Worth { expected: Some(value), probability: None },
            Self::Target(_) => Worth { expected: None, probability: Some(value) },
        }
    }

    fn rate(self, &RankedMove { play, value, loss }: &RankedMove) -> RatedMove {
        let (keep, r#box) = match play {
            Move::Keep(dice) => (Some(dice), None),
            Move::Score(category) => (None, Some(category.name())),
        };
        RatedMove { r#move: play.to_string(), keep, r#box, worth: self.worth(value), loss }
    }

    fn figure(self, value: f64) -> String {
        if matches!(self, Self::Average) { format!("{value:.2}") } else { percentage(value) }
    }

    fn outlook(self, value: f64) -> String {
        match self {
            Self::Average => format!("an expected final total of {value:.4}"),
            Self::Target(target) => format!("a {} chance of {target} or more", percentage(value)),
        }
    }
}

/// A long shot is not rounded to nothing.
pub(super) fn percentage(chance: f64) -> String {
    if chance > 0.0 && chance < 0.00005 {
        format!("{:.1e}%", 100.0 * chance)
    } else {
        format!("{:.2}%", 100.0 * chance)
    }
}

fn solve(cx: &mut Context, args: &Args) -> Result<Coaching> {
    advise(cx, args, draw_all)
}

fn hint(cx: &mut Context, args: &Args) -> Result<Coaching> {
    advise(cx, args, draw_best)
}

fn advise(cx: &mut Context, args: &Args, draw: fn(&mut Screen, &Advice, Goal)) -> Result<Coaching> {
    let (card, roll) = situation(cx.session);
    let goal = args.option(&TARGET).map_or(Goal::Average, Goal::Target);
    let advice = match goal {
        Goal::Average => Advice::for_average(&card, roll),
        Goal::Target(target) => {
            Advice::for_target(&card, roll, target, &cx.environment.progress("Solving"))?
        }
    };
    let worth = goal.worth(advice.value);
    let Some(best) = advice.moves.first() else {
        cx.view.say(format!("From here, the best play has {}.", goal.outlook(advice.value)));
        return Ok(Coaching { best: None, worth, moves: None });
    };
    cx.view.draw(|out| draw(out, &advice, goal));
    let moves = advice.moves.iter().map(|ranked| goal.rate(ranked)).collect();
    Ok(Coaching { best: Some(best.play.to_string()), worth, moves: Some(moves) })
}

fn draw_all(out: &mut Screen, advice: &Advice, goal: Goal) {
    let row = |ranked: &RankedMove| {
        let (style, loss) = if ranked.loss == 0.0 {
            (Style::Good, String::new())
        } else {
            (Style::Plain, goal.figure(ranked.loss))
        };
        vec![
            (style, ranked.play.to_string()),
            (style, goal.figure(ranked.value)),
            (Style::Faint, loss),
        ]
    };
    let heading =
        ["Move", if matches!(goal, Goal::Average) { "Expected" } else { "Chance" }, "Loss"];
    let mut rows = vec![heading.map(|text| (Style::Strong, text.into())).to_vec()];
    rows.extend(advice.moves.iter().map(row));
    out.table(&[Align::Left, Align::Right], &rows);
    // The head of a long table may have scrolled away.
    draw_best(out, advice, goal);
}

fn draw_best(out: &mut Screen, advice: &Advice, goal: Goal) {
    out.say(
        Style::Strong,
        format!("Best is `{}`, for {}.", advice.moves[0].play, goal.outlook(advice.value)),
    );
}
