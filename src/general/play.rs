//! `play`, which asks the prompt to take lines as moves.

use crate::shell::prelude::*;
use crate::shell::{GameSpec, OptionSpec, PlayRequest, Registry};

const GAME: Arg<Option<Word>> =
    Arg::new("GAME").suggesting(|session| session.registry.game_names());

const PLAY: Command = Command::new("play", &play)
    .arguments(&[GAME.spec])
    .summary("At the prompt, takes each line as a move until `/stop` or Ctrl-D.")
    .details("A line such as `/hint` runs a command.")
    .follows_any_game()
    .not_replayed();

/// With the options and examples that the games add.
pub(super) fn command(games: &[&GameSpec]) -> Command {
    let options: Vec<OptionSpec> =
        games.iter().flat_map(|game| game.play.options).copied().collect();
    let examples: Vec<&str> = games.iter().flat_map(|game| game.play.examples).copied().collect();
    // A registry is made once, and lasts as long as the program.
    PLAY.options(options.leak()).examples(examples.leak())
}

/// "`play a`, `play b` or `play c`".
pub(crate) fn ways_to_play(registry: &Registry) -> String {
    series(registry.games().map(|game| format!("`play {}`", game.name)), "or")
}

results! {
    struct Playing {
        game: &'static str,
    }
}

fn play(cx: &mut Context, args: &Args) -> Result<Playing> {
    let registry = cx.session.registry;
    let game = match args.get(&GAME)? {
        Some(name) => registry.games().nth(name.choice("a game", &registry.game_names())?),
        None => cx.session.current,
    };
    let game = game.ok_or_else(|| {
        Error::usage("`play` needs a game").with_help(format!("type {}", ways_to_play(registry)))
    })?;
    let Some(prompt) = &mut cx.prompt else {
        return Err(Error::usage("`play` works only at the prompt")
            .with_help("a script plays with `guess`, `keep` and `score`"));
    };
    prompt.play_request = Some(PlayRequest { game, args: args.clone() });
    Ok(Playing { game: game.name })
}
