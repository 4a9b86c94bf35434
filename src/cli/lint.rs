//! `wordgames lint` finds the mistakes in scripts without running them.

use std::path::PathBuf;

use super::console::Console;
use super::flags::Flags;
use super::runner::read_file;
use crate::environment::Environment;
use crate::error::{ErrorKind, Result};
use crate::games;
use crate::lang;
use crate::shell::{self, Event, Output};

pub(super) fn run(flags: &Flags, files: &[PathBuf], environment: &Environment) -> Result<u8> {
    let mut console = Console::new(flags);
    let mut first_code = None;
    for file in files {
        environment.cancel.check()?;
        let script = read_file(file, environment).and_then(|source| Ok(lang::parse(source)?));
        let (errors, kind) = match script {
            Ok(script) => (shell::lint(&script, games::registry()), ErrorKind::Syntax),
            Err(error) => (vec![error.clone()], error.kind()),
        };
        for error in errors {
            first_code.get_or_insert(kind.exit_code());
            console.emit(Event::Failed(&error))?;
        }
    }
    Ok(first_code.unwrap_or(0))
}
