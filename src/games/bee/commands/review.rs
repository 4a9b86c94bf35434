//! `review` tells what each player found, and what was missed.

use crate::commands::codes::{AS, named_player};
use crate::commands::{ALL, screenful};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::games::bee::engine::{BeeGame, Rank};
use crate::games::bee::position;
use crate::games::bee::view::draw_rank;
use crate::games::word_game::answers::{tally, tally_of};
use crate::games::word_game::engine::Standing;
use crate::games::word_game::guesses::FoundWords;
use crate::games::word_game::review::{
    Comparison, Listing, Missed, draw_review, sent_words, words_of_one,
};
use crate::shell::prelude::*;

pub(crate) const REVIEW: Command = Command::new("review", &review)
    .options(&[AS.spec, ALL.spec])
    .role(Role::Shared)
    .summary("Shows what was found and missed.")
    .details("With several players it shows the words that only one found, and the rank that they reach together.")
    .examples(&["puzzle LYCENTX; guess cell; review", "puzzle LYCENTX; guess cell cycle as=Ann; guess cell as=Bob; review"]);

results! {
    struct Review {
        found: FoundWords as Flattened,
        missed: Vec<String>,
        rank: &'static str,
        /// Those who have sent a code come last.
        players: Vec<PlayerWords>,
        together: Team,
        compared: Vec<Comparison>,
    }

    struct PlayerWords {
        name: String,
        score: u64,
        rank: &'static str,
        words: Vec<String>,
        /// No other player has these words.
        only: Vec<String>,
    }

    struct Team {
        count: usize,
        score: u64,
        rank: &'static str,
    }
}

fn review(cx: &mut Context, args: &Args) -> Result<Review> {
    let (position, named, rows) = (position(cx.session)?, named_player(args)?, screenful(cx, args));
    let (answers, dictionary) = (&position.answers, cx.session.dictionary.clone());
    let tag = &mut cx.session.state_mut::<BeeGame>().round_mut()?.tag;
    tag.shown.add(answers.words());
    let sent = sent_words(&mut cx.view, tag, answers);
    let mut compared: Vec<_> =
        sent.iter().map(|(name, sent)| Comparison::new(name, sent, &position.standing)).collect();

    // A teacher who only takes codes is no player.
    let seated = position
        .players()
        .filter(|(name, own)| *name != UNNAMED || sent.is_empty() || !own.words.is_empty());
    let mut standings: Vec<_> = seated.map(|(name, own)| (name.to_owned(), own.clone())).collect();
    let seats = standings.len();
    standings.extend(sent.into_iter().map(|(name, sent)| {
        (
            name,
            Standing {
                words: sent.words,
                score: sent.score,
                accents: dictionary.accents(),
                ..Standing::default()
            },
        )
    }));
    let together = answers.clone().only(|word| standings.iter().any(|(_, own)| own.has(word)));
    let only = words_of_one(&Vec::from_iter(standings.iter().map(|(_, own)| &own.words[..])));
    let rank = |score| Rank::of(score, answers.score()).title();

    let is_asked_for =
        |name: &str| named.as_ref().is_none_or(|named| player_name::same(named, name));
    let (mut players, mut listings, spellings) = (Vec::new(), Vec::new(), dictionary.spellings());
    for (seat, ((name, own), only)) in
        standings.iter().zip(only).enumerate().filter(|(_, ((name, _), _))| is_asked_for(name))
    {
        let mut listing = Listing::new(name, tally(own.words.len(), own.score));
        // The comparisons that follow have all of the user's words.
        if name != UNNAMED || compared.is_empty() {
            listing.add_words("Found", &own.words, spellings);
        }
        if !position.others.is_empty() {
            listing.add_words("Nobody else", &only, spellings);
        }
        listing.add_words("Bonus", &own.bonus, spellings);
        listing.add_words("Revealed first", &own.revealed, spellings);
        listings
            .push(seat.checked_sub(seats).map_or(listing, |at| compared[at].listing(spellings)));
        players.push(PlayerWords {
            name: name.clone(),
            score: own.score,
            rank: rank(own.score),
            words: own.words.clone(),
            only,
        });
    }
    compared.retain(|comparison| is_asked_for(&comparison.name));
    let (own, missed) = match &named {
        None if seats == 0 => (
            position.standing.clone(),
            answers.clone().only(|word| !together.words().any(|found| found == word)),
        ),
        None => (position.standing.clone(), position.unfound()),
        Some(name) => {
            let unknown = || Error::rule(format!("{} has no words in this hive", quote(name)));
            let (_, own) =
                standings.iter().find(|(known, _)| is_asked_for(known)).ok_or_else(unknown)?;
            (own.clone(), answers.clone().only(|word| !own.has(word)))
        }
    };

    let team =
        Team { count: together.count(), score: together.score(), rank: rank(together.score()) };
    cx.view.draw(|out| {
        if players.len() > 1 {
            out.say(Style::Good, format!("Together: {}, with {}", team.rank, tally_of(&together)));
        } else {
            draw_rank(out, Rank::of(players.first().map_or(0, |own| own.score), answers.score()));
        }
        let everyday = dictionary.everyday_list().list();
        let star = |word: &str| if position.hive.is_pangram(word) { "*" } else { "" };
        let missed = Missed {
            answers: &missed,
            headings: [
                if dictionary.is_builtin() { "Missed everyday words" } else { "Missed words" },
                "Missed rarer words",
            ],
            is_first_kind: &|word| everyday.contains(word) || !dictionary.is_builtin(),
            folds_second_kind: false,
            written: &|word| format!("{}{}", spellings.shown(word), star(word)),
        };
        draw_review(out, &listings, &missed, rows);
    });
    Ok(Review {
        rank: rank(own.score),
        found: own.into(),
        missed: missed.to_words(),
        players,
        together: team,
        compared,
    })
}
