//! The hive is put on a web page here.

use itertools::Itertools;
use serde_json::json;

use super::GAME;
use super::engine::{BeeGame, Position, Rank, SHORTEST_WORD, solve};
use super::sheet::{RULES, typed_round};
use super::view::flaw;
use crate::games::word_game::page::PageDraft;
use crate::games::word_game::proofread::slur_flaw;
use crate::render::{Glossary, PagePuzzle};
use crate::shell::prelude::*;

pub(super) fn page(
    session: &Session,
    _: &Cancel,
    typed: Option<&str>,
    glossary: &mut Glossary,
) -> Result<PagePuzzle> {
    let round = match typed {
        Some(letters) => typed_round(session, letters)?,
        None => session.state::<BeeGame>().round()?.clone(),
    };
    let Position { hive, answers, .. } = Position::new(&round, &session.dictionary);
    let [center, outer @ ..] = hive.letters();
    let ranks = Rank::all().map(|rank| (rank.title(), rank.threshold(answers.score())));
    let draft = PageDraft {
        game: &GAME,
        upright: [center].into_iter().chain(outer.into_iter().sorted()).collect(),
        in_code: String::from_iter(hive.letters()),
        rules: RULES.into(),
        daily: round.tag.daily.filter(|_| round.own_answers.is_none()),
        figure: json!({
            "kind": "hive",
            "letters": hive.letters(),
            "shortest": SHORTEST_WORD,
            "ranks": ranks.collect_vec(),
        }),
        flaw: slur_flaw(&hive)?.or(flaw(&hive, &answers)),
        answers: &answers,
        is_marked: &|word| hive.is_pangram(word),
        solve: &|dictionary| Ok(solve(&hive, &dictionary.list())),
    };
    draft.complete(&round.dictionary(&session.dictionary), glossary)
}
