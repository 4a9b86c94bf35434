//! Autosaves the prompt's session, and picks up what earlier windows left.

use crate::error::Result;
use crate::general::ClosedAutosaves;
use crate::phrase::join;
use crate::shell::{Interpreter, Output, Session};
use crate::store::{self, AutosaveFile, closed_autosaves_in};

/// Lets the session bring back the words that earlier windows found, and gives the sentence that
/// offers `restore`, if there is a game to restore.
pub(super) fn pick_up(interpreter: &mut Interpreter<impl Output>) -> Option<String> {
    let folder = interpreter.environment().autosave_folder();
    let files = folder.map(|folder| closed_autosaves_in(&folder)).unwrap_or_default();
    let Session { registry, generator, .. } = *interpreter.session();
    let closed = ClosedAutosaves::read(&files, registry, &interpreter.environment().cancel);
    interpreter.prompt_state().offered_autosaves = files;
    let mut earlier = Session::new(registry, generator);
    closed.lend_memories(&mut earlier);
    interpreter.inherit(earlier);

    let offer = closed.offer()?.1.ok().filter(|save| save.is_as_written());
    let latest = match &offer {
        Some(save) => {
            let begun = registry.games().filter(|&game| save.has_begun(game));
            let titles = join(begun.map(|game| game.title), ", ");
            (!titles.is_empty()).then(|| format!("`restore` goes on where you left off: {titles}."))
        }
        None => Some("The last autosave cannot be opened; `restore` tells why.".into()),
    };
    let earlier = closed.passed_over(offer.as_ref()).into_iter().map(|(game, steps)| {
        format!("`restore back={steps}` has an earlier game of {}.", game.title)
    });
    Some(join(latest.into_iter().chain(earlier), " ")).filter(|offer| !offer.is_empty())
}

pub(super) struct Autosaver {
    autosave: Option<AutosaveFile>,
    /// What is on disk, or what is not worth putting there.
    kept: String,
    has_complained: bool,
}

impl Autosaver {
    /// The session as it is now is not worth keeping.
    pub fn new(interpreter: &Interpreter<impl Output>) -> Self {
        let folder = interpreter.environment().autosave_folder();
        let kept = interpreter.session().save(interpreter.scope());
        Self { autosave: folder.map(AutosaveFile::new), kept, has_complained: false }
    }

    /// Fails once for a run of failures, and keeps trying.
    pub fn keep(&mut self, interpreter: &Interpreter<impl Output>) -> Result<()> {
        let Some(autosave) = &mut self.autosave else { return Ok(()) };
        let save = interpreter.session().save(interpreter.scope());
        if save == self.kept {
            return Ok(());
        }
        if let Some(folder) = autosave.unclaimed_folder() {
            let (registry, cancel) =
                (interpreter.session().registry, &interpreter.environment().cancel);
            ClosedAutosaves::read(&closed_autosaves_in(folder), registry, cancel).remove_oldest();
        }
        match store::check_size(&save).and_then(|()| autosave.write(&save)) {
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
