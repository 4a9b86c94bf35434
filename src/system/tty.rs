//! Takes the whole terminal, and puts it back on every way out.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::execute;
use crossterm::terminal::{self, EnterAlternateScreen};
#[cfg(unix)]
use rustix::termios::{self, OptionalActions, Termios};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// This is set when something else has had the terminal, so that it has to be taken anew.
static IS_LOST: AtomicBool = AtomicBool::new(false);

/// These escapes bring back plain text, the cursor and the ordinary screen.
const LEAVE: &str = "\x1b[0m\x1b[?25h\x1b[?1049l";

pub(super) fn note_lost() {
    IS_LOST.store(true, Ordering::SeqCst);
}

/// Gives `work` the ordinary terminal, even while the full screen has taken it.
pub(crate) fn set_aside<T>(work: impl FnOnce() -> T) -> T {
    let was_taken = IS_TAKEN.load(Ordering::SeqCst);
    put_back();
    let outcome = work();
    // If the terminal has gone, the next drawing tells.
    if was_taken && enter().is_ok() {
        note_lost();
    }
    outcome
}

pub(crate) struct TakenTerminal(());

impl TakenTerminal {
    pub fn take() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        // A panic's message would vanish with the screen if that were left only by unwinding.
        PANIC_HOOK.call_once(|| {
            let tell = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                put_back();
                tell(panic);
            }));
        });
        let taken = Self(());
        enter().map(|()| taken)
    }

    /// Takes the terminal anew if it was lost, and tells whether all has to be drawn again.
    pub fn regain(&self) -> io::Result<bool> {
        let is_lost = IS_LOST.swap(false, Ordering::SeqCst);
        if is_lost {
            put_back();
            enter()?;
        }
        Ok(is_lost)
    }

    /// Does what Ctrl-Z does, and returns when the program is in the foreground again.
    pub fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        set_aside(|| rustix::process::kill_current_process_group(rustix::process::Signal::TSTP))?;
        Ok(())
    }
}

impl Drop for TakenTerminal {
    fn drop(&mut self) {
        put_back();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    #[cfg(unix)]
    {
        use termios::{LocalModes, SpecialCodeIndex};
        let mut settings = termios::tcgetattr(io::stdin())?;
        // No key is read while a command runs, so only a signal can stop one.
        settings.local_modes |= LocalModes::ISIG;
        // Ctrl-Z stays a key, since the terminal has to be put back first.
        settings.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE;
        // A read never waits, or half an escape sequence would stop the clock.
        settings.special_codes[SpecialCodeIndex::VMIN] = 0;
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
    }
    #[cfg(windows)]
    {
        use crossterm_winapi::{ConsoleMode, Handle};
        // With this mode Ctrl-C is a signal, which alone can stop a command.
        const ENABLE_PROCESSED_INPUT: u32 = 1;
        let console = ConsoleMode::from(Handle::current_in_handle()?);
        console.set_mode(console.mode()? | ENABLE_PROCESSED_INPUT)?;
    }
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // Windows has no bracketed paste, and types a paste key by key.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// If the terminal has gone there is nothing to put back, so no failure is told.
fn put_back() {
    if IS_TAKEN.load(Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = io::stdout().write_all(LEAVE.as_bytes()).and_then(|()| io::stdout().flush());
        IS_TAKEN.store(false, Ordering::SeqCst);
        let _ = terminal::disable_raw_mode();
    }
}

/// With this, another thread can put the terminal back, whatever the line editor has done to it.
#[cfg(unix)]
pub(super) struct TerminalAsFound {
    device: std::fs::File,
    settings: Termios,
}

#[cfg(unix)]
impl TerminalAsFound {
    pub fn new() -> Option<Self> {
        let device = std::fs::File::options().read(true).write(true).open("/dev/tty").ok()?;
        Some(Self { settings: termios::tcgetattr(&device).ok()?, device })
    }

    /// While we are suspended, the terminal is another program's.
    pub fn is_ours(&self) -> bool {
        termios::tcgetpgrp(&self.device) == Ok(rustix::process::getpgrp())
    }

    pub fn put_back(&self) {
        const BRACKETED_PASTE_OFF: &str = "\x1b[?2004l";
        let is_changed = termios::tcgetattr(&self.device)
            .is_ok_and(|now| now.local_modes != self.settings.local_modes);
        if self.is_ours() && is_changed {
            let _ = termios::tcsetattr(&self.device, OptionalActions::Now, &self.settings);
            let leave = if IS_TAKEN.load(Ordering::SeqCst) { LEAVE } else { "" };
            let _ = writeln!(&self.device, "{leave}{BRACKETED_PASTE_OFF}");
        }
    }
}
