//! Autosaves the prompt's session, and picks up what earlier windows left.

use crate::cli::console::Console;
use crate::error::Result;
use crate::interpreter::Interpreter;
use crate::phrase::join;
use crate::save::{self, Autosave, ClosedAutosaves, files_left_in};
use crate::session::{Game, Session};

/// Lets the session bring back the words that earlier windows found, and gives the sentence that
/// offers `restore`, if there is a game to restore.
pub(super) fn pick_up(interpreter: &mut Interpreter<Console>) -> Option<String> {
    let files = files_left_in(&interpreter.environment().autosaves?()?);
    let left = ClosedAutosaves::read(&files);
    interpreter.environment_mut().offered_autosaves = files;
    let mut earlier = Session::new(interpreter.session().generator);
    left.lend_recent(&mut earlier, &interpreter.environment().cancel);
    interpreter.inherit(earlier);

    let latest = match left.offer()?.1 {
        Ok(save) if save.is_as_written => {
            let games = Game::ALL.into_iter().filter(|&game| save.has_begun(game)).map(Game::title);
            let games = Some(join(games, ", ")).filter(|games| !games.is_empty());
            games.map(|games| format!("`restore` goes on where you left off: {games}."))
        }
        _ => Some("The last autosave cannot be opened; `restore` tells why.".into()),
    };
    let earlier = left.passed_over().map(|(game, steps)| {
        format!("`restore back={steps}` has an earlier game of {}.", game.title())
    });
    Some(join(latest.into_iter().chain(earlier), " ")).filter(|offer| !offer.is_empty())
}

pub(super) struct Autosaver {
    autosave: Option<Autosave>,
    /// What is on disk, or what is not worth putting there.
    kept: String,
    has_complained: bool,
}

impl Autosaver {
    /// The session as it is now is not worth keeping.
    pub fn new(interpreter: &Interpreter<Console>) -> Self {
        let folder = interpreter.environment().autosaves.and_then(|folder| folder());
        let kept = save::write(interpreter.session(), interpreter.scope());
        Self { autosave: folder.map(Autosave::new), kept, has_complained: false }
    }

    /// Fails once for a run of failures, and keeps trying.
    pub fn keep(&mut self, interpreter: &Interpreter<Console>) -> Result<()> {
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let save = save::write(interpreter.session(), interpreter.scope());
        if save == self.kept {
            return Ok(());
        }
        match save::check_size(&save).and_then(|()| autosave.write(&save)) {
            Ok(()) => (self.kept, self.has_complained) = (save, false),
            Err(_) if self.has_complained => {}
            Err(error) => {
                self.has_complained = true;
                return Err(error
                    .within("the autosave failed")
                    .with_help("`save FILE` keeps the game elsewhere"));
            }
        }
        Ok(())
    }
}
