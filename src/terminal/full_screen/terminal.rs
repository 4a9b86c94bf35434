//! Takes the terminal, and puts it back on every way out.

use std::io::{self, Stdout, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen};
use ratatui::crossterm::{execute, style};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// This is set when nothing of what was drawn is there any more.
static IS_BLANK: AtomicBool = AtomicBool::new(false);

/// Plain text again, the cursor shown, and the ordinary screen back.
const LEAVE: &str = "\x1b[0m\x1b[?25h\x1b[?1049l";

/// What has to be written if the program is ended now. A signal's handler may call it.
pub(crate) fn escapes_to_leave() -> &'static str {
    if IS_TAKEN.load(Ordering::SeqCst) { LEAVE } else { "" }
}

/// Gives `work` the ordinary terminal, even while the full screen has taken it.
pub(crate) fn set_aside<T>(work: impl FnOnce() -> T) -> T {
    let was_taken = IS_TAKEN.load(Ordering::SeqCst);
    put_back();
    let outcome = work();
    // If the terminal has gone, the next drawing tells.
    if was_taken && enter().is_ok() {
        IS_BLANK.store(true, Ordering::SeqCst);
    }
    outcome
}

pub(super) struct TakenTerminal(pub Terminal<CrosstermBackend<Stdout>>);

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
        // Whether there is color has been settled, with `NO_COLOR` and the flags.
        style::force_color_output(true);
        let taken = Self(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        enter().map(|()| taken)
    }

    /// As Ctrl-Z does. It returns when the program is in the foreground again.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        set_aside(|| rustix::process::kill_current_process_group(rustix::process::Signal::TSTP))?;
        Ok(())
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut ratatui::Frame)) -> io::Result<()> {
        if IS_BLANK.swap(false, Ordering::SeqCst) {
            self.0 = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        }
        self.0.draw(draw).map(drop)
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
    let_ctrl_c_interrupt()?;
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // Windows has no bracketed paste, and types a paste key by key.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// No key is read while a command runs, so only a signal can stop one. Ctrl-Z stays a key, since the
/// terminal has to be put back first.
#[cfg(unix)]
fn let_ctrl_c_interrupt() -> io::Result<()> {
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};
    let mut settings = termios::tcgetattr(io::stdin())?;
    settings.local_modes |= LocalModes::ISIG;
    settings.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE;
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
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
