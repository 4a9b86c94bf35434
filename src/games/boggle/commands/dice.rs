use std::sync::Arc;

use super::setup::{Grid, begin_round, show_board};
use crate::commands::{ENCODING, SHEET, read_options};
use crate::games::boggle::engine::{DiceSet, EDITIONS, Edition, QFace};
use crate::games::boggle::files::{FileContent, read_dice};
use crate::games::boggle::{game, game_mut};
use crate::phrase::suggest;
use crate::shell::prelude::*;

pub(crate) const SOURCE: Arg<Option<InputPath>> = Arg::new("NAME|FILE")
    .or_builtin(|name| Edition::named(name).and(Some(name)))
    .suggesting(|_| edition_names());

const SIZE: Opt<usize> =
    Opt::new("size", "picks the set for a board of N rows, from a file with several")
        .within(1..=2000);

const FILE: Need = Need {
    what: "dice from a file",
    is_met: |args, _| matches!(args.get(&SOURCE), Ok(Some(InputPath(name))) if Edition::named(&name.text).is_none()),
};

pub(crate) const LOAD_DICE: Command = Command::new("load dice", &load_dice)
    .arguments(&[SOURCE.spec])
    .options(&[SIZE.spec, SHEET.only_for(FILE).spec, ENCODING.only_for(FILE).spec])
    .role(Role::Setup)
    .summary("Takes an edition's dice and rules, or dice from a file.")
    .details("The editions are standard, modern, classic, big, master and super-big.")
    .examples(&["load dice big; shake"]);

pub(super) const COMMANDS: &[Command] = &[
    Command::new("shake", &shake)
        .summary("Shuffles and rolls the dice into a new board.")
        .examples(&["shake"]),
    LOAD_DICE,
];

results! {
    struct LoadedDice {
        count: usize,
        dice: Vec<Vec<String>>,
    }
}

fn edition_names() -> Vec<&'static str> {
    EDITIONS.map(|edition| edition.name).into()
}

pub(super) fn dice(cx: &Context) -> Arc<DiceSet> {
    game(cx.session).dice_for(&cx.session.dictionary)
}

fn shake(cx: &mut Context, _: &Args) -> Result<Grid> {
    let board = dice(cx).shake(&mut cx.session.generator.draw().stream(0));
    begin_round(cx, board)?;
    show_board(cx)
}

/// The result lists every face, which takes a hundred times the file's size.
const MAX_SIDE: usize = 1000;

fn load_dice(cx: &mut Context, args: &Args) -> Result<LoadedDice> {
    let FileContent { value: set, notice } = match args.get(&SOURCE)? {
        Some(InputPath(name)) => name.parse(|name| find_dice(cx, args, name))?,
        None => FileContent { value: DiceSet::default(), notice: None },
    };
    let side = set.side();
    if side > MAX_SIDE {
        let cause = format!("there are more dice than the limit, which is {MAX_SIDE}x{MAX_SIDE}");
        return Err(Error::limit(cause));
    }
    if let Some(size) = args.option(&SIZE).filter(|&size| size != side) {
        let cause = format!("these dice make a {side}x{side} board, not {size}x{size}");
        return Err(Error::usage(cause));
    }
    let faces =
        set.dice().iter().map(|die| die.map(|face| QFace::Qu.read(face).to_string()).to_vec());
    let dice: Vec<_> = faces.collect();
    cx.view.draw(|out| {
        for (index, die) in dice.iter().enumerate() {
            out.line(Style::Plain, format!("Die {index}: {}", die.join(" ")));
        }
    });
    notice.iter().for_each(|notice| cx.view.warn(notice));
    game_mut(cx.session).load_dice(set);
    Ok(LoadedDice { count: dice.len(), dice })
}

fn find_dice(cx: &Context, args: &Args, name: &str) -> Result<FileContent<DiceSet>> {
    if let Some(edition) = Edition::named(name) {
        return Ok(FileContent { value: edition.dice(), notice: None });
    }
    let file = cx.environment.read_table(name, &read_options(args)?);
    let file = file.map_err(|error| error.or_help(suggest(name, edition_names())))?;
    read_dice(&file, args.option(&SIZE), cx.session.dictionary.accents())
}
