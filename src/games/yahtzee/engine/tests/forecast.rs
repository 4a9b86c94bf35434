//! The figures of `why` are tested against a walk through every way in which the dice can fall.

use std::collections::HashMap;

use super::*;

/// Gives every ordered roll of the dice that are not kept.
fn falls(kept: Dice) -> impl Iterator<Item = (Dice, f64)> {
    let rolled = 5 - kept.len() as u32;
    let fall = move |number: u32| {
        (0..rolled).fold(kept, |dice, place| dice.with((number / 6u32.pow(place) % 6) as u8 + 1))
    };
    (0..6u32.pow(rolled)).map(move |number| (fall(number), 6f64.powi(-(rolled as i32))))
}

/// Gives each entry that the turn may end with after `play`, when the coach makes the other moves.
fn endings(card: &Card, roll: Roll, play: Move) -> HashMap<Entry, f64> {
    let (mut endings, mut moves) = (HashMap::new(), vec![(roll.dice, play, 1.0)]);
    for rolls_left in (0..=roll.rolls_left).rev() {
        let mut rolled = HashMap::<_, f64>::new();
        for (dice, play, chance) in moves {
            match play {
                Move::Score(category) => {
                    *endings.entry(card.entry(category, dice).unwrap()).or_default() += chance
                }
                Move::Keep(kept) => falls(kept)
                    .for_each(|(dice, share)| *rolled.entry(dice).or_default() += chance * share),
            }
        }
        let best =
            |dice| Advice::for_average(card, Some(Roll::new(dice, rolls_left - 1))).moves[0].play;
        moves = rolled.into_iter().map(|(dice, chance)| (dice, best(dice), chance)).collect();
    }
    endings
}

/// The later turns are counted by `odds`, which goes forward and shares no table with the forecast.
fn check(card: &Card, roll: Roll, forecast: &Forecast) {
    let endings = endings(card, roll, forecast.ranked.play);
    let mean = |value: &dyn Fn(Entry) -> f64| {
        endings.iter().map(|(&entry, chance)| chance * value(entry)).sum()
    };
    let at_end = |entry, part| final_points(&card.with(entry), None, part, &unwatched()).unwrap();
    let assert_near = |found: f64, plain: f64| {
        assert!(
            (found - plain).abs() < 2e-5 * plain.max(1.0),
            "{found} is not {plain}: {card:?} {roll:?} {forecast:?}"
        )
    };
    assert_near(
        forecast.points,
        mean(&|entry| f64::from(u32::from(entry.points) + entry.yahtzee_bonus())),
    );
    assert_near(
        forecast.upper_bonus,
        mean(&|entry| at_end(entry, CardPart::UpperBonus).share(1..)),
    );
    assert!(forecast.boxes.iter().map(|own| own.category).eq(card.open().iter()));
    for own in &forecast.boxes {
        let is_here = |entry: Entry| entry.category == own.category;
        assert_near(own.filled, mean(&|entry| is_here(entry).into()));
        assert_near(own.scored, mean(&|entry| (is_here(entry) && entry.points > 0).into()));
        assert_near(
            own.now + own.later,
            mean(&|entry| at_end(entry, CardPart::Box(own.category)).mean()),
        );
    }
}

#[test]
fn a_forecast_is_that_of_a_plain_enumeration() {
    let mut chance = Generator::new(7).draw().stream(0);
    for rules in Variant::all().map(rules).chain([capped(2)]) {
        for case in 0..8 {
            // Triples bring the upper bonus within reach, and a 50 the Yahtzee bonus.
            let mut card = Card::new(rules);
            while card.open().len() > 1 + case % 4 {
                let category = card.open().iter().nth(chance.below(card.open().len())).unwrap();
                let alike = if category == Yahtzee { 5 } else { 2 + chance.below(2) };
                let kept = dice(&vec![category.face().unwrap_or(6); alike]);
                card = card
                    .entry(category, kept.fill(&mut chance))
                    .map_or(card, |entry| card.with(entry));
            }
            let roll = Roll::new(Dice::NONE.fill(&mut chance), [2, 1, 2, 0, 2][case % 5]);
            let moves = Advice::for_average(&card, Some(roll)).moves;
            let asked = moves[chance.below(moves.len())].play;
            let Comparison { best, other, .. } = Comparison::of(&card, roll, Some(asked));
            assert!(best.ranked.play == moves[0].play && other.is_some() == (moves.len() > 1));
            assert!(
                [&best].into_iter().chain(&other).any(|forecast| forecast.ranked.play == asked)
            );
            [best].iter().chain(&other).for_each(|forecast| check(&card, roll, forecast));
        }
    }
}
