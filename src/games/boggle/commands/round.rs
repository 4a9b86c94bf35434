use std::collections::BTreeMap;

use itertools::Itertools;

use super::answers::{CELL, named_cell};
use super::dice::dice;
use super::players::{AS, named_player};
use super::screening::barred;
use super::setup::{Grid, set_board, show_board};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::game_basics::tag::Aid;
use crate::games::boggle::engine::{Rules, deal};
use crate::games::boggle::{game, game_mut, position};
use crate::games::word_game::answers::tally_of;
use crate::games::word_game::engine::Ruling;
use crate::games::word_game::guesses::{
    ENCODING, FROM, FoundWords, GUESSES, Guessed, SHEET, draw_found, draw_rulings, play_guesses,
    tally_found, typed_guesses,
};
use crate::games::word_game::hints::{HINT, HINT_DETAILS, HintRequest, START, WordHint};
use crate::play::Seat;
use crate::shell::Invocation;
use crate::shell::prelude::*;

pub(crate) const NEW: Command = Command::new("new", &new)
    .role(Role::SharedOrNamed)
    .summary("Starts a round on a fresh board, which has enough words to be worth playing.")
    .examples(&["new boggle"]);

pub(crate) const SHOW: Command = Command::new("show", &show)
    .options(&[AS.spec])
    .role(Role::Shared)
    .summary("Draws the board and the words found so far.")
    .details("With several players it hides their words, unless one is named.")
    .examples(&["shake; show"]);

const GUESS: Command = Command::new("guess", &guess)
    .arguments(&[GUESSES.spec])
    .options(&[AS.spec, FROM.spec, SHEET.spec, ENCODING.spec])
    .role(Role::Shared)
    .summary(
        "Plays words, or says why they do not count; at a table, each player's with `as=NAME`.",
    )
    .examples(&["board pers/latg/sine/ters; guess plate rating as=Ann", "write ann.txt ['Name: Ann', '1. plate']; board pers/latg/sine/ters; guess from=ann.txt as=Ann"])
    .takes_guesses();

const SCORE: Command = Command::new("score", &score)
    .role(Role::Shared)
    .summary("Shows the words found so far, and their points.")
    .examples(&["shake; score"]);

const HINTS: Command = Command::new("hint", &hint)
    .arguments(&[HINT.spec, START.spec])
    .options(&[CELL.spec])
    .role(Role::Shared)
    .summary("Counts the words left by length.")
    .details(HINT_DETAILS)
    .examples(&["board pers/latg/sine/ters; hint; hint clue; hint more; hint reveal"]);

pub(super) const COMMANDS: &[Command] = &[NEW, SHOW, GUESS, SCORE, HINTS];

results! {
    struct Overview {
        grid: Grid as Flattened,
        found: FoundWords as Flattened,
    }

    struct WordsLeft {
        remaining: usize,
        /// The record maps each length to its number of words.
        lengths: Record,
    }
}

fn new(cx: &mut Context, _: &Args) -> Result<Overview> {
    let draw = cx.session.generator.draw();
    let (dice, dictionary) = (dice(cx), cx.session.dictionary.clone());
    let barred = barred(cx, dictionary.is_for_children(), Vec::new(), &[])?;
    let board = deal(&dice, &dictionary, &barred, &game(cx.session).rules, draw, cx.cancel())?;
    // Only the same seed deals the same board, and a new round was asked for.
    if set_board(cx, board)? {
        game_mut(cx.session).start_over();
    }
    Ok(Overview { grid: show_board(cx)?, found: show_found(cx, None)? })
}

fn show(cx: &mut Context, args: &Args) -> Result<Overview> {
    Ok(Overview { grid: show_board(cx)?, found: show_found(cx, named_player(args)?)? })
}

fn score(cx: &mut Context, _: &Args) -> Result<FoundWords> {
    show_found(cx, None)
}

fn show_found(cx: &mut Context, named: Option<String>) -> Result<FoundWords> {
    let position = position(cx.session, cx.cancel())?;
    let players = position.round.players();
    let name = match (&named, players) {
        (Some(name), _) | (None, [(name, _)]) => name,
        (None, _) => UNNAMED,
    };
    let own = position.standing_of(name);
    let hides_words = named.is_none() && players.len() > 1;
    cx.view.draw(|out| {
        if hides_words {
            for (name, standing) in position.standings() {
                out.say(Style::Plain, format!("{name}: {}", tally_found(standing.total())));
            }
            if position.rules.strikes_shared_words {
                out.say(Style::Faint, "`review` strikes the words that they share.");
            }
        } else {
            draw_found(out, &own, cx.session.dictionary.spellings());
            out.line(Style::Plain, tally_found(own.total()));
        }
    });
    Ok(own.into())
}

pub(crate) fn guessing(words: &str, seat: &Seat) -> Invocation {
    let guess = Invocation::of(&GUESS).with(&GUESSES, vec![words.into()]);
    match seat {
        Seat::Keyboard => guess,
        Seat::Player(name) => guess.with_option(&AS, name),
    }
}

fn guess(cx: &mut Context, args: &Args) -> Result<Guessed> {
    let typed = typed_guesses(cx, args)?;
    game(cx.session).round()?;
    let named = named_player(args)?;
    if let [.., word, name] = &args.get(&GUESSES)?[..]
        && word.is_literal
        && word.text == "as"
        && game(cx.session).round_rules().shortest > word.text.len()
    {
        let error = Error::usage("`as` needs an `=` before the player's name");
        return Err(word.blame(error.with_help(format!("write `as={name}`"))));
    }
    let (dictionary, cancel) = (cx.session.dictionary.clone(), cx.cancel());
    let rulings = play_guesses(cx, &typed.words, |session, words| {
        Ok(game_mut(session).guess(named.as_deref(), words, &dictionary, cancel)?)
    })?;
    let total = position(cx.session, cancel)?.total_of(named.as_deref().unwrap_or(UNNAMED));
    cx.view.draw(|out| draw_rulings(out, &rulings, &dictionary, |_, _| (Style::Plain, "".into())));
    let is_own = named.as_ref().is_none_or(|name| player_name::same(name, UNNAMED));
    let whose = named.map_or(String::new(), |name| format!("{name}: "));
    cx.view.draw_in_lines(|out| out.say(Style::Plain, whose + &tally_found(total)));
    let has_scored = rulings.0.iter().any(|(_, ruling)| matches!(ruling, Ruling::Accepted { .. }));
    if has_scored && is_own && game(cx.session).round()?.tag.daily.is_some() {
        note_clock(cx);
    }
    Ok(Guessed::new(rulings, total, typed, dictionary.accents()))
}

/// The day's words are found against the usual clock, which runs only in `play`.
fn note_clock(cx: &mut Context) {
    let limit = game(cx.session).rules.seconds;
    if limit == 0 || !cx.is_playing() {
        cx.session.note_aid(Aid::NoClock);
    } else if limit != Rules::default().seconds {
        cx.session.note_aid(Aid::OtherClock);
    }
}

fn hint(cx: &mut Context, args: &Args) -> Result<Either<WordsLeft, WordHint>> {
    let position = position(cx.session, cx.cancel())?;
    let unfound = position.unfound(named_cell(args, &position.round.board)?)?;
    cx.session.note_aid(Aid::Hints);
    if let Some(request) = HintRequest::of(cx, args)? {
        let round = game_mut(cx.session).round_mut()?;
        let hint = request.give(&mut cx.view, &mut round.hints, &mut round.tag.shown, &unfound);
        return Ok(Either::Second(hint));
    }
    let lengths = BTreeMap::from_iter(unfound.words().counts_by(|word| word.chars().count()));
    cx.view.draw(|out| {
        let row = |(letters, words): (&usize, &usize)| {
            vec![(Style::Faint, count(letters, "letter")), (Style::Plain, words.to_string())]
        };
        out.table(&[Align::Right], &lengths.iter().map(row).collect::<Vec<_>>());
        out.say(Style::Strong, format!("Left to find: {}", tally_of(&unfound)));
    });
    let lengths = lengths.into_iter().map(|(letters, words)| (letters.to_string(), words));
    Ok(Either::First(WordsLeft { remaining: unfound.count(), lengths: lengths.collect() }))
}
