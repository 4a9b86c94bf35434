//! Autosaves the prompt's session, and picks up what earlier windows left.

use std::path::Path;

use crate::base::error::Result;
use crate::base::text;
use crate::cli::console::Console;
use crate::interpreter::Interpreter;
use crate::save::autosave::{self, Autosave};
use crate::save::{self, Save};

pub(super) struct Keeper {
    autosave: Option<Autosave>,
    /// What is on disk, or what is not worth putting there.
    kept: String,
    has_complained: bool,
}

fn read(path: &Path) -> Result<Save> {
    Save::parse("the autosave", &text::read(path, "the autosave")?)
}

impl Keeper {
    /// Also gives the sentence that offers `restore`, if there is something to restore.
    pub fn open(
        interpreter: &mut Interpreter<Console>,
        is_worth_keeping: bool,
    ) -> (Self, Option<String>) {
        let folder = interpreter.environment().autosaves.and_then(|folder| folder());
        let left = folder.as_deref().map(autosave::left_in).unwrap_or_default();
        let (cancel, mut offer) = (interpreter.environment().cancel.clone(), None);
        for path in left {
            // A damaged one is passed over, so that it cannot keep the prompt from opening.
            let Ok(save) = read(&path) else { continue };
            if save.lend_recent(interpreter.session_mut(), &cancel).is_ok()
                && offer.is_none()
                && !save.games().is_empty()
            {
                offer = Some(format!(
                    "`restore` goes on where you left off: {}.",
                    save.games().join(", ")
                ));
                interpreter.environment_mut().offered_autosave = Some(path);
            }
        }
        let kept = if is_worth_keeping {
            String::new()
        } else {
            save::write(interpreter.session(), interpreter.scope())
        };
        (Self { autosave: folder.map(Autosave::new), kept, has_complained: false }, offer)
    }

    /// Fails once for a run of failures, and keeps trying.
    pub fn keep(&mut self, interpreter: &Interpreter<Console>) -> Result<()> {
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let save = save::write(interpreter.session(), interpreter.scope());
        if save == self.kept {
            return Ok(());
        }
        match autosave.write(&save) {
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
