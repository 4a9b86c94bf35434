//! Moves and positions are read and written as a player types them.

use super::engine::{Card, Category, Dice, Move, Roll, Rules, Standings};
use crate::error::{Error, Result};
use crate::phrase::{join, quote};

/// Gives a box's name as a field of a record.
pub(super) fn key(category: Category) -> String {
    category.name().replace('-', "_")
}

/// Reads `keep 4 4`, `keep` or `score chance`.
pub(super) fn parse_move(text: &str) -> Result<Move> {
    let lower = text.trim().to_lowercase();
    match lower.split_once(' ').unwrap_or((&lower, "")) {
        ("keep", "none") => Ok(Move::Keep(Dice::NONE)),
        ("keep", faces) => Ok(Move::Keep(Dice::parse(faces)?)),
        ("score", name) => Ok(Move::Score(Category::parse(name)?)),
        _ => Err(Error::usage(format!("{} is not a move", quote(text))).with_help(MOVES)),
    }
}

pub(super) const MOVES: &str = r#"a move is a text such as "keep 4 4", "keep" or "score chance""#;

/// Gives the `position` command that sets this up, after `rules` if they are not the usual ones.
pub(super) fn position(standings: &Standings, roll: Roll) -> String {
    let digits = |dice: Dice| join(dice.faces(), "");
    let mut words = vec![format!("position {} rolls={}", digits(roll.dice), roll.rolls_left)];
    words.extend((roll.kept != Dice::NONE).then(|| format!("kept={}", digits(roll.kept))));
    words.extend(filled(standings.card()).map(|(key, points)| format!("{key}={points}")));
    if standings.cards().len() > 1 {
        let record = |seat: usize| {
            let fields =
                filled(&standings.cards()[seat]).map(|(key, points)| format!("{key}: {points}"));
            format!("{{{}}}", join(fields, ", "))
        };
        words.push(format!("opponents=[{}]", join(standings.opponents().map(record), ", ")));
    }
    choosing_rules(standings.card().rules()) + &words.join(" ")
}

fn filled(card: &Card) -> impl Iterator<Item = (String, u8)> {
    let boxes =
        Category::all().filter_map(|category| Some((key(category), card.points(category)?)));
    boxes.chain((card.bonuses() > 0).then(|| ("bonuses".into(), card.bonuses())))
}

fn choosing_rules(rules: Rules) -> String {
    if rules == Rules::default() {
        return String::new();
    }
    let cap = rules.max_yahtzees.map_or(String::new(), |most| format!(" max-yahtzees={most}"));
    format!("yahtzee rules {}{cap}; ", rules.variant.name())
}
