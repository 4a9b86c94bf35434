//! This is a whole game in one file. Nothing else knows of it, so what works for it comes of
//! registering.

use serde::{Deserialize, Serialize};

use crate::game_basics::progress::GameProgress;
use crate::game_basics::tag::GameTag;
use crate::play::{GameView, Guide, Moves, Next, PlayContext, PlayableGame, Room, Scene, Start};
use crate::render::{Area, CsvTable, Drawing, Figure, Sheet, TextStyle};
use crate::shell::GameCommands;
use crate::shell::prelude::*;
use crate::shell::{
    BookletSheets, GameSpec, GameState, Invocation, PlaySpec, PrintSpec, RecordSpec, StateSpec,
};
use crate::store::record::GameSummary;

const FULL_PILE: u8 = 7;

pub(super) static PLAYABLE: PlayableGame = PlayableGame {
    commands: GameCommands {
        game: &GAME,
        examples: &["nim new"],
        all: &[&[NEW, SHOW, TAKE]],
        show: &SHOW,
        play: PlaySpec { aliases: &[], daily: None, options: &[], examples: &[] },
    },
    moves: |_, _| Box::new(NimMoves),
    hosted: None,
};

static GAME: GameSpec = GameSpec {
    name: "nim",
    title: "Nim",
    opener: "new nim",
    has_score_pad: false,
    state: StateSpec::of::<Pile>(),
    uses_word_list: false,
    summary: describe,
    label: describe,
    print: PrintSpec {
        sheet: |session, _, _| Ok(sheet(sticks(session)?)),
        table: |session, _, _| {
            let rows = vec![vec!["sticks".into()], vec![sticks(session)?.to_string()]];
            Ok(CsvTable { rows })
        },
        data: None,
        booklet: BookletSheets::Blanks(|_| sheet(FULL_PILE)),
    },
    record: RecordSpec {
        summary: |session, _| {
            let left = sticks(session)?;
            let moves = (left..FULL_PILE).map(|stick| format!("took {stick}")).collect();
            let (puzzle, is_over) = ("a pile".into(), left == 0);
            Ok(GameSummary { puzzle, is_over, moves, ..GameSummary::default() })
        },
        share: |session, _| Ok(count(sticks(session)?, "stick")),
        remembered: 0,
        code: None,
    },
};

const GUIDE: Guide = Guide {
    noun: "number",
    help: "Type how many sticks to take.",
    bare_commands: &[],
    keys: &[],
    shortcuts: &[],
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Pile(Option<u8>, GameTag);

impl GameState for Pile {
    type Stored = Self;

    fn progress(&self) -> GameProgress {
        match self.0 {
            None => GameProgress::NotBegun,
            Some(FULL_PILE) => GameProgress::Untouched,
            Some(0) => GameProgress::Over,
            Some(_) => GameProgress::UnderWay,
        }
    }

    fn tag(&self) -> Option<&GameTag> {
        self.0.map(|_| &self.1)
    }

    fn tag_mut(&mut self) -> Option<&mut GameTag> {
        self.0.map(|_| &mut self.1)
    }

    fn store(&self) -> Self {
        self.clone()
    }

    fn restore(stored: Self, _: &Cancel) -> Result<Self> {
        if stored.0 > Some(FULL_PILE) { Err(Error::rule("too many sticks")) } else { Ok(stored) }
    }
}

fn sticks(session: &Session) -> Result<u8> {
    session.state::<Pile>().0.ok_or_else(|| Error::rule("there is no pile yet"))
}

fn sheet(sticks: u8) -> Sheet {
    let row = "|".repeat(sticks.into());
    let draw = Box::new(move |page: &mut Drawing, area: Area| {
        page.text((area.left, area.middle().1), TextStyle::bold(40.0), area.width, &row)
    });
    let figure = Figure { proportion: None, draw };
    Sheet { figure, rules: GUIDE.help.into(), goals: Vec::new(), flaw: None, key: None }
}

fn describe(session: &Session, _: &Cancel) -> Option<String> {
    sticks(session).ok().map(|sticks| count(sticks, "stick"))
}

const STICKS: Arg<u8> = Arg::new("STICKS").within(1..=3);

const NEW: Command = Command::new("new", &new).role(Role::SharedOrNamed).summary("Lays a pile.");
const SHOW: Command = Command::new("show", &show).role(Role::Shared).summary("Counts the pile.");
const TAKE: Command =
    Command::new("take", &take).arguments(&[STICKS.spec]).summary("Takes sticks from the pile.");

results! {
    struct Remaining {
        remaining: u8,
    }
}

fn new(cx: &mut Context, _: &Args) -> Result<Remaining> {
    *cx.session.state_mut() = Pile::default();
    Ok(leave(cx, FULL_PILE))
}

fn show(cx: &mut Context, _: &Args) -> Result<Remaining> {
    Ok(leave(cx, sticks(cx.session)?))
}

fn take(cx: &mut Context, args: &Args) -> Result<Remaining> {
    let remaining = sticks(cx.session)?.checked_sub(args.get(&STICKS)?);
    Ok(leave(cx, remaining.ok_or_else(|| Error::rule("there are not so many"))?))
}

fn leave(cx: &mut Context, remaining: u8) -> Remaining {
    cx.session.state_mut::<Pile>().0 = Some(remaining);
    cx.view.say(format!("{remaining} left."));
    Remaining { remaining }
}

#[derive(Debug)]
struct PileView(u8);

impl GameView for PileView {
    fn scene(&self, room: Room) -> Scene {
        Scene::new(count(self.0, "stick"), Screen::new(0), room, 0)
    }
}

struct NimMoves;

impl Moves for NimMoves {
    fn guide(&self, _: &Session) -> &'static Guide {
        &GUIDE
    }

    fn view(&self, session: &Session, _: &str) -> Result<Box<dyn GameView>> {
        Ok(Box::new(PileView(sticks(session)?)))
    }

    fn recap(&self, _: &Session, _: &Cancel, _: &mut Screen) -> Result<()> {
        Ok(())
    }

    fn begin(&mut self, cx: &mut PlayContext) -> Result<Start> {
        cx.begin_with(Invocation::of(&NEW))
    }

    fn next(&mut self, cx: &mut PlayContext) -> Result<Next> {
        let is_over = sticks(cx.session())? == 0;
        Ok(if is_over { Next::GameOver("The pile is gone.") } else { Next::Move(None) })
    }

    fn make(&mut self, cx: &mut PlayContext, typed: &str) -> Result<()> {
        match typed.parse() {
            Ok(sticks @ 1..=3) => cx.run(Invocation::of(&TAKE).with(&STICKS, sticks)).map(drop),
            _ => cx.report(Error::usage("take 1, 2 or 3")),
        }
    }
}
