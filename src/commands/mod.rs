//! These commands belong to no game.

mod booklet;
pub(crate) mod codes;
pub(crate) mod daily;
mod define;
mod export;
mod files;
mod help;
mod histogram;
mod history;
mod host;
mod house_words;
mod pick;
mod play;
mod rows;
mod saving;
mod search;
mod session;
mod share;
mod simulation;
mod stats;
mod table;
mod today;
mod word_lists;
mod write;

pub(crate) use files::{
    BOM_OUT, ENCODING, FORCE_OUT, OUT, SHEET, column_of, create_csv, encoding_of, read_options,
};
pub(crate) use history::{ID, RESUME};
pub(crate) use house_words::{ALLOW, HOUSE_WORDS};
pub(crate) use play::{plays_moves_of, ways_to_play};
pub(crate) use session::{REDO, UNDO};
pub(crate) use share::SHARE;
pub(crate) use simulation::{RUNS, RunFile, Simulation, Statistics, batches};
pub(crate) use today::TODAY;
pub(crate) use word_lists::{LISTS, LOAD_DICTIONARY};

use crate::shell::prelude::{Args, Context, Opt};
use crate::shell::{GameCommands, Registry};

/// A screen that would be long has only what matters most, unless this is given.
pub(crate) const ALL: Opt<bool> =
    Opt::new("all", "shows everything, and not only what fits a screen");

/// Gives the rows that a command with [`ALL`] may fill, unless it is to show everything.
pub(crate) fn screenful(cx: &Context, args: &Args) -> Option<usize> {
    /// The smallest usual terminal has 24 rows, and two are for the command and the next prompt.
    const ROWS: usize = 22;
    (!args.flag(&ALL)).then(|| cx.page_rows().unwrap_or(ROWS))
}

/// Registers these games, with the commands that serve them all.
pub(crate) fn registry_of(games: Vec<&'static GameCommands>) -> Registry {
    let mut commands = vec![
        play::command(&games),
        host::HOST,
        TODAY,
        SHARE,
        history::HISTORY,
        RESUME,
        stats::STATS,
        LOAD_DICTIONARY,
        ALLOW,
        house_words::BAN,
        define::DEFINE,
        search::WORDS,
        session::SEED,
        session::STATUS,
        UNDO,
        REDO,
    ];
    commands.extend(games.iter().map(|game| session::turning_to(game)));
    commands.extend([
        saving::SAVE,
        saving::RESTORE,
        export::EXPORT,
        booklet::BOOKLET,
        write::WRITE,
        table::TABLE,
        histogram::HISTOGRAM,
        pick::PICK,
        help::HELP,
    ]);
    Registry::new(games, commands)
}
