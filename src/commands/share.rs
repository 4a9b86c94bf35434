//! `share` words a result for a chat.

use itertools::Itertools;

use super::daily::{DATE, named_day};
use crate::calendar::Day;
use crate::game_basics::result_code::ResultCode;
use crate::shell::prelude::*;
use crate::store::record::GameQuery;

pub(crate) const SHARE: Command = Command::new("share", &share)
    .arguments(&[DATE.spec])
    .summary("Gives a few lines about the current game for a chat, which spoil nothing.")
    .details("With a date, such as `today`, they are about all of that day's puzzles. They admit to reveals, hints and undos, and end with a code for `guess code=`.")
    .examples(&["puzzle LYCENTX; guess cell; share"])
    .follows_any_game()
    .not_replayed();

results! {
    struct Shared {
        text: String,
        /// A day has a code for each game, with spaces between them. It is null if there is none.
        code: Option<String>,
    }
}

fn share(cx: &mut Context, args: &Args) -> Result<Shared> {
    let text = match cx.session.current {
        _ if !args.is_bare() => whole_day(cx, named_day(cx, args)?)?,
        Some(game) => game.share(cx.session, cx.cancel())?,
        None => return Err(cx.registry.no_game(SHARE.name)),
    };
    let is_code = |line: &&str| !line.contains(' ') && ResultCode::all_in(line).is_ok();
    let is_page = cx.page_rows().is_some();
    cx.view.draw(|out| {
        for line in text.lines() {
            if !is_code(&line) {
                out.say(Style::Plain, line);
                continue;
            }
            // A terminal wraps a long line so that it is copied whole, but a page would cut it off.
            let width = if is_page { out.width() } else { line.len() };
            line.as_bytes()
                .chunks(width)
                .for_each(|part| out.line(Style::Faint, part.escape_ascii()));
        }
    });
    let code = Some(text.lines().filter(is_code).join(" ")).filter(|codes| !codes.is_empty());
    Ok(Shared { text, code })
}

fn whole_day(cx: &mut Context, day: Day) -> Result<String> {
    let (record, mut parts) = (cx.record(), Vec::new());
    for (game, _) in cx.registry.daily_games() {
        // A script's games are in no record.
        let is_on_table = cx.session.tag(game).is_some_and(|tag| tag.daily == Some(day));
        parts.extend(match record.game(GameQuery::Daily(game.name, day))? {
            None if is_on_table && cx.prompt.is_none() => {
                Some(game.share(cx.session, cx.cancel())?)
            }
            recorded => recorded.map(|recorded| recorded.share),
        });
    }
    if parts.is_empty() {
        return Err(Error::rule(format!("none of the puzzles for {day} has been played"))
            .with_help(format!(
                "`{}` starts them",
                day.after_command("play daily", (cx.environment.today)())
            )));
    }
    Ok(parts.join("\n\n"))
}
