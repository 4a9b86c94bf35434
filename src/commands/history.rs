//! `history` lists the recorded games, and `resume` takes one up.

use super::saving::restoring;
use crate::game_basics::progress::GameProgress;
use crate::shell::prelude::*;
use crate::shell::{AsShown, GameId, Replay, SavedSession};
use crate::store::record::{GameQuery, RecordedGame};

pub(super) const GAME: Arg<Option<Word>> =
    Arg::new("GAME").suggesting(|session| session.games.names());
const LAST: Opt<u32> = Opt::new("last", "how many to list; 20 by default").within(1..=100_000);
pub(crate) const ID: Arg<u64> = Arg::new("ID").within(1..=i64::MAX as u64);

pub(super) const HISTORY: Command = Command::new("history", &history)
    .arguments(&[GAME.spec])
    .options(&[LAST.spec])
    .summary("Lists the games that were played at the prompt, the newest first.")
    .examples(&["history", "history last=5"])
    .not_replayed();

pub(crate) const RESUME: Command = Command::new("resume", &resume)
    .arguments(&[ID.spec])
    .summary("Takes up a game of the `history` again, to go on with it or to review it.")
    .details("Its result is that of `show`.")
    .examples(&[
        "puzzle LYCENTX; guess cell; resume (history).games[0].id",
        "board pers/latg/sine/ters; guess plate; resume (history).games[0].id",
        "roll; resume (history).games[0].id",
    ]);

results! {
    struct History {
        games: Vec<PastGame>,
    }

    struct PastGame {
        id: i64,
        game: String,
        date: String,
        daily: bool,
        late: bool,
        puzzle: String,
        score: i64,
        over: bool,
    }
}

/// Gives the game that [`GAME`] names.
pub(super) fn named_game(cx: &Context, args: &Args) -> Result<Option<GameId>> {
    let registry = cx.registry;
    let place = args.get(&GAME)?.map(|name| name.choice("a game", &registry.games.names()));
    Ok(place.transpose()?.and_then(|place| registry.games.iter().nth(place)))
}

fn history(cx: &mut Context, args: &Args) -> Result<History> {
    let game = named_game(cx, args)?.map(|game| game.name);
    let most = args.option(&LAST).unwrap_or(20);
    let games = cx.record().games(GameQuery::History { game, most })?;
    cx.view.draw(|out| draw_history(out, &games));
    let past = |recorded: RecordedGame| PastGame {
        late: recorded.is_late(),
        id: recorded.id,
        game: recorded.game,
        date: recorded.date.to_string(),
        daily: recorded.daily.is_some(),
        puzzle: recorded.puzzle,
        score: recorded.score,
        over: recorded.is_over,
    };
    Ok(History { games: games.into_iter().map(past).collect() })
}

fn draw_history(out: &mut Screen, games: &[RecordedGame]) {
    /// All the columns but the puzzle's take this width.
    const FIXED_WIDTH: usize = 50;
    if games.is_empty() {
        return out.say(Style::Plain, "No game has been played at the prompt yet.");
    }
    let puzzle_width = out.width().saturating_sub(FIXED_WIDTH);
    let row = |game: &RecordedGame| {
        let mut cells = vec![
            (Style::Command, game.id.to_string()),
            (Style::Plain, game.date.to_string()),
            (Style::Strong, game.game.clone()),
            (Style::Plain, game.score.to_string()),
        ];
        let daily = match game.daily {
            Some(day) if game.is_late() => format!("late for {day}: "),
            Some(day) if day != game.date => format!("early for {day}: "),
            daily => daily.map_or("", |_| "daily: ").into(),
        };
        if puzzle_width > 10 {
            cells.push((Style::Faint, if game.is_over { "over" } else { "unfinished" }.into()));
            cells.push((Style::Plain, clip(&format!("{daily}{}", game.puzzle), puzzle_width)));
        }
        cells
    };
    let aligns = [Align::Right, Align::Left, Align::Left, Align::Right, Align::Left];
    let heading = ["ID", "Date", "Game", "Score"].map(|text| (Style::Faint, text.into())).to_vec();
    out.table(&aligns, &[heading].into_iter().chain(games.iter().map(row)).collect::<Vec<_>>());
    out.say(Style::Faint, format!("`resume {}` takes up the first of these.", games[0].id));
}

fn resume(cx: &mut Context, args: &Args) -> Result<AsShown> {
    let (id, registry) = (args.get(&ID)?, cx.registry);
    let missing = || {
        Error::file(format!("the record has no game {id}")).with_help("`history` lists the games")
    };
    let recorded = cx.record().game(GameQuery::Id(id as i64))?.ok_or_else(missing)?;
    let game = registry.games.named(&recorded.game).ok_or_else(missing)?;
    let name = format!("game {id} of the record");
    let save = SavedSession::parse(&name, &recorded.save, registry.games, cx.cancel())?;
    if !save.envelope.is_as_written {
        return Err(Error::file("its checksum does not match").in_save(&name));
    }

    let before = cx.session.clone();
    let warning = save.take_up(game, cx.session, cx.environment);
    if let Some(warning) = warning.map_err(|error| error.in_save(&name))? {
        cx.view.warn(format!("Warning: {warning}"));
    }
    let id_in = |session: &Session| session.tag(game).map(|tag| tag.id);
    if before.progress(game) == GameProgress::UnderWay && id_in(&before) != id_in(cx.session) {
        cx.view.replaced("the game in progress");
    }
    if !save.suits(game, &before) {
        let list = quote(cx.session.dictionary.name());
        cx.view.warn(format!("The word list is now {list}, as it was in this game."));
    }
    let (setting_up, show) = (restoring(cx.session), registry.commands_of(game).show);
    cx.replay = Replay::As(format!("quiet {setting_up}\n{} {}", game.name, show.name));
    cx.include(show).map(AsShown)
}
