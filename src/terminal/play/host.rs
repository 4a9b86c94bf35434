//! What a game may ask of the frame.

use super::frame::Frame;
use crate::commands::UNDO;
use crate::error::{Error, Result};
use crate::game_basics::progress::GameProgress;
use crate::render::Screen;
use crate::shell::{Invocation, Output, PlayHost, Session};

impl<O: Output> PlayHost for Frame<'_, '_, O> {
    fn session(&self) -> &Session {
        self.prompt.interpreter.session()
    }

    fn is_playing(&self) -> bool {
        let session = self.session();
        session.current == Some(self.game) && session.progress(self.game) > GameProgress::NotBegun
    }

    fn is_full_screen(&self) -> bool {
        self.screen.is_some()
    }

    fn attempt(&mut self, invocation: Invocation) -> Result<()> {
        if invocation.is_of(&UNDO) && self.undo_floor >= Some(self.prompt.interpreter.undo_depth())
        {
            return Err(Error::rule("there is no move to undo since this game was opened"));
        }
        self.prompt.interpreter.invoke(Some(self.game), invocation)
    }

    fn report(&mut self, error: Error) -> Result<()> {
        self.prompt.report(error)
    }

    fn draw(&mut self, draw: &dyn Fn(&mut Screen, &Session)) -> Result<()> {
        let session = self.session().clone();
        self.prompt.interpreter.notify(|out| draw(out, &session))
    }

    fn ask(&mut self, question: &str, help: &str) -> Result<Option<String>> {
        Ok(self.put_question(question, help)?.ok())
    }
}
