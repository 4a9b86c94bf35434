//! A player sees the board, their own words, and of the other players only how they stand.

use super::commands::players::draw_totals;
use super::engine::{
    Board, GoalProgress, Outcome, Phase, Position, QFace, RIVAL_NAME, TileUse, Trace,
};
use super::position;
use super::view::{BoardPicture, draw_goal, draw_scores};
use crate::game_basics::player_name::{self, UNNAMED};
use crate::games::word_game::engine::Total;
use crate::games::word_game::guesses::tally_found;
use crate::games::word_game::play::{
    FoundWord, LEAST_SIDE, draw_word_list, found_words, word_being_typed,
};
use crate::play::{GameView, Room, Scene};
use crate::shell::prelude::*;

#[derive(Debug)]
pub(super) struct BoardView {
    board: Board,
    q: QFace,
    /// The word that is being typed runs through these cells.
    path: Vec<usize>,
    is_draft_astray: bool,
    found: Vec<FoundWord>,
    goal: Option<GoalProgress>,
    /// These are known after `hint tiles`.
    tile_use: Option<Vec<TileUse>>,
    phase: Phase,
    standings: Standings,
}

#[derive(Debug)]
enum Standings {
    /// The player's own count comes first, and a rival's has its level.
    Round { score: u64, counts: Vec<(String, Total, Option<&'static str>)>, will_strike: bool },
    /// The time is up, and the words that several players have are struck.
    Final { score: u64, outcomes: Vec<Outcome> },
    /// The words in view are those of the player who is `asked`.
    ScorePad { outcomes: Vec<Outcome>, asked: Option<String> },
}

impl BoardView {
    pub fn of_round(session: &Session, draft: &str) -> Result<Self> {
        let position = position(session, &Cancel::default())?;
        let (name, score) = (UNNAMED, position.score());
        let names = position.round.players().iter().map(|(name, _)| name.as_str());
        let others = names.filter(|other| !player_name::same(other, name));
        let people = [name].into_iter().chain(others);
        let mut counts: Vec<_> =
            people.map(|name| (name.into(), position.total_of(name), None)).collect();
        if let Some((level, own)) = position.rival_standing() {
            counts.push((RIVAL_NAME.into(), own.total(), Some(level.into())));
        }
        let will_strike = counts.len() > 1 && position.rules.strikes_shared_words;
        let standings = match will_strike && position.phase()? != Phase::Running {
            true => Standings::Final { score, outcomes: position.outcomes() },
            false => Standings::Round { score, counts, will_strike },
        };
        let mut view = Self::new(session, &position, Some(name), draft, standings)?;
        view.goal = position.goal(Some(name))?;
        let spelled =
            |word: &String| FoundWord::Overtime(session.dictionary.spellings().shown(word).into());
        view.found.splice(..0, position.overtime().words.iter().map(spelled));
        view.tile_use = position.round.shows_tiles.then(|| position.tile_use().ok()).flatten();
        Ok(view)
    }

    pub fn of_score_pad(session: &Session, asked: Option<&str>, draft: &str) -> Result<Self> {
        let position = position(session, &Cancel::default())?;
        let standings =
            Standings::ScorePad { outcomes: position.outcomes(), asked: asked.map(String::from) };
        Self::new(session, &position, asked, draft, standings)
    }

    fn new(
        session: &Session,
        position: &Position,
        name: Option<&str>,
        draft: &str,
        standings: Standings,
    ) -> Result<Self> {
        let word = word_being_typed(draft);
        let trace = match position.trace(word)? {
            Trace::Absent if word.ends_with(['q', 'Q']) => position.trace(&format!("{word}u"))?,
            trace => trace,
        };
        let own = name.map(|name| position.standing_of(name)).unwrap_or_default();
        Ok(Self {
            board: Board::clone(&position.round.board),
            q: position.rules.q,
            is_draft_astray: trace == Trace::Absent && !word.is_empty(),
            path: if let Trace::Path(cells) = trace { cells } else { Vec::new() },
            found: found_words(&own, session.dictionary.spellings(), |_| false),
            goal: None,
            tile_use: None,
            phase: position.phase()?,
            standings,
        })
    }

    /// Draws the board no wider than it has to be, and in a frame if that leaves room beside it.
    fn draw_board(&self, room: Room) -> Screen {
        let Self { board, q, path, tile_use, .. } = self;
        let fits = |picture: &BoardPicture| {
            picture.width() + LEAST_SIDE + Scene::GAP <= room.width
                && picture.height() <= room.height
        };
        let mut picture =
            BoardPicture { path, tile_use: tile_use.as_deref(), ..BoardPicture::of(board, *q) };
        picture.has_counts = fits(&picture);
        let (width, height, is_framed) = (picture.width(), picture.height(), fits(&picture));
        let mut out = Screen::new(if is_framed { width } else { 3 * board.columns() });
        if height < room.height {
            out.end_line();
        }
        // Numbers would push the cells of bare rows apart.
        BoardPicture { is_numbered: is_framed, ..picture }.draw_rows(&mut out, is_framed);
        out
    }
}

impl GameView for BoardView {
    fn scene(&self, room: Room) -> Scene {
        let mut scene = Scene::new(String::new(), self.draw_board(room), room, LEAST_SIDE);
        let side = &mut scene.side;
        side.end_line();
        match &self.standings {
            Standings::Round { score, counts, will_strike } => {
                scene.standing = count(score, "point");
                for (name, total, level) in counts {
                    side.put(Style::Strong, format!("{name}  ")).plain(tally_found(*total));
                    side.line(Style::Faint, level.map_or("".into(), |level| format!(" ({level})")));
                }
                if *will_strike {
                    side.say(Style::Faint, "Words that you both have will be struck.");
                }
                side.end_line();
            }
            Standings::Final { score, outcomes } => {
                scene.standing = count(score, "point");
                draw_scores(side, outcomes);
                side.end_line();
            }
            Standings::ScorePad { outcomes, asked } => {
                let leaders = series(Outcome::leaders(outcomes), "and");
                scene.standing = format!("In the lead: {leaders}");
                draw_totals(side, outcomes);
                side.end_line();
                if let Some(name) = asked {
                    side.say(Style::Strong, format!("The list of {name}"));
                }
            }
        }
        if let Some(goal) = self.goal.as_ref().filter(|goal| goal.words > 0) {
            draw_goal(side, goal, true);
            side.end_line();
        }
        match self.phase {
            Phase::Choice => scene.standing += "; time is up",
            Phase::Overtime => scene.standing += "; overtime",
            Phase::Running | Phase::Over => {}
        }
        draw_word_list(&mut scene, &self.found);
        Scene { is_draft_astray: self.is_draft_astray, ..scene }
    }
}
