//! These commands set a hive and play it.

use crate::commands::codes::{AS, CODE, TakenCode, named_player, take_code};
use crate::game_basics::player_name::UNNAMED;
use crate::games::bee::engine::{self, BeeGame, Hive, Rank, SHORTEST_WORD};
use crate::games::bee::position;
use crate::games::bee::view::{draw_hive, draw_progress, draw_standing, draw_tally, flaw};
use crate::games::word_game::answers::PuzzleSize;
use crate::games::word_game::guesses::{
    ENCODING, FROM, FoundWords, GUESSES, Guessed, SHEET, draw_rulings, play_guesses, tally_found,
    typed_guesses,
};
use crate::shell::prelude::*;

const LETTERS: Arg<Option<Word>> = Arg::new("LETTERS").phrase();
const FRESH: Opt<bool> = Opt::new("fresh", "forgets the words found in this same hive");

pub(crate) const PUZZLE: Command = Command::new("puzzle", &puzzle)
    .arguments(&[LETTERS.spec])
    .options(&[FRESH.spec])
    .role(Role::Question)
    .summary("Sets the hive, or shows it.")
    .details("Give seven different letters. The center is the only capital among them, or else the first.")
    .examples(&["puzzle LYCENTX", "puzzle l, y, c, e, n, t, x fresh=true"]);

pub(crate) const SHOW: Command = Command::new("show", &show)
    .options(&[AS.spec])
    .role(Role::Shared)
    .summary("Draws the hive, the words found so far and the rank.")
    .examples(&["puzzle LYCENTX; show"]);

pub(crate) const GUESS: Command = Command::new("guess", &guess)
    .arguments(&[GUESSES.spec])
    .options(&[AS.spec, CODE.spec, FROM.spec, SHEET.spec, ENCODING.spec])
    .role(Role::Shared)
    .summary("Plays words, or says why they do not count; in a hive for several, each player's with `as=NAME`.")
    .examples(&[
        "puzzle LYCENTX; guess cell excellently",
        "write ann.txt ['Name: Ann', '1. cell']; puzzle LYCENTX; guess from=ann.txt as=Ann",
        "puzzle LYCENTX; guess cell; guess code=(share).code as=Ann",
    ])
    .takes_guesses();

pub(crate) const SHUFFLE: Command = Command::new("shuffle", &shuffle)
    .summary("Rearranges the outer letters.")
    .examples(&["puzzle LYCENTX; shuffle"]);

const SCORE: Command = Command::new("score", &score)
    .role(Role::Shared)
    .summary("Shows the words found so far, and the rank.")
    .examples(&["puzzle LYCENTX; score"]);

const RULES: Command = Command::new("rules", &rules)
    .role(Role::Shared)
    .summary("Explains the game, and what each rank takes.")
    .examples(&["bee rules"]);

pub(super) const COMMANDS: &[Command] = &[PUZZLE, SHOW, GUESS, SHUFFLE, SCORE, RULES];

results! {
    pub(super) struct Letters {
        letters: String,
        center: char,
    }

    pub(super) struct ChosenHive {
        letters: Letters as Flattened,
        size: PuzzleSize as Flattened,
    }

    pub(super) struct Score {
        found: FoundWords as Flattened,
        rank: &'static str,
    }

    pub(super) struct Overview {
        letters: Letters as Flattened,
        score: Score as Flattened,
    }

    struct Guess {
        guessed: Guessed as Flattened,
        rank: &'static str,
    }

    struct Rules {
        min: usize,
    }
}

fn hive(cx: &Context) -> Result<Hive> {
    Ok(cx.session.state::<BeeGame>().round()?.hive)
}

fn puzzle(cx: &mut Context, args: &Args) -> Result<Letters> {
    if !args.is_bare() {
        let hive = match args.get(&LETTERS)? {
            None if args.option(&FRESH).is_some() => hive(cx)?,
            typed => typed
                .unwrap_or_default()
                .parse(|letters| Hive::parse(letters, &cx.session.dictionary))?,
        };
        set_hive(cx, hive, args.flag(&FRESH));
        cx.view.draw(|out| {
            if let Some(flaw) = position(cx.session).ok().and_then(|at| flaw(&hive, &at.answers)) {
                out.say(Style::Marked, format!("This hive {flaw}."));
            }
        });
    }
    show_hive(cx)
}

pub(super) fn set_hive(cx: &mut Context, hive: Hive, fresh: bool) {
    let change = cx.session.state_mut::<BeeGame>().set_hive(hive, fresh);
    if change.leaves_words {
        cx.view.replaced("the puzzle in progress");
    }
    if change.brings_back_words {
        cx.view.say("You have played this hive, and the words that you found are back.");
    }
}

pub(super) fn show_chosen(cx: &mut Context) -> Result<ChosenHive> {
    let letters = show_hive(cx)?;
    Ok(ChosenHive {
        letters,
        size: PuzzleSize::present(&mut cx.view, &position(cx.session)?.answers),
    })
}

fn show_hive(cx: &mut Context) -> Result<Letters> {
    let hive = hive(cx)?;
    let accents = cx.session.dictionary.accents();
    cx.view.draw_in_lines(|out| draw_hive(out, &hive, accents));
    Ok(Letters { letters: hive.written(accents), center: accents.capital(hive.center()) })
}

fn show(cx: &mut Context, args: &Args) -> Result<Overview> {
    overview(cx, named_player(args)?)
}

pub(super) fn overview(cx: &mut Context, named: Option<String>) -> Result<Overview> {
    Ok(Overview { letters: show_hive(cx)?, score: show_score(cx, named)? })
}

fn score(cx: &mut Context, _: &Args) -> Result<Score> {
    show_score(cx, None)
}

fn show_score(cx: &mut Context, named: Option<String>) -> Result<Score> {
    let position = position(cx.session)?;
    cx.view.draw(|out| draw_standing(out, &position, named.as_deref(), &cx.session.dictionary));
    let own = position.standing_of(named.as_deref().unwrap_or(UNNAMED));
    Ok(Score { rank: Rank::of(own.score, position.answers.score()).title(), found: own.into() })
}

fn guess(cx: &mut Context, args: &Args) -> Result<Either<Guess, TakenCode>> {
    if let Some(taken) = take_code(cx, args, &GUESSES)? {
        return Ok(Either::Second(taken));
    }
    let (typed, named) = (typed_guesses(cx, args)?, named_player(args)?);
    let name = named.as_deref().unwrap_or(UNNAMED);
    let round = cx.session.state::<BeeGame>().round()?;
    let (hive, dictionary) = (round.hive, round.dictionary(&cx.session.dictionary).into_owned());
    let all_points = engine::total_score(&hive, &dictionary.list());
    let total = |session: &mut Session| -> Result<_> {
        Ok(session.state_mut::<BeeGame>().round_mut()?.found_by(name)?.total(&hive, &dictionary))
    };
    let old_rank = Rank::of(total(cx.session)?.score, all_points);
    let rulings = play_guesses(cx, &typed.words, |session, words| {
        let round = session.state_mut::<BeeGame>().round_mut()?;
        let shown = round.tag.shown.clone();
        Ok(round.found_by(name)?.guess(words, &shown, &hive, &dictionary)?)
    })?;
    let found = total(cx.session)?;
    let rank = Rank::of(found.score, all_points);
    cx.view.draw(|out| {
        draw_rulings(out, &rulings, &dictionary, |word| {
            let style = if hive.is_pangram(word) { Style::Pangram } else { Style::Plain };
            (style, praise(&hive, word).into())
        });
        if rank > old_rank && rank >= Rank::Genius {
            out.say(Style::Good, format!("You have reached {}!", rank.title()));
        }
    });
    cx.view.draw_in_lines(|out| match &named {
        Some(name) => {
            out.say(Style::Plain, format!("{name}: {}; {}", tally_found(found), rank.title()))
        }
        None if rank > old_rank => draw_progress(out, found, all_points),
        None if rulings.accepted().next().is_some() => draw_tally(out, found, all_points),
        None => {}
    });
    let guessed = Guessed::new(rulings, found, typed, dictionary.accents());
    Ok(Either::First(Guess { guessed, rank: rank.title() }))
}

pub(crate) fn praise(hive: &Hive, word: &str) -> &'static str {
    match word.chars().count() {
        _ if hive.is_pangram(word) => "Pangram!",
        ..=SHORTEST_WORD => "Good!",
        5 | 6 => "Nice!",
        _ => "Awesome!",
    }
}

fn shuffle(cx: &mut Context, _: &Args) -> Result<Letters> {
    let hive = hive(cx)?.shuffled(&mut cx.session.generator.draw().stream(0));
    set_hive(cx, hive, false);
    show_hive(cx)
}

fn rules(cx: &mut Context, _: &Args) -> Result<Rules> {
    cx.view.say("An answer has four letters or more, all from the hive, the center among them. Letters may repeat.");
    cx.view.say("Four letters score 1, and longer words their length. A pangram has all seven letters, and scores 7 more.");
    let (total, unit) =
        position(cx.session).map_or((100, "%"), |position| (position.answers.score(), ""));
    let cell = |rank: Rank| {
        (Style::Plain, format!("{:<10} {:>4}{unit}", rank.title(), rank.threshold(total)))
    };
    cx.view.draw(|out| out.columns(&Rank::all().map(cell).collect::<Vec<_>>()));
    Ok(Rules { min: SHORTEST_WORD })
}
