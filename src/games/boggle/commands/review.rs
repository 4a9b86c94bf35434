use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::answers::{CELL, named_cell};
use super::players::{AS, named_player};
use crate::game_basics::player_name;
use crate::games::boggle::engine::{BoggleError, Outcome};
use crate::games::boggle::{game_mut, position};
use crate::games::word_game::answers::{draw_missed, tally};
use crate::games::word_game::engine::Refusal;
use crate::games::word_game::guesses::{draw_words, explain};
use crate::shell::prelude::*;
use crate::words::Dictionary;

pub(crate) const REVIEW: Command = Command::new("review", &review)
    .options(&[AS.spec, CELL.spec])
    .role(Role::Shared)
    .summary("Shows what was found and missed.")
    .details("Words that two players share are struck, unless the rules say `strike=false`. For one player it shows what they missed, and why words were refused.")
    .examples(&["board qie/ltx/zbk; guess quilt lit as=Ann; guess lit as=Bob; review"]);

results! {
    struct Review {
        players: Vec<PlayerRound>,
        missed: Vec<String>,
        winners: Vec<String>,
        /// These are the revealed words of all the players.
        revealed: Vec<String>,
    }

    struct PlayerRound {
        name: String,
        score: u64,
        words: Vec<String>,
        struck: Vec<String>,
        total: u64,
        refused: Vec<String>,
        /// The record maps each refused word to why it was refused.
        reasons: Record,
        bonus: Vec<String>,
        revealed: Vec<String>,
    }
}

fn review(cx: &mut Context, args: &Args) -> Result<Review> {
    let position = position(cx.session, cx.cancel())?;
    let (named, dictionary) = (named_player(args)?, &cx.session.dictionary);
    let through = named_cell(args, &position.round.board)?;
    let mut outcomes = position.outcomes();
    let winners = Outcome::winners(&outcomes);
    let missed = match &named {
        Some(name) => {
            outcomes.retain(|outcome| player_name::same(&outcome.name, name));
            let own =
                outcomes.first().ok_or_else(|| BoggleError::NoList { player: name.clone() })?;
            let found: FxHashSet<_> =
                own.words.iter().chain(&own.struck).map(String::as_str).collect();
            position.answers(through)?.only(|word| !found.contains(word))
        }
        None => position.unfound(through)?,
    };
    // A page is read from its top, and a terminal that scrolls from its foot.
    if cx.page_rows().is_some() {
        cx.view.draw(|out| draw_scores(out, &outcomes, &winners));
    }
    // One person's review fits its page, below the line that tells why the round has ended.
    let is_solo = named.is_none() && !position.round.has_named_players();
    let rows = cx.page_rows().filter(|_| is_solo).map(|rows| rows.saturating_sub(1));
    if let Some(own) = outcomes.first().filter(|_| rows.is_some()) {
        cx.view.draw(|out| draw_words(out, "Struck: ", &own.struck, dictionary.spellings()));
    }
    let draw_missed_words =
        |out: &mut Screen| draw_missed(out, &missed, dictionary, rows, |_| false);
    // At a table the lists matter more than what nobody found.
    let comes_last = cx.page_rows().is_some() && !is_solo;
    if !comes_last {
        cx.view.draw(draw_missed_words);
    }

    let mut players = Vec::new();
    for outcome in outcomes {
        let refusals = position.refusals_of(&outcome.name)?;
        if rows.is_none() {
            cx.view.draw(|out| draw_outcome(out, &outcome, dictionary));
        }
        if named.is_some() {
            cx.view.draw(|out| draw_uncounted(out, &outcome.bonus, &refusals, dictionary));
        }
        let Outcome { name, score, words, struck, bonus, revealed, total, .. } = outcome;
        let reasons =
            refusals.iter().map(|(word, refusal)| (word, <&str>::from(refusal))).collect();
        let refused = refusals.into_iter().map(|(word, _)| word).collect();
        players.push(PlayerRound {
            name,
            score,
            words,
            struck,
            total,
            refused,
            reasons,
            bonus,
            revealed,
        });
    }
    if comes_last {
        cx.view.draw(draw_missed_words);
    }
    if players.len() > 1 {
        cx.view.draw_in_lines(|out| draw_winners(out, &winners));
    }
    let found = players.iter().flat_map(|player| player.words.iter().chain(&player.struck));
    let shown = missed.words().chain(found.map(String::as_str));
    game_mut(cx.session).round_mut()?.tag.shown.add(shown);
    let revealed = players.iter().flat_map(|player| player.revealed.clone());
    let revealed = revealed
        .sorted_by(|a, b| cx.session.dictionary.accents().alphabetical(a, b))
        .dedup()
        .collect();
    Ok(Review { players, missed: missed.to_words(), winners, revealed })
}

fn draw_uncounted(
    out: &mut Screen,
    bonus: &[String],
    refusals: &[(String, Refusal)],
    dictionary: &Dictionary,
) {
    draw_words(out, "  Bonus:  ", bonus, dictionary.spellings());
    let explained = refusals
        .iter()
        .map(|(word, refusal)| format!("{word} ({})", explain(*refusal, dictionary.accents())));
    if !refusals.is_empty() {
        out.put(Style::Faint, "  Refused: ").hanging(Style::Plain, 11, join(explained, ", "));
    }
}

fn draw_outcome(out: &mut Screen, outcome: &Outcome, dictionary: &Dictionary) {
    let Outcome { name, words, struck, revealed, score, total, .. } = outcome;
    let overall = if total == score { String::new() } else { format!(" ({total} in all rounds)") };
    out.say(Style::Strong, format!("{name}: {}{overall}", tally(words.len(), *score)));
    draw_words(out, "  Found:  ", words, dictionary.spellings());
    draw_words(out, "  Struck: ", struck, dictionary.spellings());
    draw_words(out, "  Revealed first: ", revealed, dictionary.spellings());
}

/// Draws everyone's points on one line, and says who has won.
pub(crate) fn draw_scores(out: &mut Screen, outcomes: &[Outcome], winners: &[String]) {
    let outcomes: Vec<_> = outcomes.iter().filter(|outcome| outcome.is_in_round).collect();
    let score = |outcome: &&Outcome| format!("{}: {}", outcome.name, count(outcome.score, "point"));
    if !outcomes.is_empty() {
        out.say(Style::Strong, join(outcomes.iter().map(score), "; "));
    }
    if outcomes.len() > 1 {
        draw_winners(out, winners);
    }
}

fn draw_winners(out: &mut Screen, winners: &[String]) {
    let verdict = match winners {
        [] => return,
        [winner] => format!("The round goes to {winner}."),
        tied => format!("The round is a tie between {}.", series(tied, "and")),
    };
    out.say(Style::Good, verdict);
}
