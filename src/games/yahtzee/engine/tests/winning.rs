//! Play to win is tested against a plain minimax.

use rustc_hash::FxHashMap;

use super::*;

/// This search tries everything on whole cards, in `f64` and with no lanes, classes or ranges.
#[derive(Default)]
struct Minimax(FxHashMap<([Prospects; 2], i64), f64>);

/// Prospects are the open boxes, the upper subtotal, and the bonuses that may yet be earned.
type Prospects = (Categories, u32, u8);

impl Minimax {
    /// Gives the chance of the player who is to move.
    fn chance(&mut self, mover: Card, rival: Card) -> f64 {
        let lead = i64::from(mover.total()) - i64::from(rival.total());
        if mover.open().is_empty() {
            return (1 + lead.signum()) as f64 / 2.0;
        }
        let prospects = |card: Card| (card.open(), card.upper(), card.stage().bonuses_left);
        let key = ([mover, rival].map(prospects), lead);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let chance = self.plan(mover, rival).start();
        self.0.insert(key, chance);
        chance
    }

    fn plan(&mut self, mover: Card, rival: Card) -> TurnPlan {
        let this = std::cell::RefCell::new(self);
        TurnPlan::new(mover.rules(), mover.stage(), |entry| {
            1.0 - this.borrow_mut().chance(rival, mover.with(entry))
        })
    }
}

/// Gives cards that are close enough for the game to be in doubt.
fn random_table(
    rules: Rules,
    players: usize,
    open_boxes: usize,
    chance: &mut Stream,
) -> (Standings, Roll) {
    let (card, roll) = random_position(rules, open_boxes, chance);
    let seat = chance.below(players);
    let opponent = |other: usize| {
        let cards = (0..32)
            .map(|_| random_position(rules, open_boxes - usize::from(other < seat), chance).0);
        let prospects = |card: &Card| Advice::for_average(card, None).value;
        cards.min_by_key(|other| (prospects(other) - prospects(&card)).abs() as u32).unwrap()
    };
    let opponents: Vec<_> = (0..players - 1).map(opponent).collect();
    (Standings::new(card, &opponents).unwrap(), roll)
}

fn assert_exact(seed: u64, open_boxes: usize, games: usize) {
    let (mut chance, mut in_doubt) = (Generator::new(seed).draw().stream(0), 0);
    for rules in every_rule_set().cycle().take(games) {
        let (standings, roll) = random_table(rules, 2, open_boxes, &mut chance);
        let outlook = Outlook::of(&standings, &unwatched()).unwrap();
        let plan =
            Minimax::default().plan(*standings.card(), standings.cards()[1 - standings.seat()]);
        let plain: Vec<_> = plan.choices(handfuls::number(roll.dice), roll.rolls_left).collect();
        let (advice, best) = (outlook.advice(Some(roll)), plan.roll(roll.dice, roll.rolls_left));
        assert!(outlook.is_exact() && advice.moves.len() == plain.len());
        for (choice, plain) in plain {
            let ours = advice.moves.iter().find(|ranked| ranked.play == choice.into()).unwrap();
            assert!((ours.value - plain).abs() < 0.000002, "{ours:?} is {plain} in {standings:?}");
        }
        assert!(advice.moves[0].value > best - 0.00002, "{standings:?}");
        in_doubt += usize::from((0.02..0.98).contains(&best));
    }
    assert!(2 * in_doubt > games, "only {in_doubt} of the games test anything");
}

#[test]
fn endgames_are_those_of_a_plain_minimax() {
    assert_exact(1, 1, 70);
    assert_exact(2, 2, 35);
    assert_exact(3, 3, 4);
}

#[test]
#[ignore = "the plain minimax takes long; .ci/run runs it"]
fn more_endgames_of_three_boxes_are_those_of_a_plain_minimax() {
    assert_exact(4, 3, 21);
}

#[test]
fn any_table_s_chances_add_up_to_one_and_the_champion_plays_the_coach_s_move() {
    let mut chance = Generator::new(5).draw().stream(0);
    for (players, open_boxes) in (2..=8).cycle().zip((1..=13).cycle()).take(91) {
        let (standings, roll) = random_table(Rules::default(), players, open_boxes, &mut chance);
        let outlook = Outlook::of(&standings, &unwatched()).unwrap();
        let chances = outlook.chances(Some(roll));
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{chances:?}");
        assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
        assert_eq!(outlook.is_exact(), players == 2 && open_boxes <= 3);
        let champion = Level::Champion.for_turn(&standings, &Cancel::default()).unwrap();
        let best = outlook.advice(Some(roll)).moves[0].play;
        assert_eq!(champion.choose(roll), best, "{standings:?}");
    }
}

#[test]
fn estimated_chances_are_near_those_of_exact_distributions() {
    let mut chance = Generator::new(6).draw().stream(0);
    for (players, open_boxes) in (2..=4).cycle().zip((4..=8).cycle()).take(30) {
        let (standings, _) = random_table(Rules::default(), players, open_boxes, &mut chance);
        let total = |card| final_points(card, None, CardPart::Total, &unwatched()).unwrap();
        let totals: Vec<_> = standings.cards().iter().map(total).collect();
        let beats_all = |total: u64| {
            let beats =
                |seat: usize| (totals[seat].share(..total) + totals[seat].share(..=total)) / 2.0;
            standings.opponents().map(beats).product::<f64>()
        };
        let by_averages: f64 =
            totals[standings.seat()].shares().map(|(total, share)| share * beats_all(total)).sum();
        let ours = Outlook::of(&standings, &unwatched()).unwrap().advice(None).value;
        // Playing to win adds a little, and most where the whole card is searched.
        let gain = if open_boxes <= 5 { -0.001..0.08 } else { -0.015..0.03 };
        assert!(gain.contains(&(ours - by_averages)), "{ours} and {by_averages} in {standings:?}");
    }
}

#[test]
fn in_a_game_that_is_decided_the_champion_still_plays_for_its_average() {
    let rules = Rules::default();
    let rich =
        [(Yahtzee, 50), (Sixes, 30), (Fives, 25), (Fours, 20), (Threes, 15), (Twos, 10), (Ones, 5)];
    let poor = rich.map(|(category, _)| (category, 0));
    for (filled, bonuses) in [(3, 2), (5, 4), (7, 6)] {
        let cards = [(&rich, bonuses), (&poor, 0)]
            .map(|(boxes, bonuses)| Card::filled_in(rules, &boxes[..filled], bonuses).unwrap());
        for [card, rival] in [cards, [cards[1], cards[0]]] {
            let policy = Level::Champion
                .for_turn(&Standings::new(card, &[rival]).unwrap(), &Cancel::default())
                .unwrap();
            let after = |(entry, chance): (Entry, f64)| {
                chance * Advice::for_average(&card.with(entry), None).value
            };
            let average: f64 = plain_endings(&policy, None).into_iter().map(after).sum();
            let loss = Advice::for_average(&card, None).value - average;
            assert!(loss < 3.0, "it gives away {loss} from {card:?}");
        }
    }
}
