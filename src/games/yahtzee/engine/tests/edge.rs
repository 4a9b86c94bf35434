//! This measures how often the champion beats the perfect player, with far less noise than games.
//!
//! If both played for their average, each would win half. A turn that the champion plays otherwise
//! changes that chance by an amount whose expectation is known exactly, from both cards' whole
//! distributions. Those gains, summed over the turns of real games, average to its edge.

use rayon::prelude::*;

use super::*;
use crate::games::yahtzee::engine::solver::{Averages, ExactTotals};

/// Gives the expected gain of the champion's `policy` over the perfect player's turn.
fn gain(standings: &Standings, policy: &computer::Policy, exact: &ExactTotals) -> f64 {
    let (card, rival) = (standings.card(), &standings.cards()[1 - standings.seat()]);
    let (theirs, mut below) = (exact.to_come(rival.stage()), 0.0);
    let beats = |equal: &f64| {
        below += equal;
        below - equal / 2.0
    };
    let beating: Vec<_> = theirs.chances.iter().map(beats).collect();
    let by_averages = |card: &Card| {
        let own = exact.to_come(card.stage());
        let first = card.total() as i32 + own.least - rival.total() as i32 - theirs.least;
        let share =
            |at: i32| usize::try_from(at).map_or(0.0, |at| beating.get(at).copied().unwrap_or(1.0));
        (first..).zip(&own.chances).map(|(at, chance)| chance * share(at)).sum::<f64>()
    };
    let endings = plain_endings(policy, None).into_iter();
    endings.map(|(entry, chance)| chance * by_averages(&card.with(entry))).sum::<f64>()
        - by_averages(card)
}

fn gains_in_game(own_seat: usize, exact: &ExactTotals, chance: &mut Stream) -> f64 {
    let mut game = YahtzeeGame::new(vec![Player::computer(); 2], Rules::default());
    let (dice, mut gains) = (&mut DiceSource::Stream(chance), 0.0);
    while !game.is_over() {
        let level = if game.seat() == own_seat { Level::Champion } else { Level::Perfect };
        let policy = level.for_turn(game.standings(), &Cancel::default()).unwrap();
        if level == Level::Champion {
            gains += gain(game.standings(), &policy, exact);
        }
        game.roll(dice).unwrap();
        while let Some(roll) = game.current_roll() {
            game.play(policy.choose(roll), dice).unwrap();
        }
    }
    gains
}

/// `cargo bench` runs it with more games, and shows what it prints.
#[test]
#[ignore = "it takes a gigabyte and half a minute; .ci/run runs it"]
fn the_champion_has_an_edge() {
    let games: u64 =
        std::env::var("WORDGAMES_EDGE_GAMES").map_or(1000, |games| games.parse().unwrap());
    let (exact, draw) =
        (ExactTotals::solve(&Averages::of(Rules::default())), Generator::new(1).draw());
    let pair = |pair: u64| {
        (0..2)
            .map(|seat| gains_in_game(seat, &exact, &mut draw.stream(2 * pair + seat as u64)))
            .sum()
    };
    let mut wins = Sample::default();
    for gains in (0..games / 2).into_par_iter().map(pair).collect::<Vec<f64>>() {
        wins.add(50.0 + 100.0 * gains / 2.0);
    }
    let (share, margin) = (wins.mean().unwrap(), wins.margin().unwrap());
    println!("edge: {share:.2}% ± {margin:.2} in {games} games");
    assert!(share > 51.5 && margin < 0.15);
}
