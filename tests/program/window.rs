//! The program in a pseudo-terminal.

use std::num::NonZeroU16;
use std::process::Command;

use rexpect::process::Signal;
use rexpect::reader::Options;
use rexpect::session::{PtySession, spawn_with_options};
use rustix::termios::{Winsize, tcsetwinsize};
use tempfile::TempDir;

use crate::support::{PROGRAM, program};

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
        command.args(["--seed", "1"]).args(args).env("TERM", term).env("NO_COLOR", "1");
        let mut window = Self::running(command, home);
        window.press("", greeting).press("", "> ");
        window
    }

    /// With a size, and so with the full screen for `play`.
    pub fn sized(home: &TempDir, args: &[&str], greeting: &str) -> Self {
        let mut window = Self::open(home, args, greeting);
        window.set_size(80, 24);
        window
    }

    /// A shell with job control, in which `"$WORDGAMES"` is the program. Its prompt is `sh$ `.
    pub fn shell(home: &TempDir) -> Self {
        let mut command = Command::new("bash");
        command.args(["--norc", "--noediting", "+o", "history", "-i"]).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("PS1", "sh$ ").env("TERM", "xterm").env("WORDGAMES", PROGRAM);
        let mut window = Self::running(command, home);
        // It ignores the SIGTERM that would end it after the test.
        window.session.process_mut().set_kill_timeout(Some(0));
        window.press("", "sh$ ");
        window
    }

    fn running(mut command: Command, home: &TempDir) -> Self {
        command.current_dir(home);
        command.env("XDG_STATE_HOME", home.path().join("state"));
        command.env("XDG_CONFIG_HOME", home.path().join("config"));
        let session = spawn_with_options(command, Options::new().timeout_ms(Some(60_000))).unwrap();
        Self { session, terminal: vt100::Parser::new(ROWS, COLUMNS, 0) }
    }

    /// Keys are sent only at a prompt, so each step ends by waiting for the next one.
    #[track_caller]
    pub fn press(&mut self, keys: &str, awaited: &str) -> &mut Self {
        let shown = self.output_of(keys, awaited) + awaited;
        self.feed(&shown);
        self
    }

    fn feed(&mut self, shown: &str) {
        // rexpect makes a character of each byte.
        self.terminal.process(&shown.chars().map(|byte| byte as u8).collect::<Vec<_>>());
    }

    /// Waits for a whole frame of the full screen in which `awaited` can be read.
    #[track_caller]
    pub fn see(&mut self, keys: &str, awaited: &str) -> &mut Self {
        const END_OF_FRAME: &str = r"\x1b\[\?25h\x1b\[\d+;\d+H";
        self.output_of(keys, "");
        loop {
            let frame = self.session.exp_regex(END_OF_FRAME);
            let (frame, end) =
                frame.unwrap_or_else(|_| panic!("no {awaited} in\n{}", self.screen()));
            self.feed(&(frame + &end));
            if self.screen().contains(awaited) {
                return self;
            }
        }
    }

    #[track_caller]
    pub fn enter(&mut self, line: &str, reply: &str) -> &mut Self {
        self.press(&format!("{line}\r"), reply).press("", "> ")
    }

    /// All that is written up to `awaited`, escapes too.
    #[track_caller]
    pub fn output_of(&mut self, keys: &str, awaited: &str) -> String {
        self.session.send(keys).unwrap();
        self.session.flush().unwrap();
        self.session.exp_string(awaited).unwrap()
    }

    pub fn resize(&mut self, columns: u16) {
        self.tell_size(columns, ROWS.get());
    }

    pub fn set_size(&mut self, columns: u16, rows: u16) -> &mut Self {
        let [rows, columns] = [rows, columns].map(|size| NonZeroU16::new(size).unwrap());
        self.terminal.screen_mut().set_size(rows, columns);
        self.tell_size(columns.get(), rows.get());
        self
    }

    pub fn tell_size(&mut self, columns: u16, rows: u16) {
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(self.session.process().get_file_handle().unwrap(), size).unwrap();
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().contents()
    }

    /// All the lines, with the escapes for their colors and no others.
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
        (0..screen.size().0.get()).map(line).collect()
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
    let weights = [
        cell.bold().then(|| "1".into()),
        cell.dim().then(|| "2".into()),
        cell.inverse().then(|| "7".into()),
    ];
    let colors = [color(cell.fgcolor(), 30), color(cell.bgcolor(), 40)];
    weights.into_iter().chain(colors).flatten().collect::<Vec<String>>().join(";")
}
