//! `play` asks the prompt to take lines as moves.

use super::daily::{DATE, named_day};
use crate::shell::prelude::*;
use crate::shell::{GameCommands, GameId, Games, OptionSpec, PlayRequest};

const DAILY: &str = "daily";

pub(super) const GAME: Arg<Option<Word>> =
    Arg::new("GAME|daily").suggesting(|session| choices(session.games));
const SCREEN: Opt<bool> =
    Opt::new("screen", "whether to take the whole terminal; `false` plays line by line");
const TABLE: Opt<bool> = Opt::new("table", "keeps the score for people who play with real dice")
    .only_for(Need {
        what: "a game that has a score pad",
        is_met: |args, session| {
            asked_for(args, session)
                .map_or(true, |game| game.is_some_and(|game| game.has_score_pad))
        },
    });

const PLAY: Command = Command::new("play", &play)
    .arguments(&[GAME.spec, DATE.spec])
    .summary(
        "At the prompt, plays a game, or with `daily` the puzzles of today or of DATE in turn.",
    )
    .details(
        "A line such as `/hint` runs a command, and `/stop` or Ctrl-D leaves the game for later.",
    )
    .follows_any_game()
    .not_replayed();

pub(super) fn choices(games: Games) -> Vec<&'static str> {
    [games.names(), vec![DAILY]].concat()
}

/// Declares `play`, with the options and examples that the games add.
pub(super) fn command(games: &[&GameCommands]) -> Command {
    let mut options: Vec<OptionSpec> = vec![SCREEN.spec, TABLE.spec];
    let mut examples = vec!["play daily", "play daily yesterday"];
    for game in games {
        options.extend(game.play.options);
        examples.extend(game.play.examples);
    }
    // A registry is made once, and lasts as long as the program.
    PLAY.options(options.leak()).examples(examples.leak())
}

/// Writes "`play a`, `play b` or `play c`".
pub(crate) fn ways_to_play(games: Games) -> String {
    series(games.iter().map(|game| format!("`play {}`", game.name)), "or")
}

results! {
    struct Playing {
        game: &'static str,
    }
}

/// Gives no game for the day's puzzles.
fn asked_for(args: &Args, session: &Session) -> Result<Option<GameId>> {
    let games = session.games;
    let needs_game =
        || Error::usage("`play` needs a game").with_help(format!("type {}", ways_to_play(games)));
    Ok(match args.get(&GAME)? {
        Some(name) => games.iter().nth(name.choice("a game", &choices(games))?),
        None => Some(session.current.ok_or_else(needs_game)?),
    })
}

/// Tells whether this call of `play` may come to the game of this name, other than as a score pad.
pub(crate) fn plays_moves_of(name: &str, args: &Args, session: &Session) -> bool {
    let other = asked_for(args, session).ok().flatten().filter(|game| game.name != name);
    other.is_none() && !args.flag(&TABLE)
}

fn play(cx: &mut Context, args: &Args) -> Result<Playing> {
    let (game, is_at_table) = (asked_for(args, cx.session)?, args.option(&TABLE));
    if let Some((game, date)) = game.zip(args.get(&DATE)?) {
        let help = format!("for one game of a day, type `{} daily DATE; play`", game.name);
        return Err(date.blame(Error::usage("only `play daily` takes a date").with_help(help)));
    }
    let day = named_day(cx, args)?;
    let Some(prompt) = &mut cx.prompt else {
        return Err(Error::usage("`play` works only at the prompt")
            .with_help("a script plays with `guess`, `keep` and `score`"));
    };
    let wants_screen = args.option(&SCREEN);
    prompt.play_request =
        Some(PlayRequest { game, day, is_at_table, wants_screen, args: args.clone() });
    Ok(Playing { game: game.map_or(DAILY, |game| game.name) })
}
