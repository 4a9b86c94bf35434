//! The engine's refusals get their words and advice here. Replays expect the causes word for word.

use super::engine::{BonusLimit, Categories, Category, Dice, YahtzeeError};
use crate::error::Error;
use crate::phrase::{count, quote, series, suggest};

pub(super) fn still_open(open: Categories) -> String {
    format!("still open: {}", series(open.iter(), "and"))
}

pub(super) fn suggest_box(typed: &str) -> Option<String> {
    suggest(typed, Category::all().map(Category::name))
}

impl From<YahtzeeError> for Error {
    fn from(error: YahtzeeError) -> Self {
        use YahtzeeError::*;
        match error {
            NotAFace(text) => Self::usage(format!("`{text}` is not a face of a die, 1 to 6")).with_help("write a digit for each die, as in `6 6`"),
            MoreThanFiveDice(text) => Self::rule(format!("{} is more than five dice", quote(text))),
            UnknownBox(name) => {
                Self::usage(format!("there is no box {}", quote(&name))).or_help(suggest_box(&name))
            }
            BadName(error) => error.into(),
            SameName(name) => Self::rule(format!("two players are named {}", quote(name))),
            PlayerCount { players, most } => {
                Self::rule(format!("a game has 1 to {most} players, not {players}"))
            }
            NoBonusToCap(variant) => {
                let name = variant.name();
                Self::usage(format!("`{name}` has no Yahtzee bonus for `max-yahtzees=` to cap"))
            }

            GameOver => Self::rule("the game is over")
                .with_help("`new` starts another with the same players"),
            NoDice => Self::rule(NO_DICE).with_help("`roll` first"),
            NoRollsLeft => Self::rule("there are no rolls left in this turn")
                .with_help("fill a box with `score BOX`"),
            KeptDiceNotRolled { kept, dice } => {
                Self::rule(format!("cannot keep {kept}: the dice are {dice}"))
            }
            KeepsAllFive => Self::rule("keeping all five dice is not a move")
                .with_help("score them with `score BOX`"),
            NotFiveDice(dice) => Self::rule(format!("a roll is five dice, not {dice}"))
                .with_help("type all five as they lie, the kept ones among them"),
            RollLacksKept { kept, dice } => {
                Self::rule(format!("{dice} does not have the kept {kept}"))
                    .with_help("`keep` alone lets go of them")
            }
            TooManyRollsLeft { most } => {
                let most = count(most, "roll");
                Self::rule(format!("after this roll there can be at most {most} left"))
            }

            BoxFilled { category, points, open, has_bonus_elsewhere } => {
                let error = Self::rule(format!("{category} is already filled, with {points}"));
                let error = if has_bonus_elsewhere { error.with_note(BONUS_ELSEWHERE) } else { error };
                error.with_help(still_open(open))
            }
            BoxNotInRules { category, open } => {
                Self::rule(format!("{category} is a box only under `rules yatzy`"))
                    .with_help(still_open(open))
            }
            MisplacedJoker { dice, allowed } => misplaced_joker(dice, &allowed),
            DiceScoreOtherwise { dice, entry } => {
                Self::rule(format!("the dice on the table, {dice}, score {entry}"))
            }
            ImpossiblePoints { category, points, possible, joker } => {
                let error = Self::rule(format!("{category} cannot score {points}"));
                let error = match joker {
                    Some(refusal) => error.with_note(Self::from(*refusal).cause()),
                    None => error,
                };
                error.with_help(format!("it can score {}", spans(&possible)))
            }
            WrongBonus { category, points, is_claimed } => {
                let verdict = if is_claimed { "cannot earn" } else { "must earn" };
                Self::rule(format!("{points} in {category} {verdict} a Yahtzee bonus on this card"))
            }

            FilledTwice(category) => Self::rule(format!("{category} is filled twice")),
            TooManyBonuses { bonuses, limit } => too_many_bonuses(bonuses, limit),
            DiceWithFullCard => {
                Self::rule("the card is full, so there can be no dice on the table")
            }
            CardsOutOfStep { boxes_filled: filled } => {
                Self::rule(format!("no game has cards with {} boxes filled", series(filled, "and")))
                    .with_help("those who sit before the one to move have filled one box more, and the others as many")
            }
            NotACardEach => Self::file("there is not one card for each player"),

            NoTurnFilled { player, category } => {
                Self::rule(format!("no turn of {player} has filled {category}"))
                    .with_help("`was=BOX` names the box that was filled by mistake")
            }
            IllegalLaterTurn(error) => Self::from(*error).within("a later turn would not be legal"),
            InLog { step, error } => Self::from(*error).within(format_args!("step {step} of the log")),
            LogStopsInComputerTurn => Self::file("the log stops in a computer's turn"),
        }
    }
}

const NO_DICE: &str = "there are no dice on the table";
const BONUS_ELSEWHERE: &str =
    "another Yahtzee goes in another box, as `score fours 20`, and earns its 100 there";

/// Words an error for `score`, which also takes points in place of dice.
pub(super) fn in_scoring(error: YahtzeeError, category: Category) -> Error {
    match error {
        YahtzeeError::NoDice => Error::rule(NO_DICE)
            .with_help(format!("`roll` first, or add the points: `score {category} POINTS`")),
        error => error.into(),
    }
}

fn misplaced_joker(dice: Dice, allowed: &[Category]) -> Error {
    let place = match allowed[0].face() {
        Some(_) => "its own upper box while that is open",
        None => "a lower box while one is open",
    };
    Error::rule(format!("{dice} is a joker, which must go in {place}"))
        .with_help(format!("score {}", series(allowed, "or")))
}

fn too_many_bonuses(bonuses: u64, limit: BonusLimit) -> Error {
    let reason = match limit {
        BonusLimit::RulesHaveNone => "these rules have none".into(),
        BonusLimit::NoFifty => "that takes `yahtzee=50`".into(),
        BonusLimit::RulesAllow(most) => format!("these rules allow {most}"),
        BonusLimit::Jokers(boxes) => {
            format!("each needs another box filled by five dice alike, and there are {boxes}")
        }
    };
    Error::rule(format!("the card cannot have {}: {reason}", count(bonuses, "Yahtzee bonus")))
}

/// Gives a text such as "0 or 5 to 30".
fn spans(ascending: &[u8]) -> String {
    let runs = ascending.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u8::to_string).collect(),
    });
    series(runs, "or")
}
