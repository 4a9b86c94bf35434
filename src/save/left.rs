//! The autosaves of windows that have closed, and what can be taken up from them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{Progress, Save};
use crate::cancel::Cancel;
use crate::error::Result;
use crate::session::{Game, Session};
use crate::{paths, text};

/// How many files are kept, apart from those that hold a game on offer.
const KEPT: usize = 20;

/// The latest first. A damaged one is kept as its error, so that it spoils no other.
pub(crate) struct ClosedAutosaves(Vec<(PathBuf, Result<Save>)>);

/// The files in `folder` that no open window holds a lock on, the latest first.
pub(crate) fn files_left_in(folder: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_in_use = |path: &Path| {
        File::open(path.with_extension("lock")).is_ok_and(|lock| lock.try_lock_shared().is_err())
    };
    let left = files
        .filter(|path| path.extension().is_some_and(|ending| ending == "json") && !is_in_use(path));
    let mut dated: Vec<_> =
        left.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable();
    dated.into_iter().rev().map(|(_, path)| path).collect()
}

impl ClosedAutosaves {
    pub fn read(files: &[PathBuf]) -> Self {
        let read = |path: &PathBuf| {
            let name = paths::to_text(path);
            Save::parse(&name, &text::read(path, &name, text::Content::Script)?)
        };
        // Some may have been cleared away since they were listed.
        Self(
            files
                .iter()
                .filter(|path| path.exists())
                .map(|path| (path.clone(), read(path)))
                .collect(),
        )
    }

    fn sound(&self) -> impl Iterator<Item = (&PathBuf, &Save)> + Clone {
        let saves = self.0.iter().filter_map(|(path, save)| Some((path, save.as_ref().ok()?)));
        saves.filter(|(_, save)| save.is_as_written)
    }

    /// The latest in which `game` was played, if it left that unfinished.
    fn holder_of(&self, game: Game) -> Option<(&PathBuf, &Save)> {
        let latest = self.sound().find(|(_, save)| save.progress(game) > Progress::Untouched);
        latest.filter(|(_, save)| save.progress(game) == Progress::UnderWay)
    }

    /// The games played in earlier windows that the offer lacks, each with how far back it is.
    pub fn passed_over(&self) -> impl Iterator<Item = (Game, usize)> {
        let offer = self.offer().and_then(|(_, save)| save.ok()).filter(|save| save.is_as_written);
        let lacks = move |game: &Game| {
            offer.as_ref().is_none_or(|save| save.progress(*game) < Progress::UnderWay)
        };
        Game::ALL.into_iter().filter(lacks).filter_map(|game| {
            let (holder, _) = self.holder_of(game)?;
            Some((game, self.0.iter().position(|(path, _)| path == holder)?))
        })
    }

    /// The latest session, with the unfinished games that it has none of, so that starting one
    /// game takes no other off offer.
    pub fn offer(&self) -> Option<(PathBuf, Result<Save>)> {
        let (path, mut latest) = self.back(0)?;
        if let Ok(save) = &mut latest {
            for game in Game::ALL {
                self.holder_of(game).into_iter().for_each(|(_, older)| save.adopt(game, older));
            }
        }
        Some((path, latest))
    }

    /// The one that was left `steps` before the latest, as it was left.
    pub fn back(&self, steps: usize) -> Option<(PathBuf, Result<Save>)> {
        self.0.get(steps).cloned()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Lets `session` bring back the words that were found in their hives and boards.
    pub fn lend_recent(&self, session: &mut Session, cancel: &Cancel) {
        // One that the rules refuse has nothing to lend.
        self.sound().for_each(|(_, save)| drop(save.lend_recent(session, cancel)));
    }

    pub(super) fn remove_oldest(&self) {
        let on_offer = Game::ALL.map(|game| self.holder_of(game).map(|(path, _)| path));
        // One that cannot be read may be a later release's.
        let is_spare = |(path, save): &&(PathBuf, Result<Save>)| {
            save.is_ok() && !on_offer.contains(&Some(path))
        };
        for (old, _) in self.0.iter().skip(KEPT).filter(is_spare) {
            // Another window may be clearing up at the same moment.
            let _ = fs::remove_file(old.with_extension("lock")).and(fs::remove_file(old));
        }
    }
}
