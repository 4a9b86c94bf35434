//! The end of a round.

use crate::games::boggle::engine::Outcome;
use crate::games::boggle::position;
use crate::games::shared::answers::{draw_missed, tally};
use crate::games::shared::guesses::draw_words;
use crate::shell::prelude::*;

pub(crate) const REVIEW: Command = Command::new("review", &review)
    .role(Role::Shared)
    .summary("Shows what was found and missed.")
    .details("Words that two players share are struck.")
    .examples(&["board qie/ltx/zbk; guess quilt lit as=Ann; guess lit as=Bob; review"]);

results! {
    struct Review {
        players: Vec<PlayerRound>,
        missed: Vec<String>,
        winners: Vec<String>,
    }

    struct PlayerRound {
        name: String,
        score: u64,
        words: Vec<String>,
        struck: Vec<String>,
        total: u64,
    }
}

fn review(cx: &mut Context, _: &Args) -> Result<Review> {
    let position = position(cx.session, cx.cancel())?;
    let missed = position.unfound()?;
    let outcomes = position.outcomes();
    let winners = Outcome::winners(&outcomes);
    cx.view.draw(|out| {
        draw_missed(out, &missed, |_| false);
        outcomes.iter().for_each(|outcome| draw_outcome(out, outcome));
        if outcomes.len() > 1 {
            draw_winners(out, &winners);
        }
    });
    let player = |Outcome { name, score, words, struck, total, .. }| PlayerRound {
        name,
        score,
        words,
        struck,
        total,
    };
    Ok(Review {
        players: outcomes.into_iter().map(player).collect(),
        missed: missed.to_words(),
        winners,
    })
}

fn draw_outcome(out: &mut Screen, Outcome { name, words, struck, score, total, .. }: &Outcome) {
    let overall = if total == score { String::new() } else { format!(" ({total} in all rounds)") };
    out.say(Style::Strong, format!("{name}: {}{overall}", tally(words.len(), *score)));
    draw_words(out, "  Found:  ", words);
    draw_words(out, "  Struck: ", struck);
}

fn draw_winners(out: &mut Screen, winners: &[String]) {
    match winners {
        [] => {}
        [winner] => out.say(Style::Good, format!("The round goes to {winner}.")),
        tied => {
            out.say(Style::Good, format!("The round is a tie between {}.", series(tied, "and")))
        }
    }
}
