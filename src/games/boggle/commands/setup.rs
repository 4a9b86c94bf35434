//! These commands put a board on the table.

use rustc_hash::FxHashMap;

use crate::commands::{ENCODING, SHEET, read_options};
use crate::games::boggle::engine::{Board, QFace, Tile};
use crate::games::boggle::files::read_board;
use crate::games::boggle::view::draw_board;
use crate::games::boggle::{game, game_mut, parse_board};
use crate::games::word_game::guesses::draw_words;
use crate::shell::prelude::*;
use crate::words::{Dictionary, capital};

pub(crate) const ROWS: Arg<Vec<Word>> = Arg::new("ROWS");
const CORRECT: Opt<bool> =
    Opt::new("correct", "mends a mistyped board, and keeps the round's words");
const FILE: Arg<InputPath> = Arg::new("FILE");

pub(crate) const BOARD: Command = Command::new("board", &board)
    .arguments(&[ROWS.spec])
    .options(&[CORRECT.spec])
    .role(Role::Question)
    .summary("Sets the board, or shows it.")
    .details("Part the rows with `/` or spaces; `q` is Qu and `_` a blocked cell.")
    .examples(&["board pers/latg/sine/ters", "board \"Th In K/E _ S\""]);

const LOAD_BOARD: Command = Command::new("load board", &load_board)
    .arguments(&[FILE.spec])
    .options(&[SHEET.spec, ENCODING.spec])
    .summary("Sets the board from a file.")
    .examples(&["load board board.txt"]);

const ROTATE: Command = Command::new("rotate", &rotate)
    .summary("Turns the board a quarter, and keeps the round.")
    .examples(&["shake; rotate"]);

pub(super) const COMMANDS: &[Command] = &[BOARD, LOAD_BOARD, ROTATE];

results! {
    pub(super) struct Grid {
        rows: Vec<Value>,
        board: String,
    }
}

impl Grid {
    fn of(board: &Board, q: QFace) -> Self {
        // A large board has few different tiles, and they can share their text.
        let mut labels = FxHashMap::default();
        let mut label = |&tile: &Tile| {
            labels.entry(tile).or_insert_with(|| Value::from(q.read(tile).to_string())).clone()
        };
        let rows = board.rows().map(|row| Value::list(row.iter().map(&mut label))).collect();
        Self { rows, board: board.notation(q) }
    }
}

fn board(cx: &mut Context, args: &Args) -> Result<Grid> {
    if args.is_bare() {
        return show_board(cx);
    }
    let words = args.get(&ROWS)?;
    // Each of several arguments with spaces in it is a row, as in `board .rows`.
    let are_rows = words.iter().any(|word| word.text.contains(' '));
    let typed = Word::join(&words, if are_rows { "/" } else { " " });
    let board = typed.parse(|rows| parse_board(cx.session, rows))?;

    let rows = board.rows().len();
    let are_rows_parted = words.iter().any(|word| word.text.contains(['/', '\n']));
    if board.columns() == 1 && rows > 4 && !are_rows_parted {
        cx.view.warn(format!("{rows} tiles make no square, so this is one column."));
    }
    let round = game(cx.session).round();
    let may_be_typo =
        round.is_ok_and(|round| round.has_words() && are_nearly_alike(&round.board, &board));
    if may_be_typo && args.option(&CORRECT).is_none() {
        cx.view.warn("This is a new round. To mend a typo instead, `undo` and add `correct=true`.");
    }

    if args.flag(&CORRECT) {
        let (dictionary, cancel) = (cx.session.dictionary.clone(), cx.cancel());
        let lost = game_mut(cx.session).correct_board(board, &dictionary, cancel)?;
        let label = "Not on this board, so taken off: ";
        cx.view.draw(|out| draw_words(out, label, &lost, dictionary.spellings()));
    } else {
        begin_round(cx, board)?;
    }
    show_board(cx)
}

fn are_nearly_alike(old: &Board, new: &Board) -> bool {
    let has_same_shape = (old.columns(), old.tiles().len()) == (new.columns(), new.tiles().len());
    let changed = old.tiles().iter().zip(new.tiles()).filter(|(old, new)| old != new).count();
    has_same_shape && (1..=2).contains(&changed)
}

fn rotate(cx: &mut Context, _: &Args) -> Result<Grid> {
    let round = game_mut(cx.session).round_mut()?;
    round.board = round.board.rotated().into();
    show_board(cx)
}

fn load_board(cx: &mut Context, args: &Args) -> Result<Grid> {
    let InputPath(file) = args.get(&FILE)?;
    let (options, accents) = (read_options(args)?, cx.session.dictionary.accents());
    let q = game(cx.session).rules.q;
    let board =
        file.parse(|name| read_board(&cx.environment.read_table(name, &options)?, q, accents))?;
    board.notice.iter().for_each(|notice| cx.view.warn(notice));
    begin_round(cx, board.value)?;
    show_board(cx)
}

pub(super) fn begin_round(cx: &mut Context, board: Board) -> Result<()> {
    let was_played = set_board(cx, board)?;
    if was_played && game(cx.session).round()?.has_words() {
        cx.view.say(
            "You have played this board, so its round goes on with the words that were found.",
        );
    }
    Ok(())
}

/// Tells whether the board had a round already.
pub(super) fn set_board(cx: &mut Context, board: Board) -> Result<bool> {
    let (dictionary, cancel) = (cx.session.dictionary.clone(), cx.cancel());
    cx.view.draw(|out| remark_on_unknown_letter(out, &board, &dictionary));
    let was_over = game(cx.session).is_time_up();
    let change = game_mut(cx.session).set_board(board, &dictionary, cancel)?;
    if change.is_banked && !was_over {
        cx.view.replaced("the round in progress, whose points stay in the `totals`");
    }
    Ok(change.was_played)
}

fn remark_on_unknown_letter(out: &mut Screen, board: &Board, dictionary: &Dictionary) {
    let (list, spelled) = (dictionary.list(), dictionary.accents().spell_tiles(board.letters()));
    let is_unknown = |&letter: &char| !list.alphabet().admits(letter) && !dictionary.admits(letter);
    if let Some(letter) = spelled.chars().find(is_unknown) {
        let name = quote(dictionary.name());
        out.say(Style::Faint, format!("No word in the list {name} has {}.", capital(letter)));
    }
}

pub(super) fn show_board(cx: &mut Context) -> Result<Grid> {
    let game = game(cx.session);
    let (board, q) = (&game.round()?.board, game.rules.q);
    cx.view.draw_in_lines(|out| draw_board(out, board, q, &[]));
    Ok(Grid::of(board, q))
}
