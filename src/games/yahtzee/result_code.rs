//! A daily game is sent as its moves, since the day gives the dice.

use super::engine::{DiceSource, Move, Player, Rules, YahtzeeGame, daily_dice};
use super::game;

use crate::game_basics::bits::Bits;
use crate::game_basics::result_code::{ResultCode, damaged};
use crate::shell::prelude::*;
use crate::shell::{CodeSpec, Compared};

pub(super) const CODE: CodeSpec = CodeSpec { number: 2, write, compare };

const BOX_BITS: u32 = 4;

fn write(session: &Session, _: &Cancel) -> Result<Option<Bits>> {
    let game = game(session)?;
    let (moves, mut bits) = (game.moves_of_people(), Bits::default());
    bits.push_number(moves.len() as u64, 5);
    for (_, card, roll, play) in moves {
        bits.0.push(matches!(play, Move::Score(_)));
        match play {
            Move::Keep(kept) => bits.0.extend(kept.places_among(roll.dice)),
            Move::Score(category) => {
                let place = card.rules().categories().iter().take_while(|&other| other != category);
                bits.push(place.count() as u64, BOX_BITS);
            }
        }
    }
    Ok(game.tag.daily.map(|_| bits))
}

/// Plays the code's moves through the rules.
pub(super) fn sent_game(code: &ResultCode) -> Result<YahtzeeGame> {
    let play = || {
        let (dice, mut reader) = (daily_dice(code.daily?), code.body.reader());
        let (source, rules) = (&mut DiceSource::Fixed(&dice), Rules::default());
        let mut game = YahtzeeGame::new(vec![Player::unnamed()], rules);
        for _ in 0..reader.number(5)? {
            if game.current_roll().is_none() {
                game.roll(source).ok()?;
            }
            let play = match reader.take(1)? {
                0 => Move::Keep(
                    game.current_roll()?
                        .dice
                        .faces()
                        .filter(|_| reader.take(1) == Some(1))
                        .collect(),
                ),
                _ => Move::Score(rules.categories().iter().nth(reader.take(BOX_BITS)? as usize)?),
            };
            game.play(play, source).ok()?;
        }
        Some(game)
    };
    play().ok_or_else(damaged)
}

fn compare(session: &Session, code: &ResultCode, _: &Cancel) -> Result<Compared> {
    let sent = sent_game(code)?;
    let Some(own) = game(session).ok().filter(|own| own.tag.daily == code.daily) else {
        return Ok(Compared::OtherPuzzle {
            name: "Yahtzee".into(),
            command: "yahtzee daily".into(),
        });
    };
    let (own, theirs) = (own.card(), sent.card());
    let rows = vec![
        ["Points".into(), own.total().to_string(), theirs.total().to_string()],
        ["Turns".into(), own.filled().to_string(), theirs.filled().to_string()],
    ];
    Ok(Compared::SideBySide {
        count: theirs.filled(),
        score: theirs.total().into(),
        help: code.help(),
        rows,
    })
}
