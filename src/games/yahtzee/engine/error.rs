//! The rules refuse a move or a position with one of these errors.

use super::{Categories, Category, Dice, Entry, Variant};
use crate::game_basics::player_name::NameError;

pub(super) type Result<T, E = YahtzeeError> = std::result::Result<T, E>;

/// The steps of a log count from 1. A filled Yahtzee box `has_bonus_elsewhere` while another
/// Yahtzee would earn its 100 in some other box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum YahtzeeError {
    NotAFace(String),
    MoreThanFiveDice(String),
    UnknownBox(String),
    BadName(NameError),
    SameName(String),
    PlayerCount { players: usize, most: usize },
    NoBonusToCap(Variant),

    GameOver,
    NoDice,
    NoRollsLeft,
    KeptDiceNotRolled { kept: Dice, dice: Dice },
    KeepsAllFive,
    NotFiveDice(usize),
    RollLacksKept { kept: Dice, dice: Dice },
    TooManyRollsLeft { most: u8 },

    BoxFilled { category: Category, points: u8, open: Categories, has_bonus_elsewhere: bool },
    BoxNotInRules { category: Category, open: Categories },
    MisplacedJoker { dice: Dice, allowed: Vec<Category> },
    DiceScoreOtherwise { dice: Dice, entry: Entry },
    ImpossiblePoints { category: Category, points: u64, possible: Vec<u8>, joker: JokerRefusal },
    WrongBonus { category: Category, points: u64, is_claimed: bool },

    FilledTwice(Category),
    TooManyBonuses { bonuses: u64, limit: BonusLimit },
    DiceWithFullCard,
    CardsOutOfStep { boxes_filled: Vec<usize> },
    NotACardEach,

    NoTurnFilled { player: String, category: Category },
    IllegalLaterTurn(Box<Self>),
    InLog { step: usize, error: Box<Self> },
    LogStopsInComputerTurn,
}

/// If only five alike give the points, this tells why they may not go in the box.
type JokerRefusal = Option<Box<YahtzeeError>>;

/// A limit tells why a card cannot have so many Yahtzee bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BonusLimit {
    RulesHaveNone,
    NoFifty,
    RulesAllow(u8),
    /// So many boxes could have been filled by five alike.
    Jokers(usize),
}
