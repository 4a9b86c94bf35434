//! `save` writes the session to a file, and `restore` goes on from one.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::files::{DESTINATION, FORCE, Written, write_file};
use super::session::STATUS;
use crate::chance::Generator;
use crate::game_basics::progress::GameProgress;
use crate::lang::Scope;
use crate::shell::prelude::*;
use crate::shell::{Checksum, Games, Replay, SavedSession};
use crate::store;
use crate::store::record::{GameQuery, GameRecord};
use crate::text::{MAX_FILE_BYTES, paths};

const SOURCE: Arg<Option<InputPath>> = Arg::new("FILE");
const EVEN_IF_EDITED: Opt<bool> =
    Opt::new("force", "opens a save that was edited, if the rules allow what it holds");
const BACK: Opt<usize> =
    Opt::new("back", "the autosave of the window that was left N before the last").within(1..=1000);
const TEXT: Opt<Word> = Opt::new("text", "the save itself, in place of a file").shown_as("JSON");

const DEFINITIONS: Opt<bool> = Opt::new(
    "definitions",
    "also takes the definitions that would hide a command, or replace one of your own",
)
.only_for(FILE_OR_TEXT);
const FOLDER: Opt<InputPath> = Opt::new("folder", "where the save's word list may be")
    .shown_as("FOLDER")
    .only_for(FILE_OR_TEXT);
const FILE_OR_TEXT: Need = Need {
    what: "a file or `text=`",
    is_met: |args, _| !args.has_no_arguments() || args.option(&TEXT).is_some(),
};

pub(super) const SAVE: Command = Command::new("save", &save)
    .arguments(&[DESTINATION.spec])
    .options(&[FORCE.spec])
    .summary("Writes the games, the word list, the generator, variables and definitions to a file.")
    .examples(&["shake; save game.json"])
    .not_replayed();

pub(super) const RESTORE: Command = Command::new("restore", &restore)
    .arguments(&[SOURCE.spec])
    .options(&[EVEN_IF_EDITED.spec, BACK.spec, TEXT.spec, DEFINITIONS.spec, FOLDER.spec])
    .summary("Goes on from a save.")
    .details("Without a file, from where the prompt was last left.")
    .examples(&["shake; save game.json; restore game.json"])
    .defines_commands();

results! {
    struct Restoration {
        file: Option<String> as NotReplayed,
        warning: Option<String> as NotReplayed,
        held_back: Vec<String> as NotReplayed,
    }
}

fn save(cx: &mut Context, args: &Args) -> Result<Written> {
    let contents = cx.session.save(cx.scope);
    store::check_size(&contents)?;
    write_file(cx, args, &contents)
}

/// Writes the line that sets up `session` in a replay, which must not depend on a file that may
/// change.
pub(super) fn restoring(session: &Session) -> String {
    format!("restore text={}", Value::from(session.save_briefly()).literal())
}

fn restore(cx: &mut Context, args: &Args) -> Result<Restoration> {
    let Chosen { file, checksum, name, mut save } = choose_save(cx, args)?;
    let environment = cx.environment;
    let named = args.option(&FOLDER).map(|InputPath(folder)| environment.locate(&folder.text));
    let beside = file.as_deref().and_then(Path::parent).unwrap_or(&environment.folder);
    let folder = named.as_deref().or((!environment.is_server).then_some(beside));
    let is_own = !(FILE_OR_TEXT.is_met)(args, cx.session);
    if !is_own {
        save.envelope.words.keep_off_network(folder, environment)?;
    }
    save.envelope.words.check_reach(folder, environment)?;
    let (session, warning) =
        save.restore(folder, environment).map_err(|error| error.in_save(&name))?;
    let is_trusted = args.flag(&DEFINITIONS) || is_own;
    let (scope, held_back) =
        with_script(cx, &save, is_trusted).map_err(|error| error.in_save(&name))?;
    if !args.flag(&EVEN_IF_EDITED) && !save.envelope.is_as_written {
        return Err(Error::file("it was edited or damaged, for its checksum does not match")
            .in_file(&name, None)
            .with_help("it holds a legal position, so `force=true` opens it as it is"));
    }
    let is_under_way = |game| cx.session.progress(game) == GameProgress::UnderWay;
    if session.games.iter().any(is_under_way) && session.differs_from(cx.session) {
        cx.view.replaced("the games in progress");
    }
    cx.replay = Replay::As(restoring(&session));
    *cx.session = session;
    *cx.scope = scope;
    warning.iter().for_each(|warning| cx.view.warn(format!("Warning: {warning}")));
    if !held_back.is_empty() {
        let names = series(held_back.iter().map(quote), "and");
        cx.view.warn(format!("Held back, since the save would redefine them: {names}. If you trust it, add `definitions=true`."));
    } else if let Some((file, checksum)) = file.as_ref().zip(checksum) {
        // The session has all that the file holds, so saving over it loses nothing.
        cx.own_files.add(environment, file, checksum);
    }
    cx.include(&STATUS)?;
    if let Some(list) = cx.session.dictionary.outdated_list() {
        let (used, latest) = (list.name(), list.latest_edition().name());
        cx.view.say(format!("It was played with the list `{used}`. `load dictionary {latest}` takes the latest, and keeps the words found."));
    }
    Ok(Restoration { file: file.map(paths::to_text), warning, held_back })
}

/// Adds the save's variables and definitions to the session's. Unless it `is_trusted`, those that
/// would change what a command does are held back, and their names are given.
fn with_script(
    cx: &Context,
    save: &SavedSession,
    is_trusted: bool,
) -> Result<(Scope, Vec<String>)> {
    let (variables, definitions) = save.envelope.script.restore()?;
    let (mut scope, mut held_back) = (cx.scope.clone(), Vec::new());
    for name in definitions.defined_commands().sorted() {
        match scope.definition_text(name) {
            own if own == definitions.definition_text(name) && !is_trusted => {}
            own if !is_trusted && (own.is_some() || cx.registry.is_built_in(name)) => {
                held_back.push(name.into())
            }
            _ => scope.copy_definition(name, &definitions),
        }
    }
    for (name, value) in variables {
        // A server's own variable may name a file that its script goes on to read.
        let is_guarded = cx.environment.is_server && !is_trusted;
        match scope.get(name) {
            Some(own) if is_guarded && !own.equals(&value).unwrap_or(false) => {
                held_back.push(format!("${name}"))
            }
            _ => scope.set_global(name, value),
        }
    }
    Ok((scope, held_back))
}

struct Chosen {
    file: Option<PathBuf>,
    /// The record of games has none, since it is never the session's to replace.
    checksum: Option<Checksum>,
    /// Messages use this name.
    name: String,
    save: SavedSession,
}

fn choose_save(cx: &mut Context, args: &Args) -> Result<Chosen> {
    let (games, cancel) = (cx.session.games, cx.cancel());
    let parsed = |file, checksum, name: String, text: &str| {
        let save = SavedSession::parse(&name, text, games, cancel)?;
        Ok(Chosen { file, checksum, name, save })
    };
    match (args.get(&SOURCE)?, args.option(&TEXT), args.option(&BACK)) {
        (None, None, back) => choose_autosave(cx, back),
        (Some(InputPath(file)), None, None) => {
            let path = cx.environment.locate(&file.text);
            let checksum = Checksum::of(cx.environment, &path, MAX_FILE_BYTES as u64);
            let text = cx.environment.read(&file.text, None)?;
            parsed(Some(path), checksum, file.text, &text)
        }
        (None, Some(json), None) => parsed(None, None, "the save".into(), &json.text),
        _ => Err(Error::usage("`restore` takes only one of a file, `back=` and `text=`")),
    }
}

fn choose_autosave(cx: &mut Context, back: Option<usize>) -> Result<Chosen> {
    let (record, games, cancel) = (cx.record(), cx.session.games, cx.cancel());
    let windows = record.closed_windows()?;
    let window = windows.get(back.unwrap_or(0)).ok_or_else(|| match windows.len() {
        0 => Error::file("there is no autosave to go on from")
            .with_help("name a file that `save` wrote"),
        kept => Error::file(format!("the autosaves go back only {}", count(kept - 1, "window")))
            .with_help("`history` lists every game"),
    })?;
    let (file, stored) = record.save_of(window)?;
    let name = paths::to_text(&file);
    let parse = |text: &str| SavedSession::parse(&name, text, games, cancel);
    let mut save = parse(&stored.save)?;
    if back.is_none() {
        add_unfinished_games(&mut save, record, games)?;
    }
    if let Some(autosaver) = cx.prompt.as_ref().and_then(|prompt| prompt.autosaver.as_ref()) {
        let nothing_set = || Session::new(games, Generator::new(0)).save_briefly();
        let older = stored.set_up.unwrap_or_else(nothing_set);
        save.take_settings(&parse(&autosaver.set_up)?, &parse(&older)?);
    }
    Ok(Chosen { name, file: Some(file), checksum: None, save })
}

/// Adds the other games, so that starting one in a new window takes no other off offer.
fn add_unfinished_games(
    save: &mut SavedSession,
    record: &(dyn GameRecord + 'static),
    games: Games,
) -> Result<()> {
    let mut earlier = Vec::new();
    for game in games.iter() {
        earlier.extend(record.game(GameQuery::LastLeft(game.name))?.map(|last| last.save));
    }
    let rowless = record.closed_windows()?.into_iter().filter(|window| window.begun.is_none());
    earlier.extend(rowless.filter_map(|window| Some(record.save_of(&window).ok()?.1.save)));
    let earlier: Vec<_> =
        earlier.iter().filter_map(|text| SavedSession::if_sound(text, games)).collect();
    for game in games.iter() {
        let last = earlier.iter().find(|older| older.progress(game) > GameProgress::Untouched);
        if let Some(last) = last.filter(|last| last.progress(game) == GameProgress::UnderWay) {
            save.adopt(game, last);
        }
    }
    Ok(())
}
