//! At a hosted table, all fill one hive together, and each word is its first finder's.

use itertools::Itertools;
use serde_json::{Value, json};

use super::commands::generate::{DIFFICULTY, GENERATE, NEW};
use super::commands::hint::{HINT, KIND, hint_grid};
use super::commands::review::REVIEW;
use super::commands::round::{GUESS, praise};
use super::engine::{BeeGame, Position, Rank, Round};
use super::record::RECORD;
use super::sheet::RULES;
use crate::error::Result;
use crate::game_basics::player_name::{self, UNNAMED};
use crate::games::word_game::engine::{Refusal, Ruling};
use crate::games::word_game::hints::Hint;
use crate::games::word_game::hosted::{
    OneWord, PageWord, WordMove, clue_view, meaning, not_on_offer, ruling_reply, seat_of,
};
use crate::games::word_game::play::guessing;
use crate::play::PlayContext;
use crate::play::table::{
    HostedGame, Outcome, PlayerScore, Setting, Stage, Standings, TableState, Viewer, Views,
    read_move,
};
use crate::shell::{Invocation, Session};
use crate::work::cancel::Cancel;

pub(super) fn hosted(_: &Session) -> Box<dyn HostedGame> {
    Box::<HostedBee>::default()
}

#[derive(Default)]
struct HostedBee {
    /// Somebody has asked for the hint grid.
    has_grid: bool,
}

fn round(session: &Session) -> Result<&Round> {
    Ok(session.state::<BeeGame>().round()?)
}

/// One who plays alone has no share in the words that others have found in the same hive.
fn position(session: &Session, table: &TableState) -> Result<Position> {
    let mut position = super::position(session)?;
    position.others.retain(|_| !table.is_alone());
    Ok(position)
}

/// Tells whether each answer has been found or shown.
fn is_given_away(session: &Session) -> bool {
    (RECORD.summary)(session, &Cancel::default()).is_ok_and(|own| own.is_over)
}

fn allows_hints(table: &TableState) -> bool {
    table.stage == Stage::Playing && table.choice("hints") != Some("off")
}

fn scores(position: &Position) -> Vec<PlayerScore> {
    let players = position.players().filter(|(name, own)| *name != UNNAMED || own.score > 0);
    players
        .map(|(name, own)| PlayerScore { name: name.into(), score: own.score, total: None })
        .collect()
}

fn guess(cx: &mut PlayContext, table: &TableState, typed: &str) -> Result<Outcome> {
    let (before, mut trial) = (position(cx.session(), table)?, round(cx.session())?.clone());
    let dictionary = trial.dictionary(&cx.session().dictionary).into_owned();
    let (word, name) = (dictionary.accents().spell(typed), cx.seat.name());
    let reply = |ruling, praise| ruling_reply(&word, ruling, praise, &dictionary);
    let finder = before.players().find(|(_, own)| own.has(&word) || own.bonus.contains(&word));
    if let Some((finder, _)) = finder.filter(|(finder, _)| !player_name::same(finder, name)) {
        let mut reply = reply(Ruling::Refused(Refusal::AlreadyFound), Default::default());
        reply["remark"] = format!("already found by {}", table.shown_name(finder)).into();
        return Ok(Outcome::Told(reply));
    }
    // The command's result has only the name of a refusal, and a page wants its details.
    let found = trial.found_by(name)?;
    let ruling = found.guess(&[&word], &Default::default(), &before.hive, &dictionary)?.0[0].1;
    if let Ruling::Refused(_) = ruling {
        return Ok(Outcome::Told(reply(ruling, Default::default())));
    }
    cx.run(guessing(&GUESS, &word, cx.seat))?;
    let [old_rank, rank] =
        [&before, &position(cx.session(), table)?].map(|position| position.together_with_rank().1);
    let (remark, is_pangram) = (praise(&before.hive, &word), before.hive.is_pangram(&word));
    let praise = match rank > old_rank && rank >= Rank::Genius {
        true if is_pangram => (format!("{remark} {}!", rank.title()), true),
        true => (format!("{}!", rank.title()), true),
        false => (remark.into(), is_pangram),
    };
    Ok(Outcome::Logged(reply(ruling, praise)))
}

impl HostedGame for HostedBee {
    fn has_lobby(&self) -> bool {
        false
    }

    fn settings(&self, session: &Session, _: &TableState) -> Vec<Setting> {
        let hints = [("on", "Allowed"), ("off", "Not allowed")];
        let grades = [("any", "Any"), ("1..2", "Easy"), ("3", "Medium"), ("4..5", "Hard")];
        let mut settings = vec![Setting::new("hints", "Clues and hint grid", &hints, ("on", ""))];
        if session.dictionary.is_builtin() {
            settings.push(Setting::new("difficulty", "Next hive", &grades, ("any", "")));
        }
        settings
    }

    fn start(&mut self, cx: &mut PlayContext, table: &TableState, fresh: bool) -> Result<()> {
        // An owner who has only looked at the answers has not spent the hive, but an earlier table may have.
        let is_spent = || {
            round(cx.session())
                .map_or(true, |round| round.has_words() && is_given_away(cx.session()))
        };
        if fresh || is_spent() {
            cx.run(match table.choice("difficulty").filter(|&grades| grades != "any") {
                Some(grades) => Invocation::of(&GENERATE).with_option(&DIFFICULTY, grades),
                None => Invocation::of(&NEW),
            })?;
        }
        self.has_grid = false;
        Ok(())
    }

    fn finish(&mut self, cx: &mut PlayContext) -> Result<()> {
        cx.run(Invocation::of(&REVIEW)).map(drop)
    }

    fn take(
        &mut self,
        cx: &mut PlayContext,
        table: &TableState,
        viewer: &Viewer,
        sent: &Value,
    ) -> Result<Outcome> {
        let is_over = table.stage == Stage::Over;
        let hint = |kind| Invocation::of(&HINT).with(&KIND, kind);
        match read_move(sent)? {
            WordMove::Guess { word: OneWord(word) } if !is_over => {
                return seat_of(viewer).and_then(|_| guess(cx, table, &word));
            }
            WordMove::Define { word: OneWord(word) } => {
                return Ok(meaning(&word, is_over, &cx.session().dictionary));
            }
            WordMove::GiveUp if table.is_alone() => self.finish(cx)?,
            _ if !allows_hints(table) => return Err(not_on_offer()),
            WordMove::Clue => drop(cx.run(hint(Some(Hint::Clue)))?),
            WordMove::More => drop(cx.run(hint(Some(Hint::More)))?),
            WordMove::Hints => self.has_grid = cx.run(hint(None))?,
            _ => return Err(not_on_offer()),
        }
        Ok(Outcome::Changed(Value::Null))
    }

    fn is_over(&self, session: &Session, table: &TableState) -> bool {
        position(session, table).is_ok_and(|own| own.unfound().count() == 0)
            || table.is_alone() && is_given_away(session)
    }

    fn scores(&self, session: &Session) -> Result<Vec<PlayerScore>> {
        Ok(scores(&super::position(session)?))
    }

    fn views(&self, session: &Session, table: &TableState) -> Result<Views> {
        let (position, dictionary) = (position(session, table)?, &*session.dictionary);
        let (unfound, (together, rank)) = (position.unfound(), position.together_with_rank());
        let page_word = |(word, points)| PageWord {
            is_marked: position.hive.is_pangram(word),
            ..PageWord::new(word, points, dictionary)
        };
        let credited = |name| if table.is_alone() { "" } else { table.shown_name(name) };
        let scored = position.answers.iter().filter_map(|answer| {
            let (name, _) = position.players().find(|(_, own)| own.has(answer.0))?;
            Some(PageWord { finder: credited(name), ..page_word(answer) })
        });
        let bonus = position.players().flat_map(|(name, own)| {
            let finder = credited(name);
            own.bonus.iter().map(move |word| PageWord {
                note: "bonus",
                finder,
                ..PageWord::new(word, 0, dictionary)
            })
        });
        let missed = unfound.iter().filter(|_| table.stage == Stage::Over).map(page_word);
        let is_unfound = |word: &str| allows_hints(table) && unfound.words().contains(&word);
        let has_grid = self.has_grid && allows_hints(table);
        let ranks =
            Rank::all().map(|rank| (rank.title(), rank.threshold(position.answers.score())));
        let common = json!({
            "rules": RULES,
            "letters": position.hive.letters(),
            "ranks": ranks.collect_vec(),
            "rank": Rank::all().position(|step| step == rank),
            "words": together.words,
            "score": together.score,
            "found": scored.chain(bonus).collect_vec(),
            "missed": missed.collect_vec(),
            "allowsHints": table.choice("hints") != Some("off"),
            "clue": clue_view(&round(session)?.hints, is_unfound, dictionary),
            "hints": has_grid.then(|| hint_grid(&position, dictionary.accents())),
        });
        let status = match table.stage {
            Stage::Over => format!("ended at {}", rank.title()),
            _ => rank.title().into(),
        };
        let standings = Standings::Scores(scores(&position));
        Ok(Views { common, own: None, standings, status })
    }
}
