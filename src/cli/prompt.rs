//! The interactive shell.

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use super::assembler::Assembler;
use super::console::Console;
use super::flags::Flags;
use crate::error::{Error, ErrorKind, Result};
use crate::interpreter::{Extent, Interpreter};
use crate::lang::Ending;
use crate::session::Game;

const GREETING: &str = concat!(
    "wordgames ",
    env!("CARGO_PKG_VERSION"),
    "\nType `shake` for Boggle, `new bee` for Spelling Bee or `roll` for Yahtzee.\n",
    "`help` lists the commands, and `quit` leaves.\n",
);

fn terminal_failure(error: ReadlineError) -> Error {
    Error::file(error.to_string()).within("cannot use the terminal")
}

pub(super) fn run(interpreter: &mut Interpreter<Console>, flags: &Flags) -> Result<u8> {
    // The prompt goes to the terminal itself, so that redirected output holds only results.
    let config = Config::builder().auto_add_history(true).behavior(Behavior::PreferTerm).build();
    let mut editor = DefaultEditor::with_config(config).map_err(terminal_failure)?;
    let mut assembler = Assembler::new("<prompt>", interpreter.environment().clone());
    if !flags.json && !flags.has_script() {
        Console::new(flags).write(GREETING)?;
    }
    loop {
        let name = interpreter.session().current.map_or("wordgames", Game::name);
        let prompt = if assembler.is_waiting() {
            format!("{:>1$} ", "…", name.len() + 1)
        } else {
            format!("{name}> ")
        };
        let typed = match editor.readline(&prompt) {
            Ok(typed) => crate::text::with_plain_newlines(typed),
            Err(ReadlineError::Interrupted) => {
                assembler.discard();
                continue;
            }
            Err(ReadlineError::Eof) => return Ok(0),
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                interpreter.report(Error::syntax("what was typed is not UTF-8"))?;
                continue;
            }
            Err(error) => return Err(terminal_failure(error)),
        };
        interpreter.environment().cancel.clear();
        // A paste comes as many lines at once.
        for script in typed.split('\n').filter_map(|line| assembler.push(line)) {
            match script.and_then(|script| interpreter.run(&script, Extent::Part, flags.on_error()))
            {
                Ok(Ending::Finished) => {}
                Ok(Ending::Exit(code)) => return Ok(code),
                Err(error) if error.kind() == ErrorKind::Interrupted => {
                    interpreter.report(error)?;
                    break;
                }
                Err(error) if error.ends_run() => return Err(error),
                Err(error) => interpreter.report(error)?,
            }
        }
    }
}
