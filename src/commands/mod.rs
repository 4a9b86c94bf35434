//! These commands belong to no game.

mod booklet;
pub(crate) mod daily;
mod define;
mod export;
mod files;
mod help;
mod histogram;
mod history;
mod house_words;
mod pick;
mod play;
mod rows;
mod saving;
mod search;
mod session;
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
pub(crate) use play::{plays_moves_of, ways_to_play};
pub(crate) use session::{REDO, UNDO};
pub(crate) use simulation::{RUNS, RunFile, Simulation, Statistics, batches};
pub(crate) use today::{SHARE, TODAY, WHOLE_DAY, WholeDay};
pub(crate) use word_lists::{LISTS, LOAD_DICTIONARY};

use crate::shell::{GameCommands, Registry};

/// Registers these games, with the commands that serve them all.
pub(crate) fn registry_of(games: Vec<&'static GameCommands>) -> Registry {
    let mut commands = vec![
        play::command(&games),
        TODAY,
        SHARE,
        history::HISTORY,
        RESUME,
        stats::STATS,
        LOAD_DICTIONARY,
        house_words::ALLOW,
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
