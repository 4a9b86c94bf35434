//! Sums up a round for the record of games, and for `share`.

use std::cmp::Ordering;

use super::engine::{EndedRound, GoalProgress, Phase, Rules};
use super::view::goal_line;
use super::{game, position, result_code};
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::engine::{Answers, Remembered};
use crate::games::word_game::guesses::tally_found;
use crate::games::word_game::record::{admission, everyday_words, is_earned, with_ending};
use crate::shell::RecordSpec;
use crate::shell::prelude::*;
use crate::store::record::{GameSummary, GoalTally};

pub(super) const RECORD: RecordSpec = RecordSpec {
    summary,
    share,
    remembered: EndedRound::KEPT as u32,
    code: Some(result_code::CODE),
};

fn tally(goal: GoalProgress) -> GoalTally {
    let seconds = goal.seconds.map(|seconds| seconds as u32);
    GoalTally { found: goal.found() as u32, words: goal.words as u32, seconds }
}

fn summary(session: &Session, cancel: &Cancel) -> Result<GameSummary> {
    let position = position(session, cancel)?;
    let (round, answers) = (position.round, position.quick_answers()?);
    let (out_of, is_at_table) = (answers.as_ref().map(Answers::score), round.is_at_table());
    let (whose, phase) = (position.goal_owner(), position.phase()?);
    let goal = answers.clone().map(|answers| position.goal_among(answers, whose));
    let standings = position.standings_toward_goal(whose);
    let missed = answers.map(|all| all.only(|word| !standings.iter().any(|own| own.has(word))));
    let is_given_away =
        missed.as_ref().is_some_and(|missed| missed.words().all(|word| round.tag.shown.has(word)));
    let is_over = game(session).is_time_up() || is_given_away;
    let found = round
        .players()
        .iter()
        .flat_map(|(name, found)| found.words().map(move |word| format!("{name}: {word}")));
    let late = round
        .overtime
        .iter()
        .flat_map(|found| found.words())
        .map(|word| format!("in overtime, {word}"));
    // `stats` must not give away what overtime may still find.
    let own_missed =
        missed.filter(|_| !is_at_table && !matches!(phase, Phase::Choice | Phase::Overtime));
    let everyday = own_missed.map(|missed| everyday_words(&missed, &session.dictionary));
    // Starting the day's clock is a move, so that `play daily` goes on with the time that is left.
    let start =
        (round.tag.daily.is_some() && round.clock.reading.is_some()).then(|| "(begun)".into());
    let summary = GameSummary {
        puzzle: clip(&round.board.notation(position.rules.q), 400),
        score: position.score(),
        out_of,
        is_over,
        is_rated: is_over && !is_at_table && is_earned(&position.standing_of(UNNAMED)),
        is_at_table,
        moves: found.chain(late).chain(start).collect(),
        goal: goal.filter(|goal| goal.words > 0).map(tally),
        missed: everyday.unwrap_or_default(),
        ..GameSummary::default()
    };
    // The score stands in overtime, but `play` comes back to the board.
    Ok(GameSummary {
        is_over: is_over && phase != Phase::Overtime,
        ..with_ending(summary, &round.tag)
    })
}

fn share(session: &Session, cancel: &Cancel) -> Result<String> {
    let position = position(session, cancel)?;
    if position.round.is_at_table() {
        let outcomes = position.outcomes();
        let revealed = outcomes.iter().map(|outcome| outcome.revealed.len()).sum();
        let scores = outcomes.iter().map(|outcome| format!("{} {}", outcome.name, outcome.score));
        return Ok(join(scores, ", ") + &admission(revealed));
    }
    let own = position.standing_of(UNNAMED);
    let mut text = tally_found(own.total());
    if let Some(goal) = position.own_goal()?.filter(|goal| goal.words > 0) {
        text += &format!("\nGoal {}", goal_line(&goal).join(" "));
    }
    if let Some(longest) = own.words.iter().map(|word| word.chars().count()).max() {
        text += &format!("\nLongest word {}", "■".repeat(longest));
    }
    if let Some((level, theirs)) = position.rival_standing() {
        let verdict = match own.score.cmp(&theirs.score) {
            Ordering::Greater => "Ahead of",
            Ordering::Equal => "Level with",
            Ordering::Less => "Behind",
        };
        let level = <&str>::from(level);
        text += &format!("\n{verdict} the {level} rival, {} to {}", own.score, theirs.score);
    }
    let judging = |Rules { shortest, q, scoring, .. }| (shortest, q, scoring);
    if position.round.tag.daily.is_some() && judging(position.rules) != judging(Rules::default()) {
        text += "\nBy other rules";
    }
    Ok(text + &admission(own.revealed.len() + position.overtime().revealed.len()))
}
