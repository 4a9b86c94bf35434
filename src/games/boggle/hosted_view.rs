//! Until the round is over, a page has its own player's words, and of the others only their counts.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::engine::{Outcome, Phase, Position, RIVAL_NAME, is_goal_word};
use super::hosted::HostedBoggle;
use super::page::tiles;
use super::sheet::rules_in_words;
use super::{game, position};
use crate::error::Result;
use crate::game_basics::player_name::UNNAMED;
use crate::games::word_game::engine::{Refusal, Standing};
use crate::games::word_game::hosted::{PageWord, clue_view};
use crate::play::table::{PlayerScore, Stage, Standings, TableState, Viewer, Views};
use crate::shell::Session;
use crate::words::Dictionary;
use crate::work::cancel::Cancel;

/// Each word that was found maps to the number of players who have it.
type Finders = HashMap<String, usize>;

pub(super) fn scores(outcomes: &[Outcome]) -> Vec<PlayerScore> {
    let score = |own: &Outcome| PlayerScore {
        name: own.name.clone(),
        score: own.score,
        total: Some(own.total),
    };
    outcomes.iter().map(score).collect()
}

pub(super) fn views(hosted: &HostedBoggle, session: &Session, table: &TableState) -> Result<Views> {
    let position = position(session, &Cancel::default())?;
    let (board, is_over) = (&position.round.board, table.stage == Stage::Over);
    let is_open = hosted.is_open(session, table);
    let grid = json!({
        "columns": board.columns(),
        "tiles": tiles(board, &position.rules, session.dictionary.accents()),
    });
    let mut common = json!({
        "phase": if is_over { "over" } else { "running" },
        "rules": rules_in_words(&position.rules),
        "columns": board.columns(),
        "rows": board.rows().len(),
        "grid": (is_open || is_over).then_some(grid),
        "seconds": game(session).seconds_left(),
    });
    if table.is_alone() && !is_over {
        add_aids(&mut common, hosted, &position, session, is_open)?;
    }
    if let Some(goal) =
        table.is_alone().then(|| position.goal(Some(UNNAMED))).transpose()?.flatten()
    {
        let (left, seconds) = (Vec::from_iter(&goal.lengths_left), goal.seconds.unwrap_or(0));
        common["goal"] =
            json!({ "words": goal.words, "found": goal.found(), "left": left, "seconds": seconds });
    }
    let (mut finders, mut disputes) = (Finders::new(), Value::Null);
    let standings = if is_over {
        let mut outcomes = position.outcomes();
        // The match may have people from before this table.
        outcomes.retain(|own| own.is_in_round || table.guest_named(&own.name).is_some());
        let all = outcomes.iter().flat_map(|own| own.words.iter().chain(&own.struck));
        finders = all.cloned().counts();
        common["missed"] = missed(&position, table, &session.dictionary)?;
        if !table.is_alone() {
            common["lists"] =
                lone_finds(&position, &outcomes, &finders, table, &session.dictionary);
            disputes = uncounted(&position, table)?;
        }
        Standings::Scores(scores(&outcomes))
    } else {
        let people = position.totals().map(|(name, total)| (name.into(), total.words));
        let rival = position.rival_standing().map(|(_, own)| (RIVAL_NAME.into(), own.words.len()));
        Standings::Counts(people.chain(rival).collect())
    };
    let strikes = position.rules.strikes_shared_words && !table.is_alone();
    let session = session.clone();
    let own = move |viewer: &Viewer| {
        let is_struck = |word: &str| strikes && finders.get(word) > Some(&1);
        own_view(&session, viewer, is_struck, Some(&disputes).filter(|_| viewer.is_owner))
    };
    let status = if is_over { "the time is up" } else { "the clock runs" };
    Ok(Views { common, own: Some(Box::new(own)), standings, status: status.into() })
}

/// One who plays alone can stop the clock, go on after it, and take help.
fn add_aids(
    view: &mut Value,
    hosted: &HostedBoggle,
    position: &Position,
    session: &Session,
    is_open: bool,
) -> Result<()> {
    let (round, phase) = (position.round, position.phase()?);
    view["phase"] = json!(match phase {
        Phase::Choice => "choice",
        Phase::Overtime if is_open => "overtime",
        _ if is_open => "running",
        _ if round.clock.reading.is_none() => "ready",
        _ => "paused",
    });
    if phase == Phase::Overtime && position.rules.seconds > 0 {
        view["seconds"] = json!(-(round.clock.extra as i64));
    }
    if is_open {
        let standings = position.standings_toward_goal(None);
        let is_unfound = |word: &str| !standings.iter().any(|own| own.has(word));
        view["clue"] = json!(clue_view(&round.hints, is_unfound, &session.dictionary));
        let counts = hosted.shows_counts.then(|| position.tile_use().ok()).flatten();
        let cell = |own: &super::engine::TileUse| json!({ "starts": own.starts, "uses": own.uses });
        view["counts"] = json!(counts.map(|counts| counts.iter().map(cell).collect_vec()));
    }
    Ok(())
}

fn page_word<'a>(word: &'a str, position: &Position, dictionary: &'a Dictionary) -> PageWord<'a> {
    PageWord::new(word, position.rules.points(word.chars().count()), dictionary)
}

#[derive(Serialize)]
struct OwnView<'a> {
    words: usize,
    score: u32,
    found: Vec<PageWord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    disputes: Option<&'a Value>,
}

fn own_view(
    session: &Session,
    viewer: &Viewer,
    is_struck: impl Fn(&str) -> bool,
    disputes: Option<&Value>,
) -> Result<String> {
    let (position, dictionary) = (position(session, &Cancel::default())?, &*session.dictionary);
    let name = viewer.seat.as_ref().map(|seat| seat.name());
    let own = name.map(|name| position.standing_of(name)).unwrap_or_default();
    let late = if name == Some(UNNAMED) { position.overtime() } else { Standing::default() };
    let pointless = |words, note| {
        <&Vec<String>>::into_iter(words)
            .map(move |word| PageWord { note, ..PageWord::new(word, 0, dictionary) })
    };
    let scored = own.words.iter().map(|word| match is_struck(word) {
        true => PageWord { note: "struck", ..PageWord::new(word, 0, dictionary) },
        false => page_word(word, &position, dictionary),
    });
    let scored = scored.collect_vec();
    let score: u32 = scored.iter().map(|word| word.points).sum();
    let others = pointless(&late.words, "overtime").chain(pointless(&own.bonus, "bonus"));
    let found = scored.into_iter().chain(others).collect_vec();
    let view = OwnView { words: own.words.len(), score, found, disputes };
    Ok(serde_json::to_string(&view).expect("a view's keys are text"))
}

fn missed(position: &Position, table: &TableState, dictionary: &Dictionary) -> Result<Value> {
    let standings = position.standings_toward_goal(table.is_alone().then_some(UNNAMED));
    let missed = position.answers(None)?.only(|word| !standings.iter().any(|own| own.has(word)));
    let is_goal = is_goal_word(dictionary);
    let listed = missed.iter().map(|(word, points)| PageWord {
        is_marked: is_goal(word),
        ..PageWord::new(word, points, dictionary)
    });
    Ok(json!(listed.collect_vec()))
}

/// Lists for each player the words that nobody else found, with the longest first.
fn lone_finds(
    position: &Position,
    outcomes: &[Outcome],
    finders: &Finders,
    table: &TableState,
    dictionary: &Dictionary,
) -> Value {
    let shown = outcomes.iter().filter(|own| !table.is_removed(&own.name));
    let lists = shown.sorted_by_key(|own| std::cmp::Reverse(own.score)).map(|own| {
        let lone = own.words.iter().filter(|word| finders[*word] == 1);
        let lone = lone.sorted_by_key(|word| std::cmp::Reverse(word.chars().count()));
        (&own.name, lone.map(|word| page_word(word, position, dictionary)).collect_vec())
    });
    json!(lists.filter(|(_, words)| !words.is_empty()).collect_vec())
}

/// Lists each player's words that are on the board and did not count, for the owner to judge.
fn uncounted(position: &Position, table: &TableState) -> Result<Value> {
    let mut lists = Vec::new();
    for (name, own) in position.standings().into_iter().filter(|(name, _)| !table.is_removed(name))
    {
        let refusals = position.refusals_of(name)?.into_iter();
        let unknown = refusals.filter(|(_, refusal)| *refusal == Refusal::UnknownWord);
        let words = own.bonus.into_iter().chain(unknown.map(|(word, _)| word)).collect_vec();
        lists.extend((!words.is_empty()).then_some((name, words)));
    }
    Ok(json!(lists))
}
