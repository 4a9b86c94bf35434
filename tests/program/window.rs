//! The program in a pseudo-terminal.

use std::num::NonZeroU16;

use rexpect::process::Signal;
use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};
use tempfile::TempDir;

use crate::support::program;

const ROWS: NonZeroU16 = NonZeroU16::new(60).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();

pub struct Window {
    session: PtySession,
    /// Has been fed all that was waited through.
    pub terminal: vt100::Parser,
}

impl Window {
    /// Waits for `greeting`, and then for the prompt.
    pub fn open(home: &TempDir, args: &[&str], greeting: &str) -> Self {
        Self::open_as("xterm", home, args, greeting)
    }

    /// There is no color unless `args` ask for it.
    pub fn open_as(term: &str, home: &TempDir, args: &[&str], greeting: &str) -> Self {
        let mut command = program();
        command.current_dir(home).args(["--seed", "1"]).args(args);
        command.env("TERM", term).env("NO_COLOR", "1");
        command.env("XDG_STATE_HOME", home.path().join("state"));
        command.env("XDG_CONFIG_HOME", home.path().join("config"));
        let session = spawn_with_options(command, Options::new().timeout_ms(Some(60_000))).unwrap();
        let mut window = Self { session, terminal: vt100::Parser::new(ROWS, COLUMNS, 0) };
        window.press("", greeting).press("", "> ");
        window
    }

    /// Keys are sent only at a prompt, so each step ends by waiting for the next one.
    #[track_caller]
    pub fn press(&mut self, keys: &str, awaited: &str) -> &mut Self {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        let shown = self.session.exp_string(awaited).unwrap() + awaited;
        self.terminal.process(shown.as_bytes());
        self
    }

    #[track_caller]
    pub fn enter(&mut self, line: &str, reply: &str) -> &mut Self {
        self.press(&format!("{line}\r"), reply).press("", "> ")
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn leave(&mut self) {
        self.session.send_control('d').unwrap();
        self.session.exp_eof().unwrap();
    }

    pub fn kill(&mut self, signal: Signal) {
        self.session.process_mut().kill(signal).unwrap();
    }
}
