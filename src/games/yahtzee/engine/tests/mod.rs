//! The rules are tested against a plain statement of them, and the solver against another solver.

mod edge;
mod forecast;
mod winning;

use std::collections::BTreeMap;

use yatzy_solver as peer;

use super::Category::*;
use super::solver::Chances;
use super::turn_plan::{Choice, TurnPlan};
use super::*;
use crate::chance::{Generator, Stream};
use crate::work::cancel::Cancel;
use crate::work::progress::Progress;

fn rules(variant: Variant) -> Rules {
    Rules { variant, max_yahtzees: None }
}

fn capped(most: u8) -> Rules {
    Rules { max_yahtzees: std::num::NonZeroU8::new(most), ..Rules::default() }
}

fn dice(faces: &[u8]) -> Dice {
    faces.iter().copied().collect()
}

fn unwatched() -> Progress {
    Progress::hidden(Cancel::default())
}

/// Scores five dice in ascending order by the rule book.
fn plain_points(category: Category, variant: Variant, roll: [u8; 5]) -> u8 {
    let [a, b, c, d, e] = roll;
    let (sum, is_yatzy) = (a + b + c + d + e, variant == Variant::Yatzy);
    let alike = |many: usize| {
        roll.windows(many).rev().find(|run| run[0] == run[many - 1]).map(|run| run[0])
    };
    let has = |faces: &[u8]| faces.iter().all(|face| roll.contains(face));
    let when = |holds: bool, points: u8| if holds { points } else { 0 };
    match category {
        Ones | Twos | Threes | Fours | Fives | Sixes => {
            roll.iter().filter(|&&face| face == category as u8 + 1).sum()
        }
        OnePair => 2 * alike(2).unwrap_or(0),
        TwoPairs => when(a == b && c == d && b != c, a + b + c + d)
            .max(when(a == b && d == e && b != d, a + b + d + e))
            .max(when(b == c && d == e && c != d, b + c + d + e)),
        ThreeKind => alike(3).map_or(0, |face| if is_yatzy { 3 * face } else { sum }),
        FourKind => alike(4).map_or(0, |face| if is_yatzy { 4 * face } else { sum }),
        FullHouse => {
            when(a == b && d == e && a != e && (c == b || c == d), if is_yatzy { sum } else { 25 })
        }
        SmallStraight if is_yatzy => when(roll == [1, 2, 3, 4, 5], 15),
        LargeStraight if is_yatzy => when(roll == [2, 3, 4, 5, 6], 20),
        SmallStraight => when(has(&[1, 2, 3, 4]) || has(&[2, 3, 4, 5]) || has(&[3, 4, 5, 6]), 30),
        LargeStraight => when(roll == [1, 2, 3, 4, 5] || roll == [2, 3, 4, 5, 6], 40),
        Yahtzee => when(a == e, 50),
        Chance => sum,
    }
}

#[test]
fn all_7776_rolls_score_by_the_book() {
    let mut ways = BTreeMap::<_, u16>::new();
    for number in 0..7776u32 {
        let mut roll = [0, 1, 2, 3, 4].map(|place| (number / 6u32.pow(place) % 6) as u8 + 1);
        roll.sort_unstable();
        *ways.entry(handfuls::number(dice(&roll))).or_default() += 1;
        for variant in Variant::all() {
            let scored: Vec<_> = Card::new(rules(variant))
                .options(dice(&roll))
                .map(|entry| (entry.category, entry.points))
                .collect();
            let boxes = Category::all().filter(|category| {
                variant == Variant::Yatzy || !matches!(category, OnePair | TwoPairs)
            });
            let plain = boxes.map(|category| (category, plain_points(category, variant, roll)));
            assert_eq!(scored, Vec::from_iter(plain), "{roll:?}");
        }
    }
    assert!(ways.into_values().eq(handfuls::HANDFULS.ways.iter().copied()));
}

#[test]
fn the_dice_are_fair() {
    const ROLLS: u32 = 200_000;
    let (mut generator, mut seen) = (Generator::new(1), [0.0; handfuls::COUNT]);
    (0..ROLLS).for_each(|_| {
        seen[handfuls::number(Dice::NONE.fill(&mut generator.draw().stream(0)))] += 1.0
    });
    let expected =
        handfuls::HANDFULS.ways.iter().map(|&ways| f64::from(ROLLS) * f64::from(ways) / 7776.0);
    let chi_squared: f64 = seen[handfuls::ROLLS]
        .iter()
        .zip(expected)
        .map(|(seen, expected)| (seen - expected).powi(2) / expected)
        .sum();
    // With 251 degrees of freedom, 99.8% of fair samples are in this range.
    assert!((187.0..326.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn whole_games_have_their_published_values() {
    let all_rules = Variant::all().map(rules).chain([capped(4)]);
    for (rules, published) in all_rules.zip([254.5877, 254.5896, 245.8708, 248.4400, 254.5800]) {
        let value = Advice::for_average(&Card::new(rules), None).value;
        assert!((value - published).abs() < 0.0001, "{rules:?}: {value}");
    }
}

/// A third of the rolls are five alike, so that jokers and bonuses are common.
fn lucky_roll(chance: &mut Stream) -> Dice {
    if chance.below(3) == 0 {
        dice(&[chance.below(6) as u8 + 1; 5])
    } else {
        Dice::NONE.fill(chance)
    }
}

fn random_position(rules: Rules, open_boxes: usize, chance: &mut Stream) -> (Card, Roll) {
    let mut card = Card::new(rules);
    while card.open().len() > open_boxes {
        let options: Vec<_> = card.options(lucky_roll(chance)).collect();
        card = card.with(*chance.pick(&options));
    }
    (card, Roll::new(lucky_roll(chance), chance.below(3) as u8))
}

fn assert_agrees_with_the_peer(variant: Variant, theirs: &peer::Variant) {
    let (model, rules) = (peer::TurnModel::new(theirs), rules(variant));
    let their_table = peer::Table::build(theirs, peer::Precision::F64);
    let boxes: Vec<_> = rules.categories().iter().collect();
    let our_box = |index: usize| Category::parse(&theirs.categories()[index].id).unwrap();
    let mut chance = Generator::new(1).draw().stream(0);
    for open_boxes in (1..=boxes.len()).cycle().take(3000) {
        let (card, table) = random_position(rules, open_boxes, &mut chance);
        let state = peer::State {
            filled: (0..boxes.len())
                .filter(|&index| !card.open().has(our_box(index)))
                .map(|index| 1 << index)
                .sum(),
            upper: card.upper().min(63) as u16,
            bonus_armed: rules.has_jokers() && card.points(Yahtzee) == Some(50),
        };
        let their_dice = peer::Dice::from_faces(&Vec::from_iter(table.dice.faces())).unwrap();
        let their_moves = model.action_values(
            &peer::Situation { state, dice: their_dice, rolls_left: table.rolls_left },
            their_table.values(),
        );
        let their_best = their_moves.iter().map(|&(_, value)| value).fold(0.0, f64::max);
        let ours = Advice::for_average(&card, Some(table)).moves;
        assert_eq!(ours.len(), their_moves.len(), "{card:?} {table:?}");
        for (action, value) in their_moves {
            let play = match action {
                peer::Action::Keep(kept) => Move::Keep(dice(&kept.faces())),
                peer::Action::Score(index) => Move::Score(our_box(index)),
            };
            let ranked = ours.iter().find(|ranked| ranked.play == play).unwrap();
            let to_come = ranked.value - f64::from(card.total());
            assert!((to_come - value).abs() < 0.0002, "{play} in {card:?} {table:?}");
            let their_loss = their_best - value;
            assert!(ranked.loss > 0.0 || their_loss < 0.0002, "{play} in {card:?} {table:?}");
        }
    }
}

#[test]
#[ignore = "the peer takes long; .ci/run runs it"]
fn the_peer_agrees_under_the_official_rules() {
    let theirs = peer::Variant::american_with(Some(peer::JokerRule::Forced));
    assert_agrees_with_the_peer(Variant::Official, &theirs);
}

#[test]
#[ignore = "the peer takes long; .ci/run runs it"]
fn the_peer_agrees_with_free_jokers() {
    assert_agrees_with_the_peer(Variant::FreeJoker, &peer::Variant::american());
}

#[test]
#[ignore = "the peer takes long; .ci/run runs it"]
fn the_peer_agrees_with_no_bonus() {
    assert_agrees_with_the_peer(Variant::NoBonus, &peer::Variant::american_with(None));
}

#[test]
#[ignore = "the peer takes long; .ci/run runs it"]
fn the_peer_agrees_on_yatzy() {
    assert_agrees_with_the_peer(Variant::Yatzy, &peer::Variant::scandinavian());
}

/// Finds the best chance of `target` by trying everything on whole cards, with no tables.
fn plain_chance(card: Card, target: u32, known: &mut BTreeMap<(usize, u32, u32, u8), f64>) -> f64 {
    if card.open().is_empty() {
        return f64::from(card.total() >= target);
    }
    let key = (card.open().number(), card.total(), card.upper(), card.stage().bonuses_left);
    if !known.contains_key(&key) {
        let shared = std::cell::RefCell::new(&mut *known);
        let plan = TurnPlan::new(card.rules(), card.stage(), |entry| {
            plain_chance(card.with(entry), target, &mut shared.borrow_mut())
        });
        known.insert(key, plan.start());
    }
    known[&key]
}

fn every_rule_set() -> impl Iterator<Item = Rules> + Clone {
    Variant::all().map(rules).chain([1, 2, 4].map(capped))
}

#[test]
fn target_chances_are_those_of_a_plain_search() {
    let mut chance = Generator::new(2).draw().stream(0);
    for rules in every_rule_set().cycle().take(140) {
        let (card, _) = random_position(rules, 1 + chance.below(4), &mut chance);
        let reach = *chance.pick(&[60, 120, 450]);
        let target = (card.total() + chance.below(reach) as u32).saturating_sub(5);
        let ours = Advice::for_target(&card, None, target as u16, &unwatched()).unwrap().value;
        let plain = plain_chance(card, target, &mut BTreeMap::new());
        assert!(
            (ours - plain).abs() <= 1e-5 * plain,
            "{ours} and {plain} for {target} from {card:?}"
        );
    }
}

#[test]
fn a_target_s_table_serves_the_rest_of_the_game() {
    let mut chance = Generator::new(3).draw().stream(0);
    // No other test asks for these rules, so none can take the table's place.
    let (card, _) = random_position(capped(9), 6, &mut chance);
    let target = card.total() + 50;
    let solved = |card: &Card| {
        let need = (target - card.total()) as i32;
        Chances::of_target(card.rules(), card.stage(), need, &unwatched()).unwrap()
    };
    let next = card.with(card.options(Dice::parse("12356").unwrap()).next().unwrap());
    assert!(std::sync::Arc::ptr_eq(&solved(&card), &solved(&next)));
}

#[test]
fn odds_have_the_solver_s_mean_and_no_better_chances_than_play_for_the_target() {
    let mut chance = Generator::new(4).draw().stream(0);
    for rules in every_rule_set().cycle().take(28) {
        let (card, table) = random_position(rules, 1 + chance.below(6), &mut chance);
        let totals = final_points(&card, Some(table), CardPart::Total, &unwatched()).unwrap();
        let expected = Advice::for_average(&card, Some(table)).value;
        assert!((totals.mean() - expected).abs() < 0.001, "{card:?}");
        let target = totals.quantile(0.8);
        let best =
            Advice::for_target(&card, Some(table), target as u16, &unwatched()).unwrap().value;
        assert!(totals.share(target..) <= best + 1e-5, "{card:?}");
    }
}

/// Gives the chance of each entry that a turn ends with, from its start or from dice on the table.
fn plain_endings(policy: &computer::Policy, roll: Option<Roll>) -> BTreeMap<Entry, f64> {
    let (handfuls, mut endings) = (&*handfuls::HANDFULS, BTreeMap::new());
    let mut chances = [0.0; handfuls::COUNT];
    chances[roll.map_or(0, |roll| handfuls::number(roll.dice))] = 1.0;
    for rolls_left in (0..=roll.map_or(2, |roll| roll.rolls_left)).rev() {
        for (keep, larger) in handfuls.larger.iter().enumerate() {
            let sixth = std::mem::take(&mut chances[keep]) / 6.0;
            larger.iter().for_each(|&next| chances[usize::from(next)] += sixth);
        }
        for roll in handfuls::ROLLS {
            let chance = std::mem::take(&mut chances[roll]);
            let roll = Roll::new(handfuls.dice[roll], rolls_left);
            match (chance > 0.0).then(|| policy.choice(roll)) {
                Some(Choice::Keep(keep)) => chances[keep] += chance,
                Some(Choice::Score(entry)) => *endings.entry(entry).or_default() += chance,
                None => {}
            }
        }
    }
    endings
}

/// Gives every full card that the perfect player may come to, with its chance.
fn plain_final_cards(card: Card, roll: Option<Roll>) -> Vec<(Card, f64)> {
    if card.open().is_empty() {
        return vec![(card, 1.0)];
    }
    let policy = Level::Perfect.for_turn(&Standings::alone(card), &Cancel::default()).unwrap();
    let later = |(entry, chance): (Entry, f64)| {
        plain_final_cards(card.with(entry), None)
            .into_iter()
            .map(move |(card, more)| (card, chance * more))
    };
    plain_endings(&policy, roll).into_iter().flat_map(later).collect()
}

#[test]
fn odds_are_those_of_following_the_perfect_player_s_every_move() {
    let mut chance = Generator::new(6).draw().stream(0);
    for rules in every_rule_set().cycle().take(42) {
        let (card, roll) = random_position(rules, 1 + chance.below(3), &mut chance);
        let roll = Some(roll).filter(|_| chance.below(2) == 0);
        let cards = plain_final_cards(card, roll);
        let category = *chance.pick(&Vec::from_iter(card.open().iter()));
        type Points<'a> = &'a dyn Fn(&Card) -> u32;
        let parts: [(CardPart, Points); 4] = [
            (CardPart::Total, &Card::total),
            (CardPart::UpperBonus, &Card::upper_bonus),
            (CardPart::YahtzeeBonus, &Card::yahtzee_bonus),
            (CardPart::Box(category), &|card| card.points(category).unwrap().into()),
        ];
        for (counted, points) in parts {
            let mut plain = BTreeMap::<u64, f64>::new();
            cards.iter().for_each(|(card, chance)| {
                *plain.entry(points(card).into()).or_default() += chance
            });
            let ours: Vec<_> =
                final_points(&card, roll, counted, &unwatched()).unwrap().shares().collect();
            assert!(
                ours.iter().map(|(points, _)| points).eq(plain.keys()),
                "{counted:?} of {card:?}"
            );
            assert!(
                ours.iter().all(|(points, share)| (share - plain[points]).abs() < 1e-12),
                "{counted:?} of {card:?}"
            );
        }
    }
}

#[test]
fn fixed_dice_give_the_first_of_five_whatever_was_kept_before() {
    let fixed = FixedDice::new(&mut Generator::new(7).draw().stream(0));
    let roll = |kept: &[u8], turn, roll| DiceSource::Fixed(&fixed).fill(dice(kept), turn, roll);
    let mut chance = Generator::new(7).draw().stream(0);
    let faces: Vec<_> = (0..30).map(|_| chance.below(6) as u8 + 1).collect();
    assert_eq!(roll(&[], 0, 0), dice(&faces[..5]));
    assert_eq!(roll(&[6, 6, 6], 0, 2), dice(&[6, 6, 6, faces[10], faces[11]]));
    assert_eq!(roll(&[1, 2, 3, 4], 1, 1), dice(&[1, 2, 3, 4, faces[20]]));
}

#[test]
fn any_card_that_play_gives_can_be_set_up() {
    let mut chance = Generator::new(5).draw().stream(0);
    for rules in every_rule_set().cycle().take(700) {
        let (card, _) = random_position(rules, chance.below(13), &mut chance);
        let boxes: Vec<_> = Category::all()
            .filter_map(|category| Some((category, card.points(category)?.into())))
            .collect();
        assert_eq!(Card::filled_in(rules, &boxes, (card.yahtzee_bonus() / 100).into()), Ok(card));
    }
}
