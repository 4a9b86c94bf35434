//! These commands tell which words are on the board, and where.

use crate::game_basics::bounds::Bounds;
use crate::games::boggle::engine::{Board, Trace, is_goal_word};
use crate::games::boggle::view::draw_board;
use crate::games::boggle::{game_mut, position};
use crate::games::word_game::answers::{AnswerList, draw_answers};
use crate::shell::prelude::*;

pub(super) const CELL: Opt<Word> =
    Opt::new("cell", "only words through this cell, counted from 1").shown_as("ROW,COL");
const LENGTH: Opt<Bounds> = Opt::new("length", "only words of so many letters");
const WORD: Arg<Word> = Arg::new("WORD");

pub(super) const COMMANDS: &[Command] = &[
    Command::new("solve", &solve)
        .options(&[CELL.spec, LENGTH.spec])
        .role(Role::Shared)
        .summary("Lists every word on the board, with its points.")
        .examples(&["board pers/latg/sine/ters; solve cell=1,1 length=8.."]),
    Command::new("path", &path)
        .arguments(&[WORD.spec])
        .summary("Draws a word on the board.")
        .examples(&["board pers/latg/sine/ters; path plate"]),
];

results! {
    struct Solution {
        answers: AnswerList as Flattened,
        longest: Vec<String>,
        goal: Vec<String>,
        dictionary: String as NotReplayed,
    }

    struct Path {
        /// Each tile has a row and a column, which count from 1.
        path: Vec<Vec<usize>>,
    }
}

fn solve(cx: &mut Context, args: &Args) -> Result<Solution> {
    let position = position(cx.session, cx.cancel())?;
    let lengths = args.option(&LENGTH).unwrap_or_default();
    let answers = position.answers(named_cell(args, &position.round.board)?)?;
    let answers = answers.only(|word| lengths.contains(word.chars().count() as u64));
    let is_longest = answers.longest();
    let dictionary = cx.session.dictionary.name();
    cx.view.draw(|out| {
        out.say(Style::Faint, format!("Words from the list `{dictionary}`; * marks the longest"));
        draw_answers(out, &answers, cx.session.dictionary.spellings(), is_longest);
    });
    let longest = answers.words().filter(|word| is_longest(word)).map(String::from).collect();
    let is_goal = is_goal_word(&cx.session.dictionary);
    let goal = answers.words().filter(|word| is_goal(word)).map(String::from).collect();
    game_mut(cx.session).round_mut()?.tag.shown.add(answers.words());
    let answers = AnswerList::of(&answers, cx.session.dictionary.spellings());
    Ok(Solution { answers, longest, goal, dictionary })
}

pub(super) fn named_cell(args: &Args, board: &Board) -> Result<Option<usize>> {
    args.option(&CELL).map(|cell| cell.parse(|text| parse_cell(text, board))).transpose()
}

fn parse_cell(text: &str, board: &Board) -> Result<usize> {
    let (rows, columns) = (board.rows().len(), board.columns());
    let place = text
        .split_once([',', ' '])
        .and_then(|(row, column)| Some((row.trim().parse().ok()?, column.trim().parse().ok()?)));
    match place {
        Some((row, column)) if (1..=rows).contains(&row) && (1..=columns).contains(&column) => {
            Ok((row - 1) * columns + column - 1)
        }
        _ => Err(Error::usage(format!("{} is not a cell of the board", quote(text)))
            .with_help(format!("write ROW,COL, from 1,1 to {rows},{columns}"))),
    }
}

fn path(cx: &mut Context, args: &Args) -> Result<Path> {
    let position = position(cx.session, cx.cancel())?;
    let cells = args.get(&WORD)?.parse(|word| match position.trace(word)? {
        Trace::Path(cells) => Ok(cells),
        Trace::Absent => Err(Error::rule(format!("{} is not on the board", quote(word)))),
        Trace::TooHard => Err(Error::limit(format!(
            "{} is past the limit of steps for finding a path",
            quote(word)
        ))),
    })?;
    let board = &position.round.board;
    cx.view.draw(|out| draw_board(out, board, position.rules.q, &cells));
    let place = |cell: &usize| vec![cell / board.columns() + 1, cell % board.columns() + 1];
    Ok(Path { path: cells.iter().map(place).collect() })
}
