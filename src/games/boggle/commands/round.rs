//! These commands begin a round and play it.

use super::dice::dice;
use super::screening::barred;
use super::setup::{Grid, set_board, show_board};
use crate::commands::codes::{AS, CODE, TakenCode, named_player, take_code};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::game_basics::tag::Aid;
use crate::games::boggle::engine::{Rules, deal, is_goal_word};
use crate::games::boggle::view::draw_goal;
use crate::games::boggle::{game, game_mut, position};
use crate::games::word_game::engine::Standing;
use crate::games::word_game::guesses::{
    ENCODING, FROM, FoundWords, GUESSES, Guessed, SHEET, draw_found, draw_rulings, draw_words,
    play_guesses, tally_found, typed_guesses,
};
use crate::phrase::minutes;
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

pub(crate) const GUESS: Command = Command::new("guess", &guess)
    .arguments(&[GUESSES.spec])
    .options(&[AS.spec, CODE.spec, FROM.spec, SHEET.spec, ENCODING.spec])
    .role(Role::Shared)
    .summary(
        "Plays words, or says why they do not count; at a table, each player's with `as=NAME`.",
    )
    .examples(&["board pers/latg/sine/ters; guess plate rating as=Ann", "write ann.txt ['Name: Ann', '1. plate']; board pers/latg/sine/ters; guess from=ann.txt as=Ann", "board pers/latg/sine/ters; guess plate; guess code=(share).code as=Ann"])
    .takes_guesses();

const SCORE: Command = Command::new("score", &score)
    .role(Role::Shared)
    .summary("Shows the words found so far, and their points.")
    .examples(&["shake; score"]);

pub(super) const COMMANDS: &[Command] = &[NEW, SHOW, GUESS, SCORE];

results! {
    pub(super) struct Overview {
        grid: Grid as Flattened,
        score: Score as Flattened,
    }

    pub(super) struct Score {
        found: FoundWords as Flattened,
        /// So many words of the goal are still to find. It is null for a board of over 100 cells.
        left: Option<usize>,
        overtime: Vec<String>,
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
    overview(cx, None)
}

fn show(cx: &mut Context, args: &Args) -> Result<Overview> {
    overview(cx, named_player(args)?)
}

pub(super) fn overview(cx: &mut Context, named: Option<String>) -> Result<Overview> {
    Ok(Overview { grid: show_board(cx)?, score: show_found(cx, named)? })
}

fn score(cx: &mut Context, _: &Args) -> Result<Score> {
    show_found(cx, None)
}

fn show_found(cx: &mut Context, named: Option<String>) -> Result<Score> {
    let position = position(cx.session, cx.cancel())?;
    let players = position.round.players();
    let name = match (&named, players) {
        (Some(name), _) | (None, [(name, _)]) => name,
        (None, _) => UNNAMED,
    };
    let own = position.standing_of(name);
    let hides_words = named.is_none() && players.len() > 1;
    let goal = position.goal(named.as_deref())?;
    let is_own = named.as_ref().is_none_or(|name| player_name::same(name, UNNAMED));
    let overtime = if is_own { position.overtime() } else { Standing::default() };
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
            draw_words(out, "Overtime: ", &overtime.words, cx.session.dictionary.spellings());
            out.line(Style::Plain, tally_found(own.total()));
        }
    });
    goal.iter().for_each(|goal| cx.view.draw_in_lines(|out| draw_goal(out, goal, true)));
    Ok(Score { found: own.into(), left: goal.map(|goal| goal.left()), overtime: overtime.words })
}

fn guess(cx: &mut Context, args: &Args) -> Result<Either<Guessed, TakenCode>> {
    if let Some(taken) = take_code(cx, args, &GUESSES)? {
        return Ok(Either::Second(taken));
    }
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
    let is_goal = is_goal_word(&dictionary);
    let is_own = named.as_ref().is_none_or(|name| player_name::same(name, UNNAMED));
    let praise = |word: &str| {
        (Style::Faint, if is_own && is_goal(word) { "a goal word" } else { "" }.into())
    };
    cx.view.draw(|out| draw_rulings(out, &rulings, &dictionary, praise));
    let (has_scored, round) = (rulings.accepted().next().is_some(), game(cx.session).round()?);
    let is_in_overtime = game(cx.session).is_in_overtime();
    if has_scored && is_own && round.tag.daily.is_some() && !is_in_overtime {
        note_clock(cx);
    }
    match named.filter(|_| !is_own) {
        Some(name) => cx
            .view
            .draw_in_lines(|out| out.say(Style::Plain, format!("{name}: {}", tally_found(total)))),
        None if has_scored => {
            let tally = (!is_in_overtime).then(|| tally_found(total));
            note_progress(cx, tally, rulings.accepted().any(is_goal))?
        }
        None => {}
    }
    Ok(Either::First(Guessed::new(rulings, total, typed, dictionary.accents())))
}

/// Tells what the user's words have changed, and notes the time if they have finished the goal.
fn note_progress(cx: &mut Context, tally: Option<String>, has_goal_word: bool) -> Result<()> {
    let seconds =
        Some(game(cx.session).round()?.clock.seconds_played()).filter(|&seconds| seconds > 0);
    // A quiet script need not have the board solved at each guess.
    let is_needed = has_goal_word && (seconds.is_some() || cx.view.width().is_some());
    let goal =
        if is_needed { position(cx.session, cx.cancel())?.goal(Some(UNNAMED))? } else { None };
    let left = goal.as_ref().map(|goal| goal.left()).filter(|&left| left > 0);
    let news = join(
        tally.into_iter().chain(left.map(|left| format!("{} left", count(left, "goal word")))),
        "; ",
    );
    if !news.is_empty() {
        cx.view.draw_in_lines(|out| out.say(Style::Plain, news));
    }
    if goal.is_some_and(|goal| goal.is_finished()) {
        game_mut(cx.session).round_mut()?.finished = seconds;
        let time = seconds.map(|seconds| format!(", in {}", minutes(seconds))).unwrap_or_default();
        cx.view.draw(|out| out.say(Style::Good, format!("That is every word of the goal{time}!")));
    }
    Ok(())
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
