//! `odds` tells how likely things are from here.

use super::coach::check_company;
use crate::commands::Statistics;
use crate::games::yahtzee::engine::{CardPart, Category, Outlook, YahtzeeError, final_points};
use crate::games::yahtzee::errors::suggest_box;
use crate::games::yahtzee::situation;
use crate::games::yahtzee::view::percentage;
use crate::phrase::suggest;
use crate::render::draw_histogram;
use crate::shell::Form;
use crate::shell::prelude::*;

const OTHERS: [&str; 3] = ["win", "upper-bonus", "yahtzee-bonus"];

const QUESTION: Arg<Option<Question>> = Arg::new("WHAT")
    .phrase()
    .suggesting(|_| OTHERS.into_iter().chain(Category::all().map(Category::name)).collect());

pub(super) const COMMANDS: &[Command] = &[Command::new("odds", &odds)
    .arguments(&[QUESTION.spec])
    .summary("Draws the exact distribution of the final total under play for the best average.")
    .details("With a number, it gives the chance of that total or more; with a box, `upper-bonus` or `yahtzee-bonus`, the chance of points there; and with `win`, everyone's chance of winning.")
    .examples(&[
        "position ones=3 twos=6 threes=9 fours=8 fives=15 yahtzee=0; odds 200; odds upper-bonus",
        "players Ann Bob; score yahtzee 50; odds win",
    ])];

#[derive(Clone, Copy)]
enum Question {
    Total(u16),
    Points(CardPart),
    Win,
}

impl ArgType for Question {
    fn read(word: &Word, _: &Form, _: &str) -> Result<Self> {
        if !word.text.contains(char::is_alphabetic) {
            return u16::read(word, &u16::FORM, "a total").map(Self::Total);
        }
        word.parse(|text| match text.to_lowercase().replace([' ', '_'], "-").as_str() {
            "win" => Ok(Self::Win),
            "upper-bonus" | "bonus" => Ok(Self::Points(CardPart::UpperBonus)),
            "yahtzee-bonus" => Ok(Self::Points(CardPart::YahtzeeBonus)),
            _ => {
                let category = Category::parse(text).map_err(|_| {
                    let (others, typed) = (series(OTHERS.map(quote), "or"), quote(text));
                    Error::usage(format!("`odds` takes a total, a box, {others}, not {typed}"))
                        .or_help(suggest(text, OTHERS).or_else(|| suggest_box(text)))
                });
                category.map(|category| Self::Points(CardPart::Box(category)))
            }
        })
    }
}

results! {
    struct Odds {
        statistics: Statistics as Flattened,
        /// This maps each number of points to its chance.
        distribution: Record,
        probability: Option<f64> as Optional,
    }

    struct WinOdds {
        players: Vec<PlayerOdds>,
        exact: bool,
    }

    struct PlayerOdds {
        name: String,
        probability: f64,
    }
}

fn odds(cx: &mut Context, args: &Args) -> Result<Either<Odds, WinOdds>> {
    let question = args.get(&QUESTION)?;
    let (counted, least) = match question {
        Some(Question::Win) => return odds_of_winning(cx).map(Either::Second),
        Some(Question::Points(counted)) => (counted, Some(1)),
        Some(Question::Total(total)) => (CardPart::Total, Some(u64::from(total))),
        None => (CardPart::Total, None),
    };
    let (card, roll) = situation(cx.session);
    if let CardPart::Box(category) = counted
        && !card.rules().categories().has(category)
    {
        return Err(YahtzeeError::BoxNotInRules { category, open: card.open() }.into());
    }
    let points = final_points(&card, roll, counted, &cx.environment.progress("Counting"))?;

    let probability = least.map(|least| points.share(least..));
    if let Some((least, chance)) = least.zip(probability.map(percentage)) {
        let on_average = |what: &str| {
            format!("The chance of {what} is {chance}, for {:.2} points on average.", points.mean())
        };
        cx.view.say(match counted {
            CardPart::Total => format!("The chance of {least} or more is {chance}."),
            CardPart::Box(category) => on_average(&format!("points in {category}")),
            CardPart::UpperBonus => on_average("the upper bonus"),
            CardPart::YahtzeeBonus => on_average("a Yahtzee bonus"),
        });
    }
    if counted == CardPart::Total {
        cx.view.draw(|out| draw_histogram(out, &points));
    }
    let distribution = points.shares().map(|(total, share)| (total.to_string(), share)).collect();
    Ok(Either::First(Odds { statistics: Statistics::of(&points), distribution, probability }))
}

fn odds_of_winning(cx: &mut Context) -> Result<WinOdds> {
    let game = check_company(cx.session)?;
    let outlook = Outlook::of(game.standings(), &cx.environment.progress("Solving"))?;
    let chances = game.names().into_iter().zip(outlook.chances(game.current_roll()));
    let players: Vec<_> =
        chances.map(|(name, probability)| PlayerOdds { name, probability }).collect();
    let row = |PlayerOdds { name, probability }: &PlayerOdds| {
        let figure = if outlook.is_exact() {
            percentage(*probability)
        } else {
            format!("about {:4.1}%", 100.0 * probability)
        };
        vec![(Style::Plain, format!("  {}", clip(name, 20))), (Style::Plain, figure)]
    };
    cx.view.draw(|out| {
        out.say(Style::Strong, "The chance of winning");
        out.table(&[Align::Left, Align::Right], &Vec::from_iter(players.iter().map(row)));
    });
    Ok(WinOdds { players, exact: outlook.is_exact() })
}
