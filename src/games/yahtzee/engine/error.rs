//! What the rules refuse.

use super::{Categories, Category, Dice, Entry, Variant};
use crate::game_basics::player_name::NameError;

pub(super) type Result<T, E = YahtzeeError> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum YahtzeeError {
    NotAFace(String),
    MoreThanFiveDice(String),
    UnknownBox(String),
    BadName(NameError),
    SameName(String),
    PlayerCount {
        players: usize,
        most: usize,
    },
    /// A cap on Yahtzees, under rules that have no bonus for them.
    NoBonusToCap(Variant),

    GameOver,
    NoDice,
    NoRollsLeft,
    KeptDiceNotRolled {
        kept: Dice,
        dice: Dice,
    },
    KeepsAllFive,
    NotFiveDice(usize),
    RollLacksKept {
        kept: Dice,
        dice: Dice,
    },
    TooManyRollsLeft {
        most: u8,
    },

    /// `may_earn_bonus` is for the Yahtzee box, while another Yahtzee would earn its 100 elsewhere.
    BoxFilled {
        category: Category,
        points: u8,
        open: Categories,
        may_earn_bonus: bool,
    },
    BoxNotInRules {
        category: Category,
        open: Categories,
    },
    MisplacedJoker {
        dice: Dice,
        allowed: Vec<Category>,
    },
    /// The points that were stated are not those of the dice on the table.
    DiceScoreOtherwise {
        dice: Dice,
        entry: Entry,
    },
    /// If only five alike give those points, `joker` is why they may not go there.
    ImpossiblePoints {
        category: Category,
        points: u64,
        possible: Vec<u8>,
        joker: Option<Box<Self>>,
    },
    WrongBonus {
        category: Category,
        points: u64,
        is_claimed: bool,
    },

    FilledTwice(Category),
    TooManyBonuses {
        bonuses: u64,
        limit: BonusLimit,
    },
    DiceWithFullCard,
    /// How many boxes each seat has filled.
    CardsOutOfStep(Vec<usize>),
    NotACardEach,

    NoTurnFilled {
        player: String,
        category: Category,
    },
    /// A correction would make a later turn illegal.
    LaterTurn(Box<Self>),
    /// The event of a log with this number, from 1.
    InLog(usize, Box<Self>),
    LogStopsInComputerTurn,
}

/// Why a card cannot have so many Yahtzee bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BonusLimit {
    RulesHaveNone,
    NoFifty,
    RulesAllow(u8),
    /// So many boxes could have been filled by five alike.
    Jokers(usize),
}
