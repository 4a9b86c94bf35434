//! A move is read as a player would say it.

use super::engine::{Card, Category, Dice, Move, Roll, YahtzeeError};
use super::errors::still_open;
use crate::error::{Error, Result};
use crate::phrase::quote;

pub(super) struct TypedMove {
    pub play: Move,
    /// A player scratches a box by asking for a zero in so many words.
    pub is_scratch: bool,
}

/// `typed` is in lower case. A lone digit is a die to keep while there are rolls left, and after
/// that an upper box.
pub(super) fn read_move(typed: &str, card: &Card, roll: Roll) -> Result<TypedMove> {
    let (verb, rest) =
        typed.split_once(' ').map_or((typed, ""), |(verb, rest)| (verb, rest.trim()));
    let are_faces = typed.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == ',');
    let is_scratch = matches!(verb, "scratch" | "zero");
    let play = match (verb, rest) {
        ("none" | "0", "") | ("roll" | "reroll", "all") => Move::Keep(Dice::NONE),
        ("roll" | "reroll", "") => Move::Keep(roll.kept),
        ("keep" | "hold", dice) => Move::Keep(read_dice(dice, roll.dice)?),
        ("roll" | "reroll", dice) => {
            let (thrown, dice) = (read_dice(dice, roll.dice)?, roll.dice);
            let kept = thrown.faces().try_fold(dice, Dice::without);
            Move::Keep(kept.ok_or_else(|| {
                Error::rule(format!("cannot roll {thrown} again: the dice are {dice}"))
            })?)
        }
        ("score", name) => Move::Score(read_box(name, card)?),
        (_, name) if is_scratch => Move::Score(scratched(read_box(name, card)?, card, roll.dice)?),
        _ if are_faces && (roll.rolls_left > 0 || typed.len() > 1) => {
            Move::Keep(Dice::parse(typed)?)
        }
        _ => Move::Score(read_box(typed, card)?),
    };
    Ok(TypedMove { play, is_scratch })
}

pub(super) fn read_box(name: &str, card: &Card) -> Result<Category> {
    Category::parse(name).map_err(|error| Error::from(error).with_help(still_open(card.open())))
}

/// Reads faces, the name of a face for all the dice that show it, or so many of them: `two sixes`.
pub(super) fn read_dice(typed: &str, on_table: Dice) -> Result<Dice> {
    if matches!(typed, "none" | "nothing") {
        return Ok(Dice::NONE);
    }
    let face_named = |word: &str| {
        Category::parse(word).ok().filter(|_| word.contains(char::is_alphabetic))?.face()
    };
    let is_plural = |word: &str| word.ends_with('s');
    let is_filler = |word: &&str| matches!(*word, "" | "and" | "the");
    let mut words = typed.split([' ', ',']).filter(|word| !is_filler(word)).peekable();
    let mut digits = String::new();
    while let Some(word) = words.next() {
        let counted = words
            .peek()
            .filter(|next| is_plural(next) && typed.contains(&format!("{word} {next}")));
        let number =
            Category::parse(word).ok().and_then(Category::face).filter(|_| !is_plural(word));
        if let Some((number, face)) = number.zip(counted.and_then(|next| face_named(next))) {
            digits += &face.to_string().repeat(number.into());
            words.next();
            continue;
        }
        digits += &match face_named(word) {
            Some(face) if on_table.count(face) == 0 => {
                let kept = Dice::NONE.with(face);
                return Err(YahtzeeError::KeptDiceNotRolled { kept, dice: on_table }.into());
            }
            Some(face) => face.to_string().repeat(on_table.count(face).into()),
            None => word.into(),
        };
    }
    Ok(Dice::parse(&digits)?)
}

fn scratched(category: Category, card: &Card, dice: Dice) -> Result<Category> {
    match card.options(dice).find(|entry| entry.category == category && entry.points > 0) {
        Some(entry) => Err(Error::rule(format!("these dice score {entry}, not a zero"))
            .with_help(format!("type `{category}`"))),
        None => Ok(category),
    }
}

/// Reads a real table's line: a box with its points before or after it, or `scratch` and a box.
pub(super) fn read_entry(typed: &str, card: &Card) -> Result<(Category, Option<u16>)> {
    let typed = typed.strip_prefix("score ").unwrap_or(typed);
    if let Some(("scratch" | "zero", name)) = typed.split_once(' ') {
        return Ok((read_box(name, card)?, Some(0)));
    }
    // On paper, a dash is a zero.
    if let Some(name) = typed.strip_suffix('-') {
        return Ok((read_box(name.trim_end(), card)?, Some(0)));
    }
    let entry = |(name, points): (&str, &str)| {
        Some((Category::parse(name).ok()?, Some(points.parse().ok()?)))
    };
    let points_first =
        || typed.split_once(' ').map(|(points, name)| (name.trim_start_matches("in "), points));
    let whole = Category::parse(typed).ok().map(|category| (category, None));
    let read = whole.or_else(|| typed.rsplit_once(' ').and_then(entry));
    if let Some(entry) = read.or_else(|| points_first().and_then(entry)) {
        return Ok(entry);
    }
    let name = typed.trim_end_matches(|c: char| !c.is_alphabetic());
    let category = read_box(if name.is_empty() { typed } else { name }, card)?;
    let points = typed[name.len()..].trim();
    let unfit = |_| Error::usage(format!("{} is not a number of points", quote(points)));
    Ok((category, Some(points.parse().map_err(unfit)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::yahtzee::engine::Rules;

    #[test]
    fn lines_mean_what_players_mean() {
        let (card, roll) =
            (Card::new(Rules::default()), Roll::new(Dice::parse("12466").unwrap(), 2));
        let read = |typed| {
            read_move(typed, &card, roll)
                .map_or_else(|error| error.cause().into(), |read| read.play.to_string())
        };
        for (typed, meant) in [
            ("hold 66", "keep 6 6"),
            ("keep sixes", "keep 6 6"),
            ("keep the 6s and 4", "keep 4 6 6"),
            ("keep two sixes", "keep 6 6"),
            ("keep 2 6s and one", "keep 1 6 6"),
            ("keep 4, sixes", "keep 4 6 6"),
            ("reroll 1 2", "keep 4 6 6"),
            ("reroll all", "keep"),
            ("scratch yahtzee", "score yahtzee"),
            ("scratch sixes", "these dice score 12 in sixes, not a zero"),
            ("keep fives", "cannot keep 5: the dice are 1 2 4 6 6"),
            ("reroll 3", "cannot roll 3 again: the dice are 1 2 4 6 6"),
        ] {
            assert_eq!(read(typed), meant, "{typed}");
        }
        for (typed, category, points) in [
            ("3 of a kind 22", Category::ThreeKind, Some(22)),
            ("12 in fours", Category::Fours, Some(12)),
            ("large straight", Category::LargeStraight, None),
            ("scratch y", Category::Yahtzee, Some(0)),
            ("yahtzee0", Category::Yahtzee, Some(0)),
            ("full house -", Category::FullHouse, Some(0)),
        ] {
            assert_eq!(read_entry(typed, &card).unwrap(), (category, points));
        }
        for typed in ["yahtzee -5", "yahtzee 99999"] {
            let error = read_entry(typed, &card).unwrap_err();
            assert!(error.cause().contains("not a number of points"));
        }
    }
}
