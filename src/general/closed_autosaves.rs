//! The autosaves of windows that have closed, and what can be taken up from them.

use std::path::PathBuf;

use crate::cancel::Cancel;
use crate::error::Result;
use crate::game_progress::GameProgress;
use crate::shell::{GameId, Registry, SavedSession, Session};
use crate::text::{self, Content};
use crate::{paths, store};

/// How many files are kept, apart from those that hold a game on offer.
const KEPT: usize = 20;

/// A damaged one is kept as its error, so that it spoils no other.
type Autosave = (PathBuf, Result<SavedSession>);

pub(crate) struct ClosedAutosaves {
    registry: &'static Registry,
    /// The latest first.
    saves: Vec<Autosave>,
}

impl ClosedAutosaves {
    pub fn read(files: &[PathBuf], registry: &'static Registry, cancel: &Cancel) -> Self {
        let read = |path: &PathBuf| {
            let name = paths::to_text(path);
            SavedSession::parse(&name, &text::read(path, &name, Content::Script)?, registry, cancel)
        };
        // Some may have been cleared away since they were listed.
        let present = files.iter().filter(|path| path.exists());
        Self { registry, saves: present.map(|path| (path.clone(), read(path))).collect() }
    }

    /// Those that are whole, each with how far back it is.
    fn sound(&self) -> impl Iterator<Item = (usize, &SavedSession)> {
        let saves = self.saves.iter().enumerate();
        let readable = saves.filter_map(|(steps, (_, save))| Some((steps, save.as_ref().ok()?)));
        readable.filter(|(_, save)| save.is_as_written())
    }

    /// The latest in which `game` was played, if it left that unfinished.
    fn holder_of(&self, game: GameId) -> Option<(usize, &SavedSession)> {
        let latest = self.sound().find(|(_, save)| save.progress(game) > GameProgress::Untouched);
        latest.filter(|(_, save)| save.progress(game) == GameProgress::UnderWay)
    }

    /// The games played in earlier windows that `offer` lacks, each with how far back it is.
    pub fn passed_over(&self, offer: Option<&SavedSession>) -> Vec<(GameId, usize)> {
        let lacks =
            |&game: &GameId| offer.is_none_or(|save| save.progress(game) < GameProgress::UnderWay);
        let lacking = self.registry.games().filter(lacks);
        lacking.filter_map(|game| Some((game, self.holder_of(game)?.0))).collect()
    }

    /// The latest session, with the unfinished games that it has none of, so that starting one
    /// game takes no other off offer.
    pub fn offer(&self) -> Option<Autosave> {
        let (path, mut latest) = self.back(0)?;
        if let Ok(save) = &mut latest {
            for game in self.registry.games() {
                self.holder_of(game).into_iter().for_each(|(_, older)| save.adopt(game, older));
            }
        }
        Some((path, latest))
    }

    /// The one that was left `steps` before the latest, as it was left.
    pub fn back(&self, steps: usize) -> Option<Autosave> {
        self.saves.get(steps).cloned()
    }

    pub fn count(&self) -> usize {
        self.saves.len()
    }

    /// Lets `session` bring back the words that were found in their puzzles.
    pub fn lend_memories(&self, session: &mut Session) {
        self.sound().for_each(|(_, save)| save.lend_memories(session));
    }

    pub fn remove_oldest(&self) {
        let on_offer: Vec<_> =
            self.registry.games().filter_map(|game| Some(self.holder_of(game)?.0)).collect();
        for (steps, (path, save)) in self.saves.iter().enumerate().skip(KEPT) {
            // One that cannot be read may be a later release's.
            if save.is_ok() && !on_offer.contains(&steps) {
                store::remove_autosave(path);
            }
        }
    }
}
