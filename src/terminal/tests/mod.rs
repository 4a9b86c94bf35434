//! A fourth game gets help, undo, saves, replays and `play` by being registered.

mod days;
mod nim;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use expect_test::expect;
use tempfile::TempDir;

use super::*;
use crate::calendar::Day;
use crate::chance::Generator;
use crate::commands::registry_of;
use crate::environment::Environment;
use crate::games;
use crate::render::paint_screen;
use crate::shell::{Event, Output, Registry};

static GAMES: LazyLock<Vec<&PlayableGame>> =
    LazyLock::new(|| [games::GAMES, &[&nim::PLAYABLE]].concat());
static REGISTRY: LazyLock<Registry> =
    LazyLock::new(|| registry_of(GAMES.iter().map(|game| &game.commands).collect()));

thread_local! {
    static TODAY: Cell<Day> = const { Cell::new(Day(jiff::civil::date(2027, 1, 1))) };
}

/// This holds all that the terminal would show.
#[derive(Clone, Default)]
struct Transcript(Rc<RefCell<String>>);

impl Output for Transcript {
    fn screen_width(&self) -> Option<usize> {
        Some(90)
    }

    fn emit(&mut self, event: Event) -> Result<()> {
        *self.0.borrow_mut() += &match event {
            Event::Result { screen: Some(screen), .. } | Event::Notice(screen) => {
                paint_screen(screen, false)
            }
            Event::Failed(error) => format!("error: {error}\n"),
            _ => String::new(),
        };
        Ok(())
    }
}

struct Typist(VecDeque<String>, Transcript);

impl LineInput for Typist {
    fn read(&mut self, label: &str, _: Mode, _: &Interpreter) -> Result<Reading> {
        while self.0.pop_front_if(|line| line == "(midnight)").is_some() {
            TODAY.set(TODAY.get().plus(1)?);
        }
        let Some(line) = self.0.pop_front() else { return Ok(Reading::Ended) };
        *self.1.0.borrow_mut() += &format!("{label}{line}\n");
        Ok(Reading::Line(line))
    }

    fn pasted(&mut self) -> &mut VecDeque<String> {
        &mut self.0
    }
}

/// Types the lines, which `|` parts, at a fresh prompt. The line `(midnight)` lets a day end.
fn type_in(folder: &TempDir, lines: &'static str) -> String {
    let transcript = Transcript::default();
    let session = Session::new(REGISTRY.games, Generator::new(1));
    let environment = Environment {
        today: || TODAY.get(),
        folder: folder.path().into(),
        ..crate::system::environment()
    };
    let mut interpreter = Interpreter::new(&REGISTRY, session, environment, transcript.clone());
    let settings =
        Settings { games: &GAMES, on_error: OnError::Stop, has_color: false, greets: false };
    let file = Rc::new(RecordFile::in_folder(folder.path().join("state")));
    interpreter.use_record(file.clone());
    let mut typist = Typist(lines.split('|').map(String::from).collect(), transcript.clone());
    let opening = Opening::new(&mut interpreter, Some(file));
    opening.run_with(&mut typist, &mut interpreter, settings).unwrap();
    transcript.0.take()
}

#[test]
fn it_has_help_and_checked_arguments() {
    let folder = tempfile::tempdir().unwrap();
    expect![[r#"
        wordgames> help nim
        Nim
          new                   Lays a pile.
          show                  Counts the pile.
          take STICKS           Takes sticks from the pile.
        wordgames> help take
        take STICKS
          Takes sticks from the pile.
          Result:  remaining
        wordgames> play
        error: `play` needs a game; type `play boggle`, `play bee`, `play yahtzee` or `play nim`
        wordgames> new nim
        7 left.
        nim (7 sticks)> take 4
        error: STICKS is a whole number from 1 to 3, not `4`; write `take STICKS`
        nim (7 sticks)> take
        error: `take` needs STICKS; write `take STICKS`
        nim (7 sticks)> take 1 by=2
        error: `take` has no option `by`; it is written `take STICKS`; it has no options; text with `=` in it needs quotes
    "#]]
    .assert_eq(&type_in(&folder, "help nim|help take|play|new nim|take 4|take|take 1 by=2"));
}

#[test]
fn it_is_played_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    expect![[r#"
        wordgames> play nim
        7 left.
        Type how many sticks to take.
        nim (7 sticks) number> 3
        4 left.
        nim (4 sticks) number> 9
        error: take 1, 2 or 3
        nim (4 sticks) number> 2
        2 left.
        nim (2 sticks) number> /undo
        Took back `take 2`.
        nim (4 sticks) number> ?
        Type how many sticks to take. /undo takes a move back, and any other command runs after a
        `/` too.
        nim (4 sticks) number> 3
        1 left.
        nim (1 stick) number> 2
        error: there are not so many
        nim (1 stick) number> 1
        0 left.
        The pile is gone.
        nim (0 sticks)> undo
        Took back `take 1`.
    "#]]
    .assert_eq(&type_in(&folder, "play nim|3|9|2|/undo|?|3|2|1|undo"));
}

#[test]
fn it_is_saved_replayed_and_exported_beside_the_other_games() {
    let folder = tempfile::tempdir().unwrap();
    type_in(&folder, "puzzle LYCENTX|play nim|2|/stop|save a.json; export a.wg; export a.csv");
    expect![[r#"
        wordgames> restore a.json
          Boggle       not begun
          Spelling Bee LYCENTX, 0 words; 0 points, Beginner
          Yahtzee      not begun
        > Nim          5 sticks
          Word list    standard, 78643 words
          Seed         1
        nim (5 sticks)> source a.wg
        The seed is 1.
              ___
          ___/ Y \___
         / X \___/ C \
         \___/[L]\___/
         / T \___/ E \
         \___/ N \___/
             \___/
        Nim: 5 sticks.
        7 left.
        5 left.
    "#]]
    .assert_eq(&type_in(&folder, "restore a.json|source a.wg"));
    assert_eq!(std::fs::read_to_string(folder.path().join("a.csv")).unwrap(), "sticks\n5\n");
}

#[test]
fn it_is_recorded_shared_and_taken_up_again() {
    let folder = tempfile::tempdir().unwrap();
    type_in(&folder, "play nim|2");
    expect![[r#"
        wordgames> history
        ID  Date        Game  Score
         1  2027-01-01  nim       0  unfinished  a pile
        `resume 1` takes up the first of these.
        wordgames> resume 1
        5 left.
        nim (5 sticks)> share
        wordgames Nim
        5 sticks
    "#]]
    .assert_eq(&type_in(&folder, "history|resume 1|share"));
}
