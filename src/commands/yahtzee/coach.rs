//! What to do next.

use super::situation;
use super::view::dice_value;
use crate::commands::prelude::*;
use crate::yahtzee::{Advice, Move, RankedMove};

const TARGET: &[Opt] = &[Opt::new(
    "target",
    Kind::Number { least: 0, most: u16::MAX as u64 },
    "plays for the chance of this total or more",
)];
const FIELDS: &str = "best expected probability moves";

pub(super) const COMMANDS: &[Command] = &[
    Command {
        name: "solve",
        options: TARGET,
        role: Role::Shared,
        summary: "Ranks every legal move by the final total that it leads to, on average.",
        fields: FIELDS,
        examples: &[
            "position 11666; solve",
            "position 11666 ones=3 twos=6 threes=9 fours=8 fives=15 yahtzee=0 chance=22; solve target=200",
        ],
        run: |cx, args| advise(cx, args, draw_all),
        ..Command::BLANK
    },
    Command {
        name: "hint",
        options: TARGET,
        role: Role::Shared,
        summary: "Tells the best move.",
        fields: FIELDS,
        examples: &["roll; hint", "roll; hint target=20"],
        run: |cx, args| advise(cx, args, draw_best),
        ..Command::BLANK
    },
];

/// What is being played for.
#[derive(Clone, Copy)]
enum Goal {
    Average,
    Target(u16),
}

impl Goal {
    fn field(self) -> &'static str {
        if matches!(self, Self::Average) { "expected" } else { "probability" }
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

fn advise(cx: &mut Context, args: &Args, draw: fn(&mut Screen, &Advice, Goal)) -> Result<Record> {
    let (card, table) = situation(cx);
    let goal = args.number("target").map_or(Goal::Average, |target| Goal::Target(target as u16));
    let advice = match goal {
        Goal::Average => Advice::for_average(&card, table),
        Goal::Target(target) => {
            Advice::for_target(&card, table, target, &cx.environment.progress("Solving"))?
        }
    };
    let value = Record::default().with(goal.field(), advice.value);
    let Some(best) = advice.moves.first() else {
        cx.view.say(format!("From here, the best play has {}.", goal.outlook(advice.value)));
        return Ok(value);
    };
    cx.view.draw(|out| draw(out, &advice, goal));
    let moves = advice.moves.iter().map(|ranked| {
        let named = record! { move: ranked.play.to_string() };
        let detailed = match ranked.play {
            Move::Keep(dice) => named.with("keep", dice_value(dice)),
            Move::Score(category) => named.with("box", category.name()),
        };
        detailed.with(goal.field(), ranked.value).with("loss", ranked.loss)
    });
    Ok(record! { best: best.play.to_string() }.and(value).with("moves", Value::list(moves)))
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
