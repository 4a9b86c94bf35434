//! The 462 different handfuls of up to five dice are numbered, and one die leads between them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::dice::{DICE, FACES};
use super::{Category, Dice, Rules, Variant};

pub(super) const COUNT: usize = 462;

/// The 252 handfuls of five have these numbers. Smaller ones come first, and the empty one is 0.
pub(super) const ROLLS: Range<usize> = 210..COUNT;

/// The rolls with five dice alike come first among the rolls.
pub(super) const YAHTZEES: Range<usize> = ROLLS.start..ROLLS.start + 6;

/// Five dice can fall in so many ways.
pub(super) const WAYS: u16 = 7776;

pub(super) struct Handfuls {
    pub dice: Vec<Dice>,
    /// Each handful of fewer than five leads to six that have one more die.
    pub larger: Vec<[u16; 6]>,
    /// Each handful leads to these, which have one die less.
    pub smaller: Vec<Vec<u16>>,
    /// Each roll falls in so many of the [`WAYS`].
    pub ways: Vec<u16>,
    /// Each roll allows these keeps, with the most dice first, then the highest.
    pub keeps: Vec<Vec<u16>>,
    numbers: FxHashMap<Dice, u16>,
}

pub(super) static HANDFULS: LazyLock<Handfuls> = LazyLock::new(|| {
    let mut dice = vec![Dice::NONE];
    for number in 0..ROLLS.start {
        let handful = dice[number];
        dice.extend((handful.highest_with(1).unwrap_or(1)..=6).map(|face| handful.with(face)));
    }
    // Loops over `smaller` then keep the same length for long runs, which the CPU can predict.
    dice.sort_by_key(|handful| {
        (handful.len(), FACES.filter(|&face| handful.count(face) > 0).count())
    });
    let numbers: FxHashMap<_, _> = dice.iter().copied().zip(0..).collect();

    let larger =
        |handful: &Dice| std::array::from_fn(|index| numbers[&handful.with(index as u8 + 1)]);
    let smaller =
        |handful: &Dice| FACES.filter_map(|face| Some(numbers[&handful.without(face)?])).collect();
    let ways = |roll: &Dice| {
        FACES.fold(120, |ways, face| ways / (1..=u16::from(roll.count(face))).product::<u16>())
    };
    let keeps = |roll: &Dice| {
        let mut keeps: Vec<_> =
            roll.subsets().into_iter().filter(|kept| kept.len() < DICE).collect();
        keeps.sort_by_key(|&kept| precedence(kept));
        keeps.iter().map(|kept| numbers[kept]).collect()
    };
    Handfuls {
        larger: dice[..ROLLS.start].iter().map(larger).collect(),
        smaller: dice.iter().map(smaller).collect(),
        ways: dice[ROLLS].iter().map(ways).collect(),
        keeps: dice[ROLLS].iter().map(keeps).collect(),
        dice,
        numbers,
    }
});

/// Orders tied keeps so that the one to choose is least: it has the most dice, then the highest.
pub(super) fn precedence(kept: Dice) -> impl Ord {
    Reverse((kept.len(), [6, 5, 4, 3, 2, 1].map(|face| kept.count(face))))
}

pub(super) fn number(dice: Dice) -> usize {
    HANDFULS.numbers[&dice].into()
}

/// These are the points that a box can get from dice that are no joker, lowest first, each with the
/// numbers of the rolls that give it.
pub(super) type Scores = Vec<(u8, Vec<u16>)>;

/// The table tells what each roll scores in each box, both ways round.
struct ScoreTable {
    points: Vec<[u8; COUNT]>,
    scores: Vec<Scores>,
}

impl ScoreTable {
    fn new(variant: Variant) -> Self {
        let rules = Rules { variant, max_yahtzees: None };
        let points = |category| {
            std::array::from_fn(|roll| rules.points(category, HANDFULS.dice[roll], false))
        };
        let points: Vec<[u8; COUNT]> = Category::all().map(points).collect();
        let scores = |points: &[u8; COUNT]| {
            let mut scores = BTreeMap::<_, Vec<_>>::new();
            ROLLS.for_each(|roll| scores.entry(points[roll]).or_default().push(roll as u16));
            scores.into_iter().collect()
        };
        Self { scores: points.iter().map(scores).collect(), points }
    }
}

/// The rule sets other than Yatzy differ only in their jokers.
fn score_table(rules: Rules) -> &'static ScoreTable {
    static YAHTZEE: LazyLock<ScoreTable> = LazyLock::new(|| ScoreTable::new(Variant::Official));
    static YATZY: LazyLock<ScoreTable> = LazyLock::new(|| ScoreTable::new(Variant::Yatzy));
    if rules.variant == Variant::Yatzy { &YATZY } else { &YAHTZEE }
}

pub(super) fn scores(rules: Rules, category: Category) -> &'static Scores {
    &score_table(rules).scores[category as usize]
}

/// Gives what a roll scores if it is no joker, by box and by the number of the roll.
pub(super) fn points(rules: Rules) -> &'static [[u8; COUNT]] {
    &score_table(rules).points
}
