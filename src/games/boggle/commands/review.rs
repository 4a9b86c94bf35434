//! `review` tells what each player found, and what was missed.

use itertools::Itertools;

use super::answers::{CELL, named_cell};
use crate::commands::codes::{AS, named_player};
use crate::commands::{ALL, screenful};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::games::boggle::engine::{BoggleError, Outcome, Position, is_goal_word};
use crate::games::boggle::view::{draw_goal, draw_winners};
use crate::games::boggle::{game_mut, position};
use crate::games::word_game::answers::tally;
use crate::games::word_game::engine::Standing;
use crate::games::word_game::guesses::explain;
use crate::games::word_game::result_code::SentWords;
use crate::games::word_game::review::{Comparison, Listing, Missed, draw_review, sent_words};
use crate::shell::prelude::*;
use crate::words::Dictionary;

pub(crate) const REVIEW: Command = Command::new("review", &review)
    .options(&[AS.spec, CELL.spec, ALL.spec])
    .role(Role::Shared)
    .summary("Shows the goal words that were missed, and what was found.")
    .details("Words that two players share are struck, unless the rules say `strike=false`. For one player it shows what they missed, and why words were refused.")
    .examples(&["board qie/ltx/zbk; guess quilt lit as=Ann; guess lit as=Bob; review"]);

results! {
    struct Review {
        /// Those who have sent a code come last. They strike nothing, and win nothing.
        players: Vec<PlayerRound>,
        missed: Vec<String>,
        winners: Vec<String>,
        /// These are the revealed words of all the players.
        revealed: Vec<String>,
        compared: Vec<Comparison>,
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

impl PlayerRound {
    fn of_code(name: String, SentWords { words, score, .. }: SentWords) -> Self {
        let (struck, refused, reasons, bonus, revealed) = Default::default();
        Self { name, score, words, struck, total: score, refused, reasons, bonus, revealed }
    }
}

fn review(cx: &mut Context, args: &Args) -> Result<Review> {
    let (position, rows) = (position(cx.session, cx.cancel())?, screenful(cx, args));
    let (named, dictionary) = (named_player(args)?, &cx.session.dictionary);
    let is_asked_for =
        |name: &str| named.as_ref().is_none_or(|named| player_name::same(named, name));
    let through = named_cell(args, &position.round.board)?;
    let answers = position.answers(None)?;
    let mut outcomes = position.outcomes();
    let winners = Outcome::winners(&outcomes);
    outcomes.retain(|outcome| is_asked_for(&outcome.name));
    let mut sent = sent_words(&mut cx.view, &position.round.tag, &answers);
    sent.retain(|(name, _)| is_asked_for(name));
    if let Some(name) = named.clone().filter(|_| outcomes.is_empty() && sent.is_empty()) {
        return Err(BoggleError::NoList { player: name }.into());
    }

    let standings = position.standings_toward_goal(named.as_deref());
    let of_rival = outcomes.iter().flat_map(|own| own.words.iter().chain(&own.struck));
    let of_codes = sent.iter().flat_map(|(_, sent)| sent.words.iter().chain(&sent.overtime));
    let listed: Vec<_> = of_rival.chain(of_codes).cloned().sorted().collect();
    let is_listed = |word: &str| {
        named.is_some() && listed.binary_search_by(|own| own.as_str().cmp(word)).is_ok()
    };
    let asked_about = if through.is_some() { position.answers(through)? } else { answers.clone() };
    let missed =
        asked_about.only(|word| !is_listed(word) && !standings.iter().any(|own| own.has(word)));

    let own = position.standing_of(UNNAMED);
    let compared: Vec<_> =
        sent.iter().map(|(name, sent)| Comparison::new(name, sent, &own)).collect();
    let (has_contest, has_goal) = (outcomes.len() > 1, !standings.is_empty() || sent.is_empty());
    let judged =
        outcomes.into_iter().map(|outcome| judged(&position, outcome, named.is_some(), dictionary));
    let (mut players, mut listings): (Vec<_>, Vec<_>) = judged.collect::<Result<_>>()?;
    listings.extend(compared.iter().map(|comparison| comparison.listing(dictionary.spellings())));
    cx.view.draw(|out| {
        if has_contest {
            draw_winners(out, &winners);
        }
        if has_goal {
            draw_goal(out, &position.goal_among(answers, named.as_deref()), false);
        }
        let missed = Missed {
            answers: &missed,
            headings: ["Missed goal words", "Missed short and rare words"],
            is_first_kind: &is_goal_word(dictionary),
            folds_second_kind: true,
            written: &|word| dictionary.spellings().shown(word).into(),
        };
        draw_review(out, &listings, &missed, rows);
    });

    players.extend(sent.into_iter().map(|(name, sent)| PlayerRound::of_code(name, sent)));
    let revealed = players.iter().flat_map(|player| player.revealed.clone());
    let revealed =
        revealed.sorted_by(|a, b| dictionary.accents().alphabetical(a, b)).dedup().collect();
    let shown = missed.words().chain(listed.iter().map(String::as_str));
    game_mut(cx.session).round_mut()?.tag.shown.add(shown);
    Ok(Review { players, missed: missed.to_words(), winners, revealed, compared })
}

/// Only a player who `is_named` has the words listed that did not count.
fn judged(
    position: &Position,
    outcome: Outcome,
    is_named: bool,
    dictionary: &Dictionary,
) -> Result<(PlayerRound, Listing)> {
    let Outcome { name, score, words, struck, bonus, revealed, total, .. } = outcome;
    let (refusals, spellings) = (position.refusals_of(&name)?, dictionary.spellings());
    let overtime = if name == UNNAMED { position.overtime() } else { Standing::default() };
    let overall = if total == score { String::new() } else { format!(" ({total} in all rounds)") };
    let mut listing = Listing::new(&name, tally(words.len(), score) + &overall);
    listing.add_words("Found", &words, spellings);
    listing.add_words("Struck", &struck, spellings);
    listing.add_words("Overtime", &overtime.words, spellings);
    listing.add_words("Revealed first", &revealed, spellings);
    if is_named {
        let explained = refusals
            .iter()
            .map(|(word, refusal)| format!("{word} ({})", explain(*refusal, dictionary.accents())));
        listing.add_words("Bonus", &bonus, spellings);
        listing.add("Refused", join(explained, ", "));
    }
    let reasons = refusals.iter().map(|(word, refusal)| (word, <&str>::from(refusal))).collect();
    let refused = refusals.into_iter().map(|(word, _)| word).collect();
    Ok((
        PlayerRound { name, score, words, struck, total, refused, reasons, bonus, revealed },
        listing,
    ))
}
