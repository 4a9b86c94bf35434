//! `why` sets the best move beside another, and tells what each is after.

use crate::game_basics::tag::Aid;
use crate::games::yahtzee::engine::{Comparison, Forecast};
use crate::games::yahtzee::game;
use crate::games::yahtzee::notation::key;
use crate::games::yahtzee::reason::explanation;
use crate::games::yahtzee::typed_move::read_move;
use crate::shell::prelude::*;

pub(crate) const MOVE: Arg<Option<Word>> = Arg::new("MOVE").phrase();
const NUMBER: Opt<usize> = Opt::new("move", "explains the move of this number in the `review`")
    .within(1..=1000)
    .only_for(Need { what: "a call without MOVE", is_met: |args, _| args.has_no_words() });

pub(crate) const WHY: Command = Command::new("why", &why)
    .arguments(&[MOVE.spec])
    .options(&[NUMBER.spec])
    .summary(
        "Sets the best move beside MOVE, or beside the next best, and says what each is after.",
    )
    .details(
        "MOVE is written as in `play`. The figures are exact, under play for the best average.",
    )
    .examples(&["position 23455; why keep 5 5", "roll 11666; score ones; why move=1"]);

results! {
    struct Explanation {
        /// The best move comes first.
        moves: Vec<ExplainedMove>,
        text: String as NotReplayed,
    }

    struct ExplainedMove {
        r#move: String,
        expected: f64,
        loss: f64,
        /// These are the mean points of this turn.
        points: f64,
        /// Each open box maps to the chance that this turn ends with points there.
        boxes: Record,
        upper_bonus: f64,
    }
}

impl From<Forecast> for ExplainedMove {
    fn from(Forecast { ranked, points, upper_bonus, boxes }: Forecast) -> Self {
        Self {
            r#move: ranked.play.to_string(),
            expected: ranked.value,
            loss: ranked.loss,
            points,
            boxes: boxes.iter().map(|own| (key(own.category), own.scored)).collect(),
            upper_bonus,
        }
    }
}

fn why(cx: &mut Context, args: &Args) -> Result<Explanation> {
    let (game, number) = (game(cx.session)?, args.option(&NUMBER));
    let (card, roll, asked) = if let Some(number) = number {
        let moves = game.moves_of_people();
        let &(_, card, roll, played) = moves.get(number - 1).ok_or_else(|| {
            Error::rule(format!("the review has {}", count(moves.len(), "move")))
                .with_help("`review` gives the numbers of the costly ones")
        })?;
        (card, roll, Some(played))
    } else {
        let (card, roll) = (*game.card(), game.dice_on_table()?);
        let read = |typed: &str| -> Result<_> {
            let play = read_move(&typed.to_lowercase(), &card, roll)?.play;
            Ok(game.check(play).map(|()| play)?)
        };
        (card, roll, args.get(&MOVE)?.map(|typed| typed.parse(read)).transpose()?)
    };
    let comparison = Comparison::of(&card, roll, asked);
    let sentences = explanation(&comparison);

    cx.view.draw(|out| {
        if number.is_some() {
            let (turn, left) = (card.filled() + 1, count(roll.rolls_left, "roll"));
            out.say(Style::Faint, format!("Turn {turn}, with {} and {left} left", roll.dice));
        }
        for (style, sentence) in
            [Style::Good, Style::Plain, Style::Strong].into_iter().zip(&sentences)
        {
            out.hanging(style, 2, sentence);
        }
    });
    if number.is_none() {
        cx.session.note_aid(Aid::Hints);
    }
    let moves = [comparison.best].into_iter().chain(comparison.other).map(Into::into).collect();
    Ok(Explanation { moves, text: sentences.join(" ") })
}
