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
        // rexpect makes a character of each byte.
        self.terminal.process(&shown.chars().map(|byte| byte as u8).collect::<Vec<_>>());
        self
    }

    #[track_caller]
    pub fn enter(&mut self, line: &str, reply: &str) -> &mut Self {
        self.press(&format!("{line}\r"), reply).press("", "> ")
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    /// The lines down to the cursor's, with the escapes for their colors and no others.
    pub fn colored_screen(&self) -> String {
        let screen = self.terminal.screen();
        let line = |row| {
            let cells = (0..COLUMNS.get()).filter_map(|column| screen.cell(row, column));
            let cells: Vec<_> = cells.map(|cell| (style(cell), cell.contents())).collect();
            let runs = cells.chunk_by(|a, b| a.0 == b.0).map(|run| {
                let text: String =
                    run.iter().map(|(_, text)| if text.is_empty() { " " } else { text }).collect();
                if run[0].0.is_empty() { text } else { format!("\x1b[{}m{text}\x1b[0m", run[0].0) }
            });
            runs.collect::<String>().trim_end().to_owned() + "\n"
        };
        (0..=screen.cursor_position().0).map(line).collect()
    }

    pub fn leave(&mut self) {
        self.session.send_control('d').unwrap();
        self.session.exp_eof().unwrap();
    }

    pub fn kill(&mut self, signal: Signal) {
        self.session.process_mut().kill(signal).unwrap();
    }
}

/// The parameters of the escape that sets a cell's style.
fn style(cell: &vt100::Cell) -> String {
    let color = |color, base: u8| match color {
        vt100::Color::Idx(index) => Some((base + index % 8).to_string()),
        _ => None,
    };
    let weights = [cell.bold().then(|| "1".into()), cell.dim().then(|| "2".into())];
    let colors = [color(cell.fgcolor(), 30), color(cell.bgcolor(), 40)];
    weights.into_iter().chain(colors).flatten().collect::<Vec<String>>().join(";")
}
